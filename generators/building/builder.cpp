#include "generators/building/builder.h"

#include <utility>
#include <variant>

#include "format/listed.h"
#include "generators/building/long_integers.h"
#include "generators/relations/relation_keeper.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

constexpr int kLineTries = 24;  // a line is cheap to make again
constexpr int kRoundTries = 4;  // each of its lines has had its own tries
// A relation may rule out half of the counts without saying which, in each of many rounds.
constexpr int kRelatedRoundTries = 24;
// Probes and discarded values that one input may cost: a few milliseconds, and more as it grows.
constexpr std::size_t kBaseEffort = 100'000;
constexpr std::size_t kEffortPerValue = 128;

class Builder {
 public:
  Builder(Progress& progress, Strategy& strategy, Audit* audit)
      : progress_(progress),
        plan_(progress.plan),
        columns_(progress.input.columns),
        strategy_(strategy),
        audit_(audit),
        can_fail_(!plan_.rules.empty() || !plan_.conditions.empty() || !plan_.relations.empty()) {
    if (!plan_.relations.empty()) relations_.emplace(progress, strategy);
  }

  Built run() {
    progress_.later_counts.high = strategy_.largest_count();
    strategy_.enter(0, 0, 1);
    const bool complete = block(0, false);
    Built built{.work = progress_.effort + made_};
    if (!complete) {
      built.blame = progress_.blame;
    } else if (!format::validate(plan_.format, progress_.input)) {
      built.input = std::move(progress_.input);
    }
    return built;
  }

 private:
  bool block(BlockId id, bool again) {
    for (const std::size_t rule : plan_.blocks[id].rules) progress_.rules[rule]->open();
    if (relations_) relations_->enter(id);
    for (const format::Statement& statement : plan_.format.blocks[id].statements) {
      const auto make = [&](bool retrying) {
        return std::visit([&](const auto& s) { return this->visit(s, again || retrying); },
                          statement);
      };
      // A repeat retries its own rounds, and a step has nothing to choose.
      const bool once = std::holds_alternative<format::Repeat>(statement) ||
                        std::holds_alternative<format::BagStep>(statement);
      if (!(once ? make(false) : attempt(id, kLineTries, make))) return false;
    }
    return !relations_ || relations_->leave(id);
  }

  // Undoes what a failed `make` did to the block's fields and to the rules, and calls it again.
  template <class Make>
  bool attempt(BlockId id, int tries, const Make& make) {
    if (!can_fail_) return make(false);
    const BlockPlan& block = plan_.blocks[id];
    const std::size_t saved = marks_.size();
    const std::size_t made = made_;
    for (FieldId f = block.start; f < block.end; ++f) marks_.push_back(columns_[f].size());
    for (const auto& rule : progress_.rules) marks_.push_back(rule->mark());
    bool done = make(false);
    while (!done && --tries > 0 && !exhausted()) {
      if (relations_) most_made_ = std::max(most_made_, made_);
      auto mark = marks_.begin() + static_cast<std::ptrdiff_t>(saved);
      for (FieldId f = block.start; f < block.end; ++f) {
        columns_[f].resize(static_cast<std::size_t>(*mark++));
      }
      for (const auto& rule : progress_.rules) rule->rewind(*mark++);
      if (relations_) relations_->rewind();
      progress_.effort += 1 + kEffortPerValue / 4 * (std::exchange(made_, made) - made);
      done = make(true);
    }
    marks_.resize(saved);
    return done;
  }

  bool exhausted() const {
    return progress_.effort > kBaseEffort + kEffortPerValue * std::max(made_, most_made_);
  }

