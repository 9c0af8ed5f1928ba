#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/search/answer_traits.h"
#include "driver/campaign/search/corpus.h"

namespace refute::campaign {

// One input on its way from a recipe, past the reference, to the solutions.
struct Draft {
  Case test;
  SharedInput input;  // none from a generator program
  std::size_t values = 0;
  bool parent_at_edge = false;
  bool beyond_reference = false;
  double reference_seconds = 0;
  std::vector<Trait> traits;
  std::vector<std::uint32_t> coverage;
};

// Makes the same input, or the same nothing, on whichever thread calls it.
using Recipe = std::function<std::optional<Draft>()>;

// Where inputs come from.
enum class Source {
  small,     // fresh, at sizes that are cheap for the reference
  mutants,   // of kept inputs
  traced,    // the same, run once more for coverage
  ladder,    // fresh and worst cases, at each size that the reference can answer
  large,     // worst cases at the format's full size
  programs,  // the user's generators
};
constexpr std::size_t kSources = 6;

// Recipes are fixed a round at a time, from what earlier rounds taught. How a round is spread over
// threads and time therefore cannot change the inputs.
struct Round {
  Source source = Source::small;
  std::size_t size = 0;
  bool asks_reference = true;
  std::vector<Recipe> recipes;
};

}  // namespace refute::campaign
