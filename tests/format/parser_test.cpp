#include "format/parser.h"

#include <gtest/gtest.h>

#include <fstream>
#include <limits>

#include "format/bounds.h"
#include "format/limits.h"
#include "tests/format/judges.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

constexpr Value kLeast = std::numeric_limits<Value>::min();
constexpr Value kMost = std::numeric_limits<Value>::max();

Range last_range(const std::string& source) { return declared_ranges(parse(source)).back(); }

std::string parse_error(const std::string& source) {
  return refusal([&] { parse(source); });
}

// The first line of the error, without the file's name.
std::string headline(const std::string& source) {
  const std::string error = parse_error(source);
  return error.substr(0, error.find('\n')).substr(error.find(':') + 1);
}

std::string times(std::size_t count, const std::string& text) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

}  // namespace

TEST(Parse, ReadsNumbersAsStatementsWriteThem) {
  const std::vector<std::pair<std::string, Value>> spellings = {{"1e18", 1'000'000'000'000'000'000},
                                                                {"2.5e5", 250'000},
                                                                {"1.0E3", 1000},
                                                                {"10^9", 1'000'000'000},
                                                                {"1e9+7", 1'000'000'007},
                                                                {"2 × 10**5", 200'000},
                                                                {"200_000", 200'000},
                                                                {"2^3^2", 512},
                                                                {"1 + 2 * 3", 7},
                                                                {"-2^2 + 9", 5},
                                                                {"min(4, 2, 3) + max(1, 5)", 7},
                                                                {"|3 - 8| + abs(-1)", 6},
                                                                {"-7 % 3", 2},
                                                                {"7 / 2", 3},
                                                                {"2^63 - 1", kMost}};
  for (const auto& [text, value] : spellings)
    EXPECT_EQ(last_range("x in 0.." + text).high, value) << text;
  EXPECT_EQ(last_range("x in -9223372036854775808..9223372036854775807"), (Range{kLeast, kMost}));
}

TEST(Parse, ScalesRealsToTheFinerBound) {
  EXPECT_EQ(parse("x in 0..9.99").fields[0].decimals, 2);
  EXPECT_EQ(last_range("x in -1.5..9.99"), (Range{-150, 999}));
  EXPECT_EQ(last_range("x in 1e-3..10^-1"), (Range{1, 100}));
  EXPECT_EQ(last_range("n in 1..5, x in 0.0..n / 2.0"), (Range{0, 25}));
}

TEST(Parse, JoinsTheRangesOfAnAlphabet) {
  for (const std::string alphabet : {R"("a".."c" "0".."1")", R"("a".."c", "0".."1")",
                                     R"("abc" + '01')", R"("a".."c" | "0" | "1")", R"("abca01")"}) {
    EXPECT_EQ(parse("s[2] in " + alphabet).fields[0].alphabet, "abc01") << alphabet;
  }
  EXPECT_EQ(parse(R"(c in "#\"\\" # a comment)").fields[0].alphabet, "#\"\\");
}

TEST(Parse, ForgivesHowTheFileWasSaved) {
  for (const std::string source :
       {"\xef\xbb\xbfrepeat 2:\r\n\tx in 1..2  \r\n", "repeat 2: x in 1..2",
        "\n    repeat 2:\n\n# note\n      x in 1..2",
        "repeat 2:\n\xc2\xa0\xc2\xa0x\xc2\xa0in 1..2"}) {
    EXPECT_EQ(verdict(source, "1\n2\n"), "legal") << source;
  }
}

TEST(Parse, LetsKeywordsAndOuterNamesNameFields) {
  EXPECT_EQ(verdict("sum in 1..2, tree[sum] in 1..2, repeat in 1..2", "2 1 1 2"), "legal");
  EXPECT_EQ(verdict("a[2] in 7..9\nrepeat 1:\n  a in 1..3, b in a..3", "7 7\n2 1"),
            "2:3: b is 1, below its lower bound a = 2");
}

TEST(Parse, KeepsTheRepairProgramAndTheCellsOfAGrid) {
  const Format format = parse("g[2][3] in 0..1\n(r, c) in g\nrepair \"fix it.cpp\"");
  EXPECT_EQ(format.repair, "fix it.cpp");
  EXPECT_EQ(format.fields[2].coordinate.value_or(GridCoordinate{}).dimension, 1);
  EXPECT_EQ(declared_ranges(format)[2], (Range{1, 3}));
}

TEST(ParseError, ShowsFileLineAndCaret) {
  EXPECT_EQ(refusal([] { parse("size in 1..5\na[sise] in 1..2\n", "p/x.format"); }),
            "p/x.format:2:3: unknown name 'sise'; did you mean 'size'?\n"
            "a[sise] in 1..2\n"
            "  ^~~~");
  EXPECT_EQ(parse_error("repeat 2:\n\t길이 in 5..1"),
            "input.format:2:8: this range is empty: 5 is above 1\n"
            " 길이 in 5..1\n"
            "         ^~~~");
  EXPECT_EQ(parse_error("# nothing\n"),
            "input.format: the format describes no input; start with a line such as 'n in 1..100'");
}

TEST(ParseError, SuggestsAFixForAField) {
  EXPECT_EQ(headline("n in 1...5"), "1:7: a range has two dots, as in 1..5");
  EXPECT_EQ(headline("n<=5"),
            "1:2: declare a value between two bounds, as in '1 <= n <= 5', or start a condition "
            "with 'require'");
  EXPECT_EQ(headline("n in 1..200,000"),
            "1:13: expected a name, found '000'; a number has no commas, and a literal token goes "
            "in quotes");
  EXPECT_EQ(headline("n in 1..5, a[2n] in 1..5"), "1:14: to multiply, write 2 * n");
  EXPECT_EQ(headline("n in 1..5 m in 1..5"),
            "1:11: expected ',' or the end of the line, found 'm'");
  EXPECT_EQ(headline("a[n] in 1..2\nn in 1..5"),
            "1:3: unknown name 'n'; declare it before it is used");
  EXPECT_EQ(headline("n in 1..5\nn in 1..2"),
            "2:1: 'n' is already declared on line 1; choose another name");
  EXPECT_EQ(headline("s[3] in \"a-z\""),
            "1:9: write a range as \"a\"..\"z\"; for a dash itself, list it first");
  EXPECT_EQ(headline("s[3] in “ab”"), "1:9: use straight quotes, as in \"abc\"");
  EXPECT_EQ(headline("s[3] in \"ab"), "1:9: this string has no closing \"");
  EXPECT_EQ(headline("a[2] in 1..5\nk in 1..a"),
            "2:9: 'a' is an array, so it can bound only an array of its length in its block; "
            "write a[1] or max(a)");
  EXPECT_EQ(headline("a[2.5] in 1..2"), "1:3: a length must be an integer");
  EXPECT_EQ(headline("x in 1..5\n(r, c) in x"), "2:11: 'x' is not a grid, such as x[n][m]");
}

TEST(ParseError, SuggestsAFixForABlock) {
  EXPECT_EQ(headline("repeat 2\n  a in 1..2"),
            "1:9: expected ':' after the count, found the end of the line");
  EXPECT_EQ(headline("repeat 2:\na in 1..2"),
            "1:1: this repeats nothing; indent the lines of input that belong to it");
  EXPECT_EQ(headline("repeat 2:\n  a in 1..2\n\tb in 1..2"),
            "3:2: this indentation matches no block; only the lines under 'repeat' or '|' are "
            "indented, and a tab counts as 4 spaces");
  EXPECT_EQ(headline("repeat 2:\n  u in 1..2\nk in 1..u"),
            "3:9: 'u' has no single value here, outside the block or array of line 2");
}

TEST(ParseError, SuggestsAFixForAConstraint) {
  const std::string array = "a[2] in 1..5\n";
  EXPECT_EQ(headline(array + "distnct a"),
            "2:9: expected 'in' and the range of 'distnct', found 'a'; did you mean 'distinct'?");
  EXPECT_EQ(headline("a[2] in 1..5, distinct a"),
            "1:15: a constraint goes on a line of its own, as in 'distinct a'");
  EXPECT_EQ(headline(array + "b[2] in 1..5\ngraph a, b: simpel"),
            "3:13: unknown flag 'simpel'; did you mean 'simple'?");
  EXPECT_EQ(
      headline(array + "b[3] in 1..5\ndistinct a, b"),
      "3:1: the values of 'a' and 'b' do not pair up; they must be in one block and of one length");
  EXPECT_EQ(headline("s[2] in \"ab\"\nexactly 1 \"c\" in s"),
            "2:11: 's' holds single characters of \"ab\"");
  EXPECT_EQ(headline("s[2] in \"ab\"\nsum s <= 4"),
            "2:5: 's' holds characters, not numbers; its length is len(s)");
  EXPECT_EQ(
      headline("| \"1\", x in 1..2\n| \"2\", x in 1..2\nrequire x > 1"),
      "3:9: 'x' is declared in several kinds of line; indent this under the one that it means");
}

TEST(ParseError, RefusesOverflowAndEmptyRanges) {
  EXPECT_EQ(headline("a[1e19] in 1..2"), "1:3: this does not fit in 64 bits");
  EXPECT_EQ(headline("a[9^9^9^9] in 1..2"), "1:3: this does not fit in 64 bits");
  EXPECT_EQ(headline("n in 1..1/0"), "1:9: this divides by zero");
  EXPECT_EQ(headline("n in 1..1e18, k in 1..n * n"),
            "1:23: this may not fit in 64 bits; write min(n * n, 1e18)");
  EXPECT_EQ(verdict("n in 1..1e5, k in 1..min(2^n, 1e18)", "100000 7"), "legal");
  EXPECT_EQ(headline("n in 1..5, k in 6..n"), "1:17: this range is empty: 6 is above 5");
  EXPECT_EQ(headline("a[-1] in 1..2"), "1:3: a length cannot be negative");
}

TEST(ParseError, RefusesALayoutThatCouldNotBeReadBack) {
  EXPECT_EQ(headline("repeat 1..5:\n  x in 1..5\ny in 1..5"),
            "1:1: nothing tells where this ends; follow it with a literal line such as \"0\", or "
            "read its count first");
  EXPECT_EQ(headline("repeat 1..5:\n  \"0\"\n\"0\""),
            "1:1: a round of this repeat starts like the line that ends it");
  EXPECT_EQ(headline("a[1..3] in 1..2, b[1..3] in 1..2"),
            "1:18: nothing tells where 'a' ends and 'b' starts; give each a line");
  EXPECT_EQ(headline("n in 1..5, g[n][n] in 0..1"),
            "1:12: a grid takes several lines; declare it on a line of its own");
  EXPECT_EQ(headline("g[i in 1..3][i] in 0..1"),
            "1:13: the rows of a grid are equally long; put one row in 'repeat i in 1..n:'");
  EXPECT_EQ(headline("s[3] in \"a \", x in 1..2"),
            "1:1: only a string at the end of a line can hold spaces");
}

TEST(ParseError, StatesTheLimits) {
  EXPECT_EQ(headline(std::string(kMaxFormatBytes + 1, '#')),
            " a format has at most 1048576 bytes; is this the right file?");
  EXPECT_EQ(headline("x in 0.." + times(10'000, "(")), "1:42: an expression nests at most 32 deep");
  EXPECT_EQ(headline("n in 0..1, x in 0..n" + times(10'000, "+n")),
            "1:20: an expression has at most 500 terms");
  EXPECT_EQ(headline(times(kMaxFields + 1, "repeat 1..2: x in 1..2\n")),
            "1001:8: a format has at most 2000 fields");
  std::string deep;
  for (std::size_t depth = 0; depth <= kMaxNesting; ++depth)
    deep += times(depth, " ") + "repeat 1:\n";
  EXPECT_EQ(headline(deep), "33:33: blocks nest at most 32 deep");
}

TEST(CapField, LowersEveryFieldOfThatName) {
  Format format =
      parse("n in 1..100, k in 1..n, r in 0.0..9.0\n| \"a\", x in 1..50\n| \"b\", x in 1..3");
  cap_field(format, "k", 7);
  cap_field(format, "x", 5);
  cap_field(format, "r", 2);
  EXPECT_EQ(declared_ranges(format),
            (std::vector<Range>{{1, 100}, {1, 7}, {0, 20}, {0, 1}, {1, 5}, {1, 3}}));
  EXPECT_EQ(verdict(format, "3 4 0.0\na 1"), "1:3: k is 4, above its upper bound 3");
}

TEST(CapField, LowersTheLengthOfAString) {
  Format format = parse("n in 1..100\ns[n] in \"ab\"\nt[1..100] in \"ab\"");
  cap_field(format, "s", 4);
  cap_field(format, "t", 6);
  EXPECT_EQ(declared_ranges(format), (std::vector<Range>{{1, 4}, {0, 1}, {1, 6}, {0, 1}}));
}

TEST(CapField, RefusesWhatCannotBeDone) {
  const auto cap = [](std::string_view name, Value maximum) {
    Format format = parse("size in 2..9, k in 5..size");
    return refusal([&] { cap_field(format, name, maximum); });
  };
  EXPECT_EQ(cap("Size", 5), "input.format has no field 'Size'; did you mean 'size'?");
  EXPECT_EQ(cap("size", 1),
            "input.format:1:1: cannot lower 'size' to 1: it is at least 2\nsize in 2..9, k in "
            "5..size\n^~~~");
  EXPECT_EQ(cap("size", 4),
            "input.format:1:15: cannot lower 'size' to 4: that leaves 'k' no value\nsize in 2..9, "
            "k in 5..size\n              ^");
}

TEST(Judges, EachFormatReadsAndPrintsItsExample) {
  const std::vector<JudgeProblem> problems = judge_problems();
  ASSERT_GE(problems.size(), 36);
  for (const auto& [format, example] : problems)
    EXPECT_EQ(reprinted(format.source, example), example) << format.file;
}

TEST(Manual, EveryFormatOnTheFormatPageParses) {
  std::ifstream page(REFUTE_SOURCE_DIR "/docs/format.md");
  int formats = 0;
  for (std::string line; std::getline(page, line);) {
    if (line != "```format") continue;
    std::string source;
    while (std::getline(page, line) && line != "```") source += line + "\n";
    EXPECT_EQ(parse_error(source), "accepted");
    ++formats;
  }
  EXPECT_GE(formats, 5);
}

}  // namespace refute::format
