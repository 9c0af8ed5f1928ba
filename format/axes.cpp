#include "format/axes.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "format/bounds.h"

namespace refute::format {
namespace {

// slope * count + offset. Doubles cannot overflow, and only small values decide anything.
struct Trend {
  double slope = 0;
  double offset = 0;
};

class AxisFinder {
 public:
  explicit AxisFinder(const Format& format) : format_(format), ranges_(declared_ranges(format)) {}

  Axes find() && {
    collect_lists();
    found_.sizes_something = count_fields(format_);
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      if (can_count(id)) add_axis(id);
    }
    return std::move(found_);
  }

 private:
  void collect_lists() {
    found_.lists_of_field.resize(format_.fields.size());
    found_.list_of_block.resize(format_.blocks.size());
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      const Field& field = format_.fields[id];
      for (std::size_t dimension = 0; dimension < field.dimensions.size(); ++dimension) {
        found_.lists_of_field[id].push_back(found_.lists.size());
        found_.lists.push_back({field.block, field.dimensions[dimension], {}, id, dimension});
      }
    }
    for (BlockId id = 0; id < format_.blocks.size(); ++id) {
      for (const Statement& statement : format_.blocks[id].statements) {
        if (const auto* repeat = std::get_if<Repeat>(&statement)) {
          found_.list_of_block[repeat->body] = found_.lists.size();
          found_.lists.push_back({id, repeat->extent, repeat->body});
        }
      }
    }
  }

  bool can_count(FieldId id) const {
    const Field& field = format_.fields[id];
    return (field.role == Role::printed || field.role == Role::length) &&
           field.dimensions.empty() && field.alphabet.empty() && field.decimals == 0;
  }

  void add_axis(FieldId count) {
    Axis axis{count};
    for (ListId id = 0; id < found_.lists.size(); ++id) {
      if (mentions(found_.lists[id].extent.length, count)) axis.lists.push_back(id);
    }
    for (FieldId id = count + 1; id < format_.fields.size(); ++id) {
      if (auto reference = as_reference(id, axis)) axis.references.push_back(*reference);
    }
    const auto is_held = [](const Reference& reference) { return reference.holder.has_value(); };
    if (axis.lists.empty() && std::ranges::none_of(axis.references, is_held)) return;
    for (const Block& block : format_.blocks) {
      for (const Constraint& constraint : block.constraints) note_constraint(constraint, axis);
    }
    for (ListId id : axis.lists) {
      if (!found_.lists[id].axis) found_.lists[id].axis = found_.axes.size();
    }
    found_.axes.push_back(std::move(axis));
  }

  std::optional<Reference> as_reference(FieldId id, const Axis& axis) const {
    const Field& field = format_.fields[id];
    if (field.role != Role::printed || !field.alphabet.empty() || field.decimals > 0 ||
        found_.sizes_something[id]) {
      return std::nullopt;
    }
    const Trend top = bound_trend(field.high, axis.count);
    if (top.slope != 1) return std::nullopt;

    Reference reference{.field = id, .holder = holder_of(id, axis.count)};
    reference.origin = top.offset < 0 && ranges_[id].low <= 0 ? 0 : 1;
    if (reference.holder) {
      const Extent& extent = found_.lists[*reference.holder].extent;
      reference.own = mentions(extent.length, axis.count);
      reference.parent = reference.own && extent.position && mentions(field.high, *extent.position);
      if (reference.parent) reference.origin = last_position(extent, axis.count).offset < 0 ? 0 : 1;
    }
    return reference;
  }

  std::optional<ListId> holder_of(FieldId id, FieldId count) const {
    const std::vector<ListId>& dimensions = found_.lists_of_field[id];
    if (!dimensions.empty()) {
      return dimensions.size() == 1 ? std::optional(dimensions[0]) : std::nullopt;
    }
    std::optional<BlockId> block = format_.fields[id].block;
    for (; block && *block != format_.fields[count].block; block = format_.blocks[*block].parent) {
      if (found_.list_of_block[*block]) return found_.list_of_block[*block];
    }
    return std::nullopt;
  }

  static void note_constraint(const Constraint& constraint, Axis& axis) {
    const std::vector<FieldId>& fields = base_of(constraint).fields;
    const auto* graph = std::get_if<Graph>(&constraint);
    std::size_t named = 0;
    for (Reference& reference : axis.references) {
      if (std::ranges::count(fields, reference.field) == 0) continue;
      reference.distinct |= std::holds_alternative<Distinct>(constraint) && fields.size() == 1;
      reference.endpoint |= graph != nullptr;
      reference.parent |= reference.own && std::holds_alternative<ParentArray>(constraint);
      ++named;
    }
    if (graph != nullptr && named == 2) axis.graphs.push_back(*graph);
  }

  // A bound that does not name the count may still follow it through another field: `l in 1..r`.
  Trend bound_trend(const Expr& bound, FieldId count) const {
    return trend(bound, count, !mentions(bound, count));
  }

  Trend trend(const Expr& expr, FieldId count, bool through_fields) const {
    if (expr.op == Expr::Op::constant) return {0, static_cast<double>(expr.constant)};
    if (expr.op == Expr::Op::field) {
      if (expr.field == count) return {1, 0};
      return through_fields ? field_trend(expr.field, count) : Trend{};
    }
    if (expr.operands.size() != 2) return {};
    const Trend left = trend(expr.operands[0], count, through_fields);
    const Trend right = trend(expr.operands[1], count, through_fields);
    switch (expr.op) {
      case Expr::Op::add: return {left.slope + right.slope, left.offset + right.offset};
      case Expr::Op::subtract: return {left.slope - right.slope, left.offset - right.offset};
      case Expr::Op::min: return left.slope != 0 ? left : right;
      default: return {};
    }
  }

  Trend field_trend(FieldId id, FieldId count) const {
    for (const List& list : found_.lists) {
      if (list.extent.position == id) return last_position(list.extent, count);
    }
    if (found_.sizes_something[id]) return {};
    const Trend top = bound_trend(format_.fields[id].high, count);
    return top.slope == 0 ? Trend{} : top;
  }

  Trend last_position(const Extent& extent, FieldId count) const {
    const Trend first = trend(extent.first, count, false);
    const Trend length = trend(extent.length, count, false);
    return {first.slope + length.slope, first.offset + length.offset - 1};
  }

  const Format& format_;
  std::vector<Range> ranges_;
  Axes found_;
};

}  // namespace

Axes find_axes(const Format& format) { return AxisFinder(format).find(); }

}  // namespace refute::format
