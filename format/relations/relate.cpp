#include "format/relations/relate.h"

#include <algorithm>
#include <utility>

#include "format/arithmetic.h"
#include "format/spelling.h"
#include "format/syntax/ownership.h"

namespace refute::format {
namespace {

using syntax::refuse;
using OperandKind = Operand::Kind;

// Tests that take longer than reading the input are made for each case, so they must stay few.
constexpr Wide kMostExtraInstances = 30'000'000;

// A field in a test, and the block in one round of which it has what the test takes from it.
struct Mention {
  FieldId field;
  BlockId home;
  bool is_bare = false;
};

// The child of `outer` that holds `inner`, or `outer` itself.
BlockId child_toward(const Format& format, BlockId outer, BlockId inner) {
  while (inner != outer && format.blocks[inner].parent != outer)
    inner = format.blocks[inner].parent.value_or(outer);
  return inner;
}

Range times_length(Range count, const Expr& length, std::span<const Range> ranges) {
  const Range factor = range_of(length, ranges);
  return {nearest_value(Wide{count.low} * std::max<Value>(0, factor.low)),
          nearest_value(Wide{count.high} * factor.high)};
}

// How many rounds `block` has in one round of `scope`.
Range rounds_in(const Format& format, BlockId block, BlockId scope, std::span<const Range> ranges) {
  if (block == scope) return {1, 1};
  const Range outer = rounds_in(format, format.blocks[block].parent.value_or(scope), scope, ranges);
  const Extent* rounds = syntax::extent_of_rounds(format, block);
  return rounds != nullptr ? times_length(outer, rounds->length, ranges) : Range{0, outer.high};
}

Range count_in(const Format& format, FieldId id, BlockId scope, std::span<const Range> ranges) {
  Range count = rounds_in(format, format.fields[id].block, scope, ranges);
  for (const Extent& extent : format.fields[id].dimensions)
    count = times_length(count, extent.length, ranges);
  return count;
}

// Whether `expr` is a multiple of `letter` plus what does not depend on it.
bool is_even_in(const Expr& expr, std::size_t letter) {
  if (expr.op == Expr::Op::field || !mentions(expr, letter)) return true;
  const bool is_product = expr.op == Expr::Op::multiply && !(mentions(expr.operands[0], letter) &&
                                                             mentions(expr.operands[1], letter));
  return (is_product || expr.op == Expr::Op::add || expr.op == Expr::Op::subtract) &&
         is_even_in(expr.operands[0], letter) && is_even_in(expr.operands[1], letter);
}

class Relater {
 public:
  Relater(const Format& format, std::span<const Operand> written, BlockId block, Location where)
      : format_(format), written_(written), block_(block), ranges_(declared_ranges(format)) {
    relation_.where = where;
  }

  BlockId find_owner(const Expr& test) {
    note_bare_fields(test);
    note_written(test);
    for (BlockId id = format_.blocks.size(); id-- > 0;) {
      const auto is_at_home = [&](const Mention& each) { return encloses(format_, id, each.home); };
      const auto suits = [&](const Mention& each) { return suits_owner(each, id); };
      if (std::ranges::any_of(mentions_, is_at_home) && std::ranges::all_of(mentions_, suits))
        return id;
    }
    refuse(format_, relation_.where,
           "these values do not pair up; they must be in one block or in blocks around it");
  }

  Relation build(const Expr& test, BlockId owner) {
    relation_.owner = owner;
    note_letters(test);
    relation_.test = lowered(test);
    return relation_;
  }

  void refuse_what_cannot_be_tested() const {
    std::vector<Range> ranges;
    Wide instances = 1;
    Wide most_values = 1;
    for (const Operand& operand : relation_.operands) {
      ranges.push_back(operand.kind == OperandKind::letter ? positions_of_letter(ranges.size())
                                                           : range_of_operand(operand));
      if (operand.kind == OperandKind::letter)
        instances = saturating_product(instances, Wide{ranges.back().high} - ranges.back().low + 1);
      if (operand.kind != OperandKind::element) continue;
      most_values = std::max<Wide>(most_values, count_in(format_, operand.field, 0, ranges_).high);
      refuse_missing(operand, ranges);
    }
    const Wide rounds = rounds_in(format_, relation_.owner, 0, ranges_).high;
    if (saturating_product(instances, rounds) >
        std::max({kMostExtraInstances, most_values, rounds})) {
      refuse(format_, relation_.where,
             "this would be tested over {} times in one input; compare neighbours, or use "
             "'distinct', 'sorted', min, max or count",
             static_cast<Value>(kMostExtraInstances));
    }
  }

