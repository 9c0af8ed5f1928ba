#include "shrinker/escape.h"

#include <algorithm>
#include <utility>

namespace refute::shrinker {
namespace {

constexpr std::size_t kMostRuns = 2000;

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

std::size_t Escape::allowance() const {
  const std::size_t free_values = trials_.best()->payload().size();
  return std::min(kMostRuns, 2 * free_values * free_values * free_values);
}

void Escape::attempt() {
  const ScenePtr best = trials_.best();
  switch (jolts_.below(8)) {
    case 0:
    case 1:
      if (callbacks_.propose) {
        return try_input(callbacks_.propose(best->input(), proposals_++), best->size());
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
  try_input(draft.settle(), trials_.best()->size());
}

void Escape::cut_and_change() {
  Draft draft(*walker_);
  while (jolts_.one_in(2)) jolts_.change(draft);
  const ScenePtr changed = settled(draft);
  if (!changed) return;
  Draft cut(*changed);
  if (jolts_.cut(cut, false)) try_input(cut.settle(), trials_.best()->size());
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
  try_input(draft.settle(), trials_.best()->size());
}

ScenePtr Escape::settled(const Draft& draft) const {
  std::optional<format::Input> input = draft.settle();
  return input ? std::make_shared<const Scene>(draft.scene().plan(), std::move(*input)) : nullptr;
}

void Escape::try_input(std::optional<format::Input> input, std::size_t most_values) {
  if (!input || format::validate(walker_->format(), *input)) return;
  if (ScenePtr failing = trials_.explore(std::move(*input), most_values, statistics_)) {
    walker_ = std::move(failing);
  }
}

}  // namespace refute::shrinker
