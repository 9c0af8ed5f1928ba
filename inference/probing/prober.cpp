#include "inference/probing/prober.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "format/arithmetic.h"
#include "generators/scale.h"
#include "inference/examples/render/render.h"

namespace refute::inference::probing {
namespace {

using format::Wide;

constexpr Value kGreatest = std::numeric_limits<Value>::max();
// One bound may hold another back, as r does l in `l <= r`.
constexpr int kMostPasses = 6;
// A literal up to this many times the largest count that could be tried is taken for its bound.
constexpr Value kFarthestUntriedBound = 10;
// A class this large can only be "any character", which says nothing of the problem.
constexpr std::size_t kMostNewSymbols = 80;
constexpr Value kValuesForTiming = 160'000;
// Enough for each kind of line to come up with large values.
constexpr Value kRoundsOfReferences = 200;

// Where a validator that reads an `int` and checks nothing begins to refuse.
bool ends_a_type(Value value) {
  const Wide size = value < 0 ? -Wide{value} : Wide{value};
  return std::ranges::any_of(std::array{31, 32}, [&](int bits) {
    return size == Wide{1} << bits || size == (Wide{1} << bits) - 1;
  });
}

std::vector<ColumnRange> seen_ranges(const LearnedRules& rules) {
  std::vector<ColumnRange> ranges;
  for (const ColumnRange& range : rules.ranges) {
    ranges.push_back({range.seen_low, range.seen_high, range.seen_low, range.seen_high});
    ranges.back().alphabet = range.alphabet;
  }
  return ranges;
}

}  // namespace

Prober::Prober(const Hypothesis& hypothesis, const std::vector<std::string>& examples,
               BlackBox& validator)
    : table_(hypothesis.table),
      examples_(examples),
      validator_(validator),
      candidates_(list_candidates(table_, hypothesis.rules, validator.literals())),
      conjecture_{&table_, &candidates_, seen_ranges(hypothesis.rules)} {}

bool Prober::needs_large_inputs(ColumnId id) const {
  std::set<ColumnId> linked{id};
  for (std::size_t before = 0; before != linked.size();) {
    before = linked.size();
    for (const ColumnId each : std::set(linked)) linked.merge(conjecture_.related_to(each));
  }
  // A graph ties the number of its vertices to that of its lines.
  const LearnedRules rules = conjecture_.rules();
  return std::ranges::any_of(
      linked, [&](ColumnId each) { return is_count(each) || rules.is_endpoint(each); });
}

std::vector<Value> Prober::likely_bounds(ColumnId id) const {
  std::vector<Value> likely{0};
  const auto add = [&](Wide value) {
    if (value > -kGreatest && value <= kGreatest) likely.push_back(static_cast<Value>(value));
  };
  const Wide unit = format::saturating_power(10, table_.columns[id].decimals);
  for (const int sign : {-1, 1}) {
    add(sign);
    add(sign * unit);
    for (const Value literal : validator_.literals()) add(sign * literal * unit);
  }
  Wide product = 1;
  const LearnedRules rules = conjecture_.rules();
  for (const ColumnId other : conjecture_.related_to(id)) {
    const Wide high = rules.ranges[other].high;
    for (const Wide value : {high - 1, high, high + 1, high / 2, 2 * high, high * (high - 1) / 2})
      add(value);
    add(product = format::saturating_product(product, high));
  }
  // The edges of a complete graph.
  for (ColumnId end = 0; end < rules.ranges.size() && is_count(id); ++end) {
    if (!rules.is_endpoint(end)) continue;
    const Wide vertices = Wide{rules.ranges[end].high} - rules.ranges[end].low + 1;
    for (const int ways : {1, 2}) add(vertices * (vertices - 1) / 2 * ways);
  }
  return likely;
}

bool Prober::is_unmeant(Value bound) const {
  return ends_a_type(bound) && std::ranges::none_of(validator_.literals(), ends_a_type);
}

Value Prober::step_of(ColumnId id) const {
  LearnedRules rules{.ranges = conjecture_.ranges};
  for (const std::size_t index : conjecture_.adopted) candidates_[index].apply(rules);
  return rules.ranges[id].listed.empty() ? rules.ranges[id].step : 0;
}

// The language refuses a range in which a rule's arithmetic may overflow.
bool Prober::move_bound(ColumnId id, Value& bound, Value value) {
  const Value before = std::exchange(bound, value);
  if (before == value) return false;
  learner_->drop_refuted(conjecture_);
  if (!conjecture_.parsed()) bound = before;
  if (bound != before && (!is_large_ || !is_count(id))) acceptance_ = learner_->learn(conjecture_);
  return conjecture_.ranges[id].low == value || conjecture_.ranges[id].high == value;
}

bool Prober::lower(ColumnId id) {
  const Value known = conjecture_.ranges[id].low;
  // That an empty input or line passes is more often the validator's oversight than meant.
  const Value reach = table_.columns[id].role == Column::Role::length ? 1
                      : is_count(id)                                  ? 0
                                                                      : -kGreatest;
  if (known <= reach || step_of(id) == 0 || conjecture_.rules().is_endpoint(id)) return false;
  const Bound bound =
      find_bound({known, reach, step_of(id), likely_bounds(id), false,
                  [&](Value value, Effort effort) { return is_legal(id, value, effort); }});
  return (is_count(id) || !(bound.is_open || is_unmeant(bound.value))) &&
         move_bound(id, conjecture_.ranges[id].low, bound.value);
}

bool Prober::raise(ColumnId id) {
  const LearnedRules rules = conjecture_.rules();
  const Value known = conjecture_.ranges[id].high;
  if (step_of(id) == 0 || unbounded_.contains(id) || follows_its_ceiling(rules, id) ||
      rules.ranges[id].high > known || rules.ranges[id].most_characters > 0)
    return false;
  const Value reach =
      is_count(id) ? largest_affordable({}, id, validator_.affordable(most_values_)) : kGreatest;
  if (known >= reach) return false;
  const auto is_legal_here = [&](Value value, Effort effort) {
    return is_legal(id, value, effort);
  };
  Bound bound =
      find_bound({known, reach, step_of(id), likely_bounds(id), is_large_, is_legal_here});
  if (is_large_ && is_count(id) && !bound.is_open &&
      std::ranges::count(likely_bounds(id), bound.value) == 0) {
    // Perhaps some rule holds only from that size on, and inputs of another shape pass it.
    tries_each_shape_ = true;
    if (is_legal(id, bound.value + step_of(id), Effort::quick))
      bound = find_bound({bound.value, reach, step_of(id), likely_bounds(id), true, is_legal_here});
    tries_each_shape_ = false;
  }
  if (is_unmeant(bound.value)) bound = {kGreatest, true};
  if (bound.is_open && (is_large_ || !is_count(id))) {
    const std::vector<Value>& literals = validator_.literals();
    const auto beyond = std::ranges::upper_bound(literals, bound.value);
    if (beyond != literals.end() && *beyond / kFarthestUntriedBound <= bound.value) {
      untried_.insert(id);
      bound.value = *beyond;
    } else {
      unbounded_.insert(id);
      ColumnRange& range = conjecture_.ranges[id];
      if (is_count(id)) range.low = std::max(range.low, std::min<Value>(range.seen_low, 1));
      bound.value = range.seen_high;
    }
  }
  return move_bound(id, conjecture_.ranges[id].high, bound.value);
}

void Prober::widen_alphabet(ColumnId id) {
  std::string more;
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    if (conjecture_.ranges[id].alphabet.find(symbol) == std::string::npos &&
        accepts_symbol(id, symbol))
      more += symbol;
  }
  std::string& alphabet = conjecture_.ranges[id].alphabet;
  if (more.empty() || alphabet.size() + more.size() > kMostNewSymbols) return;
  alphabet += more;
  std::ranges::sort(alphabet);
}

