#include <map>
#include <set>

#include "format/checks/first_repeat.h"
#include "generators/building/long_integers.h"
#include "generators/rules/key_set.h"
#include "generators/rules/total.h"

namespace refute::generators {
namespace {

// Remembers what a round has held so far.
class UniquenessRule : public Rule {
 public:
  using Rule::Rule;

  void open() override { seen_.keep_first(0); }
  Wide mark() const override { return seen_.size(); }
  void rewind(Wide mark) override { seen_.keep_first(static_cast<std::size_t>(mark)); }

 protected:
  KeySet seen_;
};

class DistinctRule : public UniquenessRule {
 public:
  using UniquenessRule::UniquenessRule;

  // Replaces only the repeats, and only once all the other rows have their place.
  bool reshape(Shape shape, Strategy& /*strategy*/) override {
    const bool taken_whole = progress_.plan.fields[last_].draft_is_legal;
    const Draft& last = progress_.drafts[last_];
    if (taken_whole && format::is_dense_and_distinct(last.values, last.range)) return true;
    seen_.reserve(seen_.size() + shape.cells());
    if (!std::ranges::all_of(fields_, [&](FieldId id) { return is_drafted(id); })) return true;
    const std::size_t taken = seen_.size();
    std::vector<std::size_t> repeats;
    for (std::size_t row = 0; row < shape.cells(); ++row) {
      if (!seen_.insert(drafted_key(row))) repeats.push_back(row);
    }
    const std::size_t room = capacity();
    for (const std::size_t row : repeats) {
      if (seen_.size() >= room) break;
      replace(row, kTriesFactor * (room / (room - seen_.size())));
    }
    if (!taken_whole) seen_.keep_first(taken);
    return true;
  }

  bool allows(FieldId field, Range tried) override {
    return field != last_ || tried.low != tried.high || !seen_.contains(key_with(tried.low));
  }

  void take(FieldId field) override {
    if (field == last_) seen_.insert(key_with(progress_.current[field]));
  }

 private:
  // Times the draws that a free row is expected to need.
  static constexpr std::size_t kTriesFactor = 32;

  RowKey key_with(Value last) const {
    RowKey key;
    for (const FieldId id : fields_) key.add(id == last_ ? last : progress_.current[id]);
    return key;
  }

  RowKey drafted_key(std::size_t row) const {
    RowKey key;
    for (const FieldId id : fields_) key.add(progress_.drafts[id].values[row]);
    return key;
  }

  std::size_t capacity() const {
    constexpr Wide kPlenty = Wide{1} << 40;  // more rows than any input has
    Wide rows = 1;
    for (const FieldId id : fields_) {
      rows = std::min(kPlenty, rows * (Wide{span_of(progress_.drafts[id].range)} + 1));
    }
    return static_cast<std::size_t>(rows);
  }

  // Looks ever farther from the repeat, so that small or crowded values stay so.
  void replace(std::size_t row, std::size_t tries) {
    constexpr std::size_t kNearTries = 8;  // each reaches four times as far as the last
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
      for (const FieldId id : fields_) {
        Draft& draft = progress_.drafts[id];
        const Wide value = draft.values[row];
        const Wide reach = attempt < kNearTries ? Wide{1} << (2 * attempt) : Wide{1} << 64;
        draft.values[row] =
            uniform(progress_.dice, cut_to(draft.range, value - reach, value + reach));
      }
      if (seen_.insert(drafted_key(row))) return;
    }
  }
};

// Works on drafts alone, which a string always has. Should another rule then make two strings
// equal, the input fails its final validation.
class DistinctStringsRule : public UniquenessRule {
 public:
  using UniquenessRule::UniquenessRule;

  bool reshape(Shape shape, Strategy& /*strategy*/) override {
    Draft& draft = progress_.drafts[last_];
    if (draft.values.size() != shape.cells()) return true;
    for (std::size_t row = 0; row < shape.rows; ++row) {
      const auto text = std::span(draft.values).subspan(row * shape.columns, shape.columns);
      if (make_new(text, draft.range)) continue;
      ++failures_[std::ssize(text)];
      return false;
    }
    return true;
  }

  void open() override {
    UniquenessRule::open();
    failures_.clear();
  }

  // Where the rule watches the length, it gives up one whose strings are all taken.
  bool allows(FieldId field, Range tried) override {
    constexpr int kMostFailures = 16;  // enough to find the last free one of a thousand
    if (field == last_ || tried.low != tried.high) return true;
    const auto found = failures_.find(tried.low);
    return found == failures_.end() || found->second < kMostFailures;
  }

 private:
  std::map<Value, int> failures_;  // by length

