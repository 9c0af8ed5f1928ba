#include "inference/statement/judging.h"

#include <gtest/gtest.h>

namespace refute {
namespace {

Judging judging_of_output(const std::string& text, const std::vector<std::string>& labels = {}) {
  Statement statement;
  statement.output = {{text}};
  statement.labels = labels;
  return judging_of(statement);
}

TEST(Judging, FindsTheTolerance) {
  EXPECT_EQ(judging_of_output("The relative error may be $10^{-6}$.").tolerance, 1e-6);
  EXPECT_EQ(judging_of_output("Stay within 5 * 10^{-4} of it.").tolerance, 5e-4);
  EXPECT_EQ(judging_of_output("절대오차는 0.01까지 허용한다.").tolerance, 0.01);
  EXPECT_EQ(judging_of_output("Give at least 4 digits after the point.").tolerance, 1e-4);
  EXPECT_EQ(judging_of_output("Print it rounded to six decimal places.").tolerance, std::nullopt);
}

TEST(Judging, KnowsWhenSeveralAnswersAreRight) {
  for (const char* text :
       {"If several routes are shortest, print any of them.", "List the jars in any order.",
        "답이 여러 가지라면 아무거나 출력한다.", "The absolute error may be [a picture]."}) {
    EXPECT_EQ(judging_of_output(text).several_answers_words, text);
  }
  for (const char* text : {"If there are multiple routes, print the lexicographically smallest.",
                           "Do not print any extra spaces.", "Print the sum in any case."}) {
    EXPECT_FALSE(judging_of_output(text).has_several_answers) << text;
  }
}

TEST(Judging, TakesASpecialJudgeWithoutAToleranceForSeveralAnswers) {
  EXPECT_TRUE(judging_of_output("답을 출력한다.", {"스페셜 저지"}).has_several_answers);
  EXPECT_FALSE(
      judging_of_output("오차는 10^{-2}까지 허용한다.", {"스페셜 저지"}).has_several_answers);
}

TEST(Judging, FindsCaseAndInteraction) {
  EXPECT_TRUE(judging_of_output("You may print `YES` in any case.").ignores_case);
  EXPECT_FALSE(judging_of_output("Print the word in lowercase.").ignores_case);
  EXPECT_TRUE(judging_of_output("This is an interactive task.").is_interactive);
  EXPECT_TRUE(judging_of_output("Ask.", {"Interaction"}).is_interactive);
  EXPECT_FALSE(judging_of_output("Print the sum.").is_interactive);
}

}  // namespace
}  // namespace refute
