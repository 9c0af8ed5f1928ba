// Inference must keep the rules that the examples show, and add none that they do not.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "format/input.h"
#include "format/parser.h"
#include "generators/generator.h"
#include "inference/infer.h"
#include "tests/inference/typical.h"

namespace refute::inference::typical {
namespace {

class Guess {
 public:
  explicit Guess(const std::vector<std::string>& examples,
                 InferredFor purpose = InferredFor::shrinking_alone)
      : source(infer(examples, purpose).source.value_or("")) {}

  // By the format alone, without the traits.
  bool reads(const std::string& input) const {
    return std::holds_alternative<format::Input>(format::read(format::parse(source), input));
  }

  std::string source;
};

TEST(Restraint, ColumnsOfDifferentRangesAreNoGraph) {
  const Guess guess(outputs_of(
      [](Script& s) {
        s.print({1000, 1200});
        for (int i = 0; i < 1200; ++i)
          s.print(
              {s.between(500, 1000), s.between(1, 300), s.between(600, 1000), s.between(1, 400)});
      },
      1));
  EXPECT_THAT(guess.source, testing::Not(testing::HasSubstr("graph")));
  EXPECT_THAT(guess.source, testing::HasSubstr("in 1..300"));
}

TEST(Restraint, AParameterStaysStrictlyBelowItsCount) {
  for (const int k : {1, 7, 90}) {
    const Guess guess(outputs_of(
        [k](Script& s) {
          s.print({100, k});
          s.print(s.numbers(100, 500, 502));
        },
        1));
    EXPECT_TRUE(guess.reads("2 1\n500 500\n")) << guess.source;
    EXPECT_FALSE(guess.reads("1 1\n500\n")) << guess.source;
    EXPECT_FALSE(guess.reads("2 2\n500 500\n")) << guess.source;
  }
}

TEST(Restraint, WeightsStayWithinTheirCapacity) {
  const Guess guess({"3 100\n10 20 30\n", "2 9\n4 4\n"});
  EXPECT_TRUE(guess.reads("2 9\n4 5\n")) << guess.source;
  EXPECT_FALSE(guess.reads("2 9\n5 5\n")) << guess.source;
}

TEST(Restraint, ParentsAreNotSingleValues) {
  EXPECT_THAT(Guess({"5 3\n1 2 3 2\n5 1\n4 2\n3 3\n"}, InferredFor::editing).source,
              testing::AllOf(testing::HasSubstr("a[i in 2..n] in 1..i - 1"),
                             testing::HasSubstr("repeat m:")));
}

TEST(Restraint, TwoShortArraysAreNotKindsOfLine) {
  EXPECT_THAT(Guess({"4 3\n10 20 30 7\n5 9 8\n"}).source,
              testing::AllOf(testing::HasSubstr("a[n]"), testing::HasSubstr("b[m]")));
}

TEST(Restraint, ASearchTakesNoCountOfOneUnlessASampleDoes) {
  EXPECT_FALSE(Guess({"3\n7 7 9\n", "4\n8 7 9 9\n"}, InferredFor::searching).reads("1\n7\n"));
  EXPECT_TRUE(Guess({"3\n7 7 9\n", "1\n8\n"}, InferredFor::searching).reads("1\n7\n"));
}

TEST(WholeTokens, ACountedLineOfWords) {
  const Guess guess({"3\nab abc arc\n", "2\na b\n"}, InferredFor::editing);
  EXPECT_TRUE(guess.reads("1\ncar\n")) << guess.source;
  EXPECT_FALSE(guess.reads("2\ncar\n"));
  EXPECT_NO_THROW(generators::Generator{format::parse(guess.source)});
}

TEST(WholeTokens, ATimeKeepsItsShape) {
  const Guess guess({"12:30 AM\n", "7:05 PM\n"});
  EXPECT_TRUE(guess.reads("9:07 AM\n")) << guess.source;
  for (const char* other : {"00000 A\n", "9:7 AM\n", "9:07 A\n", "13:07 AM\n"})
    EXPECT_FALSE(guess.reads(other)) << other;
}

TEST(WholeTokens, ALongIntegerGetsNoLeadingZero) {
  const Guess guess({"123456789012345678901234567890\n"});
  EXPECT_TRUE(guess.reads("10\n")) << guess.source;
  EXPECT_FALSE(guess.reads("010\n"));
}

TEST(WholeTokens, AFewWordsThatRecurAreAList) {
  const Guess guess(outputs_of([](Script& s) {
    for (int n = s.count(1, 9); n > 0; --n) s.say(s.between(0, 1) == 0 ? "For" : "Against");
  }));
  EXPECT_THAT(guess.source, testing::HasSubstr(R"(in ["Against", "For"])"));
}

TEST(StatedArrangements, BracketsSymmetryAndParents) {
  EXPECT_FALSE(Guess({"8\n(()(()))\n"}).reads("2\n)(\n"));
  const Guess matrix({"4\n0 5 7 9\n5 0 2 3\n7 2 0 8\n9 3 8 0\n"});
  EXPECT_TRUE(matrix.reads("2\n0 4\n4 0\n")) << matrix.source;
  EXPECT_FALSE(matrix.reads("2\n0 4\n5 0\n"));
  EXPECT_FALSE(matrix.reads("2\n1 4\n4 0\n"));
  const Guess parents(outputs_of([](Script& s) {
    const std::vector<int> label = s.permutation(s.count(5, 12));
    std::vector<int> parent(label.size());
    for (int i = 1; i < std::ssize(label); ++i) parent[label[i] - 1] = label[s.between(0, i - 1)];
    s.print(parent);
  }));
  EXPECT_THAT(parents.source, testing::HasSubstr("tree a"));
}

TEST(StatedArrangements, ParityAndGaps) {
  const Guess guess(outputs_of([](Script& s) {
    std::vector<int> signs = s.numbers(2 * s.between(2, 6), 0, 1);
    for (int& sign : signs) sign = 2 * sign - 1;
    s.print({static_cast<int>(signs.size())});
    s.print(signs);
  }));
  EXPECT_EQ(guess.source, "n in 2..12 step 2\na[n] in {-1, 1}\n");
}

}  // namespace
}  // namespace refute::inference::typical
