#include <gtest/gtest.h>

#include "generators/upscaling/recipe.h"
#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

// The pattern, with every field grown in one way.
std::string upscaled(std::string_view source, std::string_view pattern, FieldRecipe way,
                     std::size_t size) {
  const Subject subject(source);
  const Recipe recipe{std::vector(subject.format.fields.size(), way),
                      std::vector(subject.format.blocks.size(), way.placement)};
  return format::print(
      subject.format,
      present(subject.generator.upscale(subject.read(pattern).input, recipe, rc::Random(1), size)));
}

TEST(Upscaling, TilesOrStretchesStringsAndGrids) {
  const char* word = "s[1..100] in \"abc\"\n";
  EXPECT_EQ(upscaled(word, "aab\n", {Placement::tile}, 8), "aabaabaa\n");
  EXPECT_EQ(upscaled(word, "aba\n", {Placement::stretch}, 9), "aaabbbaaa\n");
  const char* grid = "n in 1..4, m in 1..4\ng[n][m] in \".#\"\n";
  EXPECT_EQ(upscaled(grid, "2 2\n.#\n..\n", {Placement::tile}, 4), "4 4\n.#.#\n....\n.#.#\n....\n");
  EXPECT_EQ(upscaled(grid, "2 2\n.#\n..\n", {Placement::stretch}, 4),
            "4 4\n..##\n..##\n....\n....\n");
}

TEST(Upscaling, NumbersTheCopiesByRank) {
  const char* array = "n in 1..100\na[n] in 1..1e9\n";
  const char* pattern = "3\n5 900 70\n";
  EXPECT_EQ(upscaled(array, pattern, {}, 6), "6\n5 900 70 5 900 70\n");
  EXPECT_EQ(upscaled(array, pattern, {Placement::tile, Numbering::rising}, 6), "6\n5 7 6 7 9 8\n");
  EXPECT_EQ(upscaled(array, pattern, {Placement::tile, Numbering::falling}, 6), "6\n7 9 8 5 7 6\n");
}

TEST(Upscaling, APermutationKeepsItsOrder) {
  const char* permutation = "n in 1..100\np[n] in 1..n\ndistinct p\n";
  EXPECT_EQ(upscaled(permutation, "2\n2 1\n", {Placement::tile, Numbering::rising}, 6),
            "6\n2 1 4 3 6 5\n");
  EXPECT_EQ(upscaled(permutation, "2\n2 1\n", {Placement::stretch, Numbering::rising}, 6),
            "6\n2 4 6 1 3 5\n");
}

TEST(Upscaling, IndicesMoveWithTheirCount) {
  EXPECT_EQ(upscaled("n in 1..9, k in 1..n\na[n] in 1..n\n", "3 2\n1 3 2\n", {}, 9),
            "9 5\n1 9 5 1 9 5 1 9 5\n");
}

TEST(Upscaling, ChainsTheCopiesOfATree) {
  const FieldRecipe chained{Placement::tile, Numbering::rising};
  EXPECT_EQ(upscaled("n in 2..99\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n",
                     "3\n1 2\n1 3\n", chained, 7),
            "7\n1 2\n1 3\n3 4\n3 5\n5 6\n5 7\n");
  EXPECT_EQ(upscaled("n in 2..99\np[i in 2..n] in 1..i - 1\n", "3\n1 1\n", chained, 7),
            "7\n1 1 3 3 5 5\n");
}

TEST(Upscaling, KeepsTheCopiesOfAGraphApart) {
  EXPECT_EQ(upscaled("n in 2..99, m in 1..99\nrepeat m:\n  u, v in 1..n\ngraph u, v: simple\n",
                     "3 3\n1 2\n2 3\n1 3\n", {Placement::tile, Numbering::apart}, 6),
            "6 6\n1 2\n2 3\n1 3\n4 5\n5 6\n4 6\n");
}

TEST(Upscaling, ALaterCountMayKeepItsProportion) {
  const char* texts = "n in 1..99, m in 1..n\ns[n] in \"ab\"\nt[m] in \"ab\"\n";
  const FieldRecipe way{.placement = Placement::stretch, .counting = Counting::in_proportion};
  EXPECT_EQ(upscaled(texts, "4 2\naaaa\nab\n", way, 8), "8 4\naaaaaaaa\naabb\n");
}

TEST(Upscaling, ReachesTheBoundsOfTheFormat) {
  const std::string text = upscaled(
      "t in 1..100\nrepeat t:\n  n in 1..5000\n  a[n] in 1..9\n"
      "sum n <= 5000\n",
      "2\n2\n1 2\n1\n3\n", {}, kFullSize);
  EXPECT_TRUE(text.starts_with("1\n5000\n1 2 1 2 ")) << text.substr(0, 40);
}

TEST(Upscaling, GivesLegalInputsForEveryConstruct) {
  constexpr std::size_t kTries = 6;
  std::size_t tried = 0;
  std::size_t made = 0;
  for (const std::string& source : formats_in("constructs.formats")) {
    SCOPED_TRACE(source);
    const Subject subject(source);
    Dice dice(1);
    for (std::size_t seed = 0; seed < kTries; ++seed) {
      const auto pattern = subject.generator.fresh({5})(rc::Random(seed)).value();
      if (!pattern) continue;
      Recipe recipe = pick_recipe(subject.format, dice);
      vary_recipe(recipe, subject.format, dice);
      const auto grown = subject.generator.upscale(*pattern, recipe, rc::Random(seed), 60);
      ++tried;
      if (!grown) continue;
      ++made;
      EXPECT_EQ(subject.read(format::print(subject.format, *grown)).input, *grown);
      EXPECT_EQ(subject.generator.upscale(*pattern, recipe, rc::Random(seed), 60), grown);
    }
  }
  EXPECT_GT(made, tried * 9 / 10);
}

}  // namespace
}  // namespace refute::generators
