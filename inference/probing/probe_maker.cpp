#include "inference/probing/probe_maker.h"

#include <algorithm>
#include <utility>

#include "generators/building/builder.h"
#include "generators/strategies/worst_case_strategy.h"
#include "support/errors.h"

namespace refute::inference::probing {
namespace {

// The estimate of a line that has kinds counts none of its values, as each kind may be absent.
constexpr Value kValuesPerKindOfLine = 3;
constexpr std::size_t kMostFailedWork = 20'000;

}  // namespace

ProbeMaker::ProbeMaker(const Conjecture& conjecture) {
  std::optional<format::Format> parsed = conjecture.parsed();
  try {
    if (parsed) plan_ = std::make_unique<generators::Plan>(std::move(*parsed));
  } catch (const UsageError&) {
    // It cannot be met.
  }
}

Value ProbeMaker::least_values() const {
  Dice dice(0);
  generators::Progress progress(*plan_, dice);
  Value values = 0;
  for (format::FieldId id = 0; id < plan_->fields.size(); ++id) {
    const format::Role role = format().fields[id].role;
    if (role != format::Role::printed && role != format::Role::selector) continue;
    const Value least = progress.estimate(plan_->fields[id].per_round.back(), 0).low;
    values += std::clamp<Value>(least, 0, kMaxCount) *
              (role == format::Role::selector ? kValuesPerKindOfLine : 1);
  }
  return values;
}

template <class Strategy, class... Arguments>
std::optional<Probe> ProbeMaker::make(std::size_t size, Dice& dice, Arguments... arguments) {
  const generators::Scale scale{.size = size};
  generators::Progress progress(*plan_, dice);
  Strategy strategy(progress, scale, arguments...);
  generators::Built built = generators::build(progress, strategy);
  if (!built.input) {
    has_struggled_ = has_struggled_ || built.work > kMostFailedWork;
    return std::nullopt;
  }
  std::string text = format::print(format(), *built.input);
  const auto values = static_cast<Value>(format::count_values(format(), *built.input));
  return Probe{std::move(*built.input), std::move(text), values};
}

std::optional<Probe> ProbeMaker::random(std::size_t size, Dice& dice) {
  return make<generators::RandomStrategy>(size, dice);
}

std::optional<Probe> ProbeMaker::worst_case(std::size_t variant, std::size_t size, Dice& dice) {
  return make<generators::WorstCaseStrategy>(size, dice, variant);
}

}  // namespace refute::inference::probing
