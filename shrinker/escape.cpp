#include "shrinker/escape.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace refute::shrinker {
namespace {

// A second or two with a warm executor; fewer runs where together they would pass kMostValues.
constexpr std::size_t kMostRuns = 2000;
constexpr std::size_t kMostValues = 1'000'000;

// A shrink this short is quick enough for anyone, so the search fills it up however tiny the input.
constexpr std::size_t kShortShrink = 120;

// Where no count can fall, the search can hardly do more than simplify values.
constexpr std::size_t kRunsWithNothingToCut = 24;

// If this many inputs of the same shape with random values all fail, the shape alone is at fault,
// and the passes have tried the smaller shapes.
constexpr std::size_t kProbes = 4;

// Most attempts in a small space are invalid or known already, and cost no run.
constexpr std::size_t kAttemptsPerRun = 8;

// Rare faults are far commoner a little above their least size, so the walker may go there.
constexpr std::size_t kSlackPercent = 30;

ScenePtr settled(const Draft& draft) {
  std::optional<format::Input> input = draft.settle();
  return input ? std::make_shared<const Scene>(draft.scene().plan(), std::move(*input)) : nullptr;
}

}  // namespace

Escape::Escape(Trials& trials, const Callbacks& callbacks, PassStatistics& statistics)
    : trials_(trials),
      callbacks_(callbacks),
      statistics_(statistics),
      jolts_(fingerprint(trials.best()->input())) {}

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
  if (fails_on_any_values()) return 0;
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
  const Plan& plan = best->plan();
  // Kinds of line and edges are shape too, and there are far more such shapes than the passes try.
  if (plan.has_kinds || std::ranges::count(plan.is_endpoint, true) > 0 ||
      !best->holds_only_ranks(plan.payload)) {
    return false;
  }
  for (std::size_t probe = 0; probe < kProbes; ++probe) {
    Draft draft(*best);
    jolts_.scatter(draft);
    // In a tiny space the probes repeat themselves, and prove nothing.
    const std::size_t runs_before = trials_.runs();
    if (trials_.out_of_budget() || !try_input(draft.settle()) || trials_.runs() == runs_before) {
      return false;
    }
  }
  return true;
}

void Escape::attempt() {
  // Each as often as it is listed.
  static constexpr void (Escape::*kWays[])() = {
      &Escape::propose,        &Escape::propose,        &Escape::wander,
      &Escape::grow,           &Escape::cut_and_change, &Escape::cut_and_change,
      &Escape::cut_and_change, &Escape::cut_and_change, &Escape::cut_and_redraw,
      &Escape::cut_and_redraw, &Escape::cut_and_redraw};
  (this->*kWays[jolts_.below(std::size(kWays))])();
}

void Escape::propose() {
  if (!callbacks_.propose) return;
  std::optional<format::Input> input = callbacks_.propose(trials_.best()->input(), proposals_++);
  if (input && !format::validate(walker_->format(), *input)) try_input(std::move(input));
}

// Now and then it first trades one slice for another, which may change the shape.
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
  }
  if (from) change_and_try(*from);
}

void Escape::grow() {
  Draft grown(*walker_);
  jolts_.grow(grown);
  if (const ScenePtr larger = settled(grown)) change_and_try(*larger);
}

void Escape::cut_and_change() {
  Draft draft(*walker_);
  while (jolts_.one_in(3)) jolts_.change(draft);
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

void Escape::change_and_try(const Scene& from) {
  Draft draft(from);
  do {
    jolts_.change(draft);
  } while (jolts_.one_in(3));
  try_input(draft.settle());
}

bool Escape::try_input(std::optional<format::Input> input) {
  if (!input) return false;
  const std::size_t most_values = trials_.best()->size() * (100 + kSlackPercent) / 100;
  ScenePtr failing = trials_.explore(std::move(*input), most_values, statistics_);
  if (!failing) return false;
  walker_ = std::move(failing);
  return true;
}

}  // namespace refute::shrinker
