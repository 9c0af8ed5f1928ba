#include "inference/infer.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "format/input.h"
#include "format/parser.h"
#include "generators/generator.h"
#include "tests/inference/typical.h"

namespace refute::inference::typical {
namespace {

using namespace format;

using testing::HasSubstr;
using testing::Not;

std::string source_for(const std::vector<std::string>& examples, InferredFor purpose) {
  const Inference inference = infer(examples, purpose);
  return inference.source.value_or("no format: " + inference.why_not);
}

std::string alone(const Program& program) {
  return source_for(outputs_of(program), InferredFor::shrinking_alone);
}

// The format for editing, without its comments. Inputs must be makeable from it.
std::string edited(const std::vector<std::string>& samples) {
  std::string source = source_for(samples, InferredFor::editing);
  EXPECT_NO_THROW(generators::Generator{parse(source)}) << source;
  for (std::size_t at = 0; (at = source.find("# guess")) != source.npos;) {
    const std::size_t start = source.find_last_not_of(' ', at - 1) + 1;
    source.erase(start, source.find('\n', at) - start);
  }
  return source;
}

bool allows(const Inference& inference, const std::string& input) {
  return std::holds_alternative<Input>(read(parse(inference.source.value_or("")), input)) &&
         (!inference.admits || inference.admits(input));
}

TEST(InferLayout, TiesAConstantCountToItsArrayAndLetsItFall) {
  EXPECT_EQ(alone([](Script& s) { s.print(s.numbers(s.count(10, 10), -5, 5)); }),
            "n in 1..10\na[n] in -5..5\n");
}

TEST(InferLayout, FindsSeveralTestsAndKeepsValuesFreeOfTheirNumber) {
  EXPECT_EQ(alone([](Script& s) {
              for (int t = s.count(5, 5); t > 0; --t) s.print(s.numbers(s.count(7, 9), 1, 5));
            }),
            "t in 1..5\nrepeat t:\n  n in 1..9\n  a[n] in 1..5\n");
}

TEST(InferLayout, TakesALeadingOneForANumberOfTests) {
  EXPECT_EQ(alone([](Script& s) {
              s.print({1});
              const int n = s.count(6, 6);
              s.print(s.numbers(n, 0, 20));
              s.print(s.numbers(2 * n, 0, 20));
            }),
            "t in 1..1\nrepeat t:\n  n in 1..6\n  a[n] in 0..20\n  b[2 * n] in 0..20\n");
}

TEST(InferLayout, GivesEqualCountsTheirJobsInOrder) {
  EXPECT_EQ(alone([](Script& s) {
              s.print({5, 5});
              for (int row = 0; row < 5; ++row) s.say(s.word(5, "01"));
            }),
            "n in 1..5, m in 1..5\ng[n][m] in \"01\"\n");
}

TEST(InferLayout, FindsRowsThatStartWithTheirLength) {
  EXPECT_EQ(alone([](Script& s) {
              for (int n = s.count(1, 4); n > 0; --n) {
                std::vector<int> row = s.numbers(s.between(0, 6), 10, 12);
                row.insert(row.begin(), static_cast<int>(row.size()));
                s.print(row);
              }
            }),
            "n in 1..4\nrepeat n:\n  m in 0..6, a[m] in 10..12\n");
}

TEST(InferLayout, FindsATriangle) {
  EXPECT_EQ(alone([](Script& s) {
              for (int row = 1, n = s.count(1, 6); row <= n; ++row) s.print(s.numbers(row, 0, 9));
            }),
            "n in 1..6\nrepeat i in 1..n:\n  a[i] in 0..9\n");
}

TEST(InferLayout, FindsTestsOfTwoListsThatEndAtASentinel) {
  EXPECT_EQ(alone([](Script& s) {
              for (int t = s.between(1, 4); t > 0; --t) {
                const std::vector<int> counts = s.numbers(2, 1, 5);
                s.print(counts);
                for (int i = 0; i < counts[0] + counts[1]; ++i) s.count(1, 9);
              }
              s.say("0 0");
            }),
            "repeat 1..4:\n  n in 1..5, m in 1..5\n  repeat n:\n    x in 1..9\n"
            "  repeat m:\n    y in 1..9\n\"0 0\"\n");
}

TEST(InferLayout, FindsLinesThatRunToTheEnd) {
  EXPECT_EQ(alone([](Script& s) {
              for (int i = s.between(1, 12); i > 0; --i) s.print(s.numbers(2, 0, 3));
            }),
            "repeat 1..12:\n  x in 0..3, y in 0..3\n");
}

TEST(InferLayout, KeepsTheSizeOfABoardThatNoCountGives) {
  EXPECT_EQ(alone([](Script& s) {
              for (int row = 0; row < 9; ++row) s.print(s.numbers(9, 0, 9));
            }),
            "a[9][9] in 0..9\n");
}

TEST(InferLayout, TellsKindsOfQueryOfOneWidthApart) {
  EXPECT_THAT(alone([](Script& s) {
                const int n = s.between(4, 9);
                s.print({n, 6});
                s.print(s.numbers(n, 0, 30));
                for (int q = 0; q < 6; ++q) {
                  const int l = s.between(1, n);
                  s.print(s.between(1, 2) == 1 ? std::vector{1, l, s.between(0, 30)}
                                               : std::vector{2, l, s.between(l, n)});
                }
              }),
              HasSubstr("  | \"1\", x in 1..n, y in 0..30\n  | \"2\", l in 1..n, r in l..n\n"));
}

TEST(InferLayout, KeepsBlankLinesAndEmptyArrays) {
  EXPECT_EQ(alone([](Script& s) {
              for (int t = s.count(1, 3); t > 0; --t) {
                s.say("");
                s.print(s.numbers(s.count(0, 4), 7, 9));
              }
            }),
            "t in 1..3\nrepeat t:\n  \"\"\n  n in 0..4\n  a[n] in 7..9\n");
}

TEST(InferLayout, ReadsRealsSpacedCharactersAndSentences) {
  EXPECT_EQ(edited({"2\n1.5 -2.25\n", "3\n0.5 1 3.75\n"}), "n in 1..10\na[n] in -10.00..10.00\n");
  EXPECT_EQ(edited({"2\nX O\n", "3\nO O X\n"}), "n in 1..10\ns[n] in \"OX\" spaced\n");
  EXPECT_EQ(edited({"ab ba\n", "ab ab bb aa\n", "ab bab b\n"}), "s[1..100] in \"ab \"\n");
}

TEST(InferLayout, FindsArraysThatNothingCounts) {
  EXPECT_EQ(alone([](Script& s) {
              for (int t = s.count(1, 3); t > 0; --t) s.print(s.numbers(s.between(3, 7), 10, 40));
            }),
            "n in 1..3\nrepeat n:\n  a[1..7] in 10..40\n");
}

TEST(InferLayout, TellsStringsOfDigitsFromNumbers) {
  EXPECT_EQ(alone([](Script& s) { s.say(s.word(s.between(1, 9), "2468")); }),
            "s[1..9] in \"2468\"\n");
  EXPECT_THAT(alone([](Script& s) { s.count(1000, 9999); }), testing::StartsWith("x in 1"));
}

TEST(InferLayout, DoesNotTakeRecordsForAGridWhenACountIsTheirWidth) {
  EXPECT_EQ(edited({"3 4\n1 1 50\n2 3 7\n3 2 50\n2 3 9\n"}),
            "n in 1..10, m in 1..10\nrepeat m:\n  x in 1..n, y in 1..n, z in 1..100\n");
}

TEST(InferRules, RefersToTheLengthOfAString) {
  EXPECT_EQ(alone([](Script& s) {
              const int length = s.between(5, 12);
              s.say(s.word(length, "ab"));
              s.say(s.word(length, "ab"));
              const int l = s.between(1, length);
              s.print({l, s.between(l, length)});
            }),
            "s[1..12] in \"ab\"\nt[len(s)] in \"ab\"\nl in 1..len(s), r in l..len(s)\n");
}

TEST(InferRules, GivesATreeItsEdgesThoughQueriesAreAsMany) {
  EXPECT_THAT(alone([](Script& s) {
                s.print({6, 5});
                s.tree(6);
                for (int q = 0; q < 5; ++q) s.print(s.numbers(2, 1, 6));
              }),
              HasSubstr("repeat n - 1:\n  u in 1..n, v in 1..n\nrepeat m:\n"));
}

TEST(InferRules, DoesNotTieRecordsToTheirConstantNumber) {
  EXPECT_EQ(alone([](Script& s) {
              for (int t = s.count(10, 10); t > 0; --t) s.print(s.numbers(2, 1, 10));
            }),
            "n in 1..10\nrepeat n:\n  x in 1..10, y in 1..10\n");
}

TEST(InferRules, FindsATreeBeforeALineOfTheSameWidth) {
  EXPECT_EQ(alone([](Script& s) {
              const int n = s.count(4, 9);
              s.tree(n);
              s.print(s.numbers(2, 1, n));
            }),
            "n in 2..9\nrepeat n - 1:\n  u in 1..n, v in 1..n\nx in 1..n, y in 1..n\ntree u, v\n");
}

TEST(InferRules, FindsPermutationsAndParentArrays) {
  EXPECT_EQ(alone([](Script& s) { s.print(s.permutation(s.count(8, 8), 0)); }),
            "n in 1..8\na[n] in 0..n - 1\ndistinct a\n");
  EXPECT_EQ(alone([](Script& s) {
              std::vector<int> parents(s.count(5, 9) - 1);
              for (int i = 0; i < std::ssize(parents); ++i) parents[i] = s.between(1, i + 1);
              s.print(parents);
            }),
            "n in 2..9\na[i in 2..n] in 1..i - 1\n");
}

void shuffled_dag(Script& s) {
  const std::vector<int> order = s.permutation(7);
  s.print({7, 7});
  for (int added = 0; added < 7;) {
    const std::vector<int> ends = s.numbers(2, 0, 6);
    const std::string line = fmt::format("\n{} {}\n", order[ends[0]], order[ends[1]]);
    if (ends[0] >= ends[1] || s.output.find(line) != s.output.npos) continue;
    s.output += line.substr(1);
    ++added;
  }
}

TEST(InferRules, FindsTheFlagsOfAGraphWhoseCountsAreEqual) {
  EXPECT_EQ(alone(shuffled_dag),
            "n in 2..7, m in 1..7\nrepeat m:\n  u in 1..n, v in 1..n\n"
            "graph u, v: simple directed acyclic\n");
}

TEST(InferRules, KeepsAParameterWithinACountThatItNeverMet) {
  const Inference inference = infer(outputs_of([](Script& s) {
                                      s.print({10, s.between(1, 3)});
                                      s.print(s.numbers(10, 20, 21));
                                    }),
                                    InferredFor::shrinking_alone);
  EXPECT_TRUE(allows(inference, "3 2\n20 20 20\n"));
  EXPECT_FALSE(allows(inference, "2 2\n20 20\n"));
  EXPECT_FALSE(allows(inference, "2 3\n20 20\n"));
}

TEST(InferRules, KeepsALeastCountOfTwoUnlessAValidatorJudges) {
  const auto examples = outputs_of([](Script& s) { s.print(s.numbers(s.count(2, 6), 50, 52)); });
  EXPECT_EQ(source_for(examples, InferredFor::shrinking_alone), "n in 2..6\na[n] in 50..52\n");
  EXPECT_EQ(source_for(examples, InferredFor::shrinking_with_validator),
            "n in 1..6\na[n] in 1..52\n");
}

TEST(InferRules, LeavesHabitsToAValidatorButKeepsStructure) {
  const auto examples = outputs_of([](Script& s) {
    const int n = s.count(4, 9);
    std::vector<int> sorted = s.numbers(n, 1, 30);
    std::ranges::sort(sorted);
    s.print(sorted);
    s.print(s.permutation(n));
  });
  EXPECT_THAT(source_for(examples, InferredFor::shrinking_alone), HasSubstr("sorted a"));
  EXPECT_EQ(source_for(examples, InferredFor::shrinking_with_validator),
            "n in 1..9\na[n] in 1..30\nb[n] in 1..n\ndistinct b\n");
}

TEST(InferRules, LearnsFromOneLargeExample) {
  const auto example = outputs_of(
      [](Script& s) {
        s.print({3000, 3000});
        s.print(s.numbers(3000, 1, 9));
        s.tree(3000);
        for (int q = 0; q < 3000; ++q) {
          const int l = s.between(1, 3000);
          s.print({l, s.between(l, 3000)});
        }
      },
      1);
  const Inference inference = infer(example, InferredFor::shrinking_alone);
  EXPECT_TRUE(allows(inference, "3 1\n1 1 1\n1 2\n3 2\n1 3\n")) << *inference.source;
  EXPECT_FALSE(allows(inference, "3 1\n1 1 1\n1 2\n3 2\n3 1\n"));
  EXPECT_FALSE(allows(inference, "3 1\n1 1 1\n1 2\n2 1\n1 3\n"));
}

TEST(InferTraits, KeepBracketsBalanced) {
  const Inference inference =
      infer(outputs_of([](Script& s) {
              std::string text;
              for (int i = s.between(3, 9); i > 0; --i) {
                text.insert(s.between(0, std::ssize(text)), s.between(0, 1) ? "()" : "[]");
              }
              s.say(text);
            }),
            InferredFor::shrinking_alone);
  EXPECT_TRUE(allows(inference, "([])\n"));
  EXPECT_FALSE(allows(inference, "([)]\n"));
  EXPECT_FALSE(allows(inference, "((\n"));
}

TEST(InferTraits, KeepWallsAroundAGrid) {
  const Inference inference = infer(outputs_of([](Script& s) {
                                      const std::vector<int> size = s.numbers(2, 4, 8);
                                      s.print(size);
                                      s.say(std::string(size[1], '#'));
                                      for (int row = 2; row < size[0]; ++row)
                                        s.say('#' + s.word(size[1] - 2, ".#") + '#');
                                      s.say(std::string(size[1], '#'));
                                    }),
                                    InferredFor::shrinking_alone);
  EXPECT_TRUE(allows(inference, "3 3\n###\n#.#\n###\n"));
  EXPECT_FALSE(allows(inference, "2 3\n###\n#.#\n"));
}

TEST(InferTraits, KeepParityGapsAndTheLengthOfAString) {
  const Inference inference = infer(outputs_of([](Script& s) {
                                      const int n = 2 * s.between(2, 6);
                                      s.print({n});
                                      std::vector<int> signs = s.numbers(n, 0, 1);
                                      for (int& sign : signs) sign = 2 * sign - 1;
                                      s.print(signs);
                                      const int length = s.between(1, 20);
                                      s.say(s.word(length, "ab"));
                                      s.say(s.word(length, "ab"));
                                    }),
                                    InferredFor::shrinking_alone);
  EXPECT_TRUE(allows(inference, "2\n1 1\na\nb\n")) << *inference.source;
  EXPECT_FALSE(allows(inference, "1\n1\na\nb\n"));
  EXPECT_FALSE(allows(inference, "2\n0 1\na\nb\n"));
  EXPECT_FALSE(allows(inference, "2\n1 1\na\nbb\n"));
}

TEST(InferTraits, DoNotTieValuesToTheNumberOfLines) {
  const auto examples = outputs_of([](Script& s) {
    for (int i = s.between(20, 30); i > 0; --i) s.print(s.numbers(2, 1, 9));
  });
  EXPECT_TRUE(allows(infer(examples, InferredFor::shrinking_alone), "9 9\n"));
}

TEST(InferTraits, AreNotFoundInUniformValues) {
  const auto examples = outputs_of([](Script& s) {
    const int n = s.count(3, 12);
    s.print(s.numbers(n, 0, 3));
    s.say(s.word(n, "abc"));
  });
  EXPECT_FALSE(infer(examples, InferredFor::shrinking_alone).admits);
}

TEST(InferForEditing, RoundsBoundsAndMarksEachGuess) {
  EXPECT_EQ(source_for({"3\n10 500 10\n", "5\n7 7 31 2 9\n"}, InferredFor::editing),
            "n in 1..10                          # guess: n was 3..5\n"
            "a[n] in 1..1000                     # guess: a was 2..500\n");
}

TEST(InferForEditing, ReadsTheUsualShapesFromOneSample) {
  EXPECT_EQ(edited({"2\n1 2\n"}), "n in 1..10\na[n] in 1..10\n");
  EXPECT_EQ(edited({"5\n1 2\n3 1\n3 4\n5 3\n"}),
            "n in 2..10\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n");
  EXPECT_EQ(edited({"3 4\n.#..\n..S.\n#..#\n"}),
            "n in 1..10, m in 1..10\ng[n][m] in \".#S\"\nexactly 1 \"S\" in g\n");
  EXPECT_EQ(edited({"2\n3\n40 9 40\n1\n70\n"}),
            "t in 1..10\nrepeat t:\n  n in 1..10\n  a[n] in 1..100\n");
}

TEST(InferForEditing, DoesNotTakeAShortOrderedSampleForARule) {
  EXPECT_THAT(edited({"3\n10 20 30\n"}),
              testing::AllOf(Not(HasSubstr("sorted")), Not(HasSubstr("distinct"))));
}

TEST(Infer, SaysWhyNothingFits) {
  const auto why_not = [](const std::vector<std::string>& examples) {
    return source_for(examples, InferredFor::shrinking_alone);
  };
  EXPECT_EQ(why_not({}), "no format: there is no example");
  EXPECT_EQ(why_not({" \n"}), "no format: every example is empty");
  EXPECT_THAT(why_not({"caf\xc3\xa9\n"}), HasSubstr("not printable ASCII"));
  EXPECT_THAT(why_not(outputs_of([](Script& s) {
                for (int i = s.between(1, 9); i > 0; --i)
                  s.print(s.numbers(s.between(1, 12), 1, 999));
              })),
              HasSubstr("no arrangement"));
}

TEST(Infer, WhateverItGivesReadsAndAdmitsEveryExample) {
  const std::vector<std::string> tokens = {"0",
                                           "1",
                                           "2",
                                           "3",
                                           "-1",
                                           "007",
                                           "1.5",
                                           "a",
                                           "\"",
                                           "{",
                                           "#",
                                           "a-z",
                                           "9223372036854775807",
                                           "-9223372036854775808"};
  int formats = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    Script s(seed);
    std::vector<std::string> examples(s.between(1, 3));
    const int last_token = s.between(3, std::ssize(tokens) - 1);
    for (std::string& example : examples) {
      for (const int i : s.numbers(s.between(1, 9), 0, last_token))
        example += tokens[i] + s.word(1, " \n");
    }
    const Inference inference = infer(examples, static_cast<InferredFor>(seed % 4));
    EXPECT_NE(inference.source.has_value(), !inference.why_not.empty());
    if (!inference.source) continue;
    ++formats;
    for (const std::string& example : examples) EXPECT_TRUE(allows(inference, example)) << example;
  }
  EXPECT_GT(formats, 50);
}

}  // namespace
}  // namespace refute::inference::typical
