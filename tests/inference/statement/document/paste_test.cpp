#include <gmock/gmock.h>

#include "tests/inference/statement/document/texts.h"

namespace refute::document {
namespace {

Texts pasted_constraints(const std::string& lines) {
  return texts_of(read_statement("Constraints\n" + lines + "\nOutput\nPrint it.\n").constraints);
}

TEST(Paste, JoinsFormulasBrokenOverLines) {
  const Texts bound = {"1 <= A_i <= 10^9"};
  EXPECT_EQ(pasted_constraints("1≤A \ni\n\u200B\n ≤10 \n9\n "), bound);
  EXPECT_EQ(pasted_constraints("1\n≤\n𝐴\n𝑖\n≤\n10\n9\n1≤A \ni\n\u200B\n ≤10 \n9\n "), bound);
  EXPECT_EQ(pasted_constraints("1\n≤\nA\ni\n≤\n10\n9"), bound);
  EXPECT_EQ(pasted_constraints("1≤A   \ni \n\u200B\n ≤10 \n9\n "), bound);
  EXPECT_EQ(pasted_constraints("1≤A i \u200B ≤10 9"), bound);
  EXPECT_EQ(pasted_constraints("M≤ \n2\nN(N−1)\n\u200B\n "), Texts{"M <= N(N-1)/2"});
  EXPECT_EQ(pasted_constraints("One integer 𝑛\n (1≤𝑛≤50\n)."),
            Texts{"One integer n (1 <= n <= 50)."});
}

TEST(Paste, KeepsOneCopyOfEachFormula) {
  EXPECT_EQ(pasted_constraints("Read nn (1≤n≤2⋅1051≤n≤2⋅105)."),
            Texts{"Read $n$ ($1 <= n <= 2 * 10^5$)."});
  EXPECT_EQ(pasted_constraints("Read nnn (1≤n≤1061 \\le n \\le 10^61≤n≤106)."),
            Texts{"Read $n$ ($1 <= n <= 10^6$)."});
  EXPECT_EQ(pasted_constraints("The aa count is 11."), Texts{"The aa count is 11."});
}

TEST(Paste, RestoresExponentsAndSaysSo) {
  EXPECT_EQ(pasted_constraints("n≤2⋅105, x≤1018, k≤100, m≤1000, y≤231-1, modulo 109+7"),
            Texts{"n <= 2 * 10^5, x <= 10^18, k <= 100, m <= 1000, y <= 2^31-1, modulo 10^9+7"});
  EXPECT_EQ(pasted_constraints("The error is below 10−9."), Texts{"The error is below 10^{-9}."});
  EXPECT_EQ(read_statement("Input\nn ≤ 105").notes,
            Texts{"read 105 as 10^5, as pasting loses exponents"});
}

TEST(Paste, LeavesNumbersWhereScriptsWereKept) {
  EXPECT_EQ(pasted_constraints("n ≤ 105, x ≤ 10^9"), Texts{"n <= 105, x <= 10^9"});
  EXPECT_EQ(pasted_constraints("a_i ≤ 105"), Texts{"a_i <= 105"});
  EXPECT_EQ(pasted_constraints("Room 105 is free."), Texts{"Room 105 is free."});
}

TEST(Paste, RestoresSubscriptsButNotInWords) {
  EXPECT_EQ(pasted_constraints("It is an array a1,a2,…,an (ai ≤ ai + 1), as given."),
            Texts{"It is an array a_1, a_2, ..., a_n (a_i <= a_{i+1}), as given."});
}

TEST(Paste, ReadsATemplateAndEndsSamplesBeforeTheirExplanation) {
  const Statement statement = read_statement(
      "Home\nB - Jars Editorial\nTime Limit: 2 sec / Memory Limit: 1024 MiB\n\nInput\n"
      "It comes in this form:\n\nN\nA \n1\n\u200B\n  … A \nN\n\u200B\n \nOutput\nPrint the "
      "sums.\n\n"
      "Sample Input 1\nCopy\n2\n3 4\nSample Output 1\nCopy\n3\n7\nThe jars hold seven in all.\n");
  EXPECT_EQ(statement.title, "B - Jars");
  EXPECT_EQ(texts_of(statement.input),
            (Texts{"It comes in this form:", "template: N\nA_1 ... A_N"}));
  EXPECT_EQ(samples_of(statement), (Texts{"2\n3 4\n", "3\n7\n"}));
}

TEST(Paste, ReadsEachJudgesSamples) {
  for (const char* samples :
       {"Examples\ninputCopy\n1\n2 3\noutputCopy\n5\nNote\nAdd them.\n",
        "Example\nInput:\n\n1\n2 3\nOutput:\n\n5\nExplanation: Add the two.\n",
        "Sample Input 1\tSample Output 1\n1\n2 3\n5\n",
        "Sample Input 1\tSample Output 1\n1\t5\n2 3\t\n",
        "Sample Input 1\tSample Output 1\n\n1\n2 3\n\n\t\n\n5\n"}) {
    EXPECT_EQ(
        samples_of(read_statement(std::string("Input\nRead.\nOutput\nPrint it.\n") + samples)),
        (Texts{"1\n2 3\n", "5\n"}))
        << samples;
  }
}

TEST(Paste, LeavesOutASampleThatItCannotSplit) {
  const Statement statement = read_statement(
      "Input\nRead.\nOutput\nPrint each sum.\nSample Input 1\tSample Output 1\n2\n1\n1\n2\n");
  EXPECT_TRUE(statement.samples.empty());
  EXPECT_THAT(statement.notes, testing::ElementsAre(testing::HasSubstr("left out")));
}

TEST(Paste, ReadsKorean) {
  const Statement statement = read_statement(
      "문제\n출처\n항아리 스페셜 저지\n시간 제한\t메모리 제한\t제출\n2 초\t128 "
      "MB\t7\n문제\n채운다.\n입력\n"
      "N이 주어진다. (1 ≤ N ≤ 1,000)\n출력\n답을 출력한다.\n예제 입력 1 복사\n3\n예제 출력 1 "
      "복사\n6\n출처\n나\n");
  EXPECT_EQ(statement.title, "항아리");
  EXPECT_EQ(statement.labels, Texts{"스페셜 저지"});
  EXPECT_EQ(statement.megabytes, 128);
  EXPECT_EQ(texts_of(statement.input), Texts{"N이 주어진다. (1 <= N <= 1000)"});
  EXPECT_EQ(samples_of(statement), (Texts{"3\n", "6\n"}));
}

}  // namespace
}  // namespace refute::document
