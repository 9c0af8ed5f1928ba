#include "shrinker/edit/amount_search.h"

#include <algorithm>
#include <utility>

namespace refute::shrinker {

AmountSearch::AmountSearch(FirstGuesses guesses, Value reach, std::vector<Value> hints)
    : guesses_(guesses), reach_(reach), hints_(std::move(hints)), ceiling_(reach) {
  std::ranges::sort(hints_);
}

std::optional<Value> AmountSearch::next() {
  if (tried_ > accepted_) ceiling_ = tried_ - 1;
  if (accepted_ >= ceiling_) return std::nullopt;
  tried_ = std::clamp(guess(), accepted_ + 1, ceiling_);
  return tried_;
}

Value AmountSearch::guess() {
  const int step = step_++;
  if (step == 0) return guesses_ == FirstGuesses::cautious ? 1 : reach_;
  if (step == 1) return guesses_ == FirstGuesses::cautious ? reach_ : 1;
  if (step == 2 && guesses_ != FirstGuesses::bold) return reach_ - 1;
  const auto first = std::ranges::upper_bound(hints_, accepted_);
  const auto last = std::ranges::upper_bound(hints_, ceiling_);
  return first < last ? first[(last - first) / 2] : ceiling_ - (ceiling_ - accepted_) / 2;
}

std::vector<Value> amounts_to_round_numbers(Value value) {
  const Value magnitude = gap(value, 0);
  std::vector<Value> amounts{2, 16};  // a value that gave way by 1 often has little more to give
  const auto add = [&](Value round) {
    amounts.insert(amounts.end(),
                   {magnitude - round + 1, magnitude - round, magnitude - round - 1});
  };
  for (Value power = 1; power <= magnitude / 2;) add(power *= 2);
  for (Value power = 1; power <= magnitude / 10;) {
    power *= 10;
    for (Value digit = 1; digit <= std::min<Value>(9, magnitude / power); ++digit)
      add(digit * power);
  }
  return amounts;
}

}  // namespace refute::shrinker
