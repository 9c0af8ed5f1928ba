#include "format/input.h"

#include <gtest/gtest.h>

#include "format/bounds.h"
#include "format/walk.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

constexpr std::string_view kArray = "n in 1..5\na[n] in -9..9";

std::string invalidity(std::string_view source, std::vector<std::vector<Value>> columns) {
  return validate(parse(source), {std::move(columns)})
      .value_or(Violation{.message = "legal"})
      .message;
}

}  // namespace

TEST(Read, GivesOneColumnForEachField) {
  const Format format =
      parse("repeat 1..3:\n  | \"w\", s[1..4] in \"ba\"\n  | \"p\", p[i in 1..2] in 0.0..i");
  const Input input = std::get<Input>(read(format, "w aab\np 0.5 2\nw b\n"));
  EXPECT_EQ(input, (Input{{{3}, {0, 1, 0}, {3, 1}, {1, 1, 0, 0}, {}, {5, 20}}}));
  EXPECT_EQ(count_values(format, input), 6);
  EXPECT_EQ(print(format, input), "w aab\np 0.5 2.0\nw b\n");
}

TEST(Read, ForgivesHowTheFileWasSaved) {
  using namespace std::string_literals;
  for (const std::string& text : {"\xef\xbb\xbf"
                                  "2\r\n1 2\r\n"s,
                                  "2 \n\t1\t 2  "s, "2\n1 2\n\n \n"s,
                                  "2\n1\xc2\xa0"
                                  "2\n"s,
                                  "\xff\xfe"
                                  "2\0\n\0"
                                  "1\0 \0"
                                  "2\0"s}) {
    EXPECT_EQ(reprinted(kArray, text), "2\n1 2\n");
  }
}

TEST(Read, RefusesAnotherLayout) {
  EXPECT_EQ(verdict(kArray, ""), "1:1: expected n, found the end of the input");
  EXPECT_EQ(verdict(kArray, "2 1 2"), "1:3: expected the end of the line, found \"1\"");
  EXPECT_EQ(verdict(kArray, "2\n1\n2"), "2:2: expected a[2], found the end of the line");
  EXPECT_EQ(verdict(kArray, "2\n\n1 2"), "2:1: expected a[1], found the end of the line");
  EXPECT_EQ(verdict(kArray, "1\n1\n\n7"), "4:1: expected the end of the input, found \"7\"");
}

TEST(Read, NamesTheValueAndTheBoundThatItBreaks) {
  EXPECT_EQ(verdict(kArray, "3\n1  -10 2"), "2:4: a[2] is -10, below its lower bound -9");
  EXPECT_EQ(verdict("n in 1..5\np[i in 2..n] in 1..i - 1", "3\n1 3"),
            "2:3: p[3] is 3, above its upper bound i - 1 = 2");
  EXPECT_EQ(verdict("g[2][2] in \".#\"", "..\n.x"), "2:2: g[2][2] is \"x\", not one of \".#\"");
  EXPECT_EQ(verdict("g[2][2] in \".#\"", "..\n."), "2:1: g[2] has length 1, not 2");
  EXPECT_EQ(verdict("s[1..2] in \"a\"", "aaa"), "1:1: len(s) is 3, above its upper bound 2");
  EXPECT_EQ(verdict("g[1][2] in 0..1\n(r, c) in g", "0 0\n1 3"),
            "2:3: c is 3, above its upper bound 2");
  EXPECT_EQ(verdict("n in 0..1, x in 0..5 / n", "0 0"),
            "1:3: x has the bound 5 / n, which overflows or divides by zero");
  EXPECT_EQ(verdict("n in 0..1\na[n - 1] in 0..1", "0"),
            "1:2: the length n - 1 is negative or overflows");
}

