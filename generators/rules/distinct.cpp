#include "generators/rules/key_set.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

// One bit for each value stays in the cache, where a set of millions of keys does not.
bool is_dense_without_repeats(const Draft& draft) {
  constexpr std::uint64_t kMostBitsPerValue = 64;
  if (span_of(draft.range) / kMostBitsPerValue >= draft.values.size()) return false;
  std::vector<bool> seen(span_of(draft.range) + 1);
  for (const Value value : draft.values) {
    auto bit = seen[span_of({draft.range.low, value})];
    if (bit) return false;
    bit = true;
  }
  return true;
}

class DistinctRule : public Rule {
 public:
  using Rule::Rule;

  void open() override { seen_.keep_first(0); }

  // Replaces only the repeats, and only once all the other rows have their place.
  bool reshape(RunShape shape, Source& /*source*/) override {
    const bool taken_whole = progress_.plan.fields[last_].draft_is_legal;
    if (taken_whole && is_dense_without_repeats(progress_.drafts[last_])) return true;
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
      replace(row, kPatience * (room / (room - seen_.size())));
    }
    if (!taken_whole) seen_.keep_first(taken);
    return true;
  }

  bool allows(FieldId field, Range trial) override {
    return field != last_ || trial.low != trial.high || !seen_.contains(key_with(trial.low));
  }

  void take(FieldId field) override {
    if (field == last_) seen_.insert(key_with(progress_.current[field]));
  }

  Wide mark() const override { return seen_.size(); }
  void rewind(Wide mark) override { seen_.keep_first(static_cast<std::size_t>(mark)); }

 private:
  // Times the draws that a free row is expected to need.
  static constexpr std::size_t kPatience = 32;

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
    constexpr Wide kPlenty = Wide{1} << 40;
    Wide rows = 1;
    for (const FieldId id : fields_) {
      rows = std::min(kPlenty, rows * (Wide{span_of(progress_.drafts[id].range)} + 1));
    }
    return static_cast<std::size_t>(rows);
  }

  // Looks ever farther from the repeat, so that small or crowded values stay so.
  void replace(std::size_t row, std::size_t tries) {
    constexpr std::size_t kNearTries = 8;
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

  KeySet seen_;
};

}  // namespace

std::unique_ptr<Rule> make_distinct_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<DistinctRule>(plan, progress);
}

}  // namespace refute::generators
