#include "refute/property.h"

#include <gtest/gtest.h>
#include <rapidcheck/Random.h>
#include <rapidcheck/shrinkable/Operations.h>

#include <sstream>
#include <stdexcept>

namespace refute {
namespace {

using Integers = std::vector<std::int64_t>;

template <class Test>
Case smallest_case(std::string_view format, const Test& fails) {
  const rc::Gen<Case> generator = cases(format);
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const rc::Shrinkable<Case> drawn = generator(rc::Random(seed), 20);
    if (fails(drawn.value())) return rc::shrinkable::findLocalMin(drawn, fails).first;
  }
  throw std::runtime_error("no case failed");
}

template <class Call>
std::string message_of(const Call& call) {
  try {
    call();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "nothing was thrown";
}

TEST(Property, GivesValuesByName) {
  const Case input =
      cases("n in 2..2, x in 1.25..1.25\ng[n][j in 1..3] in j..j\nrepeat n:\n  s[2] in \"q\"\n")(
          rc::Random(1), 10)
          .value();
  EXPECT_EQ(input.text(), "2 1.25\n1 2 3\n1 2 3\nqq\nqq\n");
  EXPECT_EQ(input.integer("n"), 2);
  EXPECT_EQ(input.real("x"), 1.25);
  EXPECT_EQ(input.integers("g"), (Integers{1, 2, 3, 1, 2, 3}));
  EXPECT_EQ(input.rows("g"), (std::vector<Integers>{{1, 2, 3}, {1, 2, 3}}));
  EXPECT_EQ(input.strings("s"), (std::vector<std::string>{"qq", "qq"}));
  EXPECT_EQ((std::ostringstream() << input).str(), input.text());
}

TEST(Property, ANameInSeveralKindsOfLineGivesItsValuesInOrder) {
  const Case input = smallest_case("repeat 3:\n  | \"a\", x in 1..1\n  | \"b\", x in 2..2\n",
                                   [](const Case& c) { return c.text() == "b 2\na 1\nb 2\n"; });
  EXPECT_EQ(input.integers("x"), (Integers{2, 1, 2}));
  EXPECT_EQ(input.integers("kind"), (Integers{1, 0, 1}));
}

TEST(Property, ShrinksToTheSmallestFailure) {
  const Case input = smallest_case("n in 1..100\na[n] in 0..1000\n", [](const Case& c) {
    const Integers a = c.integers("a");
    return a.front() > a.back();
  });
  EXPECT_EQ(input.text(), "2\n1 0\n");
}

TEST(Property, MistakesAreExplained) {
  const Case input = cases("size in 2..2\na[size] in 1..9\n")(rc::Random(1), 10).value();
  EXPECT_TRUE(message_of([&] {
                input.integer("sise");
              }).starts_with("the format has no 'sise'; did you mean"));
  EXPECT_EQ(message_of([&] { input.integer("a"); }), "'a' has 2 values here, not one");
  EXPECT_EQ(message_of([&] { input.string("a"); }), "'a' holds integers, not characters");
  EXPECT_TRUE(message_of([] { cases("a[n] in 1..9\n"); }).starts_with("format:1:3: "));
  EXPECT_EQ(message_of([] { cases("n in 1..9\nrepair \"fix.cpp\"\n"); }),
            "a property cannot run the format's repair program; use `require` instead");
}

}  // namespace
}  // namespace refute