 private:
  const Operand& written(FieldId id) const { return written_[id - kFirstWritten]; }

  template <class Visit>
  void for_each_name(const Expr& expr, const Visit& visit) const {
    for (const Expr& part : expr.operands) for_each_name(part, visit);
    if (expr.op != Expr::Op::field) return;
    visit(expr.field);
    if (expr.field < kFirstWritten) return;
    for (const Subscript& each : written(expr.field).subscripts) for_each_name(each.value, visit);
    for_each_name(written(expr.field).symbol, visit);
  }

  void note_bare_fields(const Expr& test) {
    for_each_name(test, [&](FieldId id) {
      if (id >= kFirstWritten || format_.fields[id].role == Role::position) return;
      mentions_.push_back({id, format_.fields[id].block, true});
      bare_.push_back(id);
    });
  }

  void note_written(const Expr& test) {
    for_each_name(test, [&](FieldId id) {
      if (id < kFirstWritten || written(id).kind == OperandKind::letter) return;
      mentions_.push_back({written(id).field, scope_of(written(id))});
    });
  }

  BlockId scope_of(const Operand& operand) const {
    const Field& field = format_.fields[operand.field];
    BlockId scope = field.block;
    if (operand.is_aggregate()) {
      scope = syntax::choose_owner(format_, block_, operand.field, bare_);
      if (!field.dimensions.empty() || scope != field.block) return scope;
    } else if (operand.subscripts.size() == field.dimensions.size()) {
      return scope;
    } else if (operand.subscripts.size() < field.dimensions.size()) {
      refuse(format_, operand.where, "'{0}' is a grid, so one of its values is {0}[i][j]",
             field.name);
    }
    const std::optional<BlockId> outside = syntax::outside_repeat(format_, scope);
    if (!outside ||
        operand.subscripts.size() > std::min<std::size_t>(2, field.dimensions.size() + 1)) {
      refuse(format_, operand.where,
             field.dimensions.empty() && !outside
                 ? fmt::format("'{}' is a single value, not an array or a value of a repeat",
                               field.name)
                 : fmt::format("'{}' takes fewer subscripts", field.name));
    }
    return *outside;
  }

  // Either it is complete by the end of the owner's round, or its rounds can be lettered.
  bool suits_owner(const Mention& mention, BlockId owner) const {
    const Field& field = format_.fields[mention.field];
    if (mention.home == owner) return true;
    if (!encloses(format_, mention.home, owner)) {
      return mention.is_bare && field.dimensions.empty() &&
             syntax::outside_repeat(format_, field.block) == owner;
    }
    const BlockId branch = child_toward(format_, mention.home, owner);
    const auto is_within = [&](const Field& other) {
      return encloses(format_, branch, other.block);
    };
    return std::ranges::none_of(std::span(format_.fields).first(mention.field + 1), is_within);
  }

  // A position that has one value in the owner's round is that value, and any other is a letter.
  std::optional<std::string> letter_named_by(FieldId id) const {
    if (id >= kFirstWritten) {
      return written(id).kind == OperandKind::letter ? std::optional(written(id).name)
                                                     : std::nullopt;
    }
    const Field& field = format_.fields[id];
    const Extent* rounds = syntax::extent_of_rounds(format_, field.block);
    const bool is_one_value = rounds != nullptr && rounds->position == id &&
                              encloses(format_, field.block, relation_.owner);
    if (field.role != Role::position || is_one_value) return std::nullopt;
    return field.name;
  }

  void note_letters(const Expr& test) {
    for_each_name(test, [&](FieldId id) {
      const std::optional<std::string> name = letter_named_by(id);
      if (!name || std::ranges::count(letters_, *name) > 0) return;
      letters_.push_back(*name);
      add({.kind = OperandKind::letter,
           .name = *name,
           .where = id < kFirstWritten ? relation_.where : written(id).where});
    });
  }

