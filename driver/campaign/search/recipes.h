#pragma once

#include <cstddef>
#include <memory>

#include "driver/campaign/search/round.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// Recipes for legal inputs of a layout. They refer to this object.
class Recipes {
 public:
  using Scale = std::shared_ptr<const generators::Scale>;

  Recipes(const Rules& rules, const Layout& layout) : rules_(rules), layout_(layout) {}

  Recipe fresh(Scale scale, Dice& dice) const;
  Recipe worst_case(Scale scale, std::size_t variant, Worth worth, Dice& dice) const;

  // `parent`, mutated `steps` times over.
  Recipe mutant(Scale scale, Parent parent, SharedInput donor, std::size_t steps, Worth worth,
                Dice& dice) const;

 private:
  std::optional<Draft> finish(std::optional<format::Input> input, Worth worth) const;

  const Rules& rules_;
  const Layout& layout_;
};

// The integers that the reference and the solutions mention.
std::vector<format::Value> landmarks_of(const Workbench& bench);

}  // namespace refute::campaign
