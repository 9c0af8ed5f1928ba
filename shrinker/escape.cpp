#include "shrinker/escape.h"

#include <algorithm>
#include <utility>

namespace refute::shrinker {
namespace {

// A second or two with a warm executor; fewer runs where together they would pass kMostValues.
constexpr std::size_t kMostRuns = 2000;
constexpr std::size_t kMostValues = 1'000'000;

// However tiny the input, a shrink this short is quick enough for anyone, so the search fills it
// up.
constexpr std::size_t kShortShrink = 120;

// Where no count can fall, the search can hardly do more than simplify values.
constexpr std::size_t kRunsWithNothingToCut = 24;

// If this many inputs of the same shape with random values all fail, the shape alone is at fault,
// and the passes have tried the smaller shapes.
constexpr std::size_t kProbes = 4;
constexpr std::size_t kRunsForShapeFault = 3;

// Most attempts in a small space are invalid or known already, and cost no run.
constexpr std::size_t kAttemptsPerRun = 6;

}  // namespace

bool Escape::improve() {
  const ScenePtr start = trials_.best();
  if (searched_size_ == start->size()) return false;
  searched_size_ = start->size();
  walker_ = start;
  const std::size_t runs = allowance();
  const std::size_t last_run = trials_.runs() + runs;
  for (std::size_t left = runs * kAttemptsPerRun; left > 0; --left) {
    if (trials_.runs() >= last_run || trials_.best()->size() < start->size() ||
        trials_.out_of_budget()) {
      break;
    }
    attempt();
  }
  return trials_.best() != start;
}

std::size_t Escape::allowance() {
  const ScenePtr best = trials_.best();
  if (fails_on_any_values()) return kRunsForShapeFault;
  const bool can_cut = best->plan().has_kinds || std::ranges::any_of(best->tracks(), &Track::spare);
  if (!can_cut) return kRunsWithNothingToCut;
  // The room for a local minimum grows steeply with the values that can differ: 16 runs for three
  // of them, 256 for five, all for eight.
  const std::size_t others = std::clamp<std::size_t>(best->payload().size(), 2, 8) - 1;
  const std::size_t wanted = std::max(others * others * others * others,
                                      kShortShrink - std::min(kShortShrink, trials_.runs()));
  return std::min({wanted, kMostRuns, 1 + kMostValues / (1 + best->size())});
}

bool Escape::fails_on_any_values() {
  const ScenePtr best = trials_.best();
  // Kinds of line and edges are shape too, and there are many more such shapes.
  if (best->plan().has_kinds || std::ranges::count(best->plan().is_endpoint, true) > 0)
    return false;
  for (std::size_t probe = 0; probe < kProbes; ++probe) {
    Draft draft(*best);
    jolts_.scatter(draft);
    if (trials_.out_of_budget() || !try_input(draft.settle())) return false;
  }
  return true;
}

void Escape::attempt() {
  const ScenePtr best = trials_.best();
  switch (jolts_.below(8)) {
    case 0:
    case 1:
      if (callbacks_.propose) {
        try_input(callbacks_.propose(best->input(), proposals_++));
        return;
      }
      [[fallthrough]];
    case 2: return cut_and_redraw();
    case 3:
    case 4: return wander();
    default: return cut_and_change();
  }
}

void Escape::wander() {
  ScenePtr from = walker_;
  if (jolts_.one_in(4)) {
    Draft grown(*from);
    jolts_.grow(grown);
    const ScenePtr larger = settled(grown);
    if (!larger) return;
    Draft cut(*larger);
    jolts_.cut(cut, false);
    from = settled(cut);
    if (!from) return;
  }
  Draft draft(*from);
  do {
    jolts_.change(draft);
  } while (jolts_.one_in(3));
  try_input(draft.settle());
}

void Escape::cut_and_change() {
  Draft draft(*walker_);
  while (jolts_.one_in(2)) jolts_.change(draft);
  const ScenePtr changed = settled(draft);
  if (!changed) return;
  Draft cut(*changed);
  if (jolts_.cut(cut, false)) try_input(cut.settle());
}

void Escape::cut_and_redraw() {
  ScenePtr shape = walker_;
  do {
    Draft cut(*shape);
    jolts_.cut(cut, jolts_.one_in(3));
    shape = settled(cut);
  } while (shape && jolts_.one_in(3));
  if (!shape) return;
  Draft draft(*shape);
  jolts_.redraw(draft);
  try_input(draft.settle());
}

ScenePtr Escape::settled(const Draft& draft) const {
  std::optional<format::Input> input = draft.settle();
  return input ? std::make_shared<const Scene>(draft.scene().plan(), std::move(*input)) : nullptr;
}

bool Escape::try_input(std::optional<format::Input> input) {
  if (!input || format::validate(walker_->format(), *input)) return false;
  ScenePtr failing = trials_.explore(std::move(*input), statistics_);
  if (!failing) return false;
  walker_ = std::move(failing);
  return true;
}

}  // namespace refute::shrinker
