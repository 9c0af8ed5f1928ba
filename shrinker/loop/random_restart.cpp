#include "shrinker/loop/random_restart.h"

#include <algorithm>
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

// Rare faults are far commoner a little above their least size, so the search may go there.
constexpr std::size_t kSlackPercent = 30;

constexpr std::uint64_t kGoOnOneIn = 3;   // one more edit: each makes the failure likelier to go
constexpr std::uint64_t kTradeOneIn = 4;  // seldom, as it takes two edits more

IndexedInputPtr settled(const Editor& editor) {
  std::optional<format::Input> input = editor.settle();
  return input ? std::make_shared<const IndexedInput>(editor.indexed().facts(), std::move(*input))
               : nullptr;
}

}  // namespace

RandomRestart::RandomRestart(CandidateTester& tester, const Callbacks& callbacks,
                             PassStatistics& statistics)
    : tester_(tester),
      callbacks_(callbacks),
      statistics_(statistics),
      random_edits_(fingerprint(tester.best()->input())) {}

bool RandomRestart::improve() {
  const IndexedInputPtr start = tester_.best();
  if (searched_size_ == start->size()) return false;
  searched_size_ = start->size();
  current_ = start;
  const std::size_t runs = allowance();
  const std::size_t last_run = tester_.runs() + runs;
  for (std::size_t left = runs * kAttemptsPerRun; left > 0; --left) {
    if (tester_.runs() >= last_run || tester_.best()->size() < start->size() ||
        tester_.out_of_budget()) {
      break;
    }
    attempt();
  }
  return tester_.best() != start;
}

std::size_t RandomRestart::allowance() {
  const IndexedInputPtr best = tester_.best();
  if (fails_on_any_values()) return 0;
  const bool can_cut =
      best->facts().has_kinds || std::ranges::any_of(best->tracks(), &Track::spare);
  if (!can_cut) return kRunsWithNothingToCut;
  // The room for a local minimum grows steeply with the values that can differ: 16 runs for three
  // of them, 256 for five, all for eight.
  const std::size_t others = std::clamp<std::size_t>(best->payload().size(), 2, 8) - 1;
  const std::size_t wanted = std::max(others * others * others * others,
                                      kShortShrink - std::min(kShortShrink, tester_.runs()));
  return std::min({wanted, kMostRuns, 1 + kMostValues / (1 + best->size())});
}

bool RandomRestart::fails_on_any_values() {
  const IndexedInputPtr best = tester_.best();
  const FormatFacts& facts = best->facts();
  // Kinds of line and edges are shape too, and there are far more such shapes than the passes try.
  if (facts.has_kinds || std::ranges::count(facts.is_endpoint, true) > 0 ||
      !best->holds_only_ranks(facts.payload)) {
    return false;
  }
  for (std::size_t probe = 0; probe < kProbes; ++probe) {
    Editor editor(*best);
    random_edits_.scatter(editor);
    // In a tiny space the probes repeat themselves, and prove nothing.
    const std::size_t runs_before = tester_.runs();
    if (tester_.out_of_budget() || !try_input(editor.settle()) || tester_.runs() == runs_before) {
      return false;
    }
  }
  return true;
}

void RandomRestart::attempt() {
  // Each as often as it is listed.
  static constexpr void (RandomRestart::*kWays[])() = {
      &RandomRestart::propose,         &RandomRestart::propose,
      &RandomRestart::change_in_place, &RandomRestart::grow,
      &RandomRestart::cut_and_change,  &RandomRestart::cut_and_change,
      &RandomRestart::cut_and_change,  &RandomRestart::cut_and_change,
      &RandomRestart::cut_and_redraw,  &RandomRestart::cut_and_redraw,
      &RandomRestart::cut_and_redraw};
  (this->*random_edits_.pick(kWays))();
}

void RandomRestart::propose() {
  if (!callbacks_.propose) return;
  std::optional<format::Input> input = callbacks_.propose(tester_.best()->input(), proposals_++);
  if (input && !format::validate(current_->format(), *input)) try_input(std::move(input));
}

// Now and then it first trades one slice for another, which may change the shape.
void RandomRestart::change_in_place() {
  change_and_try(random_edits_.one_in(kTradeOneIn) ? cut(grown(), false) : current_);
}

void RandomRestart::grow() { change_and_try(grown()); }

void RandomRestart::cut_and_change() {
  Editor editor(*current_);
  while (random_edits_.one_in(kGoOnOneIn)) random_edits_.change(editor);
  const IndexedInputPtr changed = settled(editor);
  if (!changed) return;
  Editor shorter(*changed);
  if (random_edits_.cut(shorter, false)) try_input(shorter.settle());
}

void RandomRestart::cut_and_redraw() {
  IndexedInputPtr shape = current_;
  do {
    shape = cut(shape, random_edits_.one_in(kGoOnOneIn));
  } while (shape && random_edits_.one_in(kGoOnOneIn));
  if (!shape) return;
  Editor editor(*shape);
  random_edits_.redraw(editor);
  try_input(editor.settle());
}

IndexedInputPtr RandomRestart::grown() {
  Editor editor(*current_);
  random_edits_.grow(editor);
  return settled(editor);
}

IndexedInputPtr RandomRestart::cut(const IndexedInputPtr& from, bool many) {
  if (!from) return nullptr;
  Editor editor(*from);
  random_edits_.cut(editor, many);
  return settled(editor);
}

void RandomRestart::change_and_try(const IndexedInputPtr& from) {
  if (!from) return;
  Editor editor(*from);
  do {
    random_edits_.change(editor);
  } while (random_edits_.one_in(kGoOnOneIn));
  try_input(editor.settle());
}

bool RandomRestart::try_input(std::optional<format::Input> input) {
  if (!input) return false;
  const std::size_t most_values = tester_.best()->size() * (100 + kSlackPercent) / 100;
  IndexedInputPtr failing = tester_.explore(std::move(*input), most_values, statistics_);
  if (!failing) return false;
  current_ = std::move(failing);
  return true;
}

}  // namespace refute::shrinker
