#include "generators/generator.h"

#include <rapidcheck/shrinkable/Create.h>

#include <utility>

#include "generators/attacks/hack.h"
#include "generators/building/builder.h"
#include "generators/feasibility.h"
#include "generators/strategies/replay_strategy.h"
#include "generators/strategies/worst_case_strategy.h"
#include "generators/upscaling/upscaling_strategy.h"

namespace refute::generators {
namespace {

using format::Input;

// Builds for one result. Few are needed: a build already retries its own lines.
constexpr int kBuildTries = 4;
// One fresh input in this many: often enough for "k is a sum of elements", which chance never
// gives.
constexpr std::size_t kRelatedOneIn = 5;
// Of the counts, after a worst case that could not be built: a few steps then reach any size.
constexpr std::size_t kRetreatFactor = 3;

std::optional<Input> replay(const Plan& plan, const InputIndex& old, const Edit& edit,
                            const Scale& scale, Dice& dice) {
  Progress progress(plan, dice);
  ReplayStrategy strategy(progress, scale, old, edit);
  return build(progress, strategy).input;
}

// A value that is read before a run cannot be drawn to match it, so it is set afterwards.
Input with_relation(const Plan& plan, Input input, const Scale& scale, Dice& dice) {
  const InputIndex old(plan.format, input);
  const std::optional<Change> change = pick_relation(plan, input, old, dice);
  if (!change) return input;
  Edit edit{.values = std::move(input), .changes = {*change}};
  std::optional<Input> related = replay(plan, old, edit, scale, dice);
  return std::move(related).value_or(std::move(edit.values));
}

std::optional<Input> make_fresh(const Plan& plan, const Scale& scale, Dice& dice) {
  for (int attempt = 0; attempt < kBuildTries; ++attempt) {
    Progress progress(plan, dice);
    RandomStrategy strategy(progress, scale);
    std::optional<Input> input = build(progress, strategy).input;
    if (!input) continue;
    return dice.one_in(kRelatedOneIn) ? with_relation(plan, std::move(*input), scale, dice)
                                      : std::move(input);
  }
  return std::nullopt;
}

std::optional<Input> make_neighbour(const Plan& plan, const Input& input, const Input& donor,
                                    const Scale& scale, bool may_grow, Dice& dice) {
  const InputIndex old(plan.format, input);
  for (int attempt = 0; attempt < kBuildTries; ++attempt) {
    const Edit edit = pick_edit(plan, input, old, donor, may_grow, dice);
    std::optional<Input> neighbour = replay(plan, old, edit, scale, dice);
    if (neighbour && *neighbour != input) return neighbour;
  }
  return std::nullopt;
}

Scale with_size(Scale scale, std::size_t size) {
  scale.size = size;
  return scale;
}

}  // namespace

struct Generator::Prepared {
  explicit Prepared(format::Format format)
      : plan(std::move(format)), feasibility(check_feasibility(plan)) {}

  Plan plan;
  Feasibility feasibility;
};

Generator::Generator(format::Format format)
    : prepared_(std::make_shared<const Prepared>(std::move(format))) {}

const std::optional<std::string>& Generator::warning() const {
  return prepared_->feasibility.warning;
}

rc::Gen<std::optional<Input>> Generator::fresh(Scale scale) const {
  return [prepared = prepared_, scale = std::make_shared<const Scale>(std::move(scale))](
             rc::Random random, int /*size*/) {
    return rc::shrinkable::lambda([prepared, scale, seed = random.next()] {
      Dice dice(seed);
      std::optional<Input> input = make_fresh(prepared->plan, *scale, dice);
      if (input || scale->size >= prepared->feasibility.least_size) return input;
      return make_fresh(prepared->plan, with_size(*scale, prepared->feasibility.least_size), dice);
    });
  };
}

std::optional<Input> Generator::worst_case(std::size_t variant, rc::Random random,
                                           const Scale& scale) const {
  Dice dice(random.next() + variant);
  Scale tried = with_size(scale, std::max(scale.size, prepared_->feasibility.least_size));
  // The greatest counts that the conditions allow may be too great, as the conditions are not
  // exact.
  while (true) {
    Progress progress(prepared_->plan, dice);
    WorstCaseStrategy strategy(progress, tried, variant);
    std::optional<Input> input = build(progress, strategy).input;
    if (input) return input;
    const auto reached =
        static_cast<std::size_t>(largest_count_of(prepared_->plan, progress.input));
    tried.size = std::min(tried.size, reached) / kRetreatFactor;
    if (tried.size == 0) return make_fresh(prepared_->plan, scale, dice);
  }
}

std::vector<Hack> Generator::hacks(const Clues& clues) const {
  return hacks_for(prepared_->plan, clues);
}

std::optional<Input> Generator::hostile(const Hack& hack, rc::Random random,
                                        const Scale& scale) const {
  Dice dice(random.next());
  Progress progress(prepared_->plan, dice);
  const std::unique_ptr<Strategy> strategy = hack.strategy(progress, scale);
  return strategy ? build(progress, *strategy).input : std::nullopt;
}

std::optional<Input> Generator::upscale(const Input& pattern, const Recipe& recipe,
                                        rc::Random random, std::size_t size) const {
  Dice dice(random.next());
  const Scale scale{.size = size};
  Progress progress(prepared_->plan, dice);
  UpscalingStrategy strategy(progress, scale, pattern, recipe);
  return build(progress, strategy).input;
}

std::optional<Input> Generator::mutate(const Input& input, const Input& donor, rc::Random random,
                                       const Scale& scale) const {
  Dice dice(random.next());
  return make_neighbour(prepared_->plan, input, donor, scale, true, dice);
}

std::optional<Input> Generator::no_larger_than(const Input& best, rc::Random random) const {
  constexpr int kTries = 24;  // most results are too large; after a third, the size is drawn too
  const Plan& plan = prepared_->plan;
  Dice dice(random.next());
  const std::size_t limit = format::count_values(plan.format, best);
  // One count may rise where another falls.
  const auto size = static_cast<std::size_t>(largest_count_of(plan, best)) + 1;
  const bool afresh = dice.one_in(2);
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const Scale scale{.size = attempt < kTries / 3 ? size : 1 + dice.below(size)};
    std::optional<Input> input = afresh ? make_fresh(plan, scale, dice) : best;
    for (std::size_t edits = afresh ? 0 : 1 + dice.below(3); input && edits > 0; --edits) {
      input = make_neighbour(plan, *input, best, scale, edits > 1, dice);
    }
    if (input && *input != best && format::count_values(plan.format, *input) <= limit) return input;
  }
  return std::nullopt;
}

}  // namespace refute::generators
