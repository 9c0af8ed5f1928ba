#include "driver/campaign/search/explorer.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// How long one step may keep the solutions, the clock and the progress line waiting.
constexpr double kStepSeconds = 0.1;
constexpr std::size_t kStepBytes = std::size_t{4} << 20;

// Repeats cost a format next to nothing, and a generator program a run each.
constexpr std::size_t kFruitlessAttempts = 50'000;
constexpr std::size_t kFruitlessProgramRuns = 3000;

// A brute force with a small array or a recursion limit is not broken when it crashes on an input
// with this many values; the input is beyond it.
constexpr std::size_t kValuesThatExcuseACrash = 900;

constexpr std::size_t kUnansweredPerRound = 2;

}  // namespace

Explorer::Explorer(Workbench& bench, std::shared_ptr<const Layout> layout,
                   std::optional<double> budget_seconds)
    : bench_(bench),
      layout_(std::move(layout)),
      planner_(bench, layout_.get(), budget_seconds),
      tally_(bench.rules.format ? &*bench.rules.format : nullptr) {}

std::vector<Case> Explorer::next(std::size_t most) {
  if (drafts_.empty() && next_recipe_ == round_.recipes.size()) {
    round_ = planner_.next_round();
    next_recipe_ = unanswered_in_round_ = 0;
    if (round_.source == Source::traced && !tracer_ && !bench_.standing().empty()) {
      tracer_ = bench_.rebuild(*bench_.standing().front()->runnable, runner::Flavour::coverage);
    }
  }
  const Stopwatch watch;
  if (drafts_.empty()) draft(most);
  std::vector<Case> cases = answer();
  planner_.charge(watch.seconds());
  return cases;
}

void Explorer::draft(std::size_t most) {
  std::vector<std::optional<Draft>> made(std::min(most, round_.recipes.size() - next_recipe_));
  const Stopwatch watch;
  std::atomic<std::size_t> bytes = 0;
  made.resize(bench_.workers.for_each(
      made.size(),
      [&](std::size_t i) {
        made[i] = round_.recipes[next_recipe_ + i]();
        if (made[i]) bytes += made[i]->test.input.size();
      },
      [&] { return watch.seconds() > kStepSeconds || bytes > kStepBytes; }));
  next_recipe_ += made.size();
  attempts_ += made.size();
  for (auto& draft : made) {
    ++fruitless_;
    if (!draft) {
      ++rejections_;
    } else if (seen_.insert(draft->test.input)) {
      fruitless_ = 0;

      drafts_.push_back(std::move(*draft));
    } else {
      planner_.learn_repeat(*draft);
    }
  }
}

std::vector<Case> Explorer::answer() {
  const Stopwatch watch;
  std::atomic<std::size_t> unanswered = unanswered_in_round_;
  const auto gives_up = [&] {
    return round_.source != Source::programs && unanswered >= kUnansweredPerRound;
  };
  const std::size_t answered = bench_.workers.for_each(
      drafts_.size(),
      [&](std::size_t i) {
        Draft& draft = drafts_[i];
        if (round_.asks_reference && bench_.jury.reference) consult_reference(draft);
        if (draft.beyond_reference) ++unanswered;
        if (round_.source == Source::traced && tracer_) trace(draft);
      },
      [&] { return watch.seconds() > kStepSeconds || gives_up(); });
  tried_ += answered;
  unanswered_ += unanswered - unanswered_in_round_;
  unanswered_in_round_ = unanswered;

  std::vector<Case> cases;
  for (std::size_t i = 0; i < answered; ++i, drafts_.pop_front()) {
    Draft& draft = drafts_.front();
    planner_.learn(draft);
    tally_.add(draft, round_.source);
    cases.push_back(std::move(draft.test));
  }
  if (gives_up()) {
    drafts_.clear();
    next_recipe_ = round_.recipes.size();
  }
  return cases;
}

void Explorer::consult_reference(Draft& draft) const {
  const Jury& jury = bench_.jury;
  Case& test = draft.test;
  runner::RunResult run = jury.ask(test.input, planner_.time_allowed(test.input.size()));
  draft.reference_seconds = run.cpu_seconds;
  draft.beyond_reference = !run.succeeded();
  if (run.succeeded()) {
    if (draft.input) draft.traits = traits_of(run.output);
    test.expected = std::move(run.output);
    test.answered_by_reference = true;
  } else if (jury.is_at_fault(run) && draft.values >= kValuesThatExcuseACrash) {
    bench_.note(fmt::format(
        "On some large inputs the reference {} {}; it was taken to be beyond its reach.",
        jury.reference->name(), runner::describe(run)));
  } else if (jury.is_at_fault(run)) {
    std::string message = complaint("reference", *jury.reference, run);
    if (!test.origin.empty()) message = fmt::format("on the input of {}, {}", test.origin, message);
    if (draft.input)
      message += "\nIf it is meant for smaller inputs, say so with --max NAME=VALUE.";
    throw HarnessError(message, test.input);
  }
}

void Explorer::trace(Draft& draft) const {
  runner::Limits limits = bench_.problem.limits;
  limits.cpu_seconds = kStepSeconds;
  runner::RunResult run = tracer_->executor(Mode::warm).run({draft.test.input, limits});
  if (run.ending != runner::Ending::timed_out) draft.coverage = std::move(run.features);
}

bool Explorer::is_exhausted() const {
  const bool runs_programs =
      !bench_.generators.empty() || bench_.rules.repair || !bench_.rules.validators.empty();
  return drafts_.empty() &&
         fruitless_ > (runs_programs ? kFruitlessProgramRuns : kFruitlessAttempts);
}

std::vector<std::string> Explorer::kept_inputs(std::size_t most) const {
  std::vector<std::string> texts;
  for (const SharedInput& input : planner_.corpus().best(most)) {
    texts.push_back(format::print(layout_->format, *input));
  }
  return texts;
}

void Explorer::conclude() {
  bench_.report.coverage = tally_.coverage();
  if (layout_) bench_.note(layout_->generator->warning().value_or(""));
  if (!bench_.rules.validators.empty() && 2 * rejections_ > attempts_) {
    bench_.note(fmt::format("The validator rejected {}% of the inputs that the format made.",
                            100 * rejections_ / attempts_));
  }
  if (is_exhausted()) {
    bench_.note(
        fmt::format("The search ended early: after {} inputs, only repeats came up.", tried_));
  }
  if (bench_.jury.reference_is_contestant) return;
  if (unanswered_ > 0 && bench_.report.coverage->inputs == 0) {
    bench_.note(
        "Warning: no answer was compared. The reference is too slow for every input that was "
        "tried; make the inputs smaller.");
  } else if (planner_.is_held_back()) {
    bench_.note(
        "The reference is too slow for the format's full bounds, so answers were compared only on "
        "the sizes that it can answer; larger inputs were checked for time, memory and crashes. "
        "--max NAME=VALUE sets a bound by hand.");
  } else if (unanswered_ > 0) {
    bench_.note(
        fmt::format("The reference was too slow for {} of {} inputs; those were checked only "
                    "for time, memory and crashes.",
                    unanswered_, tried_));
  }
}

}  // namespace refute::campaign
