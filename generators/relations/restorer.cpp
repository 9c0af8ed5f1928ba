#include "generators/relations/restorer.h"

#include <utility>

#include "generators/building/builder.h"
#include "generators/strategies/replay_strategy.h"

namespace refute::generators {

RelationRestorer::RelationRestorer(const format::Format& format)
    : plan_(format.relations.empty() ? nullptr : std::make_shared<const Plan>(format)) {}

std::optional<format::Input> RelationRestorer::restore(format::Input input) const {
  if (!plan_) return std::nullopt;
  const InputIndex old(plan_->format, input);
  const Edit unchanged{.values = std::move(input)};
  const Scale scale{.size = 1};
  Dice dice(0);
  Progress progress(*plan_, dice);
  ReplayStrategy strategy(progress, scale, old, unchanged);
  return build(progress, strategy).input;
}

}  // namespace refute::generators
