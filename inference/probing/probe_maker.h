#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "format/input.h"
#include "generators/planning/plan.h"
#include "inference/probing/conjecture.h"
#include "support/dice.h"

namespace refute::inference::probing {

struct Probe {
  format::Input input;
  std::string text;
  Value values = 0;
};

// Inputs of a conjecture. Unlike a Generator, it costs next to nothing to set up, and does not try
// hard to meet a format that has no input.
class ProbeMaker {
 public:
  explicit ProbeMaker(const Conjecture& conjecture);

  // If not, nothing else may be asked.
  bool is_usable() const { return plan_ != nullptr; }
  const format::Format& format() const { return plan_->format; }

  // About how many values the smallest input has.
  Value least_values() const;

  // Counts stay within `size` where their bounds allow.
  std::optional<Probe> random(std::size_t size, Dice& dice);
  std::optional<Probe> worst_case(std::size_t variant, std::size_t size, Dice& dice);

  // Whether a failed attempt has taken so long that another is not worth it.
  bool has_struggled() const { return has_struggled_; }

 private:
  template <class Strategy, class... Arguments>
  std::optional<Probe> make(std::size_t size, Dice& dice, Arguments... arguments);

  std::unique_ptr<generators::Plan> plan_;
  bool has_struggled_ = false;
};

}  // namespace refute::inference::probing
