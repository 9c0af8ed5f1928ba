// What is done for a whole run before its values are chosen one by one.
#include <numeric>

#include "generators/relations/relation_keeper.h"

namespace refute::generators {
namespace {

// Up to here, values that leap ahead leave the rest enough room, and show orders that sorting
// hides.
constexpr std::size_t kShortChain = 8;

bool is_element_in(const format::Operand& operand, std::span<const FieldId> run) {
  return operand.kind == format::Operand::Kind::element &&
         std::ranges::count(run, operand.field) > 0;
}

// Sorts the values that lie a multiple of `distance` apart.
void sort_every(std::vector<Value>& values, std::size_t distance, bool rises) {
  std::vector<Value> taken;
  for (std::size_t first = 0; first < std::min(distance, values.size()); ++first) {
    taken.clear();
    for (std::size_t at = first; at < values.size(); at += distance) taken.push_back(values[at]);
    std::ranges::sort(taken);
    if (!rises) std::ranges::reverse(taken);
    for (std::size_t k = 0; k < taken.size(); ++k) values[first + k * distance] = taken[k];
  }
}

// Whether the loaded test lets `upper` lie far above `lower`, and never below it.
bool keeps_order(RelationView& view, std::size_t lower, std::size_t upper, Range all) {
  const auto passes = [&](Value low, Value high) {
    view.ranges[lower] = {low, low};
    view.ranges[upper] = {high, high};
    return estimate_of(view.plan.relation.test, view.ranges) != kSurelyFalse;
  };
  return all.low < all.high && passes(all.low, all.high) && !passes(all.high, all.low) &&
         !passes(middle_of(all) + 1, middle_of(all));
}

// Whether no instance narrows anything until some other does: they are all alike, and one does not.
bool is_idle(RelationView& view, std::span<const FieldId> run) {
  for (std::size_t k = 0; k < view.operands.size(); ++k) {
    const format::Operand& operand = view.operands[k];
    const bool differs = operand.kind == format::Operand::Kind::letter
                             ? format::mentions(view.plan.relation.test, k)
                             : operand.kind == format::Operand::Kind::element &&
                                   !is_element_in(operand, run) && !view.chosen(k).empty();
    if (differs) return false;
  }
  if (!view.load(view.indexed() - 1)) return true;
  const std::vector<Range> before = view.ranges;
  return view.narrow() && view.ranges == before;
}

}  // namespace

bool RelationKeeper::prepare(std::span<const FieldId> run, Shape shape) {
  aggregates_met_.reset();
  std::vector<std::size_t> views;
  for (const FieldId id : run) {
    domains_[id].ranges.clear();
    std::erase_if(chains_, [&](const Chain& chain) { return chain.field == id; });
  }
  for (std::size_t index = 0; index < views_.size(); ++index) {
    for (const FieldId id : run) {
      if (!views_[index].plan.takes_many_of(id)) continue;
      for (Witnesses& each : witnesses_[index]) each.forget();
      const FieldPlan& field = plan_.fields[id];
      const bool is_bound =
          std::ranges::count(field.relations, index) + std::ranges::count(field.supports, index) >
          0;
      if (is_bound && (views.empty() || views.back() != index)) views.push_back(index);
    }
  }
  if (views.empty() || shape.cells() == 0) return true;
  // The same draft would come to the same dead end, with the same few values left over.
  if (std::exchange(is_retrying_, false) && !strategy_.replays()) {
    for (const FieldId id : run) {
      const FieldPlan& field = plan_.fields[id];
      if (field.distinct && field.rules.size() == 1)
        progress_.dice.shuffle(progress_.drafts[id].values);
    }
  }
  const bool is_array = !plan_.format.fields[run[0]].dimensions.empty();
  const FieldId horizon =
      is_array ? run[0] : plan_.blocks[plan_.fields[run[0]].run.value_or(0)].start;
  const auto look = [&] {
    for (const std::size_t index : views) views_[index].look(horizon);
  };
  {
    const Assumption any_size(progress_, kAllValues);
    look();
    for (const std::size_t index : views) views_[index].index(run);
    for (const std::size_t index : views) sort_chain(index, run);
    if (!propagate(views, run, shape.cells())) return false;
  }
  for (const FieldId id : run) fit_to_domains(id);
  for (const std::size_t index : views) {
    for (Witnesses& each : witnesses_[index]) {
      if (std::ranges::count(run, each.field()) > 0) each.plant(strategy_.replays());
    }
  }
  // A later count that follows an aggregate should stay within the size, if it can.
  look();
  meet_aggregates(run);
  const Assumption any_size(progress_, kAllValues);
  look();
  return true;
}

// Values that must keep rising would otherwise reach the top within a few steps, and stay there.
void RelationKeeper::sort_chain(std::size_t index, std::span<const FieldId> run) {
  RelationView& view = views_[index];
  if (strategy_.replays() || view.plan.is_support || !view.plan.has_letters ||
      view.indexed() == 0 || !view.load(0))
    return;
  std::vector<std::pair<std::size_t, std::size_t>> cells;  // each with its operand
  for (std::size_t k = 0; k < view.operands.size(); ++k) {
    if (!is_element_in(view.operands[k], run)) continue;
    const std::optional<std::size_t> place = view.place_of(k);
    const FieldId id = view.operands[k].field;
    if (!place || *place < progress_.drafts[id].base || plan_.fields[id].edge_end) return;
    cells.emplace_back(*place - progress_.drafts[id].base, k);
  }
  std::ranges::sort(cells);
  if (cells.size() < 2) return;
  const auto field_of = [&](const auto& cell) { return view.operands[cell.second].field; };
  const auto [last_cell, link] = cells.back();
  const FieldId linked = field_of(cells.back());
  // Of several earlier values, as in t[i] + l[i] <= t[i + 1], the one of the same field leads.
  auto leader = std::ranges::find(cells, linked, field_of);
  if (leader->second == link) leader = cells.begin();
  if (leader->first == last_cell) return;
  const Range all = view.ranges[leader->second];
  const bool rises = keeps_order(view, leader->second, link, all);
  if (!rises && !keeps_order(view, link, leader->second, all)) return;
  Draft& earlier = progress_.drafts[field_of(*leader)];
  Draft& later = progress_.drafts[linked];
  const std::size_t size = later.values.size();
  if (size <= kShortChain && progress_.dice.one_in(3)) return;
  if (&earlier != &later && earlier.values.size() == size && earlier.range == later.range) {
    std::vector<Value> both = earlier.values;
    both.insert(both.end(), later.values.begin(), later.values.end());
    sort_every(both, 1, rises);
    for (std::size_t round = 0; round < size; ++round) {
      later.values[round] = both[2 * round];
      earlier.values[round] = both[2 * round + 1];
    }
    return;
  }
  sort_every(later.values, last_cell - leader->first, rises);
  for (const auto& cell : cells) {
    if (field_of(cell) != linked) chains_.push_back({field_of(cell), index, link, rises});
  }
}

// What limits the max or the min of a field limits each of its values. True if anything does.
bool RelationKeeper::limit_by_extremes(RelationView& view, std::span<const FieldId> run,
                                       std::size_t cells) {
  bool limits = false;
  for (std::size_t k = 0; k < view.operands.size(); ++k) {
    const format::Operand& operand = view.operands[k];
    if (!operand.needs_a_value() || std::ranges::count(run, operand.field) == 0 ||
        !view.load_any() || !view.narrow())
      continue;
    Range left = view.outlook(k);
    if (operand.kind == format::Operand::Kind::max)
      left.high = std::min(left.high, view.ranges[k].high);
    if (operand.kind == format::Operand::Kind::min)
      left.low = std::max(left.low, view.ranges[k].low);
    if (left == view.outlook(k) || is_empty(left)) continue;
    Domains& domains = domains_[operand.field];
    if (domains.ranges.empty())
      domains = {progress_.drafts[operand.field].base, std::vector(cells, left)};
    for (Range& range : domains.ranges)
      range = {clamp_to(left, range.low), clamp_to(left, range.high)};
    limits = true;
  }
  return limits;
}

// Goes from the last value to the first, so that each leaves room for those after it.
bool RelationKeeper::propagate(Views views, std::span<const FieldId> run, std::size_t cells) {
  std::vector<bool> changed;
  const bool has_elements =
      std::ranges::any_of(views, [&](std::size_t index) { return views_[index].indexed() > 0; });
  for (const std::size_t index : views) {
    if (has_elements && limit_by_extremes(views_[index], run, cells)) changed.assign(cells, true);
  }
  for (const std::size_t index : views) {
    RelationView& view = views_[index];
    if (view.indexed() == 0 || is_idle(view, run)) continue;
    changed.resize(cells);
    if (view.indexed() >= cells / 2) {
      changed.assign(cells, true);
      continue;
    }
    for (std::size_t instance = 0; instance < view.indexed(); ++instance) {
      if (view.load(instance) && !pass_back(view, run, cells, changed)) return false;
    }
  }
  for (std::size_t cell = changed.size(); cell-- > 0;) {
    if (!changed[cell]) continue;
    for (auto id = run.rbegin(); id != run.rend(); ++id) {
      for (const std::size_t index : views) {
        RelationView& view = views_[index];
        const auto visit = [&] { return pass_back(view, run, cells, changed); };
        if (!view.all_at({*id, progress_.drafts[*id].base + cell}, {}, visit)) return false;
      }
    }
  }
  return true;
}

// Narrows the domains of the loaded instance.
bool RelationKeeper::pass_back(RelationView& view, std::span<const FieldId> run, std::size_t cells,
                               std::vector<bool>& changed) {
  progress_.blame = view.plan.relation.where;
  if (!view.narrow()) return false;
  for (std::size_t k = 0; k < view.operands.size(); ++k) {
    if (!is_element_in(view.operands[k], run)) continue;
    const FieldId id = view.operands[k].field;
    const std::size_t base = progress_.drafts[id].base;
    const std::size_t cell = view.place_of(k).value_or(SIZE_MAX) - base;
    if (cell >= cells) continue;
    Domains& domains = domains_[id];
    const Range before = domains.at(base + cell, view.outlook(k));
    const Range after = cut_to(before, view.ranges[k].low, view.ranges[k].high);
    if (is_empty(after)) return false;
    if (after == before) continue;
    if (domains.ranges.empty()) domains = {base, std::vector(cells, before)};
    domains.ranges[cell] = after;
    changed[cell] = true;
  }
  return true;
}

void RelationKeeper::fit_to_domains(FieldId field) {
  constexpr std::size_t kLapsOfSearch = 8;  // through the draft, for all its values together
  const FieldPlan& planned = plan_.fields[field];
  std::vector<Value>& values = progress_.drafts[field].values;
  if (domains_[field].ranges.empty() || planned.edge_end) return;
  const bool is_shaped =
      planned.order == 0 && (planned.distinct || !planned.counted_symbols.empty());
  std::size_t steps_left = is_shaped ? kLapsOfSearch * values.size() : 0;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (contains(domains_[field].ranges[cell], values[cell])) continue;
    const Range range = domain(field, cell);
    if (is_empty(range)) continue;
    const std::size_t start = strategy_.replays() ? cell : progress_.dice.below(values.size());
    for (std::size_t step = 0; step < values.size() && steps_left > 0; ++step, --steps_left) {
      const std::size_t other = (start + step) % values.size();
      if (!contains(range, values[other])) continue;
      const Range there = domain(field, other);
      const bool is_still_to_fit = other > cell && !contains(there, values[other]);
      if (!is_still_to_fit && !contains(there, values[cell])) continue;
      std::swap(values[cell], values[other]);
      break;
    }
    const Value old = std::exchange(values[cell], clamp_to(range, values[cell]));
    make_up_for(field, 0, old, values[cell]);
  }
}