  Expr add(Operand operand) {
    const auto same_subscript = [](const Subscript& a, const Subscript& b) {
      return same_expression(a.value, b.value);
    };
    const auto found = std::ranges::find_if(relation_.operands, [&](const Operand& other) {
      return other.kind == operand.kind && other.field == operand.field &&
             other.name == operand.name && same_expression(other.symbol, operand.symbol) &&
             std::ranges::equal(other.subscripts, operand.subscripts, same_subscript);
    });
    const auto index = static_cast<std::size_t>(found - relation_.operands.begin());
    if (index == relation_.operands.size()) relation_.operands.push_back(std::move(operand));
    return value_of(index);
  }

  Expr lowered(Expr expr) {
    for (Expr& part : expr.operands) part = lowered(std::move(part));
    if (expr.op != Expr::Op::field) return expr;
    if (const std::optional<std::string> name = letter_named_by(expr.field))
      return add({.kind = OperandKind::letter, .name = *name});
    if (expr.field < kFirstWritten) return bare(expr.field);
    Operand operand = written(expr.field);
    operand.scope = scope_of(operand);
    operand.count = fixed_count(operand);
    operand.symbol = lowered(std::move(operand.symbol));
    for (Subscript& each : operand.subscripts) each.value = lowered(std::move(each.value));
    return operand.is_aggregate() ? add(std::move(operand)) : element(std::move(operand));
  }

  std::optional<Expr> fixed_count(const Operand& operand) const {
    const Field& field = format_.fields[operand.field];
    Expr count = number(1);
    for (const Extent& extent : field.dimensions)
      count = combine(Expr::Op::multiply, count, extent.length);
    for (BlockId id = field.block; id != operand.scope;
         id = format_.blocks[id].parent.value_or(0)) {
      const Extent* rounds = syntax::extent_of_rounds(format_, id);
      if (rounds == nullptr) return std::nullopt;
      count = combine(Expr::Op::multiply, count, rounds->length);
    }
    const auto is_fixed = [&](FieldId id) {
      return encloses(format_, format_.fields[id].block, operand.scope);
    };
    return std::ranges::all_of(mentioned_fields(count), is_fixed) ? std::optional(count)
                                                                  : std::nullopt;
  }

  Expr bare(FieldId id) {
    const Field& field = format_.fields[id];
    const bool by_round = !encloses(format_, field.block, relation_.owner);
    if (!by_round && field.dimensions.empty()) return add({.field = id});
    Operand operand{.kind = OperandKind::element,
                    .field = id,
                    .scope = by_round ? relation_.owner : field.block,
                    .where = relation_.where};
    for (const Extent* extent : extents_of(operand)) {
      const std::size_t k = operand.subscripts.size();
      std::string name = k < letters_.size() ? letters_[k] : std::to_string(k);
      if (extent->position && std::ranges::count(letters_, format_.fields[*extent->position].name))
        name = format_.fields[*extent->position].name;
      operand.subscripts.push_back({add({.kind = OperandKind::letter, .name = name})});
    }
    return element(std::move(operand));
  }

  std::vector<const Extent*> extents_of(const Operand& element) const {
    const Field& field = format_.fields[element.field];
    std::vector<const Extent*> extents;
    if (element.scope != field.block)
      extents.push_back(
          syntax::extent_of_rounds(format_, child_toward(format_, element.scope, field.block)));
    for (const Extent& extent : field.dimensions) extents.push_back(&extent);
    return extents;
  }

  Expr element(Operand operand) {
    const Field& field = format_.fields[operand.field];
    operand.sparse = child_toward(format_, operand.scope, field.block) != field.block;
    const std::vector<const Extent*> extents = extents_of(operand);
    for (std::size_t k = 0; k < extents.size(); ++k) {
      Subscript& subscript = operand.subscripts[k];
      const bool has_positions = extents[k]->position && !(operand.sparse && k == 0);
      subscript.first = has_positions ? extents[k]->first : number(1);
      subscript.length = extents[k]->length;
      subscript.letter = even_letter(subscript.value);
      for (const FieldId id :
           mentioned_fields(combine(Expr::Op::add, subscript.first, subscript.length))) {
        if (encloses(format_, format_.fields[id].block, operand.scope)) continue;
        refuse(
            format_, operand.where,
            "the length of '{0}' differs between rounds, so it takes one subscript, as in {0}[i]",
            field.name);
      }
    }
    return add(std::move(operand));
  }

