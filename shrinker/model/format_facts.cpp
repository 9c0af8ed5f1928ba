#include "shrinker/model/format_facts.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <tuple>

namespace refute::shrinker {
namespace {

std::vector<Group> find_groups(const FormatFacts& facts, const std::vector<bool>& is_reference) {
  std::map<std::tuple<std::string, std::vector<std::string>, int, bool>, Group> families;
  for (FieldId id : facts.payload) {
    const format::Field& field = facts.format.fields[id];
    families[{field.alphabet, field.words, field.decimals, is_reference[id]}].push_back(id);
  }
  std::vector<Group> groups;
  for (const auto& [kind, family] : families) {
    if (family.size() > 1) groups.push_back(family);
  }
  for (FieldId id : facts.payload) groups.push_back({id});
  return groups;
}

int nesting_of(const format::Format& format, BlockId block) {
  const std::optional<BlockId> parent = format.blocks[block].parent;
  return parent ? 1 + nesting_of(format, *parent) : 0;
}

}  // namespace

FormatFacts::FormatFacts(const format::Format& parsed)
    : format(parsed),
      axes(format::find_axes(parsed)),
      is_quantity(parsed.fields.size()),
      is_endpoint(parsed.fields.size()),
      restorable(generators::enforcements_in(parsed)),
      relations(parsed) {
  std::erase_if(restorable, [](const generators::Enforcement& each) { return !each.restore; });
  std::ranges::stable_sort(restorable, {}, &generators::Enforcement::restore_turn);
  std::vector<bool> is_reference(format.fields.size());
  for (const Axis& axis : axes.axes) {
    for (const format::Reference& reference : axis.references) {
      is_reference[reference.field] = true;
      if (reference.endpoint) is_endpoint[reference.field] = true;
    }
  }
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    if (format.fields[id].role == format::Role::printed && !axes.sizes_something[id]) {
      payload.push_back(id);
      is_quantity[id] = format.fields[id].holds_numbers() && !is_reference[id];
    }
  }
  has_kinds = std::ranges::count(format.fields, format::Role::selector, &format::Field::role) > 0;
  groups = find_groups(*this, is_reference);
  axis_order.resize(axes.axes.size());
  std::iota(axis_order.begin(), axis_order.end(), 0);
  std::ranges::stable_sort(axis_order, {}, [&](format::AxisId id) {
    const Axis& axis = axes.axes[id];
    return std::pair(nesting_of(format, format.fields[axis.count].block), !axis.references.empty());
  });
}

}  // namespace refute::shrinker
