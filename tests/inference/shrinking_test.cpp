// The quick form of scripts/bench/own_generators.py: shrinking over an inferred format must end in
// an input that the true format allows, within twice the smallest size.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "format/parser.h"
#include "inference/infer.h"
#include "shrinker/shrinker.h"
#include "tests/inference/typical.h"

namespace refute::inference::typical {
namespace {

using namespace format;

using Columns = std::vector<std::vector<Value>>;

struct Exercise {
  const char* name;
  const char* true_format;
  Program generator;
  bool (*fails)(const Columns&);  // of the true format
  std::size_t smallest;
};

bool has_repeat(const std::vector<Value>& values) {
  return std::set(values.begin(), values.end()).size() < values.size();
}

const Exercise kExercises[] = {
    {"Array", "n in 1..99, k in 1..n\na[n] in 1..99",
     [](Script& s) {
       s.print({10, s.between(1, 4)});
       s.print(s.numbers(10, 1, 20));
     },
     [](const Columns& c) { return c[1][0] >= 3; }, 5},
    {"SeveralTests", "t in 1..9\nrepeat t:\n  n in 1..99\n  a[n] in 1..99",
     [](Script& s) {
       for (int t = s.count(5, 5); t > 0; --t) s.print(s.numbers(s.count(4, 8), 1, 50));
     },
     [](const Columns& c) { return c[0][0] >= 2 && has_repeat(c[2]); }, 5},
    {"Grid", "n in 1..9, m in 1..9\ng[n][m] in \".#S\"\nexactly 1 \"S\" in g",
     [](Script& s) {
       std::string cells = s.word(30, ".#");
       cells[s.between(0, 29)] = 'S';
       s.print({5, 6});
       for (std::size_t row = 0; row < 5; ++row) s.say(cells.substr(6 * row, 6));
     },
     [](const Columns& c) { return std::ranges::count(c[2], 1) >= 1; }, 4},
    {"Tree", "n in 1..99\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v",
     [](Script& s) { s.tree(s.count(12, 12)); }, [](const Columns& c) { return has_repeat(c[1]); },
     5},
    {"Graph",
     "n in 1..99, m in 0..99\nrepeat m:\n  u in 1..n, v in 1..n\ngraph u, v: simple connected",
     [](Script& s) {
       const std::vector<int> ring = s.permutation(s.between(6, 12));
       const int n = static_cast<int>(ring.size());
       const int m = s.between(n - 1, n);
       s.print({n, m});
       for (int i = 0; i < m; ++i) s.print({ring[i], ring[(i + 1) % n]});
     },
     [](const Columns& c) { return c[1][0] >= c[0][0]; }, 8},
    {"Permutation", "n in 1..99\np[n] in 1..n\ndistinct p",
     [](Script& s) { s.print(s.permutation(s.count(10, 10))); },
     [](const Columns& c) { return c[1].size() > 2 && c[1].front() > c[1].back(); }, 4},
    {"Queries", "n in 1..99, q in 1..99\na[n] in 0..99\nrepeat q:\n  l in 1..n, r in l..n",
     [](Script& s) {
       s.print({8, 8});
       s.print(s.numbers(8, 0, 99));
       for (const int l : s.numbers(8, 1, 8)) s.print({l, s.between(l, 8)});
     },
     [](const Columns& c) { return c[3] != c[4]; }, 6},
    {"String", "n in 1..99\ns[n] in \"01\"",
     [](Script& s) { s.say(s.word(s.count(15, 20), "01")); },
     [](const Columns& c) { return !std::ranges::is_sorted(c[1]); }, 3},
};

class ShrinkByInference : public testing::TestWithParam<Exercise> {};

TEST_P(ShrinkByInference, EndsLegalAndSmall) {
  const Exercise& exercise = GetParam();
  const Format truth = parse(exercise.true_format);
  const std::vector<std::string> examples = outputs_of(exercise.generator);
  const Inference inference = infer(examples, InferredFor::shrinking_alone);
  const Format inferred = parse(inference.source.value_or(inference.why_not));

  // An illegal input may well make a solution and its reference differ.
  const auto fails = [&](const std::string& text) {
    const auto input = read(truth, text);
    return !std::holds_alternative<Input>(input) || exercise.fails(std::get<Input>(input).columns);
  };
  const auto failing = std::ranges::find_if(examples, fails);
  ASSERT_NE(failing, examples.end());
  const shrinker::Shrunk shrunk = shrinker::shrink(
      inferred, std::get<Input>(read(inferred, *failing)), {.fails = [&](const Input& candidate) {
        const std::string text = print(inferred, candidate);
        return (!inference.admits || inference.admits(text)) && fails(text);
      }});

  const std::string text = print(inferred, shrunk.input);
  const auto result = read(truth, text);
  ASSERT_TRUE(std::holds_alternative<Input>(result)) << text << inferred.source;
  EXPECT_LE(count_values(truth, std::get<Input>(result)), 2 * exercise.smallest)
      << text << inferred.source;
}

INSTANTIATE_TEST_SUITE_P(Typical, ShrinkByInference, testing::ValuesIn(kExercises),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace refute::inference::typical