// The drafts stand in their columns meanwhile, so that each is met with those before it.
void RelationKeeper::meet_aggregates(std::span<const FieldId> run) {
  for (const FieldId id : run) {
    const FieldPlan& planned = plan_.fields[id];
    std::vector<std::size_t> views;
    for (const std::size_t index : planned.relations) {
      const RelationView& view = views_[index];
      const auto is_picked = [&](const format::Operand& each) { return is_element_in(each, run); };
      if (view.sums_up(id) && view.knows_count_of(id) &&
          std::ranges::none_of(view.operands, is_picked))
        views.push_back(index);
    }
    if (views.empty() || progress_.drafts[id].values.empty() || planned.sparse || planned.edge_end)
      continue;
    const auto sums_up = [&](std::size_t index) { return views_[index].sums_up(id); };
    if (meet_aggregates_of(id, views) &&
        std::ssize(views) == std::ranges::count_if(planned.relations, sums_up))
      aggregates_met_ = id;
  }
  for (const FieldId id : run) progress_.input.columns[id].resize(progress_.drafts[id].base);
  approved_ = {};
  for (RelationView& view : views_) view.rewind();
}

// Vets the values in a random order, or else only the last ones would ever be changed.
bool RelationKeeper::meet_aggregates_of(FieldId field, Views views) {
  Draft& draft = progress_.drafts[field];
  std::vector<Value>& column = progress_.input.columns[field];
  const auto all_may_hold = [&] {
    return std::ranges::all_of(views, [&](std::size_t index) {
      return !views_[index].load_any() || views_[index].may_hold();
    });
  };
  column.insert(column.end(), draft.values.begin(), draft.values.end());
  if (all_may_hold()) return true;
  column.resize(draft.base);
  for (RelationView& view : views_) view.rewind();
  std::vector<std::uint32_t> order(draft.values.size());
  std::iota(order.begin(), order.end(), 0);
  if (!strategy_.replays()) progress_.dice.shuffle(order);
  // Only the size that was assumed can stand in the way from the start.
  if (!all_may_hold()) return false;
  for (const std::uint32_t cell : order) {
    Value& value = draft.values[cell];
    Range range = domain(field, cell);
    if (!is_empty(range) && !allowed_by(views, {field, {value, value}}))
      value = substitute(views, field, range, value);
    column.push_back(value);
  }
  if (const int direction = plan_.fields[field].order; direction != 0)
    sort_every(draft.values, 1, direction > 0);
  return all_may_hold();
}

std::optional<std::vector<std::size_t>> RelationKeeper::cells_to_vet(FieldId array) {
  const Draft& draft = progress_.drafts[array];
  if (!plan_.fields[array].only_relations_vet || draft.values.empty()) return std::nullopt;
  std::vector<std::size_t> cells;
  bool is_summed_up = false;
  for (const std::size_t index : plan_.fields[array].relations) {
    RelationView& view = views_[index];
    is_summed_up |= view.sums_up(array);
    if (!view.picks_from(array)) continue;
    if (view.plan.is_tested_again || view.indexed() > draft.values.size() / 4) return std::nullopt;
    for (std::size_t instance = 0; instance < view.indexed(); ++instance) {
      if (!view.load(instance)) continue;
      for (std::size_t k = 0; k < view.operands.size(); ++k) {
        if (!is_element_in(view.operands[k], {&array, 1})) continue;
        const std::size_t cell = view.place_of(k).value_or(SIZE_MAX) - draft.base;
        if (cell < draft.values.size()) cells.push_back(cell);
      }
    }
  }
  if (is_summed_up && (aggregates_met_ != array || !cells.empty())) return std::nullopt;
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace refute::generators
