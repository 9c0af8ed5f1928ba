#include "generators/relations/relation_keeper.h"

namespace refute::generators {
namespace {

// Enough if a fair share of the candidates is legal.
constexpr std::size_t kRandomCandidates = 16;

// Whether one of its subscripts is read after its values.
bool is_picked_later(const RelationPlan& planned, std::size_t element) {
  const std::vector<format::Operand>& operands = planned.relation.operands;
  for (const format::Subscript& subscript : operands[element].subscripts) {
    for (std::size_t k = 0; k < element; ++k) {
      if (operands[k].kind == format::Operand::Kind::single &&
          operands[k].field >= planned.operands[element].end &&
          format::mentions(subscript.value, k))
        return true;
    }
  }
  return false;
}

}  // namespace

RelationKeeper::RelationKeeper(Progress& progress, Strategy& strategy)
    : progress_(progress),
      strategy_(strategy),
      plan_(progress.plan),
      domains_(plan_.fields.size()),
      witnesses_(plan_.relations.size()) {
  progress_.relations = this;
  views_.reserve(plan_.relations.size());
  for (const RelationPlan& planned : plan_.relations) {
    RelationView& view = views_.emplace_back(planned, progress, domains_);
    for (std::size_t k = 0; k < planned.operands.size() && !planned.has_letters; ++k) {
      if (is_picked_later(planned, k))
        witnesses_[views_.size() - 1].emplace_back(progress, view, k);
    }
  }
}

RelationKeeper::~RelationKeeper() { progress_.relations = nullptr; }

void RelationKeeper::enter(BlockId block) {
  for (RelationView& view : views_) view.enter(block);
}

bool RelationKeeper::leave(BlockId block) {
  for (RelationView& view : views_) {
    if (!view.plan.is_tested_again || view.plan.relation.owner != block) continue;
    view.look(plan_.blocks[block].end);
    if (view.all_instances([&] { return view.may_hold(); })) continue;
    progress_.blame = view.plan.relation.where;
    return false;
  }
  return true;
}

void RelationKeeper::rewind() {
  for (RelationView& view : views_) view.rewind();
}

void RelationKeeper::take(FieldId field) {
  approved_ = {};
  for (const std::size_t index : plan_.fields[field].relations)
    views_[index].note_taken({field, progress_.input.columns[field].size() - 1});
}

bool RelationKeeper::allows(FieldId field, Range tried) {
  return (approved_.field == field && approved_.range == tried) ||
         allowed_by(plan_.fields[field].relations, {field, tried});
}

bool RelationKeeper::allowed_by(Views views, const Trial& trial) {
  for (const std::size_t index : views) {
    RelationView& view = views_[index];
    if (view.all_under(trial, [&] { return view.may_hold(); })) continue;
    progress_.blame = view.plan.relation.where;
    return false;
  }
  return true;
}

Range RelationKeeper::narrowed_by(Views views, Trial trial) {
  for (const std::size_t index : views) {
    RelationView& view = views_[index];
    const bool is_possible = view.all_under(trial, [&] {
      if (!view.narrow()) return false;
      trial.range = view.left_for(trial);
      return !is_empty(trial.range);
    });
    if (!is_possible) return kEmptyRange;
  }
  return trial.range;
}

Range RelationKeeper::domain(FieldId field, std::size_t cell) const {
  const Draft& draft = progress_.drafts[field];
  const Range wanted = domains_[field].at(draft.base + cell, draft.range);
  return cut_to(draft.range, wanted.low, wanted.high);
}

Value RelationKeeper::advise(FieldId field, Range& range, Value wish) {
  const FieldPlan& planned = plan_.fields[field];
  const std::size_t index = progress_.input.columns[field].size();
  approved_ = {};
  const Range wanted = domains_[field].at(index, range);
  if (const Range both = cut_to(range, wanted.low, wanted.high); !is_empty(both)) range = both;
  wish = short_of_next_link(field, range, clamp_to(range, wish));
  for (const std::size_t relation : planned.relations) {
    for (Witnesses& each : witnesses_[relation])
      wish = each.aim(field, range, wish, strategy_.replays());
  }
  if (allowed_by(planned.relations, {field, {wish, wish}})) {
    approved_ = {field, {wish, wish}};
    return wish;
  }
  if (const std::optional<Value> swapped = swap_with_later(field, range, wish)) return *swapped;
  const Value other = substitute(planned.relations, field, range, wish);
  if (planned.summed) pass_on(field, index - progress_.drafts[field].base + 1, Wide{wish} - other);
  return other;
}

Value RelationKeeper::substitute(Views views, FieldId field, Range& range, Value wish) {
  // A count may have to pass the size that is now assumed, which only `settle` can grant.
  const Range narrowed = narrowed_by(views, {field, range});
  if (is_empty(narrowed)) return wish;
  if (plan_.fields[field].use != Use::count) range = narrowed;
  const auto suits = [&](Wide candidate) {
    if (!contains(narrowed, candidate)) return false;
    const auto value = static_cast<Value>(candidate);
    if (!allowed_by(views, {field, {value, value}})) return false;
    approved_ = {field, {value, value}};
    return true;
  };
  // The nearest legal value, every time, would pile the wishes up on one edge.
  const auto redrawn = [&] {
    return narrowed.low == narrowed.high
               ? narrowed.low
               : strategy_.instead_of_bound(field, narrowed).value_or(clamp_to(narrowed, wish));
  };
  if (!contains(narrowed, wish)) {
    wish = clamp_to(narrowed, redrawn());
    if (suits(wish)) return wish;
  }
  Wide step = 1;
  for (const std::size_t index : views)
    step = std::max<Wide>(step, views_[index].step_for({field, narrowed}));
  const Wide below = wish - (wish % step + step) % step;
  const Wide inward =
      strategy_.replays() ? (wish > 0 ? -step : step) : progress_.dice.sign() * step;
  for (const Wide candidate : {below, below + inward, below - inward}) {
    if (candidate != wish && suits(candidate)) return static_cast<Value>(candidate);
  }
  // `count(a, x) > 0` asks for one of the values of a.
  std::span<const Value> counted;
  for (const std::size_t index : views) {
    const RelationView& view = views_[index];
    for (std::size_t k = 0; k < view.operands.size(); ++k) {
      const format::Operand& operand = view.operands[k];
      if (operand.symbol.op == Expr::Op::field &&
          view.operands[operand.symbol.field].field == field)
        counted = view.chosen(k);
    }
  }
  // `settle` finds the nearest legal value, which is what a replay and a count want.
  const bool may_stray = !strategy_.replays() && plan_.fields[field].use != Use::count;
  for (std::size_t attempt = 0; attempt < kRandomCandidates && (may_stray || !counted.empty());
       ++attempt) {
    const Wide candidate = !counted.empty() && attempt % 2 == 0
                               ? progress_.dice.pick(counted)
                               : uniform(progress_.dice, narrowed) / step * step;
    if (suits(candidate)) return static_cast<Value>(candidate);
  }
  return wish;
}

// Where other constraints have shaped the draft, its values are better moved than changed.
std::optional<Value> RelationKeeper::swap_with_later(FieldId field, Range range, Value wish) {
  const FieldPlan& planned = plan_.fields[field];
  Draft& draft = progress_.drafts[field];
  const std::size_t cell = progress_.input.columns[field].size() - draft.base;
  const bool is_shaped = planned.distinct || !planned.counted_symbols.empty();
  if (!is_shaped || planned.order != 0 || cell + 1 >= draft.values.size()) return std::nullopt;
  const std::size_t later = draft.values.size() - cell - 1;
  // Of a crowded permutation only the drafted values are left, so all of them are worth trying.
  const bool is_crowded = planned.distinct && span_of(draft.range) / 2 < draft.values.size();
  const std::size_t drawn = strategy_.replays() ? 0 : kRandomCandidates;
  const std::size_t tries = drawn + (is_crowded ? later : std::min(later, kRandomCandidates));
  for (std::size_t attempt = 0; attempt < tries; ++attempt, ++progress_.effort) {
    const std::size_t other =
        cell + 1 + (attempt < drawn ? progress_.dice.below(later) : attempt - drawn);
    const Value value = draft.values[other];
    if (value == wish || !contains(range, value) || !contains(domain(field, other), wish) ||
        !progress_.allows(field, {value, value})) {
      continue;
    }
    draft.values[other] = wish;
    return draft.values[cell] = value;
  }
  return std::nullopt;
}

// An end that leapt past the starts that are drafted would crowd all the later rounds together.
Value RelationKeeper::short_of_next_link(FieldId field, Range range, Value wish) {
  for (const Chain& chain : chains_) {
    if (chain.earlier != field) continue;
    const std::vector<Value>& links = progress_.drafts[chain.later].values;
    const std::size_t next =
        progress_.input.columns[field].size() - progress_.drafts[field].base + chain.distance;
    if (next >= links.size()) continue;
    const Wide link = links[next];
    const Range room = chain.rises ? Range{range.low, clamp_to(range, link - 1)}
                                   : Range{clamp_to(range, link + 1), range.high};
    if (!contains(room, wish))
      wish = clamp_to(room, strategy_.instead_of_bound(field, room).value_or(wish));
  }
  return wish;
}

void RelationKeeper::pass_on(FieldId field, std::size_t first, Wide amount) {
  std::vector<Value>& values = progress_.drafts[field].values;
  if (first >= values.size() || plan_.fields[field].distinct) return;
  for (std::size_t attempt = 0; attempt < kRandomCandidates && amount != 0; ++attempt) {
    const std::size_t cell = first + progress_.dice.below(values.size() - first);
    const Range range = domain(field, cell);
    if (is_empty(range) || !contains(range, values[cell])) continue;
    const Value old = std::exchange(values[cell], clamp_to(range, values[cell] + amount));
    amount -= Wide{values[cell]} - old;
  }
}

}  // namespace refute::generators
