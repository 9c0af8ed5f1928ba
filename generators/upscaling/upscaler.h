#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "format/input.h"
#include "generators/upscaling/recipe.h"

namespace refute::generators {

struct Plan;

// Makes large inputs in the likeness of small ones. Safe to share between threads.
class Upscaler {
 public:
  explicit Upscaler(format::Format format);

  // An input of that Scale::size which format::validate accepts, or nothing. Where the recipe would
  // break a constraint, the nearest legal values are taken. It depends only on the arguments.
  std::optional<format::Input> upscale(const format::Input& pattern, const Recipe& recipe,
                                       std::size_t size, std::uint64_t seed) const;

 private:
  std::shared_ptr<const Plan> plan_;
};

}  // namespace refute::generators
