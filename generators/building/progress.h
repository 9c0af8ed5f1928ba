#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "format/input.h"
#include "generators/planning/plan.h"
#include "generators/ranges.h"

namespace refute::generators {

// The values wished for a run, before they are checked one by one.
struct Draft {
  std::vector<Value> values;  // empty if there is no draft
  std::size_t base = 0;       // where the run starts in the column
  std::size_t row_length = 0;
  Range range;
};

class RelationKeeper;

// An input under construction, and what can be foreseen of its rest.
class Progress {
 public:
  Progress(const Plan& of, Dice& with);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // The declared bounds, given the values so far. Empty if they overflow.
  Range bounds(FieldId field) const { return current_bounds(plan.format.fields[field], current); }

  // Holds what `formula` may come to, when the fields from `field` on are still to be chosen, and
  // that one perhaps from `tried`.
  Range estimate(const Formula& formula, FieldId field, std::optional<Range> tried = {});

  // How many more values `field` takes in this round of `scope`, after the one being chosen.
  Range values_left(FieldId field, BlockId scope);

  // The part of `range` that the rules leave for the next value of `field`.
  Range narrow(FieldId field, Range range);

  // False if surely no value of `tried`, which is narrowed already, lets the input go on.
  bool allows(FieldId field, Range tried);
  bool allows(const Condition& condition, FieldId field, Range tried);

  // A value of `range` near `wish` that lets the input go on. Adds its probes to `effort`.
  std::optional<Value> settle(FieldId field, Range range, Value wish);

  // Changes the drafted strings of `field` that would not be read back as they were printed: those
  // that start or end with a space, or that spell the line that ends their repeat.
  void make_readable(FieldId field);

  const Plan& plan;
  Dice& dice;
  format::Input input;
  std::vector<Value> current;
  std::vector<Draft> drafts;
  std::vector<std::unique_ptr<Rule>> rules;
  RelationKeeper* relations = nullptr;  // while an input of a format with relations is built
  std::vector<Value> rounds_left;       // for each block
  Value cells_left = 0;                 // of the array being filled
  // Counts that are still to be chosen are taken to lie here, as far as their bounds allow.
  Range later_counts = kAllValues;
  format::Location blame;  // what last refused a value
  std::size_t effort = 0;  // probes and discarded values

 private:
  bool allows_element(const Condition& condition, FieldId field, Range tried);
  Range foresee(FieldId field) const;

  std::vector<Range> ranges_;
};

// Changes Progress::later_counts while it lives.
class Assumption {
 public:
  Assumption(Progress& progress, Range later_counts)
      : progress_(progress), before_(std::exchange(progress.later_counts, later_counts)) {}
  Assumption(const Assumption&) = delete;
  Assumption& operator=(const Assumption&) = delete;
  ~Assumption() { progress_.later_counts = before_; }

 private:
  Progress& progress_;
  Range before_;
};

}  // namespace refute::generators
