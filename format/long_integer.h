#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/format.h"

// Fields that have a LongRange.
namespace refute::format {

// Its characters are the digits, in order, and then the minus sign.
constexpr std::string_view kLongAlphabet = "0123456789-";

inline Value long_symbol(char character) { return character == '-' ? 10 : character - '0'; }
std::string long_text(std::span<const Value> symbols);

// An input as far as it has been read or built.
struct InputSoFar {
  const Format& format;
  std::span<const std::vector<Value>> columns;
  std::span<const Value> current;
  std::span<const std::size_t> taken = {};  // of each column; empty for all of it

  std::string latest_long(FieldId id) const;
  // What the relation compares with; empty if its offset overflows.
  std::optional<std::string> other_side(const LongRelation& relation) const;
};

// Empty if `text` is a legal next value of the field; else as in "is 7, above its upper bound 5".
std::optional<std::string> long_fault(const InputSoFar& input, FieldId id, std::string_view text);

// The furthest that a lower or upper bound can lie.
std::string widest_bound(const Format& format, const LongRelation& relation);

// Narrows each long range to what its relations leave, and sets the bounds of its length. Returns a
// field that is left with no value, if there is one.
std::optional<FieldId> narrow_long_ranges(Format& format);

}  // namespace refute::format
