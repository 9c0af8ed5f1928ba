#include "inference/statement/prose/prose.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inference/statement/derive.h"

namespace refute::inference::prose {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Statement described(const std::string& input, const std::string& sample) {
  return {.input = {{input}}, .samples = {{sample, ""}}};
}

std::string best_template(const std::string& input, const std::string& sample) {
  const std::vector<InputTemplate> templates = templates_from_prose(described(input, sample));
  if (templates.empty()) return "none";
  std::string text = templates[0].text;
  for (const InputTemplate::Part& part : templates[0].parts) {
    text += "[" + part.name + "] " + part.text;
  }
  return text;
}

TEST(Prose, TellsAnArrayFromValuesWithNamesOfTheirOwn) {
  EXPECT_EQ(best_template("The first line has an integer $n$. The next line has $n$ integers "
                          "$h_1, h_2, ..., h_n$. The last line has two integers $l$ and $r$.",
                          "2\n4 5\n1 2\n"),
            "n\nh_1 ... h_n\nl r\n");
}

TEST(Prose, ReadsTestsAndTakesNoIndexForAValue) {
  EXPECT_EQ(best_template("The first line holds the number of test cases $t$. The first line of "
                          "each test case holds $n$. The next $n - 1$ lines list the ropes. Rope "
                          "$i$ is given as $u_i$ and $v_i$.",
                          "2\n3\n1 2\n2 3\n2\n1 2\n"),
            "t\ncase_1\n:\ncase_t\n[case] n\nu_1 v_1\n:\nu_{n-1} v_{n-1}\n");
}

TEST(Prose, KeepsAKindOfQueryThatNoSampleShows) {
  EXPECT_EQ(best_template("The first line has an integer $q$. Then there are $q$ lines, each "
                          "\"1 $x$\", \"2 $l$ $r$\" or \"3 $k$\".",
                          "2\n1 5\n2 1 1\n"),
            "q\nquery_1\n:\nquery_q\n[query] 1 x[query] 2 l r[query] 3 k");
}

TEST(Prose, ReadsUpToAClosingLine) {
  EXPECT_EQ(best_template("각 테스트 케이스는 한 줄이고, 두 정수 A와 B가 주어진다. 입력의 마지막 "
                          "줄에는 0이 두 개 주어진다.",
                          "3 4\n5 6\n0 0\n"),
            "case_1\n:\ncase_?\n0 0\n[case] A B\n");
}

TEST(Prose, OffersNothingWhereTheSampleContradictsTheWords) {
  EXPECT_EQ(best_template("The only line has an integer $n$.", "9\n1\n4 4\n1 1 1\n7 7 7 7\n"),
            "none");
}

TEST(KoreanPhrases, BoundValuesThatHaveNoName) {
  const DerivedFormat derived = derive_format(
      described("첫째 줄에 상자의 개수 N이 주어진다. N은 20만 이하의 자연수이다. 둘째 줄에 N개의 "
                "수가 주어진다. 이 수는 3보다 크고, 1000보다 작거나 같다.",
                "3\n7 8 9\n"));
  EXPECT_THAT(derived.left_over, IsEmpty());
  EXPECT_THAT(derived.source.value_or(""), HasSubstr("x[N] in 4..1000"));
}

TEST(KoreanPhrases, GiveAWordItsLengthAndAlphabet) {
  const DerivedFormat derived =
      derive_format(described("첫째 줄에 단어가 주어진다. 단어의 길이는 2 이상 40 이하이며, 알파벳 "
                              "대문자로만 이루어져 있다.",
                              "ABC\n"));
  EXPECT_THAT(derived.left_over, IsEmpty());
  EXPECT_THAT(derived.source.value_or(""), HasSubstr("s[2..40] in \"A\"..\"Z\""));
}

TEST(KoreanPhrases, LeaveOverAPromiseThatTheyCannotState) {
  const DerivedFormat derived = derive_format(described(
      "첫째 줄에 N(1 <= N <= 50)이 주어진다. 항상 탑을 쌓을 수 있는 입력만 주어진다.", "6\n"));
  EXPECT_THAT(derived.left_over, testing::ElementsAre(HasSubstr("탑을 쌓을 수 있는")));
}

TEST(KoreanPhrases, TakeNoBoundOfTheAnswerForThatOfAValue) {
  const DerivedFormat derived =
      derive_format(described("첫째 줄에 N이 주어진다. 정답은 777보다 작다.", "6\n"));
  EXPECT_THAT(derived.left_over, testing::Contains(HasSubstr("정답은")));
}

}  // namespace
}  // namespace refute::inference::prose
