#pragma once

#include <memory>
#include <optional>

#include "format/input.h"

namespace refute::generators {

struct Plan;

// Makes a format's relations hold again in an input that the shrinker has edited, by building it
// anew with its own values as the wishes. Earlier values win over later ones.
class RelationRestorer {
 public:
  explicit RelationRestorer(const format::Format& format);

  // The lengths in `input` must agree with its columns. The result, which depends on nothing else,
  // is legal. Empty also if the format has no relation.
  std::optional<format::Input> restore(format::Input input) const;

 private:
  std::shared_ptr<const Plan> plan_;
};

}  // namespace refute::generators
