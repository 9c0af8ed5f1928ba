#include "generators/strategies/edit.h"

#include "generators/shapes/orders.h"
#include "generators/shapes/self_similar.h"

namespace refute::generators {
namespace {

constexpr std::size_t kFewLetters = 6;

class EditPicker {
 public:
  EditPicker(const Plan& plan, const format::Input& input, const InputIndex& old,
             const format::Input& donor, bool may_grow, Dice& dice)
      : plan_(plan), old_(old), donor_(donor), may_grow_(may_grow), dice_(dice) {
    edit_.values = input;
  }

  Edit pick() && {
    using Self = EditPicker;
    // A search climbs by small steps; the rest are there to get it off a plateau.
    static constexpr Weighted<bool (Self::*)()> kSteps[] = {
        {&Self::change_values, 56},
        {&Self::resize, 15},
        {&Self::on_run<&Self::swap_values>, 7},
        {&Self::move_round, 5},
        {&Self::on_run<&Self::fill_stretch>, 3},
        {&Self::on_run<&Self::copy_stretch>, 3},
        {&Self::splice, 3},
        {&Self::on_run<&Self::reorder_stretch>, 2},
        {&Self::relate, 3},
        {&Self::on_run<&Self::replace_all>, 2},
        {&Self::on_run<&Self::redraw_field>, 1}};
    constexpr int kTries = 8;  // a step fails on an input that has nothing for it to change
    if (cut_one_from_another()) return std::move(edit_);
    for (int attempt = 0; attempt < kTries; ++attempt) {
      if ((this->*pick_weighted(kSteps, dice_))()) break;
    }
    return std::move(edit_);
  }

 private:
  std::vector<Value>& column(FieldId id) { return edit_.values.columns[id]; }

  // Half the time each value is equally likely, and half the time each field.
  template <class Test>
  std::optional<FieldId> pick_field(const Test& test) {
    const bool by_values = dice_.one_in(2);
    return pick_field_by_weight(edit_.values, dice_, [&](FieldId id) -> std::size_t {
      const bool is_measured = plan_.format.fields[id].role == format::Role::bag_size;
      if (span_of(plan_.declared[id]) == 0 || is_measured || !test(id)) return 0;
      return by_values ? column(id).size() : 1;
    });
  }

  // Its values can be moved about without changing any length.
  bool is_movable(FieldId id) const {
    return plan_.fields[id].use != Use::count &&
           plan_.format.fields[id].role == format::Role::printed;
  }

  // Takes the step on a field that has several values to move.
  template <bool (EditPicker::*step)(FieldId)>
  bool on_run() {
    const auto id = pick_field([&](FieldId f) { return is_movable(f) && column(f).size() > 1; });
    return id && (this->*step)(*id);
  }

  std::span<Value> pick_stretch(std::span<Value> values) {
    const std::size_t length = std::min(values.size(), 2 + dice_.logarithmic(values.size() - 1));
    return values.subspan(dice_.below(values.size() - length + 1), length);
  }

  bool change_values() {
    using enum Change::Kind;
    constexpr std::size_t kCounts[] = {1, 1, 1, 2, 2, 3};  // few, to stay near the input
    constexpr Weighted<Change::Kind> kOdds[] = {
        {redraw, 8}, {step, 4}, {leap, 2}, {bound, 2}, {set, 3}};
    for (std::size_t left = dice_.pick(kCounts); left > 0; --left) {
      const auto id = pick_field([&](FieldId f) { return plan_.fields[f].use != Use::count; });
      if (!id) return false;
      edit_.changes.push_back({*id, dice_.below(column(*id).size()), pick_weighted(kOdds, dice_),
                               dice_.pick(std::span(column(*id)))});
      // A letter that a string does not yet hold matches nothing.
      if (plan_.format.fields[*id].alphabet.size() > kFewLetters && dice_.one_in(2))
        edit_.changes.back().kind = set;
    }
    return true;
  }

  // One of the field's arrays; perhaps empty.
  std::span<Value> pick_array(FieldId id) {
    const std::size_t round = dice_.below(old_.rounds(plan_.format.fields[id].block).size());
    return std::span(column(id)).subspan(old_.first_cell(id, round), old_.shape(id, round).cells());
  }

  // Only some formats have such a pair, and the others keep their odds.
  bool cut_one_from_another() {
    constexpr std::size_t kStringOneIn = 8;
    constexpr std::size_t kNumbersOneIn = 32;
    const auto id = pick_field_by_weight(edit_.values, dice_,
                                         [&](FieldId f) { return plan_.fields[f].alike.size(); });
    if (!id || !dice_.one_in(plan_.fields[*id].use == Use::symbol ? kStringOneIn : kNumbersOneIn))
      return false;
    const FieldId other = dice_.pick(plan_.fields[*id].alike);
    if (column(other).empty()) return false;
    std::span<Value> from = pick_array(other);
    std::span<Value> to = pick_array(*id);
    if (dice_.one_in(2)) std::swap(from, to);
    if (from.empty() || to.empty()) return false;
    cut_from(std::vector(from.begin(), from.end()), to, dice_);
    return true;
  }