void Prober::probe_small() {
  learner_.emplace(validator_, examples_, conjecture_);
  if (const ProbeMaker maker(conjecture_); maker.is_usable())
    most_values_ = std::max(most_values_, 2 * maker.least_values());
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    if (table_.columns[id].has_characters()) widen_alphabet(id);
  }
  acceptance_ = learner_->learn(conjecture_);
  bool moved = true;
  for (int pass = 0; moved && pass < kMostPasses; ++pass) {
    moved = false;
    for (const bool counts : {true, false}) {
      for (ColumnId id = 0; id < table_.columns.size(); ++id) {
        if (!has_bounds(table_.columns[id]) || is_count(id) != counts) continue;
        moved = lower(id) || moved;
        moved = raise(id) || moved;
      }
    }
  }
  for (ColumnId id = 0; id < table_.columns.size(); ++id) lengthen_tokens(id);
}

// One input of middling size shows how large a probe the time allows, and is not lost if it runs
// out.
void Prober::time_the_validator(ColumnId count) {
  if (validator_.is_timed() || step_of(count) != 1) return;
  const Value value = largest_affordable({}, count, kValuesForTiming);
  if (value > conjecture_.ranges[count].high && is_legal(count, value, Effort::quick))
    move_bound(count, conjecture_.ranges[count].high, value);
}

// Each value that a count bounds would need a large probe of its own. Most follow that count all
// the way, which one probe can show for them all.
void Prober::raise_references_together() {
  Conjecture hoped = conjecture_;
  Pins counts;
  std::vector<ColumnId> references;
  const LearnedRules rules = conjecture_.rules();
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    const std::vector<Limit>& ceilings = rules.ranges[id].ceilings;
    if (is_count(id) || ceilings.size() != 1 || !ceilings[0].base ||
        !settled_.contains(*ceilings[0].base) || !rules.ranges[id].keeps_high)
      continue;
    const Value high = counts[*ceilings[0].base] = rules.ranges[*ceilings[0].base].high;
    hoped.ranges[id].high = high + ceilings[0].offset;
    references.push_back(id);
  }
  if (references.size() < 2) return;
  for (const auto& [id, high] : counts) hoped.ranges[id].low = high;
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    ColumnRange& range = hoped.ranges[id];
    if (is_count(id) && has_bounds(table_.columns[id]) && !counts.contains(id))
      range.high = std::clamp(counts_tests(id) ? 1 : kRoundsOfReferences, range.low, range.high);
  }
  ProbeMaker maker(hoped);
  if (!maker.is_usable() || maker.least_values() > validator_.affordable(maker.least_values()))
    return;
  const auto made = maker.worst_case(0, generators::kFullSize, dice_);
  if (!made || !validator_.accepts(made->text, made->values)) return;
  const std::vector<Value>& literals = validator_.literals();
  for (const ColumnId id : references) {
    const auto field = hoped.field_of(id, maker.format());
    if (!field || made->input.columns[*field].empty()) continue;
    const Value shown = std::ranges::max(made->input.columns[*field]);
    const Value high = hoped.ranges[id].high;
    const auto literal = std::ranges::lower_bound(literals, shown);
    if (shown > high / 2 && (literal == literals.end() || *literal >= high))
      conjecture_.ranges[id].high = high;
  }
}

