#include "format/format.h"

#include "format/arithmetic.h"

namespace refute::format {

std::optional<Positions> positions_of(const Extent& extent, std::span<const Value> current) {
  const std::optional<Value> count = evaluate(extent.length, current);
  if (!count || *count < 0) return std::nullopt;
  if (!extent.position) return Positions{0, *count};
  const std::optional<Value> first = evaluate(extent.first, current);
  if (!first || !fits_value(Wide{*first} + *count - 1)) return std::nullopt;
  return Positions{*first, *count};
}

}  // namespace refute::format
