#include "driver/campaign/minimise.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "shrinker/shrinker.h"

namespace refute::campaign {
namespace {

constexpr double kShrinkSeconds = 60;
// Each step on a timeout costs more than the limit, so few are taken.
constexpr double kTimeoutShrinkLimits = 5;
constexpr double kWellOverLimit = 1.5;
constexpr double kHangSeconds = 0.1;

// A smaller input that takes this much longer than the failing one is no use, and is cut short.
constexpr double kSlowdownAllowed = 5;
constexpr double kLeastRunSeconds = 0.5;

class Minimiser {
 public:
  Minimiser(Workbench& bench, const Contestant& contestant, TimeoutTest timeout_test,
            Minimised& best)
      : bench_(bench), contestant_(contestant), best_(best), verdict_(best.outcome.verdict) {
    const double limit = contestant.limits.cpu_seconds;
    budget_ = bench.settings.shrink_seconds.value_or(kShrinkSeconds);
    if (verdict_ != Verdict::time_limit) {
      run_seconds_ = std::min(
          limit, std::max(kLeastRunSeconds, kSlowdownAllowed * best.outcome.run.cpu_seconds));
    } else if (timeout_test == TimeoutTest::hang) {
      run_seconds_ = kHangSeconds * contestant.runnable->program().allowance.time_factor;
      budget_ = bench.settings.shrink_seconds.value_or(kShrinkSeconds / 3);
    } else {
      run_seconds_ = limit * kWellOverLimit;
      budget_ = bench.settings.shrink_seconds.value_or(limit * kTimeoutShrinkLimits);
    }
    if (best.test.expected && bench.jury.reference) time_the_reference();
  }

  void run() {
    if (verdict_ == Verdict::wrong_answer && !bench_.jury.reference) {
      best_.note = "Not shrunk: without a reference, a smaller input has no known answer.";
      return;
    }
    if (!bench_.rules.format) try_further_seeds();
    Parsed parsed = bench_.layouts.parse(best_.test.input);
    if (!parsed.layout) {
      const std::size_t seeds = bench_.layouts.further_inputs().size();
      best_.note = fmt::format("Not shrunk: {}.", parsed.why_not);
      if (seeds > 0) best_.note += fmt::format(" This is the smallest failure of {} seeds.", seeds);
      return;
    }
    shrink(*parsed.layout, std::move(parsed.input));
  }

 private:
  void time_the_reference() {
    const runner::RunResult run = bench_.jury.ask(best_.test.input, 2 * kLeastRunSeconds);
    reference_seconds_ = run.succeeded()
                             ? std::max(kLeastRunSeconds, kSlowdownAllowed * run.cpu_seconds)
                             : bench_.jury.patience();
  }

  bool out_of_budget() const { return watch_.seconds() > budget_; }

  // Whether the input fails in the same way; if so it is the latest failure.
  bool fails(std::string input, bool surely_legal) {
    Case test{.input = std::move(input), .origin = best_.test.origin};
    if (verdict_ == Verdict::wrong_answer && !answer(test)) return false;
    ++best_.summary.runs;
    Outcome outcome = contestant_.attempt(bench_.jury, test, Mode::warm, run_seconds_);
    if (outcome.verdict != verdict_) return false;
    // An input that also breaks the reference has probably left the statement's bounds.
    if (!surely_legal && best_.test.expected && bench_.jury.reference && !answer(test))
      return false;
    latest_ = std::move(test);
    latest_outcome_ = std::move(outcome);
    return true;
  }

  bool answer(Case& test) const {
    if (!test.expected) {
      test.expected = bench_.jury.remembered_answer(test.input, reference_seconds_);
    }
    test.answered_by_reference = test.expected.has_value();
    return test.answered_by_reference;
  }

  void accept_latest() {
    best_.test = latest_;
    best_.outcome = latest_outcome_;
  }

  void try_further_seeds() {
    for (const Case& test : bench_.layouts.further_inputs()) {
      if (test.input.size() >= best_.test.input.size() || watch_.seconds() > budget_ / 4) return;
      if (fails(test.input, true)) return accept_latest();
    }
  }

  void shrink(const Layout& layout, format::Input input) {
    const format::Format& format = layout.format;
    ShrinkSummary& summary = best_.summary;
    summary.values_before = summary.values_after = format::count_values(format, input);
    shrinker::Callbacks callbacks;
    callbacks.fails = [&](const format::Input& candidate) {
      bench_.progress(fmt::format("shrinking the failure of {}: {} values, {} runs",
                                  contestant_.result.path, summary.values_after, summary.runs));
      return fails(format::print(format, candidate), layout.validated);
    };
    callbacks.improved = [&](const format::Input& smaller) {
      const std::string text = format::print(format, smaller);
      if (text != latest_.input && !fails(text, layout.validated)) return;
      accept_latest();
      best_.validated = layout.validated;
      summary.values_after = format::count_values(format, smaller);
    };
    if (bench_.rules.repair || !bench_.rules.validators.empty() || layout.admits) {
      callbacks.repair = [&](format::Input candidate) -> std::optional<format::Input> {
        if (layout.admits && !layout.admits(format::print(format, candidate))) return std::nullopt;
        return bench_.rules.legalise(format, std::move(candidate));
      };
    }
    // Fresh inputs can land anywhere in an inferred format, its wrong guesses included.
    if (layout.generator && layout.validated) {
      callbacks.propose = [&](const format::Input& stuck, std::size_t attempt) {
        return layout.generator->no_larger_than(stuck, rc::Random({bench_.settings.seed, attempt}));
      };
    }
    callbacks.out_of_budget = [&] { return out_of_budget(); };
    const shrinker::Shrunk shrunk = shrinker::shrink(format, std::move(input), callbacks);
    summary.finished = shrunk.finished;
    for (const auto& pass : shrunk.passes) {
      summary.passes.push_back({pass.name, pass.runs, pass.improvements});
    }
  }

  Workbench& bench_;
  const Contestant& contestant_;
  Minimised& best_;
  const Verdict verdict_;
  Stopwatch watch_;
  double budget_ = 0;
  double run_seconds_ = 0;
  double reference_seconds_ = kLeastRunSeconds;
  Case latest_;
  Outcome latest_outcome_;
};

}  // namespace

void minimise(Workbench& bench, const Contestant& contestant, TimeoutTest timeout_test,
              Minimised& best) {
  const bool had_answer = best.test.expected.has_value();
  Minimiser(bench, contestant, timeout_test, best).run();
  // A crash or a hang is shrunk without answers, but its case is of more use with one. A large
  // input that the search never put to the reference may be past what it answers soundly.
  if (best.test.expected || (!had_answer && bench.jury.may_overrun(best.test.input))) return;
  best.test.expected = bench.jury.remembered_answer(best.test.input, 2 * kLeastRunSeconds);
  best.test.answered_by_reference = best.test.expected.has_value();
}

}  // namespace refute::campaign