  bool resize() {
    constexpr std::size_t kCutOneIn = 3;         // larger inputs reach more of a program
    constexpr std::size_t kAtEndOneIn = 3;       // there, no other slice changes its position
    constexpr std::size_t kKeepLabelsOneIn = 8;  // a value that seems to point may be a mere number
    const auto id = pick_field([&](FieldId f) { return plan_.fields[f].use == Use::count; });
    if (!id) return false;
    const std::size_t index = dice_.below(column(*id).size());
    const Value count = column(*id)[index];
    const Range declared = plan_.declared[*id];
    const bool grow =
        may_grow_ && count < declared.high && (count == declared.low || !dice_.one_in(kCutOneIn));
    edit_.changes.push_back({*id, index, grow ? Change::Kind::grow : Change::Kind::cut});
    if (!dice_.one_in(kAtEndOneIn))
      edit_.pivot = dice_.up_to(static_cast<std::uint64_t>(std::max<Value>(0, count)));
    edit_.duplicate = dice_.one_in(2);
    edit_.renumber = !dice_.one_in(kKeepLabelsOneIn);
    return true;
  }

  bool swap_values(FieldId id) {
    const std::span<Value> ends = dice_.one_in(2) ? pick_stretch(column(id)) : column(id);
    const std::size_t first = dice_.below(ends.size());
    const std::size_t second = dice_.below(ends.size());
    std::swap(ends[first], ends[second]);
    return ends[first] != ends[second];
  }

  bool move_round() {
    const BlockId block = dice_.below(plan_.blocks.size());
    const std::optional<BlockId> parent = plan_.format.blocks[block].parent;
    if (!parent || !plan_.blocks[block].rounds || old_.rounds(*parent).size() == 0) return false;
    const Span rounds = old_.rounds(block, *parent, dice_.below(old_.rounds(*parent).size()));
    const std::size_t to = rounds.begin + dice_.below(rounds.size());
    const std::size_t from = rounds.begin + dice_.below(rounds.size());
    if (to == from) return false;
    edit_.move = RoundMove{block, to, from, !dice_.one_in(3)};
    return true;
  }

  bool fill_stretch(FieldId id) {
    const Value value = dice_.pick(std::span(column(id)));
    std::ranges::fill(pick_stretch(column(id)), value);
    return true;
  }

  // Forward, so that overlapping stretches make a period.
  bool copy_stretch(FieldId id) {
    const std::span<Value> from = pick_stretch(column(id));
    const std::size_t to = dice_.below(column(id).size() - from.size() + 1);
    for (std::size_t i = 0; i < from.size(); ++i) column(id)[to + i] = from[i];
    return true;
  }

  bool reorder_stretch(FieldId id) {
    const std::span<Value> stretch = dice_.one_in(4) ? column(id) : pick_stretch(column(id));
    const Order order = pick_order(dice_, plan_.fields[id].distinct);
    if (order == Order::as_drawn) std::ranges::reverse(stretch);
    arrange(stretch, order, stretch.size(), dice_);
    return true;
  }

  // Single values bring the rest of their rounds along.
  bool splice() {
    const auto id = pick_field([&](FieldId f) {
      return is_movable(f) && f < donor_.columns.size() && !donor_.columns[f].empty();
    });
    if (!id) return false;
    const std::size_t ours = column(*id).size();
    const std::size_t theirs = donor_.columns[*id].size();
    const std::size_t length = 1 + dice_.below(std::min(ours, theirs));
    const std::size_t to = dice_.below(ours - length + 1);
    const std::size_t from = to + length <= theirs ? to : dice_.below(theirs - length + 1);
    const format::Field& lead = plan_.format.fields[*id];
    for (FieldId other = 0; other < plan_.fields.size(); ++other) {
      const format::Field& field = plan_.format.fields[other];
      const bool same_round = field.block == lead.block && field.dimensions.empty() &&
                              lead.dimensions.empty() && plan_.fields[other].repeated;
      if (other != *id && !(same_round && is_movable(other))) continue;
      for (std::size_t i = 0; i < length; ++i) {
        column(other)[to + i] = donor_.columns[other][from + i];
      }
    }
    return true;
  }

  bool relate() {
    const std::optional<Change> change = pick_relation(plan_, edit_.values, old_, dice_);
    if (change) edit_.changes.push_back(*change);
    return change.has_value();
  }

  // Equal values stay equal.
  bool replace_all(FieldId id) {
    if (!plan_.fields[id].steady) return false;
    const Value chosen = dice_.pick(std::span(column(id)));
    const Range declared = plan_.declared[id];
    const Value options[] = {clamp_to(declared, Wide{chosen} + dice_.sign()),
                             std::ranges::min(column(id)), std::ranges::max(column(id))};
    const Value fresh = dice_.pick(options);
    std::ranges::replace(column(id), chosen, fresh);
    return fresh != chosen;
  }

  bool redraw_field(FieldId id) {
    edit_.redrawn = id;
    return true;
  }

  const Plan& plan_;
  const InputIndex& old_;
  const format::Input& donor_;
  bool may_grow_;
  Dice& dice_;
  Edit edit_;
};

}  // namespace

Edit pick_edit(const Plan& plan, const format::Input& input, const InputIndex& old,
               const format::Input& donor, bool may_grow, Dice& dice) {
  return EditPicker(plan, input, old, donor, may_grow, dice).pick();
}

}  // namespace refute::generators
