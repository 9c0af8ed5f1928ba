#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "generators/building/strategy.h"
#include "generators/relations/witnesses.h"

namespace refute::generators {

// Makes a format's relations hold by construction. They share one keeper, as each narrows what the
// others can do. Like a Rule it works in two steps: it prepares the draft of a whole run, and then
// vets each value against the instances that hold it.
class RelationKeeper {
 public:
  RelationKeeper(Progress& progress, Strategy& strategy);
  RelationKeeper(const RelationKeeper&) = delete;
  RelationKeeper& operator=(const RelationKeeper&) = delete;
  ~RelationKeeper();

  void enter(BlockId block);
  // False if the finished round breaks a relation.
  bool leave(BlockId block);
  // Some columns have been cut back.
  void rewind();

  // The rules have reshaped the drafts of these fields. False if the run cannot be made legal.
  bool prepare(std::span<const FieldId> run, Shape shape);
  // The only cells of the array just prepared that need vetting, rising; empty if all do.
  std::optional<std::vector<std::size_t>> cells_to_vet(FieldId array);

  // Narrows `range`, and gives a value in it that is likelier to be legal than `wish`, unless that
  // is legal already.
  Value advise(FieldId field, Range& range, Value wish);
  // False if surely no value of `tried` lets the input go on.
  bool allows(FieldId field, Range tried);
  // The field's next value is in its column.
  void take(FieldId field);

 private:
  // A field that lies between two values of a rising or falling one, as r does in r[i] < l[i + 1].
  struct Chain {
    FieldId field;
    std::size_t view;
    std::size_t link;  // the operand that comes next
    bool rises;
  };
  using Views = std::span<const std::size_t>;

  bool allowed_by(Views views, const Trial& trial);
  // Also spares `allows` the same question.
  bool approves(Views views, FieldId field, Value value);
  std::optional<Value> search_tallies(Views views, FieldId field, Range range);
  Range narrowed_by(Views views, Trial trial);
  // After `wish` has been refused. It may be refused too.
  Value substitute(Views views, FieldId field, Range& range, Value wish);
  std::optional<Value> swap_with_later(FieldId field, Range range, Value wish);
  Value short_of_next_link(FieldId field, Range range, Value wish);
  // A drafted value has changed. Changes others, from `first` on, so that sums and counts stay.
  void make_up_for(FieldId field, std::size_t first, Value old, Value now);
  Range domain(FieldId field, std::size_t cell) const;

  // The steps of `prepare`, in prepare.cpp.
  void sort_chain(std::size_t index, std::span<const FieldId> run);
  bool limit_by_extremes(RelationView& view, std::span<const FieldId> run, std::size_t cells);
  bool propagate(Views views, std::span<const FieldId> run, std::size_t cells);
  bool pass_back(RelationView& view, std::span<const FieldId> run, std::size_t cells,
                 std::vector<bool>& changed);
  void fit_to_domains(FieldId field);
  void meet_aggregates(std::span<const FieldId> run);
  bool meet_aggregates_of(FieldId field, Views views);

  Progress& progress_;
  Strategy& strategy_;
  const Plan& plan_;
  std::vector<Domains> domains_;                   // by field
  std::vector<RelationView> views_;                // by relation
  std::vector<std::vector<Witnesses>> witnesses_;  // by relation
  std::vector<Chain> chains_;
  bool is_retrying_ = false;               // nothing has been prepared since the last dead end
  std::optional<FieldId> aggregates_met_;  // by the draft of this field as it stands
  Trial approved_;                         // by the latest `advise`
};

}  // namespace refute::generators
