#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/building/progress.h"

namespace refute::generators {

// What the next value of a long integer may be, given the values so far.
class LongBounds {
 public:
  LongBounds(const Progress& progress, FieldId field);

  std::string_view low() const { return raised_low_ ? *raised_low_ : declared_.low; }
  std::string_view high() const { return lowered_high_ ? *lowered_high_ : declared_.high; }
  bool allow(std::string_view number) const;

  // Narrows them to that magnitude, or else to the end that is nearest to it.
  void keep_under(Value ceiling);

  // Changes few characters of any text, to make it a legal number. False if none is that long.
  bool fit(std::string& text, Dice& dice) const;

 private:
  bool fit_with_sign(std::string& text, bool negative, Dice& dice) const;

  const format::LongRange& declared_;  // not copied: it may be far longer than the values
  std::optional<std::string> raised_low_;
  std::optional<std::string> lowered_high_;
  std::vector<std::string> excluded_;
};

// Does that to the field's draft, if it is of a long integer.
bool fit_long_draft(Progress& progress, FieldId field);

}  // namespace refute::generators
