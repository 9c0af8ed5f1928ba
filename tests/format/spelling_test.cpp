#include <gtest/gtest.h>

#include "format/decimal.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

constexpr std::string_view kClock = R"(h in 0..23 width 2 ~ ":" ~ m in 0..59 width 2)";
constexpr std::string_view kWords = R"(n in 0..3, w[n][1..3] in "a".."z" words)";

}  // namespace

TEST(Spelling, EachLineIsPrintedAsItWasRead) {
  const std::pair<std::string_view, std::string> lines[] = {
      {kClock, "07:05"},
      {kWords, "3 ab c def"},
      {kWords, "0"},
      {R"(w[1..9][1..3] in "ab" words separator ", ", k in 1..9)", "a, bab, b 7"},
      {"n in 1..3, (x, y in -9..9)[n]", "2 1 -2 3 4"},
      {"(k in 0..2, a[k] in 1..9)[i in 1..3]", "2 5 6 0 1 7"},
      {R"(c in "A".."Z" ~ r in 1..99)", "A12"},
      {R"(c in "A".."Z" ~ s[1..9] in "a".."z")", "Kyoto"},
      {R"(a in -9..9 ~ op in "+-" ~ b in -9..9)", "-3--4"},
      {R"-("(" ~ x in 1..9 ~ ", " ~ y in 1..9 ~ ")")-", "(1, 2)"},
      {R"(k in ["ABC", "ARC"] ~ x in 1..999 width 3)", "ARC042"},
      {"y in 1..9999 width 4 ~ m in 1..12 width 2 ~ d in 1..31 width 2", "00990102"},
      {R"("[" ~ a[0..9] in -9..99 separator "," ~ "]")", "[1,-2,30]"},
      {R"("[" ~ a[0..9] in -9..99 separator "," ~ "]")", "[]"},
      {R"(a in 0..99 ~ (op in "+-" ~ b in 0..99)[0..9] separator "")", "10+2-33"},
      {R"("[" ~ ("[" ~ a[1..3] in 1..9 separator "," ~ "]")[1..3] separator "," ~ "]")",
       "[[1,2],[3]]"},
      {R"(g[2][3] in 0..9 separator "")", "012\n345"},
      {R"(s in 0.00..59.99 width 5 ~ "s")", "07.50s"},
      {R"(g[2][2] in ["YES", "NO"])", "YES NO\nNO NO"},
      {"a[3] in [-1, 1..5], x in {1, 100}, e in 0..9 step 3", "-1 1 5 100 6"},
      {R"(a in -10^30..10^30 ~ "-" ~ b in 0..2^64 - 1)",
       "-99999999999999999999-18446744073709551615"},
      {"a[1..3] in 0..1e19", "0 10000000000000000000 7"},
      {"width, words in 1..9, step in 1..width, separator in 1..words", "3 2 1 2"}};
  for (const auto& [source, text] : lines)
    EXPECT_EQ(reprinted(source, text), text + "\n") << source;
}

TEST(Spelling, NamesWhatIsWrongWithAnInput) {
  EXPECT_EQ(verdict(kClock, "7:05"), "1:1: h is \"7\", not padded with zeros to a width of 2");
  EXPECT_EQ(verdict(kClock, "07:005"), "1:4: m is \"005\", not padded with zeros to a width of 2");
  EXPECT_EQ(verdict(kClock, "07:60"), "1:4: m is 60, above its upper bound 59");
  EXPECT_EQ(verdict(kClock, "07 05"), "1:4: expected \":\", found \"05\"");
  EXPECT_EQ(verdict(kClock, "07: 05"), "1:5: expected no space before \"05\"");
  EXPECT_EQ(verdict(kClock, "07:05x"), "1:4: m is \"05x\", not an integer");
  EXPECT_EQ(verdict(kWords, "2 ab"), "1:5: expected w, found the end of the input");
  EXPECT_EQ(verdict(kWords, "1 ab c"), "1:6: expected the end of the line, found \"c\"");
  EXPECT_EQ(verdict(kWords, "2 ab cdef"), "1:6: len(w) is 4, above its upper bound 3");
  EXPECT_EQ(verdict(std::string(kWords) + "\ndistinct w", "3 ab a ab"),
            "1:8: w is \"ab\" again, which breaks 'distinct w'");
  EXPECT_EQ(verdict(R"(w[1..2][1] in "a" words)", "a a a"),
            "1:1: count(w) is 3, above its upper bound 2");
  EXPECT_EQ(verdict(R"(a[1..3] in 1..9 separator "+")", "1+2+"),
            "1:5: expected a[3], found the end of the input");
  EXPECT_EQ(verdict(R"(r in ["YES", "NO"])", "Yes"), R"(1:1: r is "Yes", not one of "YES", "NO")");
  EXPECT_EQ(verdict("x in [1, 5, 10]", "7"), "1:1: x is 7, not one of its values, such as 5 or 10");
  EXPECT_EQ(verdict("op in [\"+\", \"/\"], b in 0..9\nrequire op == \"+\" or b > 0", "/ 0"),
            "1:3: op is \"/\" and b is 0, which breaks 'require op == \"+\" or b > 0'");
}

TEST(Spelling, TellsKindsOfLineAndTheClosingLineApart) {
  const std::string kinds =
      "repeat 3:\n  | \"add\", w[2][1..2] in \"ab\" words\n  | \"addall\"\n"
      "  | t in [1, 3, 5], x in 1..9\n  | u in [2, 4], y in 10..99";
  EXPECT_EQ(verdict(kinds, "addall\nadd a bb\n2 10"), "legal");
  const Format times = parse("repeat 1..9: h in 0..12 ~ \":\" ~ m in 0..59 width 2\n\"0:00\"");
  EXPECT_EQ(verdict(times, "0:01\n1:00\n0:00"), "legal");
  EXPECT_TRUE(validate(times, {{{1}, {0}, {0}}}));
}