// Whether its rounds have counts of their own, which are then what makes an input large.
bool Prober::counts_tests(ColumnId id) const {
  for (ColumnId inner = 0; inner < table_.columns.size(); ++inner) {
    const Scope& scope = table_.scopes[table_.columns[inner].scope];
    if (scope.parent == 0 && scope.count && scope.count->form == Form::same &&
        scope.count->x == id && has_bounds(table_.columns[inner]) && is_count(inner))
      return true;
  }
  return false;
}

void Prober::probe_large() {
  is_large_ = true;
  most_values_ = static_cast<Value>(generators::kFullSize);
  // The count of vertices comes before that of edges, which it may hold back, and so on.
  for (const bool references : {false, true}) {
    if (references) raise_references_together();
    for (ColumnId id = 0; id < table_.columns.size(); ++id) {
      if (!has_bounds(table_.columns[id]) || !needs_large_inputs(id)) continue;
      if (references == (is_count(id) || conjecture_.rules().ranges[id].ceilings.empty())) continue;
      if (is_count(id)) time_the_validator(id);
      raise(id);
      settled_.insert(id);
    }
  }
  // A value that a later count bounds could not rise before it.
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    const std::set<ColumnId> related = conjecture_.related_to(id);
    if (has_bounds(table_.columns[id]) && !is_count(id) &&
        std::ranges::any_of(related, [&](ColumnId other) { return other > id && is_count(other); }))
      raise(id);
  }
  acceptance_ = learner_->learn(conjecture_);
  for (ScopeId scope = table_.scopes.size(); scope-- > 0;) find_shared_limits(scope);
  is_finished_ = true;
}

std::size_t Prober::count_stuck_numbers() const {
  std::size_t stuck = 0;
  for (ColumnId id = 0; id < table_.columns.size(); ++id) {
    const Column& column = table_.columns[id];
    const ColumnRange& range = conjecture_.ranges[id];
    if (column.is_scalar() && column.is_integer() && range.low == range.high) ++stuck;
  }
  return stuck;
}

// Then it may have been a rule, unknown or mistaken, that stopped the count short of its bound.
bool Prober::has_unlikely_bound(ColumnId id) const {
  const ColumnRange range = conjecture_.rules().ranges[id];
  if (!is_count(id) || !has_bounds(table_.columns[id]) || unbounded_.contains(id) ||
      range.low == range.high || !(range.ceilings.empty() || range.keeps_high))
    return false;
  // With no source to go by, only an unknown rule raises the doubt.
  if (validator_.literals().empty()) return acceptance_ < kGoodAcceptance;
  return std::ranges::none_of(likely_bounds(id), [&](Value likely) {
    return likely >= range.high - 1 && likely <= range.high + 1;
  });
}

std::optional<std::string> Prober::source() const {
  const auto format = conjecture_.parsed();
  if (!format || !std::ranges::all_of(
                     examples_, [&](const std::string& text) { return reads(*format, text); }))
    return std::nullopt;
  std::string text = format->source;
  const std::vector<std::string> names = choose_names(table_, conjecture_.rules());
  const auto name = [&](ColumnId id) {
    return names[id].empty() ? "the number of rounds" : names[id];
  };
  for (const ColumnId id : unbounded_) {
    text +=
        fmt::format("# guess: no upper bound was found for {}, which stays as in the examples{}\n",
                    name(id), is_count(id) && !counts_tests(id) ? kLargerMayBeLegal : "");
  }
  for (const ColumnId id : untried_)
    text += fmt::format(
        "# guess: the bound of {} is from the validator's source, and too large to try\n",
        name(id));
  if (acceptance_ < kGoodAcceptance) {
    text += fmt::format(
        "# guess: the validator has a rule that was not found, and rejects about {:.0f}% of the "
        "inputs\n",
        100 * (1 - acceptance_));
  }
  for (ColumnId id = 0; id < table_.columns.size() && is_finished_; ++id) {
    if (has_unlikely_bound(id)) {
      text += fmt::format("# guess: the bound of {} may be the doing of a rule{}\n", name(id),
                          kLargerMayBeLegal);
    }
  }
  return text;
}

}  // namespace refute::inference::probing
