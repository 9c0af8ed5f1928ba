#include "format/input_index.h"

#include <gtest/gtest.h>

#include <utility>

#include "format/parser.h"

namespace refute::format {
namespace {

std::pair<int, int> ends_of(Span span) { return {span.begin, span.end}; }

TEST(InputIndex, FindsRoundsAndArraysThroughNestedBlocks) {
  const Format format = parse(R"(t in 1..3
repeat t:
  n in 0..3
  g[n][2] in 0..9
  repeat n:
    | "a", x in 0..9
    | "b"
)");
  const auto input = std::get<Input>(read(format, "3\n1\n1 2\na 5\n0\n2\n3 4\n5 6\nb\na 7\n"));
  const InputIndex index(format, input);
  constexpr BlockId kTest = 1;
  constexpr BlockId kQuery = 2;
  constexpr FieldId kGrid = 2;
  constexpr FieldId kX = 4;
  EXPECT_EQ(ends_of(index.rounds(kQuery)), std::pair(0, 3));
  EXPECT_EQ(ends_of(index.rounds(kQuery, kTest, 1)), std::pair(1, 1));
  EXPECT_EQ(ends_of(index.values(kGrid, kTest, 2)), std::pair(2, 6));
  EXPECT_EQ(ends_of(index.values(kX, kTest, 2)), std::pair(1, 2));
  EXPECT_EQ(index.shape(kGrid, 2), (Shape{2, 2}));
  // The empty second test holds no cell.
  EXPECT_EQ(index.enclosing(Cell{kGrid, 2}, kTest), 2U);
  EXPECT_EQ(index.enclosing(Cell{kX, 1}, kQuery), 2U);
}

}  // namespace
}  // namespace refute::format
