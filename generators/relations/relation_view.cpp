#include "generators/relations/relation_view.h"

#include "format/relations/relate.h"
#include "generators/relations/narrowing.h"

namespace refute::generators {
namespace {

using OperandKind = format::Operand::Kind;

bool is_one_value(Range range) { return range.low == range.high; }

// The aggregate of two lists, from that of each. The second may be empty if `surely` is false.
Range merged(OperandKind kind, Range first, Range second, bool surely) {
  switch (kind) {
    case OperandKind::min:
      return {std::min(first.low, second.low),
              surely ? std::min(first.high, second.high) : first.high};
    case OperandKind::max:
      return {surely ? std::max(first.low, second.low) : first.low,
              std::max(first.high, second.high)};
    case OperandKind::gcd:
      if (is_one_value(first) && is_one_value(second)) {
        const Value divisor = format::nearest_value(format::common_divisor(first.low, second.low));
        return {divisor, divisor};
      }
      if (first.low > 0) return {1, first.high};
      return {second.low > 0 ? 1 : 0, std::max(first.high, second.high)};
    default:
      return {format::nearest_value(Wide{first.low} + second.low),
              format::nearest_value(Wide{first.high} + second.high)};
  }
}

// The aggregate of that many values from a range.
Range of_unchosen(OperandKind kind, Range count, Range values, Range symbol) {
  if (kind == OperandKind::count) {
    if (is_empty(cut_to(values, symbol.low, symbol.high))) return {0, 0};
    return {is_one_value(values) && is_one_value(symbol) ? count.low : 0, count.high};
  }
  if (kind == OperandKind::gcd && is_one_value(values) && count.low > 0)
    return merged(kind, {0, 0}, values, true);
  return format::aggregate_range(kind, count, values);
}

}  // namespace

RelationView::RelationView(const RelationPlan& planned, Progress& progress,
                           const std::vector<Domains>& domains)
    : plan(planned),
      operands(planned.relation.operands),
      ranges(operands.size()),
      progress_(progress),
      columns_(progress.input.columns),
      domains_(domains),
      layouts_(operands.size()),
      values_(operands.size()),
      offsets_(operands.size(), kUnknown) {
  known_.reserve(operands.size());
  for (const Operand& operand : operands) {
    if (operand.kind == OperandKind::element) elements_.push_back(known_.size());
    has_gcd_ |= operand.kind == OperandKind::gcd;
    known_.emplace_back(operand);
  }
}

void RelationView::enter(BlockId block) {
  for (std::size_t k = 0; k < operands.size(); ++k) {
    if (operands[k].scope != block || operands[k].kind < OperandKind::element) continue;
    known_[k].begin = columns_[operands[k].field].size();
    known_[k].aggregator.keep_first(0);
  }
}

void RelationView::rewind() {
  for (std::size_t k = 0; k < operands.size(); ++k) {
    if (!operands[k].is_aggregate()) continue;
    const std::size_t size = columns_[operands[k].field].size();
    known_[k].aggregator.keep_first(size - std::min(size, known_[k].begin));
  }
}

void RelationView::look(FieldId horizon, std::optional<Range> tried) {
  horizon_ = horizon;
  const bool is_set = tried && is_one_value(*tried);
  if (is_set) progress_.current[horizon] = tried->low;
  const auto estimate = [&](const Formula& formula, FieldId start) {
    return horizon < start ? progress_.estimate(formula, horizon, tried)
                           : progress_.estimate(formula, start);
  };
  can_enumerate_ = true;
  for (std::size_t k = 0; k < operands.size(); ++k) {
    const Operand& operand = operands[k];
    const OperandPlan& planned = plan.operands[k];
    Known& known = known_[k];
    if (operand.kind == OperandKind::letter) continue;
    if (operand.kind == OperandKind::single) {
      const Value value = progress_.current[operand.field];
      known.outlook = operand.field < horizon             ? Range{value, value}
                      : operand.field == horizon && tried ? *tried
                                                          : estimate(planned.value, planned.end);
      set(k, known.outlook);
      continue;
    }
    known.outlook = estimate(planned.value, planned.start);
    if (operand.is_aggregate()) {
      if (!is_complete(k)) known.count = estimate(planned.count, planned.start);
      continue;
    }
    known.is_laid_out = planned.laid_out_from <= horizon + (is_set ? 1 : 0);
    if (known.is_laid_out) layouts_[k] = format::layout_of(operand, progress_.current);
    can_enumerate_ &= known.is_laid_out;
    for (const format::Subscript& subscript : operand.subscripts) {
      if (!subscript.letter) continue;
      set(*subscript.letter, {0, 0});
      can_enumerate_ &= exact(subscript.value).has_value();
    }
  }
}

void RelationView::index(std::span<const FieldId> run) {
  const auto is_in_run = [&](std::size_t k) {
    return std::ranges::count(run, operands[k].field) > 0;
  };
  const auto first = std::ranges::find_if(elements_, is_in_run);
  // A later row of a grid that is declared as a repeat.
  if (first == elements_.end() || !chosen(*first).empty()) return;
  indexed_ = 0;
  has_unplaced_ = false;
  rows_.clear();
  placed_late_.clear();
  for (const std::size_t k : elements_) known_[k].first_instance.clear();
  if (plan.has_letters && !can_enumerate_) return;
  format::Instances instances(plan.relation, layouts_, values_);
  if (instances.size() > format::kMaxInputValues) return;
  first_letters_ = values_;
  rows_.reserve(instances.size() * operands.size());
  // Whether each subscript is known is the same in all instances.
  for (const auto& letter : instances.letters())
    set(letter.operand, {letter.range.low, letter.range.low});
  for (std::size_t k = 0; k < operands.size(); ++k) {
    if (operands[k].kind >= OperandKind::element) ranges[k] = kAllValues;
    if (operands[k].kind == OperandKind::single) set(k, known_[k].outlook);
  }
  std::vector<std::int32_t> row(operands.size(), kUnknown);
  std::vector<std::size_t> placed;
  for (const std::size_t k : elements_) {
    if (find_offset(k) != kUnknown) placed.push_back(k);
    has_unplaced_ |= plan.has_letters && is_in_run(k) && find_offset(k) == kUnknown;
  }
  for (std::size_t left = instances.size(); left > 0; --left, instances.advance()) {
    const bool exists = std::ranges::all_of(placed, [&](std::size_t k) {
      const std::optional<std::size_t> offset = layouts_[k].offset(operands[k], values_);
      row[k] = static_cast<std::int32_t>(offset.value_or(0));
      return offset && *offset < format::kMaxInputValues;
    });
    if (!exists) continue;
    for (const auto& letter : instances.letters())
      row[letter.operand] = static_cast<std::int32_t>(values_[letter.operand] - letter.range.low);
    for (const std::int32_t entry : row) rows_.push_back(entry);
    ++indexed_;
  }
  for (const std::size_t k : placed) {
    if (!is_in_run(k)) continue;
    Known& known = known_[k];
    std::int32_t last = -1;
    for (std::size_t at = 0; at < indexed_; ++at) last = std::max(last, rows_[at * row.size() + k]);
    known.first_instance.assign(static_cast<std::size_t>(last) + 1, -1);
    known.next_instance.resize(indexed_);
    for (std::size_t at = 0; at < indexed_; ++at) {
      known.next_instance[at] = std::exchange(known.first_instance[rows_[at * row.size() + k]],
                                              static_cast<std::int32_t>(at));
    }
  }
}

void RelationView::note_taken(format::Cell cell) {
  if (!has_unplaced_) return;
  for (const std::size_t k : elements_) {
    const Known& known = known_[k];
    const std::size_t offset = cell.index - known.begin;
    if (operands[k].field != cell.field || offset >= known.first_instance.size()) continue;
    for (std::int32_t at = known.first_instance[offset]; at >= 0; at = known.next_instance[at]) {
      if (!load(static_cast<std::size_t>(at))) continue;
      for (const std::size_t other : elements_) {
        const std::optional<std::size_t> place = place_of(other);
        const FieldId field = operands[other].field;
        if (rows_[at * operands.size() + other] == kUnknown && place &&
            *place >= columns_[field].size())
          placed_late_[{field, *place}].push_back(at);
      }
    }
  }
}

std::span<const std::int32_t> RelationView::placed_late(format::Cell cell) const {
  if (!has_unplaced_) return {};
  const auto found = placed_late_.find({cell.field, cell.index});
  if (found == placed_late_.end()) return {};
  return found->second;
}

bool RelationView::load(std::size_t instance, const Trial& trial) {
  return gather(&rows_[instance * operands.size()], trial);
}

bool RelationView::load_any(const Trial& trial) {
  if (plan.has_letters) {
    if (!can_enumerate_) return false;
    for (std::size_t k = 0; k < operands.size(); ++k) {
      if (operands[k].kind == OperandKind::single) set(k, known_[k].outlook);
    }
    const format::Instances instances(plan.relation, layouts_, values_);
    if (instances.size() == 0) return false;
    for (const auto& letter : instances.letters()) set(letter.operand, letter.range);
  }
  return gather(nullptr, trial);
}

bool RelationView::gather(const std::int32_t* row, const Trial& trial) {
  for (std::size_t k = 0; k < operands.size(); ++k) {
    switch (operands[k].kind) {
      case OperandKind::single: set(k, known_[k].outlook); break;
      case OperandKind::letter:
        if (row != nullptr) set(k, {first_letters_[k] + row[k], first_letters_[k] + row[k]});
        break;
      case OperandKind::element:
        offsets_[k] = row != nullptr && row[k] != kUnknown ? row[k] : find_offset(k);
        if (!gather_element(k, trial)) return false;
        break;
      default:
        if (!gather_aggregate(k, trial)) return false;
    }
  }
  return true;
}

std::int32_t RelationView::find_offset(std::size_t k) {
  const auto is_known = [&](const format::Subscript& each) {
    return exact(each.value).has_value();
  };
  if (!known_[k].is_laid_out) return kUnknown;
  if (!std::ranges::all_of(operands[k].subscripts, is_known)) {
    for (std::size_t d = 0; d < operands[k].subscripts.size(); ++d) {
      const Range named = format::range_of(operands[k].subscripts[d].value, ranges);
      const auto [first, count] = layouts_[k].axes[d];
      if (!plan.has_letters && is_empty(cut_to(named, first, Wide{first} + count - 1)))
        return kAbsent;
    }
    return kUnknown;
  }
  const std::optional<std::size_t> offset = layouts_[k].offset(operands[k], values_);
  return offset && *offset < format::kMaxInputValues ? static_cast<std::int32_t>(*offset) : kAbsent;
}

bool RelationView::gather_element(std::size_t k, const Trial& trial) {
  if (offsets_[k] == kAbsent) return false;
  const Operand& operand = operands[k];
  if (offsets_[k] == kUnknown || horizon_ < plan.operands[k].start) {
    set(k, known_[k].outlook);
    return !operand.sparse;
  }
  const std::vector<Value>& column = columns_[operand.field];
  const std::size_t index = known_[k].begin + static_cast<std::size_t>(offsets_[k]);
  if (index < column.size()) {
    set(k, {column[index], column[index]});
  } else if (index == column.size() && trial.field == operand.field) {
    set(k, trial.range);
  } else {
    set(k, domains_[operand.field].at(index, known_[k].outlook));
    return !operand.sparse;
  }
  return true;
}

bool RelationView::gather_aggregate(std::size_t k, const Trial& trial) {
  const Operand& operand = operands[k];
  Known& known = known_[k];
  const std::span<const Value> so_far = chosen(k);
  const bool is_tried = trial.field == operand.field;
  const Value taken = std::ssize(so_far) + (is_tried ? 1 : 0);
  known.left = {0, 0};
  if (is_tried && !is_one_value(known.count)) {
    known.left = progress_.values_left(operand.field, operand.scope);
  } else if (!is_complete(k)) {
    known.left = {std::max<Value>(0, known.count.low - taken),
                  std::max<Value>(0, known.count.high - taken)};
  }
  if (operand.needs_a_value() && taken + known.left.low == 0) return false;
  Range symbol{0, 0};
  if (operand.kind == OperandKind::count) {
    const std::optional<Value> value = exact(operand.symbol);
    symbol = value ? Range{*value, *value} : format::range_of(operand.symbol, ranges);
  }
  Range result{0, std::ssize(so_far)};
  if (is_one_value(symbol) && horizon_ >= plan.operands[k].start) {
    result.low = result.high = known.aggregator.of(so_far, symbol.low);
  } else if (operand.needs_a_value()) {
    result.low = result.high = format::Aggregator(operand).of({});
  }
  if (operand.kind == OperandKind::distinct) {
    const bool is_told = is_tried && is_one_value(trial.range);
    if (is_told && known.aggregator.tally(trial.range.low) == 0)
      result = {result.low + 1, result.low + 1};
    const Value more = known.left.high + (is_tried && !is_told ? 1 : 0);
    const Range all = format::aggregate_range(
        operand.kind, {taken + known.left.low, result.high + more}, known.outlook);
    set(k, {std::max(result.low, all.low), std::max({result.high, all.low, all.high})});
    return true;
  }
  const auto add = [&](Range count, Range values) {
    result = merged(operand.kind, result, of_unchosen(operand.kind, count, values, symbol),
                    count.low > 0);
  };
  if (is_tried) add({1, 1}, trial.range);
  known.divisor = is_one_value(result) ? result.low : 0;
  if (known.left.high > 0) add(known.left, known.outlook);
  set(k, result);
  return true;
}

bool RelationView::may_hold() {
  if (std::ranges::all_of(ranges, is_one_value))
    return format::evaluate_wide(plan.relation.test, values_).value_or(0) != 0;
  if (estimate_of(plan.relation.test, ranges) == kSurelyFalse) return false;
  if (!has_gcd_) return true;
  // A gcd only falls to its own divisors.
  scratch_ = ranges;
  if (!narrow_to_pass(plan.relation.test, scratch_)) return false;
  for (std::size_t k = 0; k < operands.size(); ++k) {
    const bool has_begun =
        operands[k].kind == OperandKind::gcd && horizon_ >= plan.operands[k].start;
    if (has_begun && is_one_value(scratch_[k]) && scratch_[k].low > 0 &&
        known_[k].divisor % scratch_[k].low != 0)
      return false;
  }
  return true;
}

bool RelationView::narrow() { return narrow_to_pass(plan.relation.test, ranges); }

Range RelationView::left_for(const Trial& trial) {
  Range left = trial.range;
  const auto cut = [&](Wide low, Wide high) {
    if (!is_empty(left)) left = cut_to(left, low, high);
  };
  for (std::size_t k = 0; k < operands.size(); ++k) {
    const Operand& operand = operands[k];
    if (operand.kind == OperandKind::letter || operand.field != trial.field) continue;
    const auto [low, high] = ranges[k];
    if (!operand.is_aggregate()) {
      if (operand.kind == OperandKind::single || place_of(k) == columns_[trial.field].size())
        cut(low, high);
      continue;
    }
    Known& known = known_[k];
    const std::optional<Value> symbol = exact(operand.symbol);
    if (!symbol) continue;
    const Value so_far = known.aggregator.of(chosen(k), *symbol);
    const bool is_last = known.left.high == 0;
    if (operand.kind == OperandKind::min)
      cut(low, is_last && so_far > high ? high : kGreatestValue);
    if (operand.kind == OperandKind::max) cut(is_last && so_far < low ? low : kLeastValue, high);
    if (operand.kind == OperandKind::count && Wide{so_far} + known.left.high < low)
      cut(*symbol, *symbol);
    if (operand.kind == OperandKind::gcd && is_last && so_far == 0) cut(-Wide{high}, high);
    if (operand.kind == OperandKind::sum) {
      const Range rest = format::aggregate_range(operand.kind, known.left, known.outlook);
      cut(Wide{low} - so_far - rest.high, Wide{high} - so_far - rest.low);
    }
  }
  return left;
}

Value RelationView::step_for(const Trial& trial) {
  if (!has_gcd_ || !sums_up(trial.field) || !load_any(trial) || !narrow()) return 1;
  for (std::size_t k = 0; k < operands.size(); ++k) {
    if (operands[k].kind != OperandKind::gcd || operands[k].field != trial.field) continue;
    return std::max<Value>(
        1, is_one_value(ranges[k]) ? ranges[k].low : known_[k].aggregator.of(chosen(k)));
  }
  return 1;
}

bool RelationView::picks_from(FieldId field) const {
  return std::ranges::any_of(elements_, [&](std::size_t k) { return operands[k].field == field; });
}

bool RelationView::sums_up(FieldId field) const {
  return std::ranges::any_of(
      operands, [&](const Operand& each) { return each.is_aggregate() && each.field == field; });
}

bool RelationView::knows_count_of(FieldId field) const {
  for (std::size_t k = 0; k < operands.size(); ++k) {
    if (operands[k].is_aggregate() && operands[k].field == field && !is_one_value(known_[k].count))
      return false;
  }
  return true;
}

std::span<const Value> RelationView::chosen(std::size_t operand) const {
  if (horizon_ < plan.operands[operand].start) return {};
  return std::span(columns_[operands[operand].field]).subspan(known_[operand].begin);
}

bool RelationView::has_chosen_elements() const {
  return std::ranges::any_of(elements_, [&](std::size_t k) { return !chosen(k).empty(); });
}

std::optional<Value> RelationView::exact(const Expr& expr) const {
  if (expr.op == Expr::Op::constant) return expr.constant;
  if (expr.op == Expr::Op::field) {
    return is_one_value(ranges[expr.field]) ? std::optional(ranges[expr.field].low) : std::nullopt;
  }
  const std::optional<Value> left = exact(expr.operands.front());
  const std::optional<Value> right = left ? exact(expr.operands.back()) : std::nullopt;
  const std::optional<Wide> result = right ? format::apply(expr.op, *left, *right) : std::nullopt;
  return result ? std::optional(format::nearest_value(*result)) : std::nullopt;
}

}  // namespace refute::generators
