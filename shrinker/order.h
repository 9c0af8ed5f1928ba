#pragma once

#include <cstdint>

#include "format/input.h"
#include "generators/ranges.h"

// The one ordering of inputs. Fewer printed values come first, because each is something to read.
// Among inputs of one size the first differing value decides, field by field, and the simpler value
// is the one nearer zero: 0, 1, -1, 2, -2. For characters that means the one listed first.
// Every chain of strictly smaller inputs ends, so shrinking does.
namespace refute::shrinker {

using format::Value;
using format::Wide;

bool simpler(Value left, Value right);

bool smaller(const format::Format& format, const format::Input& left, const format::Input& right);

// The same for equal inputs, and almost never for others.
std::uint64_t fingerprint(const format::Input& input);

// Arithmetic on values stops at the ends of their type.
constexpr Value saturated(Wide number) {
  return generators::clamp_to(generators::kAllValues, number);
}
constexpr Value plus(Value left, Value right) { return saturated(Wide{left} + right); }
constexpr Value minus(Value left, Value right) { return saturated(Wide{left} - right); }
Value gap(Value left, Value right);

// `value` moved `amount` toward `target`, and not past it.
Value toward(Value value, Value target, Value amount);

}  // namespace refute::shrinker
