#include "generators/sources/layout.h"

#include <variant>

namespace refute::generators {

// format::walk would visit every cell, where this needs only the single values.
Layout::Layout(const Plan& plan, const format::Input& input)
    : format_(plan.format),
      input_(input),
      current_(plan.fields.size()),
      entered_(plan.blocks.size()),
      rounds_(plan.blocks.size()),
      cells_(plan.fields.size()) {
  scan(0);
}

void Layout::scan(BlockId block) {
  for (const format::Statement& statement : format_.blocks[block].statements) {
    if (const auto* line = std::get_if<format::Line>(&statement)) {
      for (const auto& item : line->items) {
        if (const FieldId* id = std::get_if<FieldId>(&item)) scan_field(*id);
      }
    } else if (const auto* repeat = std::get_if<format::Repeat>(&statement)) {
      if (repeat->hidden_count) scan_field(*repeat->hidden_count);
      scan_rounds(repeat->body, repeat->extent);
    } else {
      const auto& choice = std::get<format::Choice>(statement);
      scan_field(choice.selector);
      const BlockId taken = choice.kinds.at(static_cast<std::size_t>(current_[choice.selector]));
      for (const BlockId kind : choice.kinds) {
        rounds_[kind].push_back({entered_[kind], kind == taken ? 1U : 0U});
      }
      scan(taken);
    }
  }
  ++entered_[block];
}

void Layout::scan_field(FieldId field) {
  const format::Field& declared = format_.fields[field];
  if (declared.dimensions.empty()) {
    current_[field] = input_.columns[field].at(entered_[declared.block]);
    return;
  }
  std::vector<Cells>& earlier = cells_[field];
  const std::size_t first =
      earlier.empty() ? 0 : earlier.back().first + earlier.back().shape.cells();
  const std::size_t rows = declared.dimensions.size() == 2 ? length_of(declared.dimensions[0]) : 1;
  earlier.push_back({first, {rows, length_of(declared.dimensions.back())}});
}

void Layout::scan_rounds(BlockId block, const format::Extent& extent) {
  const format::Positions rounds =
      format::positions_of(extent, current_).value_or(format::Positions{});
  rounds_[block].push_back({entered_[block], static_cast<std::size_t>(rounds.count)});
  for (Value round = 0; round < rounds.count; ++round) {
    if (extent.position) current_[*extent.position] = rounds.first + round;
    scan(block);
  }
}

std::size_t Layout::length_of(const format::Extent& extent) const {
  return static_cast<std::size_t>(format::evaluate(extent.length, current_).value_or(0));
}

}  // namespace refute::generators