TEST(Read, TakesOnlyPlainNumbers) {
  const std::string_view any = "x in -2^63..2^63 - 1";
  EXPECT_EQ(reprinted(any, "-9223372036854775808"), "-9223372036854775808\n");
  EXPECT_EQ(verdict(any, "9223372036854775808"),
            "1:1: x is \"9223372036854775808\", which does not fit in 64 bits");
  EXPECT_EQ(verdict(any, "0101"),
            "1:1: x is \"0101\", but a number has no leading zero or plus sign");
  EXPECT_EQ(verdict(any, "1.5"), "1:1: x is \"1.5\", not an integer");
  EXPECT_EQ(verdict(any, "\x1b[0m"), "1:1: x is \"\\x1b[0m\", not an integer");
}

TEST(Read, TakesRealsWithAnyDecimalsThatLoseNothing) {
  EXPECT_EQ(reprinted("a[4] in -1.00..9.99", "-0.05 3 1.5 2.250"), "-0.05 3.00 1.50 2.25\n");
  EXPECT_EQ(verdict("x in 0.0..1.0", "0.25"),
            "1:1: x is \"0.25\", with more decimals than the 1 of its bounds");
  EXPECT_EQ(verdict("x in 0.0..1.0", "1.1"), "1:1: x is 1.1, above its upper bound 1.0");
}

TEST(Read, TakesMixedLines) {
  EXPECT_EQ(reprinted("n in 1..2, a[n], b[n] in 1..9, c in \"LR\", s[1..3], t[n] in \"xy\"",
                      "2 1 2 3 4 R xyx yy"),
            "2 1 2 3 4 R xyx yy\n");
  EXPECT_EQ(reprinted("a[0..5] in 1..9, \"-1\"", "4 5 -1"), "4 5 -1\n");
  EXPECT_EQ(reprinted("s[0..5] in \"1\", x in 1..9", "1"), "1\n");
  EXPECT_EQ(reprinted("g[2][2] in \"XO\" spaced", "X O\nO O"), "X O\nO O\n");
  EXPECT_EQ(reprinted("s[1..9] in \"ab \"\nt[len(s)] in \"c\"", "a  b \ncccc"), "a  b\ncccc\n");
  EXPECT_EQ(reprinted("repeat i in 1..3:\n  row[i] in 0..i", "1\n2 2\n0 0 3"), "1\n2 2\n0 0 3\n");
}

TEST(Read, TakesAnEmptyLineOrItsAbsence) {
  const std::string_view source = "n in 0..1\na[n] in 1..9\n\"\"\nk in 1..9";
  EXPECT_EQ(reprinted(source, "0\n\n\n5\n"), "0\n\n\n5\n");
  EXPECT_EQ(reprinted(source, "0\n5\n"), "0\n\n\n5\n");
}

TEST(Read, RunsToASentinelOrTheEnd) {
  const std::string_view pairs = "repeat 1..2:\n  a, b in 0..9\n\"0 0\"";
  EXPECT_EQ(verdict(pairs, "0 1\n1 0\n0 0"), "legal");
  EXPECT_EQ(verdict(pairs, "0 1"), "1:4: expected \"0\", found the end of the input");
  EXPECT_EQ(verdict(pairs, "0 0"), "1:1: the number of rounds is 0, below its lower bound 1");
  EXPECT_EQ(verdict(pairs, "1 1\n1 1\n1 1\n0 0"),
            "3:1: the number of rounds is above its upper bound 2");
  EXPECT_EQ(reprinted("repeat 1..3:\n  repeat 1..3: x in 1..9\n  \"\"", "1\n2\n\n3"),
            "1\n2\n\n3\n\n");
  EXPECT_EQ(reprinted("g[1..3][1..3] in 0..1\n\"end\", k in 1..2", "0 1\n1 1\nend 2"),
            "0 1\n1 1\nend 2\n");
  EXPECT_EQ(verdict("w[2][1..3] in \"a\"", "aa\na"),
            "2:1: w[2] has length 1, not 2; rows of different lengths need a 'repeat'");
}

