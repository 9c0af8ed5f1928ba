#include "generators/relations/witnesses.h"

namespace refute::generators {

Witnesses::Witnesses(Progress& progress, RelationView& view, std::size_t element)
    : progress_(progress), view_(view), element_(element) {}

bool Witnesses::suits(Value value) {
  view_.ranges[element_] = {value, value};
  return estimate_of(view_.plan.relation.test, view_.ranges) != kSurelyFalse;
}

void Witnesses::plant(bool replays) {
  constexpr std::size_t kTries = 64;       // finds even one letter of a small alphabet
  constexpr std::size_t kMostPlanted = 8;  // several, as two cells may have to differ
  Draft& draft = progress_.drafts[view_.operands[element_].field];
  if (draft.values.empty() || !view_.load_any() || view_.place_of(element_)) return;
  for (std::size_t cell = 0; cell < draft.values.size(); ++cell) {
    const bool is_new = cell == 0 || draft.values[cell] != draft.values[cell - 1];
    if (is_new && suits(draft.values[cell])) return;
  }
  if (!view_.load_any() || !view_.narrow()) return;
  const Range range = cut_to(view_.ranges[element_], draft.range.low, draft.range.high);
  Dice& dice = progress_.dice;
  std::size_t left = replays ? 1 : 1 + dice.logarithmic(kMostPlanted);
  for (std::size_t attempt = 0; attempt < kTries && left > 0 && !is_empty(range); ++attempt) {
    const Value value = replays && attempt == 0 ? clamp_to(range, 0) : uniform(dice, range);
    if (!suits(value)) continue;
    draft.values[replays ? 0 : dice.below(draft.values.size())] = value;
    --left;
  }
}

// They serve all the rounds of the owner, so no value of one round may count as known.
void Witnesses::list(FieldId subscript) {
  const FieldId start = progress_.plan.blocks[view_.plan.relation.owner].start;
  view_.look(start >= view_.plan.operands[element_].end ? start : subscript);
  is_listed_ = true;
  cells_.clear();
  if (!view_.load_any()) return;
  const std::span<const Value> values = view_.chosen(element_);
  bool is_witness = false;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (cell == 0 || values[cell] != values[cell - 1]) is_witness = suits(values[cell]);
    if (is_witness) cells_.push_back(static_cast<std::uint32_t>(cell));
  }
}

Value Witnesses::aim(FieldId field, Range range, Value wish, bool replays) {
  const std::vector<format::Subscript>& subscripts = view_.operands[element_].subscripts;
  const auto single = std::ranges::find_if(view_.operands, [&](const format::Operand& each) {
    return each.kind == format::Operand::Kind::single && each.field == field;
  });
  const auto k = static_cast<std::size_t>(single - view_.operands.begin());
  const auto subscript = std::ranges::find_if(
      subscripts, [&](const format::Subscript& each) { return format::mentions(each.value, k); });
  if (subscript == subscripts.end() || field < view_.plan.operands[element_].end) return wish;
  if (!is_listed_) list(field);
  view_.look(field, Range{wish, wish});
  if (cells_.empty() || cells_.size() == view_.chosen(element_).size()) return wish;

  const bool is_row = subscripts.size() == 2 && subscript == subscripts.begin();
  const bool is_column = subscripts.size() == 2 && !is_row;
  const auto& axes = view_.layout(element_).axes;
  const format::Positions axis = axes[is_column ? 1 : 0];
  const std::optional<Value> named = view_.exact(subscript->value);
  const std::optional<Value> row = is_column ? view_.exact(subscripts[0].value) : axes[0].first;
  if (!named || !row || *named < axis.first || *named - axis.first >= axis.count) return wish;
  const Wide stride = is_row ? axes[1].count : 1;
  const Wide row_start = (Wide{*row} - axes[0].first) * axes[1].count;
  // A subscript such as r + 1 lies this far from its field.
  const Wide shift = Wide{*named} - wish - axis.first;
  const auto first_from = [&](Wide value) {
    const Wide cell = row_start + std::clamp<Wide>(value + shift, 0, axis.count) * stride;
    return std::ranges::lower_bound(cells_, cell, {},
                                    [](std::uint32_t each) { return Wide{each}; });
  };
  const auto value_of_cell = [&](std::uint32_t cell) {
    return (cell - row_start) / stride - shift;
  };
  const auto next = first_from(wish);
  if (next != cells_.end() && value_of_cell(*next) == wish) return wish;
  const auto begin = first_from(range.low);
  const auto end = first_from(Wide{range.high} + 1);
  if (begin == end) return wish;
  const auto before = static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - begin - 1, 0));
  const std::size_t chosen =
      replays ? before : progress_.dice.below(static_cast<std::size_t>(end - begin));
  return clamp_to(range, value_of_cell(begin[static_cast<std::ptrdiff_t>(chosen)]));
}

}  // namespace refute::generators
