// From the least and greatest values seen to the constant bounds that the purpose wants.

#include <algorithm>
#include <limits>

#include "inference/examples/rules/rules.h"

namespace refute::inference {
namespace {

// A bound that values met this often is the generator's own, not the luck of the draw.
constexpr std::ptrdiff_t kWellSeen = 3;
// A constant number of lines up to this is more likely the statement's than the generator's.
constexpr Value kMaxStatedLines = 12;
// Small values that each occur this often on average are codes, whose range is complete.
constexpr Value kRepeatsOfEachCode = 4;
// An alphabet with this many letters or digits probably has the rest too.
constexpr std::ptrdiff_t kTellingSymbols = 5;
// Letters and digits of more kinds than this are random text, not a date or a code.
constexpr std::size_t kMaxCodeSymbols = 19;

bool well_seen(const Column& column, Value value) {
  return std::ranges::count(column.values, value) >= kWellSeen;
}

// The least power of ten that is at least 10 and at least `value`, or `value` if there is none.
Value round_up(Value value) {
  Value round = 10;
  while (round < value && round <= std::numeric_limits<Value>::max() / 10) round *= 10;
  return std::max(round, value);
}

bool stays_below_count(const Table& table, const LearnedRules& rules, ColumnId id) {
  const auto names_count = [&](const Limit& limit) {
    return !limit.base || !table.columns[*limit.base].is_scalar() ||
           is_count(table, rules, *limit.base) || stays_below_count(table, rules, *limit.base);
  };
  if (std::ranges::any_of(rules.ranges[id].ceilings, names_count)) return true;
  for (ColumnId later = id + 1; later < table.columns.size(); ++later) {
    if (rules.ranges[later].has_floor(id) && is_count(table, rules, later)) {
      return true;
    }
  }
  return is_required_within_count(rules, id);
}

// Whether a length that is not printed, and never varied, is part of the problem.
bool is_stated_length(const Table& table, const LearnedRules& rules, ColumnId id) {
  const ColumnRange& range = rules.ranges[id];
  const Column& length = table.columns[id];
  if (range.seen_low != range.seen_high || rules.purpose == InferredFor::shrinking_with_validator) {
    return false;
  }
  const LayoutStep& step = table.layout[length.step];
  if (step.is_repeat()) {
    return step.type == LayoutStep::Type::until_end &&
           (table.examples() > 2 ||
            (range.high <= kMaxStatedLines && rules.by_purpose(true, false, false)));
  }
  // Rows of a board, dates and codes have symbols or mix classes; a random word has neither.
  const std::string& alphabet = rules.ranges[length.measures.value_or(id)].alphabet;
  const bool is_row = length.scope != 0 && table.scopes[length.scope].count &&
                      table.scopes[length.scope].count->form == Form::constant;
  const bool is_code = alphabet.find_first_of("0123456789") != alphabet.npos &&
                       alphabet.find_first_not_of("0123456789") != alphabet.npos;
  const bool is_board = length.scope != 0 && alphabet.find('.') != alphabet.npos;
  return length.values.size() > 2 &&
         (is_row || is_board || (is_code && alphabet.size() <= kMaxCodeSymbols));
}

void settle_count(const Table& table, LearnedRules& rules, ColumnId id) {
  ColumnRange& range = rules.ranges[id];
  const Column& column = table.columns[id];
  if (column.role == Column::Role::length && is_stated_length(table, rules, id)) return;
  // Nobody draws from 2 upward by habit: the statement says that 1 is not allowed.
  const bool drawn_from_two = range.low == 2 && range.high > 2 && well_seen(column, 2);
  // Many statements say so, and their samples are too few to show it.
  const bool may_be_from_two =
      rules.purpose == InferredFor::searching && !(id == 0 && is_repeat_of_tests(table.layout, 1));
  range.low =
      std::min<Value>(range.low, drawn_from_two || may_be_from_two ? rules.by_purpose(2, 1, 2) : 1);
  if (rules.purpose == InferredFor::editing) range.high = round_up(range.high);
}

void settle_value(const Table& table, LearnedRules& rules, ColumnId id) {
  ColumnRange& range = rules.ranges[id];
  const Column& column = table.columns[id];
  if (rules.stands_alone()) {
    const bool low_is_meant = range.low <= 3 && well_seen(column, range.low);
    if (!low_is_meant && stays_below_count(table, rules, id))
      range.low = std::min<Value>(range.low, 1);
    return;
  }
  range.low = std::min<Value>(range.low, column.type == Column::Type::real ? 0 : 1);
  range.high = std::max<Value>(range.high, 0);
  const bool is_enumeration =
      range.high < 10 && range.low > -10 && well_seen(column, range.high) &&
      std::ssize(column.values) >= kRepeatsOfEachCode * (range.high - range.low + 1);
  if (rules.purpose != InferredFor::editing || is_enumeration) return;
  range.high = round_up(range.high);
  if (range.low < -1 && range.low > std::numeric_limits<Value>::min()) {
    range.high = std::max(range.high, round_up(-range.low));
    range.low = -range.high;
  }
}

void complete_alphabet(std::string& alphabet) {
  for (const auto& [first, last] :
       {std::pair('a', 'z'), std::pair('A', 'Z'), std::pair('0', '9')}) {
    const auto in_class = [first = first, last = last](char c) { return c >= first && c <= last; };
    if (std::ranges::count_if(alphabet, in_class) < kTellingSymbols) continue;
    std::erase_if(alphabet, in_class);
    for (char c = first; c <= last; ++c) alphabet += c;
  }
  std::ranges::sort(alphabet);
}

void raise_low(ColumnRange& range, Value needed) {
  range.low = std::max(range.low, std::min(range.seen_low, needed));
}

// No range may be empty, and n - 1 things were never seen to be none.
void keep_ranges_nonempty(const Table& table, LearnedRules& rules) {
  const bool may_be_empty = rules.purpose == InferredFor::shrinking_with_validator;
  const auto keep_one = [&](const std::optional<Length>& length) {
    if (length && length->form == Form::less_one && !may_be_empty)
      raise_low(rules.ranges[length->x], 2);
  };
  for (const Scope& scope : table.scopes) keep_one(scope.count);
  for (ColumnId id = table.columns.size(); id-- > 0;) {
    keep_one(table.columns[id].length);
    const ColumnRange& range = rules.ranges[id];
    for (const auto& [base, offset] : range.ceilings) {
      if (!base || range.low > kMaxCount || range.low < -kMaxCount) continue;
      raise_low(rules.ranges[*base],
                rules.is_endpoint(id) && !may_be_empty ? 2 : range.low - offset);
    }
  }
  if (rules.purpose != InferredFor::editing) return;
  for (ColumnRange& range : rules.ranges) {
    for (const auto& [base, offset] : range.floors) {
      const Value highest = base ? rules.ranges[*base].high : 0;
      if (highest < std::numeric_limits<Value>::max())
        range.high = std::max(range.high, highest + offset);
    }
  }
}

// Values that stayed within a count that never varied may have done so by chance, as in "10 lines
// of numbers up to 10". Only a validator makes it safe to assume so of an array.
void drop_coincidental_ceilings(const Table& table, LearnedRules& rules) {
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& column = table.columns[id];
    const bool has_rule = std::ranges::any_of(rules.constraints, [&](const LearnedRule& rule) {
      return std::ranges::count(rule.columns, id) > 0;
    });
    const std::optional<Length>& list = table.list_length(id);
    if (!list || has_rule) continue;
    const bool is_record = !column.length && table.on_line(column.step, column.scope).size() > 1;
    std::erase_if(rules.ranges[id].ceilings, [&](const Limit& limit) {
      if (!limit.base || !all_equal(table.columns[*limit.base].values) || table.examples() < 2)
        return false;
      return column.length ? rules.purpose == InferredFor::shrinking_with_validator
                           : is_record && list->form == Form::same && list->x == limit.base;
    });
  }
}

}  // namespace

void settle_bounds(const Table& table, LearnedRules& rules) {
  drop_coincidental_ceilings(table, rules);
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& column = table.columns[id];
    if (column.has_characters() || column.has_whole_tokens()) {
      if (rules.purpose == InferredFor::editing) complete_alphabet(rules.ranges[id].alphabet);
    } else if (is_count(table, rules, id)) {
      settle_count(table, rules, id);
    } else if (column.role == Column::Role::printed) {
      settle_value(table, rules, id);
    }
  }
  keep_ranges_nonempty(table, rules);
}

}  // namespace refute::inference
