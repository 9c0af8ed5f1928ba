#include "format/format.h"

#include <algorithm>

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

std::optional<FieldId> unprinted_length(const Format& format, FieldId array,
                                        std::size_t dimension) {
  const Expr& length = format.fields[array].dimensions[dimension].length;
  if (length.op != Expr::Op::field || format.fields[length.field].length_of != array)
    return std::nullopt;
  return length.field;
}

std::optional<Value> find_symbol(const Field& field, std::string_view text) {
  const auto word = std::ranges::find(field.words, text);
  if (word != field.words.end()) return word - field.words.begin();
  const std::size_t index = text.size() == 1 ? field.alphabet.find(text) : std::string::npos;
  return index == std::string::npos ? std::nullopt : std::optional<Value>(index);
}

bool encloses(const Format& format, BlockId outer, BlockId inner) {
  const std::optional<BlockId> parent = format.blocks[inner].parent;
  return outer == inner || (parent && encloses(format, outer, *parent));
}

}  // namespace refute::format
