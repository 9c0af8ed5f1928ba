// How the Prober turns "may this column have that value?" into inputs for the validator.

#include <algorithm>
#include <array>
#include <utility>

#include "format/arithmetic.h"
#include "generators/strategies/worst_cases.h"
#include "inference/probing/prober.h"

namespace refute::inference::probing {
namespace {

constexpr std::size_t kQuickAttempts = 2;
constexpr std::size_t kThoroughAttempts = 4;
// Where the validator has a rule of its own, each input passes only by luck.
constexpr std::size_t kAttemptsAgainstLuck = 4;
// Random values, the least in lists, the least that stand alone, and the greatest: a promise about
// the answer often holds for one.
constexpr std::array<std::size_t, 4> kLargeVariants = {0, 5, 6, generators::kOrderlyVariant};

// Times the values of the smallest input.
constexpr Value kRoom = 12;

constexpr std::size_t kEditedInputs = 3;
constexpr std::size_t kMostExplanations = 4;
// How far a count may be pushed up by a small probe of something else.
constexpr Value kSmallCount = 40;

// Lifts the values that must be at least as large, as the builder foresees only one step of a
// chain.
void lift_followers(const LearnedRules& rules, ColumnId id, std::vector<ColumnRange>& ranges) {
  const auto lift = [&](ColumnId other, format::Wide least, bool may_widen) {
    ColumnRange& range = ranges[other];
    if (least <= range.low || !format::fits_value(least) || (least > range.high && !may_widen))
      return;
    range.low = static_cast<Value>(least);
    range.high = std::max(range.high, range.low);
    lift_followers(rules, other, ranges);
  };
  const format::Wide low = ranges[id].low;
  for (const Limit& ceiling : rules.ranges[id].ceilings) {
    if (ceiling.base) lift(*ceiling.base, low - ceiling.offset, false);
  }
  for (ColumnId other = id + 1; other < ranges.size(); ++other) {
    for (const Limit& floor : rules.ranges[other].floors) {
      if (floor.base == id && !rules.has(LearnedRule::Kind::distinct, other))
        lift(other, low + floor.offset, true);
    }
  }
}

// A pinned value may be in a kind of line, or a repeat, that does not come up.
bool shows_pins(const Conjecture& conjecture, const format::Format& format,
                const format::Input& input, const std::map<ColumnId, Value>& pins) {
  return std::ranges::all_of(pins, [&](const auto& pin) {
    const Column& column = conjecture.table->columns[pin.first];
    if (column.role == Column::Role::length && !column.measures) return true;
    const auto field = conjecture.field_of(column.measures.value_or(pin.first), format);
    if (!field) return true;
    const std::vector<Value>& values = input.columns[*field];
    return column.measures ? !values.empty() : std::ranges::count(values, pin.second) > 0;
  });
}

}  // namespace

// A count whose bound is not yet known may rise with a pinned one, as edges must with vertices.
Conjecture Prober::pinned(const Pins& pins) const {
  Conjecture result = conjecture_;
  const bool rises = std::ranges::any_of(
      pins, [&](const auto& pin) { return pin.second >= conjecture_.ranges[pin.first].high; });
  for (ColumnId id = 0; id < result.ranges.size(); ++id) {
    ColumnRange& range = result.ranges[id];
    if (const auto pin = pins.find(id); pin != pins.end()) {
      range.low = range.high = pin->second;
    } else if (is_count(id) && has_bounds(table_.columns[id]) && rises) {
      range.low = std::max(range.low, std::min<Value>(range.high, 1));
      if (!settled_.contains(id))
        range.high = std::max(range.high, is_large_ ? most_values_ : kSmallCount);
    }
  }
  const LearnedRules rules = conjecture_.rules();
  for (const auto& pin : pins) lift_followers(rules, pin.first, result.ranges);
  return result;
}

Value Prober::largest_affordable(Pins pins, ColumnId id, Value values) const {
  Value low = conjecture_.ranges[id].low;
  Value high = std::max(low, is_large_ ? values : kSmallCount);
  while (low < high) {
    pins[id] = high - (high - low) / 2;
    Conjecture layout = pinned(pins);
    layout.adopted.clear();
    layout.totals.clear();
    const ProbeMaker maker(layout);
    if (maker.is_usable() && maker.least_values() > values) {
      high = pins[id] - 1;
    } else {
      low = pins[id];
    }
  }
  return low;
}

Prober::Reply Prober::ask(const Conjecture& conjecture, const Pins& pins, Effort effort,
                          std::string* rejected) {
  validator_.check_time();
  ProbeMaker maker(conjecture);
  if (!maker.is_usable() || maker.least_values() > most_values_) return Reply::unasked;
  const bool needs_luck = tries_each_shape_ || acceptance_ < kGoodAcceptance;
  const std::size_t attempts = (effort == Effort::quick ? kQuickAttempts : kThoroughAttempts) *
                               (needs_luck ? kAttemptsAgainstLuck : 1);
  Reply reply = Reply::unasked;
  bool is_small = true;
  for (std::size_t attempt = 0; attempt < attempts && !maker.has_struggled(); ++attempt) {
    if (!is_small && (!needs_luck || attempt >= kLargeVariants.size())) break;
    validator_.check_time();
    const bool is_extreme =
        attempt == 0 || !is_small || (needs_luck && attempt < kLargeVariants.size());
    auto made = is_extreme ? maker.worst_case(kLargeVariants[attempt], 1 + attempt, dice_)
                           : maker.random(1 + attempt % kThoroughAttempts, dice_);
    if (!made || !shows_pins(conjecture, maker.format(), made->input, pins)) continue;
    is_small = made->values <= kSmallProbeValues;
    if (validator_.accepts(made->text, made->values)) return Reply::accepted;
    reply = Reply::rejected;
    if (rejected != nullptr && is_small) *rejected = std::move(made->text);
  }
  return reply == Reply::unasked && is_large_ ? ask_with_room(conjecture, pins) : reply;
}

// With the other counts as large as they are known to be: many distinct strings cannot all be
// short.
Prober::Reply Prober::ask_with_room(Conjecture conjecture, const Pins& pins) {
  for (ColumnId id = 0; id < conjecture.ranges.size(); ++id) {
    ColumnRange& range = conjecture.ranges[id];
    if (!pins.contains(id)) range.high = std::max(range.low, conjecture_.ranges[id].high);
  }
  validator_.check_time();
  ProbeMaker maker(conjecture);
  if (!maker.is_usable()) return Reply::unasked;
  const Value size = validator_.affordable(std::min(kRoom * maker.least_values(), most_values_));
  const auto made = maker.worst_case(0, static_cast<std::size_t>(size), dice_);
  if (!made || !shows_pins(conjecture, maker.format(), made->input, pins)) return Reply::unasked;
  return validator_.accepts(made->text, made->values) ? Reply::accepted : Reply::rejected;
}

// The shortest examples, which keep whatever else the validator demands, and the latest probe.
std::vector<format::Input> Prober::inputs_to_edit(const format::Format& format,
                                                  format::FieldId field) const {
  std::vector<format::Input> inputs;
  const auto add = [&](const std::string& text) {
    auto read = format::read(format, text);
    auto* input = std::get_if<format::Input>(&read);
    if (input != nullptr && !input->columns[field].empty()) inputs.push_back(std::move(*input));
  };
  if (!validator_.accepted().empty()) add(validator_.accepted().back());
  for (auto next = examples_.begin(); next != examples_.end() && inputs.size() < kEditedInputs;
       ++next)
    add(*next);
  return inputs;
}

// Changing the greatest or the least value keeps a list distinct and in order.
bool Prober::accepts_edit(ColumnId id, Value value) {
  const auto format = conjecture_.parsed();
  const auto field = format ? conjecture_.field_of(id, *format) : std::nullopt;
  if (!field) return false;
  for (format::Input& input : inputs_to_edit(*format, *field)) {
    std::vector<Value>& values = input.columns[*field];
    const auto [least, greatest] = std::ranges::minmax_element(values);
    *(value > *greatest ? greatest : least) = value;
    if (validator_.accepts(format::print(*format, input))) return true;
  }
  return false;
}

// In more than one place, since a first character often has an alphabet of its own.
bool Prober::accepts_symbol(ColumnId id, char symbol) {
  auto format = conjecture_.parsed();
  const auto field = format ? conjecture_.field_of(id, *format) : std::nullopt;
  if (!field) return false;
  std::vector<format::Input> inputs = inputs_to_edit(*format, *field);
  std::string& alphabet = format->fields[*field].alphabet;
  alphabet += symbol;
  bool is_first = true;
  return !inputs.empty() && std::ranges::all_of(inputs, [&](format::Input& input) {
    std::vector<Value>& values = input.columns[*field];
    (std::exchange(is_first, !is_first) ? values.front() : values.back()) =
        std::ssize(alphabet) - 1;
    return validator_.accepts(format::print(*format, input));
  });
}

bool Prober::is_legal(ColumnId id, Value value, Effort effort) {
  const Pins pins{{id, value}};
  if (!is_count(id) && accepts_edit(id, value)) return true;
  std::string rejected;
  if (ask(pinned(pins), pins, effort, &rejected) == Reply::accepted) return true;
  if (effort == Effort::quick || rejected.empty()) return false;
  // Perhaps it is no constant bound, but a rule that the narrower ranges never put to the test.
  Conjecture wider = conjecture_;
  wider.ranges[id].low = std::min(wider.ranges[id].low, value);
  wider.ranges[id].high = std::max(wider.ranges[id].high, value);
  const std::vector<std::size_t> found = learner_->explanations(wider, id, rejected);
  std::vector<std::vector<std::size_t>> choices;
  for (std::size_t i = 0; i < std::min(found.size(), kMostExplanations); ++i)
    choices.push_back({found[i]});
  if (found.size() > 1) choices.push_back(found);
  const std::set<std::size_t> before = conjecture_.adopted;
  for (const std::vector<std::size_t>& choice : choices) {
    conjecture_.adopted.insert(choice.begin(), choice.end());
    if (ask(pinned(pins), pins, Effort::quick) == Reply::accepted) return true;
    conjecture_.adopted = before;
  }
  return false;
}

}  // namespace refute::inference::probing