TEST(Spelling, RefusesALineThatCouldNotBeReadBack) {
  EXPECT_EQ(complaint("x in 1..99 ~ y in 1..99"),
            "1:1: nothing tells where 'x' ends, since \"0\" could belong to it or follow it; put a "
            "literal between, or give it a 'width'");
  EXPECT_EQ(complaint(R"(w[1..9][1..3] in "ab" words, c in "a")"),
            "1:1: nothing tells where 'w' ends; read its length first, or end the line with it");
  EXPECT_EQ(complaint(R"(w[3][0..3] in "ab" words)"),
            "1:1: 'w' may be empty, so its rounds could not be told apart");
  EXPECT_EQ(complaint(R"("x" ~ s[0..3] in "ab", k in 1..9)"),
            "1:7: 's' may be empty, so after a '~' it needs another '~' or the end of the line");
  EXPECT_EQ(complaint(R"(w[3][1..3] in "a " words)"),
            "1:1: only a string at the end of a line can hold spaces");
  EXPECT_EQ(complaint(R"(w[3] in "ab" words)"),
            "1:14: give the number of words, their length and their letters, as in "
            "'w[n][1..9] in \"a\"..\"z\" words'");
  EXPECT_EQ(complaint("(x, y in 1..9)"),
            "1:15: expected '[' and the number of rounds, as in '(x, y in 1..9)[n]', found the end "
            "of the line");
  EXPECT_EQ(complaint("x in -1..9 width 2"),
            "1:1: a width is at most 100, and pads only numbers that cannot be negative");
  EXPECT_EQ(complaint("n in [1, 2e5]"),
            "1:6: write 1..2e5 for the range, or {1, 2e5} for just these two numbers");
}

TEST(LongInteger, IsCheckedAgainstItsBounds) {
  const std::string nines(300, '9');
  EXPECT_EQ(verdict("a, b in 1..10^300", nines + " 1" + std::string(300, '0')), "legal");
  EXPECT_EQ(verdict("0 <= n < 10^300", "1" + std::string(300, '0')),
            "1:1: n is 10000000...00000000 (301 digits), above its upper bound 99999999...99999999 "
            "(300 digits)");
  EXPECT_EQ(verdict("x in -2^100..2.5e20", "-1267650600228229401496703205377"),
            "1:1: x is -1267650600228229401496703205377, below its lower bound "
            "-1267650600228229401496703205376");
  EXPECT_EQ(verdict("x in 0..1e19", "007"),
            "1:1: x is \"007\", but a number has no leading zero or plus sign");
  EXPECT_EQ(verdict("x in 0..1e19", "1e5"), "1:1: x is \"1e5\", not an integer");
  EXPECT_EQ(verdict("1 <= l < r <= 10^30", "100 100"), "1:5: r is 100, below its lower bound 101");
  EXPECT_EQ(verdict("a, b in 1..10^30\nrequire a >= b + 2", "9 8"),
            "1:3: b is 8, above its upper bound 7");
  EXPECT_EQ(verdict("a, b in 1..10^30\ndistinct a, b", "5 5"),
            "1:3: b is 5, which breaks 'distinct a, b'");
  EXPECT_EQ(verdict("a[2] in 1..10^30\ndistinct a", "11 12"), "legal");
  EXPECT_EQ(verdict("k in 1..9, x in k..10^30", "5 4"), "1:3: x is 4, below its lower bound 5");
}

TEST(LongInteger, CanBeCapped) {
  Format format = parse("a, b in 1..10^300\nrequire a <= b");
  cap_field(format, "b", 1000);
  EXPECT_EQ(verdict(format, "1000 1000"), "legal");
  EXPECT_EQ(verdict(format, "1001 1001"), "1:1: a is 1001, above its upper bound 1000");
}

TEST(LongInteger, SaysWhatCannotBeDoneWithIt) {
  for (const std::string use :
       {"require a % 2 == 0", "sum a <= 9", "sorted a", "distinct a", "require a < 5 or a > 7"}) {
    EXPECT_EQ(
        complaint("a in 1..10^30\n" + use).substr(complaint("a in 1..10^30\n" + use).find(' ')),
        " 'a' may not fit in 64 bits, so it can only be compared, as in 'require a < b' or "
        "'b in a + 1..10^99', be 'distinct', or be measured by len(a)")
        << use;
  }
  EXPECT_EQ(complaint("n in 1..1e19\na[n] in 1..2"),
            "2:3: 'n' may not fit in 64 bits, so it cannot be used here");
  EXPECT_EQ(complaint("x in 10^20..10^19"), "1:1: this leaves 'x' no value");
  EXPECT_EQ(complaint("x in 1..10^10^9"),
            "1:9: this is too large; a bound has at most 10000001 digits, and far fewer unless it "
            "is built from powers of 10");
}

TEST(Decimal, AgreesWithBuiltInArithmetic) {
  const Value numbers[] = {0, 1, -1, 9, -10, 99, 100, -101, 999'999, -1'000'000, 2'147'483'648};
  for (const Value a : numbers) {
    for (const Value b : numbers) {
      const std::string left = std::to_string(a);
      const std::string right = std::to_string(b);
      EXPECT_EQ(decimal::sum(left, right), std::to_string(a + b));
      EXPECT_EQ(decimal::product(left, right), std::to_string(a * b));
      EXPECT_EQ(decimal::less(left, right), a < b);
    }
  }
}

}  // namespace refute::format
