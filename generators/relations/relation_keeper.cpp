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
  is_retrying_ = true;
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
  if (approves(planned.relations, field, wish)) return wish;
  if (const std::optional<Value> swapped = swap_with_later(field, range, wish)) return *swapped;
  const Value other = substitute(planned.relations, field, range, wish);
  make_up_for(field, index - progress_.drafts[field].base + 1, wish, other);
  return other;
}

Value RelationKeeper::substitute(Views views, FieldId field, Range& range, Value wish) {
  // A count may have to pass the size that is now assumed, which only `settle` can grant.
  const Range narrowed = narrowed_by(views, {field, range});
  if (is_empty(narrowed)) return wish;
  if (plan_.fields[field].use != Use::count) range = narrowed;
  const auto suits = [&](Wide candidate) {
    return contains(narrowed, candidate) && approves(views, field, static_cast<Value>(candidate));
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
  if (const std::optional<Value> found = search_tallies(views, field, narrowed)) return *found;
  // `settle` finds the nearest legal value, which is what a replay and a count want.
  if (strategy_.replays() || plan_.fields[field].use == Use::count) return wish;
  for (std::size_t attempt = 0; attempt < kRandomCandidates; ++attempt) {
    const Wide candidate = uniform(progress_.dice, narrowed) / step * step;
    if (suits(candidate)) return static_cast<Value>(candidate);
  }
  return wish;
}

bool RelationKeeper::approves(Views views, FieldId field, Value value) {
  if (!allowed_by(views, {field, {value, value}})) return false;
  approved_ = {field, {value, value}};
  return true;
}

// `count(a, x) > 0` asks for one of the values of a, and `distinct(a) == m` for one that it lacks.
// No estimate leads to either. Each is drawn at random before all are tried in turn, so that
// using up n values costs n log n.
std::optional<Value> RelationKeeper::search_tallies(Views views, FieldId field, Range range) {
  std::optional<std::span<const Value>> listed;
  bool is_fixed = false;
  for (const std::size_t index : views) {
    const RelationView& view = views_[index];
    for (std::size_t k = 0; k < view.operands.size() && !is_fixed; ++k) {
      if (!view.tallies(k)) continue;
      listed = view.chosen(k);
      is_fixed = view.is_complete(k);
    }
  }
  if (!listed || plan_.fields[field].use == Use::count) return std::nullopt;
  const std::size_t size = listed->size();
  const bool is_narrow = span_of(range) / 2 <= size;
  const std::size_t count = is_narrow ? span_of(range) + 1 : std::max<std::size_t>(size, 1);
  for (std::size_t attempt = 0; attempt < 2 * count; ++attempt, ++progress_.effort) {
    const std::size_t at = attempt < count ? progress_.dice.below(count) : attempt - count;
    const Value value = is_narrow || size == 0 ? above(range.low, at) : (*listed)[at];
    if (contains(range, value) && approves(views, field, value)) return value;
    if (is_narrow || attempt >= kRandomCandidates) continue;
    if (const Value fresh = uniform(progress_.dice, range); approves(views, field, fresh))
      return fresh;
  }
  return std::nullopt;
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
    if (chain.field != field) continue;
    RelationView& view = views_[chain.view];
    const Draft& links = progress_.drafts[view.operands[chain.link].field];
    const Trial trial{field, range};
    view.all_at({field, progress_.input.columns[field].size()}, trial, [&] {
      const std::size_t next = view.place_of(chain.link).value_or(SIZE_MAX) - links.base;
      if (next >= links.values.size()) return true;
      const Value link = links.values[next];
      view.ranges[chain.link] = {link, link};
      Range room = view.narrow() ? view.left_for(trial) : kEmptyRange;
      // The chain has passed its draft already, and should climb no faster than it must.
      if (is_empty(room)) {
        const Value end = chain.rises ? range.low : range.high;
        room = {end, end};
      }
      if (!contains(room, wish))
        wish = clamp_to(room, strategy_.instead_of_bound(field, room).value_or(wish));
      return false;
    });
  }
  return wish;
}

void RelationKeeper::make_up_for(FieldId field, std::size_t first, Value old, Value now) {
  const FieldPlan& planned = plan_.fields[field];
  const auto is_counted = [&](Value value) {
    return std::ranges::count(planned.counted_symbols, value) > 0;
  };
  std::vector<Value>& values = progress_.drafts[field].values;
  if (first >= values.size() || planned.distinct || !(planned.summed || is_counted(old))) return;
  Wide amount = Wide{old} - now;
  for (std::size_t attempt = 0; attempt < kRandomCandidates && amount != 0; ++attempt) {
    const std::size_t cell = first + progress_.dice.below(values.size() - first);
    const Range range = domain(field, cell);
    if (!contains(range, values[cell]) || is_counted(values[cell])) continue;
    if (is_counted(old)) {
      if (!contains(range, old)) continue;
      values[cell] = old;
      return;
    }
    const Value before = std::exchange(values[cell], clamp_to(range, values[cell] + amount));
    amount -= Wide{values[cell]} - before;
  }
}

}  // namespace refute::generators