  bool make_new(std::span<Value> text, Range symbols) {
    constexpr std::size_t kMostChanges = 512;  // after which nearly all strings are taken
    for (std::size_t change = 0; change < kMostChanges; ++change) {
      RowKey key;
      for (const Value symbol : text) key.add(symbol);
      if (seen_.insert(key)) return true;
      if (text.empty()) break;
      text[progress_.dice.below(text.size())] = uniform(progress_.dice, symbols);
      if (!fit_long_draft(progress_, last_)) break;
      for (const std::size_t rule : progress_.plan.fields[last_].rules)
        progress_.rules[rule]->mend(text);
    }
    return false;
  }
};

// Distinct values in rows of several lengths: the lengths together must not outnumber the values.
void limit_lengths(Plan& plan, const RulePlan& rule, const Expr& capacity) {
  const BlockId home = plan.format.fields[rule.fields[0]].block;
  format::Sum lengths{
      {.where = rule.where}, plan.values_in(rule.fields[0], home), {.high = capacity}};
  for (const FieldId id : format::mentioned_fields(lengths.term)) {
    if (plan.format.fields[id].block == home && plan.fields[id].use == Use::count)
      lengths.fields.push_back(id);
  }
  if (home != rule.scope && !lengths.fields.empty() && is_settled_before(capacity, rule.start)) {
    plan_sum(lengths, plan, rule.scope);
  }
}

// Too many where listed ranges overlap.
Expr number_of_values(const format::Field& field) {
  if (field.listed.empty()) return width_between(field.low, field.high);
  Expr count = number(0);
  for (const format::ListedRange& listed : field.listed) {
    const Expr steps =
        combine(Expr::Op::add, width_between(listed.low, listed.high), number(listed.step - 1));
    count = combine(Expr::Op::add, count, combine(Expr::Op::divide, steps, number(listed.step)));
  }
  return count;
}

// The unprinted length of words or long integers, of which there may be far more than short ones.
std::optional<FieldId> crowded_length(const format::Format& format, FieldId string) {
  const format::Field& field = format.fields[string];
  const auto* line = std::get_if<format::Line>(&format.blocks[field.block].statements.back());
  if (!field.long_range && (line == nullptr || !line->continues)) return std::nullopt;
  return format::unprinted_length(format, string, 0);
}

void plan_distinct(const format::Distinct& distinct, Plan& plan, BlockId scope) {
  RulePlan rule(plan, distinct, scope);
  rule.met_by_reshaping = rule.is_one_run;
  Expr capacity = number(1);
  for (const FieldId id : distinct.fields) {
    capacity = times(capacity, number_of_values(plan.format.fields[id]));
  }
  if (distinct.whole_strings) {
    const Expr& length = plan.format.fields[distinct.fields[0]].dimensions.back().length;
    constexpr Value kAmpleLength = 24;  // longer strings outnumber any input's
    const Expr strings =
        combine(Expr::Op::power, capacity, combine(Expr::Op::min, length, number(kAmpleLength)));
    // Both sides count characters.
    if (is_settled_before(length, rule.start))
      plan.ask(rule, at_most(rule.rows, times(strings, length)));
    if (const auto own = crowded_length(plan.format, distinct.fields[0]))
      rule.watched.push_back(*own);
    return add_rule<DistinctStringsRule>(plan, rule);
  }
  plan.ask(rule, plan.unless_none(rule.rows, at_most(rule.rows, capacity)));
  add_rule<DistinctRule>(plan, rule);
  if (distinct.fields.size() > 1) return;
  plan.fields[distinct.fields[0]].distinct = true;
  limit_lengths(plan, rule, capacity);
}

// Counts up within the bounds of a row. False when it starts again from the lowest tuple.
bool advance_tuple(std::vector<Value>& tuple, const EditedRows& rows, std::size_t row) {
  for (std::size_t k = tuple.size(); k-- > 0;) {
    const bool has_room = tuple[k] < rows.bounds[k][row].high;
    tuple[k] = has_room ? tuple[k] + 1 : rows.bounds[k][row].low;
    if (has_room) return true;
  }
  return false;
}

// Each repeat of an earlier tuple moves up to the next free one. One cursor serves them all.
void restore_distinct(const format::Distinct& distinct, EditedRows& rows) {
  using Tuple = std::vector<Value>;
  if (distinct.whole_strings) return;
  std::set<Tuple> taken;
  std::vector<std::pair<Tuple, std::size_t>> repeats;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    Tuple tuple;
    for (const std::span<Value> column : rows.columns) tuple.push_back(column[row]);
    if (!taken.insert(tuple).second) repeats.emplace_back(tuple, row);
  }
  std::ranges::sort(repeats);
  std::size_t steps_left = 4 * rows.size();  // twice round the taken tuples; more means no room
  Tuple cursor;
  bool wrapped = false;
  for (const auto& [tuple, row] : repeats) {
    if (!wrapped) cursor = std::max(cursor, tuple);
    while (!taken.insert(cursor).second) {
      if (steps_left-- == 0) return;
      wrapped |= !advance_tuple(cursor, rows, row);
    }
    for (std::size_t k = 0; k < cursor.size(); ++k) rows.columns[k][row] = cursor[k];
  }
}

}  // namespace

Enforcement enforcement_of(const format::Distinct& distinct) {
  return {std::bind_front(plan_distinct, std::cref(distinct)), BuildTurn::distinct,
          std::bind_front(restore_distinct, std::cref(distinct)), RestoreTurn::distinct};
}

}  // namespace refute::generators