  std::optional<std::size_t> even_letter(const Expr& subscript) const {
    std::vector<FieldId> varying = mentioned_fields(subscript);
    std::erase_if(varying,
                  [&](FieldId k) { return relation_.operands[k].kind == OperandKind::single; });
    const bool is_even = varying.size() == 1 &&
                         relation_.operands[varying[0]].kind == OperandKind::letter &&
                         is_even_in(subscript, varying[0]);
    return is_even ? std::optional(varying[0]) : std::nullopt;
  }

  Range positions(const Subscript& subscript) const {
    const Range first = range_of(subscript.first, ranges_);
    return {first.low,
            nearest_value(Wide{first.high} + range_of(subscript.length, ranges_).high - 1)};
  }

  // Those of the shortest list that it is a subscript of.
  Range positions_of_letter(std::size_t letter) const {
    std::optional<Range> found;
    for (const Operand& operand : relation_.operands) {
      for (const Subscript& subscript : operand.subscripts) {
        if (!mentions(subscript.value, letter)) continue;
        if (!found || positions(subscript).high < found->high) found = positions(subscript);
      }
    }
    if (found) return *found;
    const Operand& unused = relation_.operands[letter];
    refuse(format_, unused.where, "'{0}' is neither a value here nor a subscript, as in a[{0}]",
           unused.name);
  }

  Range range_of_operand(const Operand& operand) const {
    if (!operand.is_aggregate()) return ranges_[operand.field];
    return aggregate_range(operand.kind, count_in(format_, operand.field, operand.scope, ranges_),
                           ranges_[operand.field]);
  }

  // An element that never exists would silently test nothing.
  void refuse_missing(const Operand& element, std::span<const Range> ranges) const {
    for (const Subscript& subscript : element.subscripts) {
      if (subscript.letter) continue;
      const Range named = range_of(subscript.value, ranges);
      const Range there = positions(subscript);
      if (named.high >= there.low && named.low <= there.high) continue;
      refuse(format_, element.where, "there is no such value; the positions of '{}' are {}..{}",
             format_.fields[element.field].name, there.low, there.high);
    }
  }

  const Format& format_;
  std::span<const Operand> written_;
  BlockId block_;
  std::vector<Range> ranges_;
  std::vector<Mention> mentions_;
  std::vector<FieldId> bare_;
  std::vector<std::string> letters_;  // as they are written, in order
  Relation relation_;
};

}  // namespace

Relation relate(const Format& format, const Expr& test, std::span<const Operand> written,
                BlockId block, Location where) {
  Relater relater(format, written, block, where);
  Relation relation = relater.build(test, relater.find_owner(test));
  relater.refuse_what_cannot_be_tested();
  return relation;
}

Relation relate_rounds(const Format& format, const Expr& test, BlockId owner) {
  return Relater(format, {}, owner, test.where).build(test, owner);
}

void refuse_wide_sums(const Format& format, const Relation& relation) {
  const std::vector<Range> ranges = declared_ranges(format);
  for (const Operand& operand : relation.operands) {
    if (operand.kind != OperandKind::sum) continue;
    const Wide count = std::min<Wide>(count_in(format, operand.field, operand.scope, ranges).high,
                                      kMaxInputValues);
    if (fits_value(count * ranges[operand.field].low) &&
        fits_value(count * ranges[operand.field].high))
      continue;
    refuse(format, operand.where,
           "this may not fit in 64 bits, so it can only be limited, as in 'sum {} <= 1e18'",
           format.fields[operand.field].name);
  }
}

Range aggregate_range(Operand::Kind kind, Range count, Range values) {
  switch (kind) {
    case OperandKind::sum:
      return {nearest_value(Wide{values.low} * (values.low < 0 ? count.high : count.low)),
              nearest_value(Wide{values.high} * (values.high > 0 ? count.high : count.low))};
    case OperandKind::gcd:
      return {count.low > 0 && (values.low > 0 || values.high < 0) ? 1 : 0,
              nearest_value(std::max(-Wide{values.low}, Wide{values.high}))};
    case OperandKind::count: return {0, count.high};
    case OperandKind::distinct:
      return {std::clamp<Value>(count.low, 0, 1),
              nearest_value(std::min<Wide>(count.high, Wide{values.high} - values.low + 1))};
    default: return values;
  }
}

}  // namespace refute::format
