#include "generators/upscaling/upscaler.h"

#include <utility>

#include "generators/building/builder.h"
#include "generators/upscaling/upscaling_strategy.h"

namespace refute::generators {

Upscaler::Upscaler(format::Format format)
    : plan_(std::make_shared<const Plan>(std::move(format))) {}

std::optional<format::Input> Upscaler::upscale(const format::Input& pattern, const Recipe& recipe,
                                               std::size_t size, std::uint64_t seed) const {
  Dice dice(seed);
  const Scale scale{.size = size};
  Progress progress(*plan_, dice);
  UpscalingStrategy strategy(progress, scale, pattern, recipe);
  return build(progress, strategy).input;
}

}  // namespace refute::generators