TEST(Read, TellsKindsOfLineApart) {
  const std::string_view queries =
      "| \"1\", x in 1..5\n| 2, l in 1..5, r in l..5\n| \"3\", k in 1..2\n  a[k] in 1..5";
  EXPECT_EQ(reprinted(queries, "3 2\n4 5"), "3 2\n4 5\n");
  EXPECT_EQ(verdict(queries, "2 3 2"), "1:5: r is 2, below its lower bound l = 3");
  EXPECT_EQ(verdict(queries, "4 1"), "1:1: expected \"1\", \"2\" or \"3\", found \"4\"");
  const Format bare = parse("repeat 2:\n  | x in 1..5\n  | l, r in 1..5");
  EXPECT_EQ(std::get<Input>(read(bare, "1 2\n3")), (Input{{{1, 0}, {3}, {1}, {2}}}));
}

TEST(Read, RefusesAHugeCountAtOnce) {
  EXPECT_EQ(verdict("n in 0..1e18\na[n] in 0..1", "1000000000000000000\n1"),
            "2:2: expected a[2], found the end of the input");
  EXPECT_EQ(verdict("n in 0..1e18\ng[n][0] in 0..1", "1000000000000000000"),
            "1:20: a count is far larger than the input");
}

TEST(Validate, ChecksAnyColumnsWhatever) {
  EXPECT_EQ(invalidity(kArray, {{2}, {1, 2}}), "legal");
  EXPECT_EQ(invalidity(kArray, {{2}, {1, 10}}), "a is 10, above its upper bound 9");
  EXPECT_EQ(invalidity(kArray, {{2}, {1}}), "a has too few values");
  EXPECT_EQ(invalidity(kArray, {{1}, {1, 2}}), "a has too many values");
  EXPECT_EQ(invalidity(kArray, {}), "the input is not of this format");
  EXPECT_EQ(invalidity("| \"a\"\n| \"b\"", {{2}}), "kind is 2, above its upper bound 1");
  EXPECT_EQ(invalidity("s[2] in \"a \"", {{0, 1}}), "s starts or ends with a space");
}

TEST(Validate, RefusesWhatWouldBeReadBackOtherwise) {
  const std::string misread = "a line would be read as another kind, or as the end of a repeat";
  const std::string_view words = "repeat 1..2:\n  s[1..3] in \"den\"\n\"end\"";
  EXPECT_EQ(invalidity(words, {{1}, {3}, {0, 1, 2}}), "legal");
  EXPECT_EQ(invalidity(words, {{1}, {3}, {1, 2, 0}}), misread);
  EXPECT_EQ(invalidity("| x in 1..5\n  \"more\"\n| y in 1..9", {{1}, {}, {5}}), misread);
  EXPECT_EQ(invalidity("repeat 1..2:\n  a, b in 0..9\n\"0\", \"0\"", {{1}, {0}, {0}}),
            "a is 0 and b is 0, which breaks 'repeat 1..2'");
}

TEST(Walk, VisitsValuesWithTheirPositionsAndBlocks) {
  struct Trace : Visitor {
    bool enter(BlockId, const Cursor&) { return note("("); }
    bool leave(BlockId, const Cursor&) { return note(")"); }
    bool value(FieldId id, std::size_t index, const Cursor& cursor) {
      return note(std::to_string(index) + ":" + std::to_string(cursor.current[id]) + "@" +
                  std::to_string(cursor.current[0]) + " ");
    }
    bool note(const std::string& more) {
      text += more;
      return true;
    }
    std::string text;
  } trace;
  EXPECT_TRUE(walk(parse("repeat i in 4..5:\n  x in 1..9"), {{{}, {7, 8}}}, trace));
  EXPECT_EQ(trace.text, "((0:7@4 )(1:8@5 ))");
}

TEST(Bounds, FollowEarlierFields) {
  const Format format = parse(
      "n in 2..10, m in n - 1..n * (n - 1) / 2, k in 1..3\nrepeat i in 1..m:\n  a[i] in -k..k");
  EXPECT_EQ(declared_ranges(format),
            (std::vector<Range>{{2, 10}, {1, 45}, {1, 3}, {1, 45}, {-3, 3}}));
  EXPECT_EQ(count_fields(format), (std::vector<bool>{false, true, false, false, false}));
}

}  // namespace refute::format
