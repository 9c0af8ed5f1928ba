#include "format/checks/rows.h"

#include <fmt/format.h>

#include "format/spelling.h"

namespace refute::format {
namespace {

template <class Part>
std::string tuple_text(const Rows& rows, Part part) {
  std::string text = part(0);
  for (std::size_t k = 1; k < rows.constraint.fields.size(); ++k) text += ", " + part(k);
  return rows.constraint.fields.size() == 1 ? text : "(" + text + ")";
}

}  // namespace

std::string Rows::names() const {
  return tuple_text(*this, [&](std::size_t k) { return field(k).name; });
}

std::string Rows::values(std::size_t row) const {
  return tuple_text(*this, [&](std::size_t k) { return spell(field(k), column(k)[row]); });
}

Fault Rows::fault(std::size_t row, const std::string& what) const {
  Fault found{fmt::format("{}, which breaks '{}'", what, source_text(format, constraint.where))};
  if (row < size) found.place = Cell{constraint.fields.front(), begin + row};
  return found;
}

std::span<const Value> RowScope::at(std::size_t row) {
  if (rows_.constraint.fields.empty()) return rows_.current;
  if (values_.empty()) values_.assign(rows_.current.begin(), rows_.current.end());
  for (const FieldId id : rows_.constraint.fields) {
    values_[id] = rows_.input.columns[id][rows_.begin + row];
    set_positions(rows_.format.fields[id].dimensions, static_cast<Value>(row));
  }
  return values_;
}

void RowScope::set_positions(const std::vector<Extent>& dimensions, Value offset) {
  if (dimensions.empty() || (!dimensions.front().position && !dimensions.back().position)) return;
  for (auto extent = dimensions.rbegin(); extent != dimensions.rend(); ++extent) {
    const std::optional<Positions> positions = positions_of(*extent, rows_.current);
    if (!positions || positions->count == 0) return;
    if (extent->position) values_[*extent->position] = positions->first + offset % positions->count;
    offset /= positions->count;
  }
}

}  // namespace refute::format
