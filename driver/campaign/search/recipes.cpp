#include "driver/campaign/search/recipes.h"

#include <set>
#include <utility>

#include "runner/build.h"
#include "runner/literals.h"
#include "runner/os/files.h"
#include "support/encoding.h"

namespace refute::campaign {

Recipe Recipes::fresh(Scale scale, Dice& dice) const {
  return [this, scale = std::move(scale), random = dice.split()] {
    return finish(layout_.generator->fresh(*scale)(random).value(), Worth::ordinary);
  };
}

Recipe Recipes::worst_case(Scale scale, std::size_t variant, Worth worth, Dice& dice) const {
  return [this, scale = std::move(scale), variant, worth, random = dice.split()] {
    return finish(layout_.generator->worst_case(variant, random, *scale), worth);
  };
}

Recipe Recipes::mutant(Scale scale, Parent parent, SharedInput donor, std::size_t steps,
                       Worth worth, Dice& dice) const {
  return [this, scale = std::move(scale), parent = std::move(parent), donor = std::move(donor),
          steps, worth, first_random = dice.split()] {
    rc::Random random = first_random;
    std::optional<format::Input> input;
    for (std::size_t step = 0; step < steps; ++step) {
      const format::Input& from = input ? *input : *parent.input;
      auto next = layout_.generator->mutate(from, *donor, random.split(), *scale);
      if (next) input = std::move(next);
    }
    auto draft = finish(std::move(input), worth);
    if (draft) draft->parent_at_edge = parent.at_edge;
    return draft;
  };
}

std::optional<Draft> Recipes::finish(std::optional<format::Input> input, Worth worth) const {
  if (input) input = rules_.legalise(layout_.format, std::move(*input));
  if (!input) return std::nullopt;
  Draft draft{.test = {.input = format::print(layout_.format, *input), .worth = worth},
              .values = format::count_values(layout_.format, *input)};
  draft.input = std::make_shared<const format::Input>(std::move(*input));
  return draft;
}

std::vector<format::Value> landmarks_of(const Workbench& bench) {
  // Anything smaller comes up often enough by chance.
  constexpr format::Value kLeastLandmark = 10;
  std::vector<const Runnable*> programs = {bench.jury.reference.get()};
  for (const Contestant& contestant : bench.contestants) {
    programs.push_back(contestant.runnable.get());
  }
  std::set<format::Value> found;
  for (const Runnable* runnable : programs) {
    if (runnable == nullptr) continue;
    const auto& source = runnable->program().source;
    if (!runner::is_source(source, bench.problem.build)) continue;
    for (const auto number : runner::integer_literals(decode_text(runner::read_file(source)))) {
      if (number >= kLeastLandmark || number <= -kLeastLandmark) found.insert(number);
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace refute::campaign