  bool visit(const format::Line& line, bool again) {
    return std::ranges::all_of(line.items, [&](const auto& item) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id == nullptr) return true;
      return plan_.format.fields[*id].dimensions.empty() ? single(*id, again) : array(*id);
    });
  }

  bool visit(const format::BagStep& step, bool /*again*/) {
    if (plan_.bag_rule && !progress_.rules[*plan_.bag_rule]->perform(step)) return false;
    if (!step.size) return true;
    const Value size = progress_.current[*step.size];
    return grant(*step.size, {size, size}, size);
  }

  bool visit(const format::Choice& choice, bool again) {
    if (!single(choice.selector, again)) return false;
    const BlockId kind = choice.kinds[static_cast<std::size_t>(progress_.current[choice.selector])];
    strategy_.enter(kind, 0, 1);
    return block(kind, again);
  }

  bool visit(const format::Repeat& repeat, bool again) {
    if (repeat.hidden_count && !single(*repeat.hidden_count, again)) return false;
    const auto rounds = format::positions_of(repeat.extent, progress_.current);
    if (!rounds || !has_room(rounds->count)) return refuse(repeat.extent.length.where);
    const auto count = static_cast<std::size_t>(rounds->count);
    progress_.rounds_left[repeat.body] = 0;
    if (!draft(plan_.blocks[repeat.body].run_fields, {1, count})) return false;
    // One statement has its own tries.
    const bool retried = plan_.format.blocks[repeat.body].statements.size() > 1 || relations_;
    const int tries = relations_ ? kRelatedRoundTries : kRoundTries;
    for (Value round = 0; round < rounds->count; ++round) {
      ++made_;
      const auto make = [&](bool retrying) {
        progress_.rounds_left[repeat.body] = rounds->count - 1 - round;
        place(repeat.extent, rounds->first + round);
        strategy_.enter(repeat.body, static_cast<std::size_t>(round), count);
        return block(repeat.body, retrying);
      };
      if (!(retried ? attempt(repeat.body, tries, make) : make(false))) return false;
    }
    return true;
  }

  bool draft(std::span<const FieldId> fields, Shape shape) {
    for (const FieldId id : fields) {
      const FieldPlan& field = plan_.fields[id];
      Draft& run = progress_.drafts[id];
      run.base = columns_[id].size();
      run.row_length = shape.columns;
      if (field.edge_end) continue;  // its rule drafts both ends
      run.values.clear();
      if (!field.steady || field.use == Use::count || shape.cells() == 0) continue;
      run.range = progress_.bounds(id);
      if (!is_empty(run.range)) strategy_.draft(id, run.range, shape, run.values);
      for (Value& value : run.values) value = std::clamp(value, run.range.low, run.range.high);
      progress_.make_readable(id);
      if (!fit_long_draft(progress_, id)) return refuse(plan_.format.fields[id].where);
    }
    for (std::size_t index = 0; index < plan_.rules.size(); ++index) {
      const RulePlan& rule = plan_.rules[index];
      if (!std::ranges::binary_search(fields, std::ranges::min(rule.fields))) continue;
      if (!progress_.rules[index]->reshape(shape, strategy_)) return refuse(rule.where);
    }
    return !relations_ || relations_->prepare(fields, shape);
  }

  bool single(FieldId id, bool again) {
    const Range range = progress_.bounds(id);
    if (is_empty(range)) return refuse(plan_.format.fields[id].where);
    const bool improvise = again && !plan_.fields[id].edge_end;
    return grant(id, range, improvise ? strategy_.another(id, range) : wish(id, range, {1, 1}, 0));
  }

  bool array(FieldId id) {
    const format::Field& field = plan_.format.fields[id];
    const bool grid = field.dimensions.size() == 2;
    const auto rows = grid ? format::positions_of(field.dimensions[0], progress_.current)
                           : format::Positions{0, 1};
    const auto cells = format::positions_of(field.dimensions.back(), progress_.current);
    if (!rows || !cells || !has_room(Wide{rows->count} * std::max<Value>(cells->count, 1))) {
      return refuse(field.where);
    }
    const Shape shape{static_cast<std::size_t>(rows->count),
                      static_cast<std::size_t>(cells->count)};
    progress_.cells_left = 0;
    if (!draft({&id, 1}, shape)) return false;
    if (take_whole_draft(id)) return true;
    if (const auto vetted = relations_ ? relations_->cells_to_vet(id) : std::nullopt)
      return take_draft_but(id, shape, *vetted);
    progress_.cells_left = rows->count * cells->count;
    std::size_t cell = 0;
    for (Value row = 0; row < rows->count; ++row) {
      if (grid) place(field.dimensions[0], rows->first + row);
      for (Value column = 0; column < cells->count; ++column) {
        place(field.dimensions.back(), cells->first + column);
        if (!element(id, shape, cell++)) return false;
      }
    }
    return true;
  }

  bool take_whole_draft(FieldId id) {
    const std::vector<Value>& values = progress_.drafts[id].values;
    if (values.empty() || !plan_.fields[id].draft_is_legal) return false;
    columns_[id].insert(columns_[id].end(), values.begin(), values.end());
    made_ += values.size();
    return true;
  }

  bool take_draft_but(FieldId id, Shape shape, const std::vector<std::size_t>& vetted) {
    const Draft& run = progress_.drafts[id];
    const auto copy_up_to = [&](std::size_t cell) {
      const auto values = std::span(run.values).first(cell).subspan(columns_[id].size() - run.base);
      columns_[id].insert(columns_[id].end(), values.begin(), values.end());
      made_ += values.size();
      progress_.cells_left = static_cast<Value>(shape.cells() - cell);
    };
    for (const std::size_t cell : vetted) {
      copy_up_to(cell);
      if (!element(id, shape, cell)) return false;
    }
    copy_up_to(shape.cells());
    return true;
  }

  bool element(FieldId id, Shape shape, std::size_t cell) {
    const FieldPlan& field = plan_.fields[id];
    --progress_.cells_left;
    for (const FieldId other : field.partners) {
      progress_.current[other] = columns_[other][columns_[id].size()];
    }
    const Draft& run = progress_.drafts[id];
    const Range range = field.edge_end || run.values.empty() ? progress_.bounds(id) : run.range;
    if (is_empty(range)) return refuse(plan_.format.fields[id].where);
    return grant(id, range, wish(id, range, shape, cell));
  }

  Value wish(FieldId id, Range range, Shape shape, std::size_t cell) {
    const Draft& run = progress_.drafts[id];
    const std::size_t index = columns_[id].size() - run.base;
    return index < run.values.size() ? run.values[index] : strategy_.wish(id, range, shape, cell);
  }

  bool grant(FieldId id, Range range, Value wished) {
    const bool is_related =
        !plan_.fields[id].relations.empty() || !plan_.fields[id].supports.empty();
    if (is_related) wished = progress_.relations->advise(id, range, wished);
    if (const format::Field& field = plan_.format.fields[id]; !field.listed.empty()) {
      wished = format::round_to_listed(field, clamp_to(range, wished), range, progress_.current);
    }
    if (plan_.bag_rule && plan_.fields[id].steered) {
      const auto steered = progress_.rules[*plan_.bag_rule]->steer(id, range, wished, strategy_);
      if (!steered) return false;
      wished = *steered;
    }
    std::optional<Value> value = clamp_to(range, wished);
    if (is_related || is_watched(id)) {
      if (audit_ != nullptr) record(id, *value);
      value = progress_.settle(id, range, wished);
      if (!value || exhausted()) return false;
      if (*value != clamp_to(range, wished)) value = reconsidered(id, range, wished, *value);
    }
    progress_.current[id] = *value;
    columns_[id].push_back(*value);
    ++made_;
    for (const std::size_t rule : plan_.fields[id].rules) progress_.rules[rule]->take(id);
    if (is_related) progress_.relations->take(id);
    return true;
  }

  // Taking the nearest legal value every time would pile a strategy's wishes up on one edge.
  Value reconsidered(FieldId id, Range range, Value wished, Value nearest) {
    if (!progress_.drafts[id].values.empty()) return nearest;
    (nearest < wished ? range.high : range.low) = nearest;
    const std::optional<Value> second = strategy_.instead_of_bound(id, range);
    return second ? progress_.settle(id, range, *second).value_or(nearest) : nearest;
  }

  void record(FieldId id, Value wished) {
    for (const std::size_t index : plan_.fields[id].conditions) {
      const Condition& condition = plan_.conditions[index];
      if (condition.test.reads.back() != id) continue;
      ++audit_->tested[index];
      if (!progress_.allows(condition, id, {wished, wished})) ++audit_->refused[index];
    }
  }

  bool is_watched(FieldId id) const {
    return !plan_.fields[id].rules.empty() || !plan_.fields[id].conditions.empty();
  }

  bool has_room(Wide values) const { return made_ + values <= kMostBuiltValues; }

  void place(const format::Extent& extent, Value position) {
    if (extent.position) progress_.current[*extent.position] = position;
  }

  bool refuse(format::Location where) {
    progress_.blame = where;
    return false;
  }

  Progress& progress_;
  const Plan& plan_;
  std::vector<std::vector<Value>>& columns_;
  Strategy& strategy_;
  Audit* audit_;
  bool can_fail_;
  std::vector<Wide> marks_;  // of the attempts under way: column sizes, then the rules' marks
  std::optional<RelationKeeper> relations_;
  // A relation may come to a dead end at the last of many values, which earns a few more tries.
  std::size_t most_made_ = 0;
  std::size_t made_ = 0;  // values and rounds
};

}  // namespace

Built build(Progress& progress, Strategy& strategy, Audit* audit) {
  return Builder(progress, strategy, audit).run();
}

}  // namespace refute::generators
