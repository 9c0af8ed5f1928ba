#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "format/relations/aggregator.h"
#include "format/relations/layout.h"
#include "generators/building/progress.h"

namespace refute::generators {

// For each value of a run, the range that lets the later ones exist. Empty while all do.
struct Domains {
  Range at(std::size_t index, Range otherwise) const {
    return index - begin < ranges.size() ? ranges[index - begin] : otherwise;
  }

  std::size_t begin = 0;  // in the column
  std::vector<Range> ranges;
};

// The next value of a field is taken to lie in `range`.
struct Trial {
  FieldId field = SIZE_MAX;
  Range range;
};

// One relation in an input under construction. An instance is loaded as a range for each operand:
// one value where that is chosen, and otherwise whatever it may yet be.
class RelationView {
 public:
  using Operand = format::Operand;

  RelationView(const RelationPlan& planned, Progress& progress,
               const std::vector<Domains>& domains);

  void enter(BlockId block);
  // Some columns have been cut back.
  void rewind();

  // Works out what is known when the fields from `horizon` on are still to be chosen.
  void look(FieldId horizon, std::optional<Range> tried = {});
  // Lists the instances by the elements that they hold, if their positions are known.
  void index(std::span<const FieldId> run);
  std::size_t indexed() const { return indexed_; }

  // Each of these is false if there is no such instance, or if it may lack an element.
  bool load(std::size_t instance, const Trial& trial = {});
  // All instances at once, with ranges for the letters.
  bool load_any(const Trial& trial = {});

  // Of what is loaded.
  bool may_hold();
  bool narrow();
  // What `narrow` has left for the next value of the trial's field.
  Range left_for(const Trial& trial);
  // Where the loaded element lies in its column, if that is known.
  std::optional<std::size_t> place_of(std::size_t operand) const {
    if (offsets_[operand] < 0) return std::nullopt;
    return known_[operand].begin + static_cast<std::size_t>(offsets_[operand]);
  }

  // Loads each instance that the trial bears on, until `visit` returns false.
  template <class Visit>
  bool all_under(const Trial& trial, const Visit& visit) {
    if (!plan.takes_many_of(trial.field)) {
      look(trial.field, trial.range);
      return all_instances(visit);
    }
    if (sums_up(trial.field) && load_any(trial) && !visit()) return false;
    return all_at({trial.field, columns_[trial.field].size()}, trial, visit);
  }

  // The same for the indexed instances that hold one value.
  template <class Visit>
  bool all_at(format::Cell cell, const Trial& trial, const Visit& visit) {
    for (const std::size_t k : elements_) {
      const Known& known = known_[k];
      const std::size_t offset = cell.index - known.begin;
      if (operands[k].field != cell.field || offset >= known.first_instance.size()) continue;
      for (std::int32_t at = known.first_instance[offset]; at >= 0; at = known.next_instance[at]) {
        if (load(static_cast<std::size_t>(at), trial) && !visit()) return false;
      }
    }
    // An element such as p[p[i]] has no place in the index.
    for (const std::int32_t at : placed_late(cell)) {
      if (load(static_cast<std::size_t>(at), trial) && !visit()) return false;
    }
    return true;
  }

  // The same for every instance, as of the last `look`.
  template <class Visit>
  bool all_instances(const Visit& visit) {
    if (!plan.has_letters || !has_chosen_elements()) return !load_any() || visit();
    if (!can_enumerate_) return true;
    format::Instances instances(plan.relation, layouts_, values_);
    for (std::size_t done = 0; done < instances.size(); ++done, instances.advance()) {
      for (const auto& letter : instances.letters())
        ranges[letter.operand] = {values_[letter.operand], values_[letter.operand]};
      if (!gather(nullptr, {}) || visit()) continue;
      progress_.effort += done;
      return false;
    }
    return true;
  }

  // The value has been chosen, and may tell where other elements lie.
  void note_taken(format::Cell cell);

  bool picks_from(FieldId field) const;
  bool sums_up(FieldId field) const;
  bool knows_count_of(FieldId field) const;
  // The number that the next value of `field` should be a multiple of, for a gcd; or else 1.
  Value step_for(const Trial& trial);

  // The values of an element or aggregate that have been chosen.
  std::span<const Value> chosen(std::size_t operand) const;
  bool tallies(std::size_t operand) const { return known_[operand].aggregator.tallies(); }
  bool is_complete(std::size_t operand) const { return horizon_ >= plan.operands[operand].end; }
  Range outlook(std::size_t operand) const { return known_[operand].outlook; }
  const format::Layout& layout(std::size_t operand) const { return layouts_[operand]; }
  // Empty unless each operand that it mentions is one value.
  std::optional<Value> exact(const Expr& expr) const;

  const RelationPlan& plan;
  const std::vector<Operand>& operands;
  std::vector<Range> ranges;  // by operand

 private:
  struct Known {
    explicit Known(const Operand& operand) : aggregator(operand) {}

    std::size_t begin = 0;  // of its values in their column
    Range outlook;          // of a single value, or of each value that is still to come
    Range count;            // of an aggregate's values
    Range left;             // of those, after the chosen ones and the trial
    Value divisor = 0;      // the gcd of the chosen ones and the trial, if that is known
    bool is_laid_out = false;
    format::Aggregator aggregator;
    std::vector<std::int32_t> first_instance;  // by offset; -1 ends a list
    std::vector<std::int32_t> next_instance;   // by instance
  };

  bool gather(const std::int32_t* row, const Trial& trial);
  bool gather_element(std::size_t k, const Trial& trial);
  bool gather_aggregate(std::size_t k, const Trial& trial);
  // kUnknown if a subscript is not one value yet, and kAbsent if it names no position.
  std::int32_t find_offset(std::size_t k);
  bool has_chosen_elements() const;
  std::span<const std::int32_t> placed_late(format::Cell cell) const;
  void set(std::size_t k, Range range) {
    ranges[k] = range;
    values_[k] = range.low;
  }

  static constexpr std::int32_t kUnknown = -1;
  static constexpr std::int32_t kAbsent = -2;

  Progress& progress_;
  const std::vector<std::vector<Value>>& columns_;
  const std::vector<Domains>& domains_;
  FieldId horizon_ = 0;
  bool can_enumerate_ = false;
  bool has_gcd_ = false;
  std::vector<std::size_t> elements_;  // which operands are
  // All by operand.
  std::vector<Known> known_;
  std::vector<format::Layout> layouts_;
  std::vector<Value> values_;
  std::vector<std::int32_t> offsets_;
  std::vector<Value> first_letters_;
  std::vector<Range> scratch_;
  // For each instance and operand: an element's offset, or how far a letter is from its first.
  std::vector<std::int32_t> rows_;
  std::size_t indexed_ = 0;
  bool has_unplaced_ = false;
  std::map<std::pair<FieldId, std::size_t>, std::vector<std::int32_t>> placed_late_;
};

}  // namespace refute::generators
