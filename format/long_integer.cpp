#include "format/long_integer.h"

#include <fmt/format.h>

#include <algorithm>

#include "format/bounds.h"
#include "format/decimal.h"
#include "format/spelling.h"

namespace refute::format {
namespace {

using Comparison = LongRelation::Comparison;

void narrow_end(LongRange& range, Comparison comparison, const std::string& bound) {
  if (comparison == Comparison::at_least && decimal::less(range.low, bound)) range.low = bound;
  if (comparison == Comparison::at_most && decimal::less(bound, range.high)) range.high = bound;
}

// `r in l + 1..H` keeps l below H, if every l has its r.
void narrow_base(Format& format, const Field& field, const LongRelation& relation) {
  if (!relation.base || relation.offset.op != Expr::Op::constant) return;
  Field& base = format.fields[*relation.base];
  if (base.block != field.block || relation.comparison == Comparison::differs) return;
  const bool is_low = relation.comparison == Comparison::at_least;
  narrow_end(*base.long_range, is_low ? Comparison::at_most : Comparison::at_least,
             decimal::sum(is_low ? field.long_range->high : field.long_range->low,
                          decimal::negated(std::to_string(relation.offset.constant))));
}

void bound_length(Format& format, const Field& field) {
  const LongRange& range = *field.long_range;
  Field& length = format.fields[field.dimensions[0].length.field];
  const Value of_low = std::ssize(range.low);
  const Value of_high = std::ssize(range.high);
  const bool holds_zero = range.low.starts_with('-') && !range.high.starts_with('-');
  length.low = number(holds_zero ? 1 : std::min(of_low, of_high));
  length.high = number(std::max(of_low, of_high));
  // Without signs, the greater number is no shorter.
  for (const LongRelation& relation : range.relations) {
    if (!relation.base || relation.offset.op != Expr::Op::constant) continue;
    const Field& base = format.fields[*relation.base];
    if (range.low.starts_with('-') || base.long_range->low.starts_with('-')) continue;
    const Expr other = value_of(base.dimensions[0].length.field);
    if (relation.comparison == Comparison::at_least && relation.offset.constant >= 0) {
      length.low = combine(Expr::Op::max, length.low, other);
    } else if (relation.comparison == Comparison::at_most && relation.offset.constant <= 0) {
      length.high = combine(Expr::Op::min, length.high, other);
    }
  }
}

}  // namespace

std::string long_text(std::span<const Value> symbols) {
  std::string text(symbols.size(), '-');
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (symbols[i] != long_symbol('-')) text[i] = static_cast<char>('0' + symbols[i]);
  }
  return text;
}

std::string InputSoFar::latest_long(FieldId id) const {
  const std::size_t end = taken.empty() ? columns[id].size() : taken[id];
  const auto length =
      static_cast<std::size_t>(current[format.fields[id].dimensions[0].length.field]);
  return long_text(std::span(columns[id]).first(end).last(length));
}

std::optional<std::string> InputSoFar::other_side(const LongRelation& relation) const {
  const std::optional<Value> offset = evaluate(relation.offset, current);
  if (!offset) return std::nullopt;
  if (!relation.base) return std::to_string(*offset);
  return decimal::sum(latest_long(*relation.base), std::to_string(*offset));
}

std::optional<std::string> long_fault(const InputSoFar& input, FieldId id, std::string_view text) {
  if (!decimal::is_plain(text)) {
    const NumberFault fault = std::get<NumberFault>(parse_number(text, 0));
    return fmt::format("is {}, {}", quote(text), explain_number(fault, input.format.fields[id]));
  }
  const LongRange& range = *input.format.fields[id].long_range;
  const auto beyond = [&](Comparison comparison, std::string_view bound) {
    return fmt::format("is {}, {} bound {}", decimal::abridged(text),
                       comparison == Comparison::at_least ? "below its lower" : "above its upper",
                       decimal::abridged(bound));
  };
  for (const LongRelation& relation : range.relations) {
    const std::optional<std::string> other = input.other_side(relation);
    if (!other) return "has a bound that overflows or divides by zero";
    const std::strong_ordering order = decimal::compare(text, *other);
    if (relation.comparison == Comparison::differs) {
      if (std::is_neq(order)) continue;
      return fmt::format("is {}, which breaks '{}'", decimal::abridged(text),
                         source_text(input.format, relation.where));
    }
    if (relation.comparison == Comparison::at_least ? std::is_lt(order) : std::is_gt(order)) {
      return beyond(relation.comparison, *other);
    }
  }
  if (decimal::less(text, range.low)) return beyond(Comparison::at_least, range.low);
  if (decimal::less(range.high, text)) return beyond(Comparison::at_most, range.high);
  return std::nullopt;
}

std::string widest_bound(const Format& format, const LongRelation& relation) {
  const bool is_low = relation.comparison == Comparison::at_least;
  const Range offsets = range_of(relation.offset, declared_ranges(format));
  std::string offset = std::to_string(is_low ? offsets.low : offsets.high);
  if (!relation.base) return offset;
  const LongRange& base = *format.fields[*relation.base].long_range;
  return decimal::sum(is_low ? base.low : base.high, offset);
}

std::optional<FieldId> narrow_long_ranges(Format& format) {
  for (auto field = format.fields.rbegin(); field != format.fields.rend(); ++field) {
    if (!field->long_range) continue;
    for (const LongRelation& relation : field->long_range->relations) {
      narrow_base(format, *field, relation);
    }
  }
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    std::optional<LongRange>& range = format.fields[id].long_range;
    if (!range) continue;
    for (const LongRelation& relation : range->relations) {
      narrow_end(*range, relation.comparison, widest_bound(format, relation));
    }
    if (decimal::less(range->high, range->low)) return id;
    bound_length(format, format.fields[id]);
  }
  return std::nullopt;
}

}  // namespace refute::format
