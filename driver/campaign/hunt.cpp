#include "driver/campaign/hunt.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "driver/campaign/conviction.h"
#include "driver/campaign/kept_inputs.h"
#include "driver/campaign/sanitizer.h"
#include "driver/campaign/search/explorer.h"
#include "driver/campaign/stopwatch.h"
#include "driver/campaign/stored_cases.h"
#include "driver/campaign/trial.h"
#include "runner/os/interrupt.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr double kDefaultSeconds = 10;
constexpr double kSecondsPerFurtherSolution = 1;
constexpr double kKeptShareOfTime = 0.25;
constexpr double kKeptAnswerSeconds = 0.5;

// Fewer cases than this have kept nothing that the next search would not find at once.
constexpr std::size_t kCasesWorthKeeping = 2000;

// A solution is slow when a case costs it this many times what it costs to make and answer. Once it
// has passed many cases, more of the same are worth less, and less is tolerated.
constexpr double kSlowAtFirst = 12;
constexpr double kSlowLater = 4;
constexpr std::size_t kManyCases = 12'000;
constexpr std::size_t kCasesForEveryone = 200;

// For each Worth below essential, the time that a slow solution may have had, as a multiple of the
// explorer's.
constexpr std::array<double, 3> kTimeForWorth = {0.3, 2, 3};

// In a crowd each turn starts a server, so cases are gathered into ever longer batches.
constexpr std::size_t kFirstCrowdBatch = 64;
constexpr std::size_t kLongestCrowdBatch = 16'384;
constexpr std::size_t kMostBatchBytes = std::size_t{24} << 20;
constexpr double kLongestBatchShareOfTime = 0.1;

std::optional<double> time_budget(const Workbench& bench) {
  if (bench.settings.seconds || bench.settings.cases) return bench.settings.seconds;
  return kDefaultSeconds +
         kSecondsPerFurtherSolution * static_cast<double>(bench.contestants.size() - 1);
}

std::size_t case_budget(const Workbench& bench) {
  if (!bench.settings.cases) return std::numeric_limits<std::size_t>::max();
  const Shard& shard = bench.case_shard;
  return (*bench.settings.cases + shard.count - shard.index) / shard.count;
}

class Hunt {
 public:
  Hunt(Workbench& bench, std::shared_ptr<const Layout> layout, HuntUntil until)
      : bench_(bench),
        until_(until),
        budget_(time_budget(bench)),
        cases_left_(case_budget(bench)),
        builds_before_(bench.build_seconds()),
        layout_(std::move(layout)),
        explorer_(std::make_unique<Explorer>(bench, layout_, budget_)),
        trial_(bench, [this](const Contestant& contestant, const Case& test) {
          return selects(contestant, test);
        }) {}

  void run() {
    try {
      replay_kept_inputs();
      while (!is_over()) judge(gather());
      settle(trial_.finish());
    } catch (const Interrupted&) {
      conclude();
      throw;
    }
    conclude();
  }

 private:
  double elapsed() const { return watch_.seconds() - (bench_.build_seconds() - builds_before_); }

  bool is_past(double share_of_budget) const {
    return budget_ && elapsed() > *budget_ * share_of_budget;
  }

  bool is_over() {
    if (runner::interrupted()) throw Interrupted();
    return bench_.standing().empty() || (refuted_one_ && until_ == HuntUntil::one_refuted) ||
           cases_left_ == 0 || (is_past(1) && explored_ > 0) || explorer_->is_exhausted();
  }

  std::filesystem::path kept_file() const { return saved_folder(bench_) / "kept-inputs"; }

  void replay_kept_inputs() {
    if (!bench_.settings.use_saved) return;
    const std::vector<std::string> inputs = read_kept_inputs(kept_file());
    std::vector<Case> cases(inputs.size());
    const auto revive = [&](std::size_t i) {
      if (!bench_.case_shard.owns(i) || bench_.rules.check(inputs[i])) return;
      cases[i] = {.input = inputs[i],
                  .expected = bench_.jury.remembered_answer(inputs[i], kKeptAnswerSeconds),
                  .answered_by_reference = true,
                  .origin = "an input kept from an earlier search"};
    };
    bench_.workers.for_each(cases.size(), revive, [&] { return is_past(kKeptShareOfTime / 2); });
    std::erase_if(cases, [](const Case& test) { return !test.expected; });
    deadline_share_ = kKeptShareOfTime;
    settle(trial_.run(std::move(cases)));
    deadline_share_ = 1;
    for (Contestant& contestant : bench_.contestants) {
      contestant.seconds = 0;
      contestant.runs = contestant.searched = 0;
    }
  }

  std::vector<Case> gather() {
    std::vector<Case> batch;
    std::size_t bytes = 0;
    const double start = elapsed();
    do {
      const double before = elapsed();
      std::vector<Case> cases = explorer_->next(cases_left_);
      explorer_seconds_ += (elapsed() - before) * static_cast<double>(bench_.workers.count());
      if (explored_ == 0 && !cases.empty()) bench_.jury.check_checker(cases.front());
      explored_ += cases.size();
      cases_left_ -= cases.size();
      for (Case& test : cases) {
        bytes += test.input.size();
        batch.push_back(std::move(test));
      }
      show_progress();
    } while (bench_.is_crowded() && batch.size() < batch_cases_ && bytes < kMostBatchBytes &&
             !(budget_ && elapsed() - start > *budget_ * kLongestBatchShareOfTime) && !is_over());
    batch_cases_ = std::min(4 * batch_cases_, kLongestCrowdBatch);
    return batch;
  }

  void judge(std::vector<Case> batch) {
    const Stopwatch watch;
    standing_ = bench_.standing().size();
    const std::vector<Contestant*> refuted = trial_.run(std::move(batch));
    if (!bench_.is_crowded()) explorer_->charge(watch.seconds());
    settle(refuted);
  }

  // Shrinking one solution's failure takes no time from the search for the others'.
  void settle(const std::vector<Contestant*>& refuted) {
    if (refuted.empty()) return;
    const double before = bench_.build_seconds();
    bool reference_replaced = false;
    watch_.aside([&] {
      shrink_failures(bench_, refuted);
      reference_replaced = acquit_if_reference_overran(bench_, refuted);
    });
    if (reference_replaced) start_afresh();
    builds_before_ += bench_.build_seconds() - before;
    // The search may go on all night, and be killed. A stand-in's answers are never saved.
    if (!bench_.jury.reference_is_contestant) save_failures(bench_);
    refuted_one_ = refuted_one_ || !std::ranges::all_of(refuted, &Contestant::is_standing);
  }

  // What was learnt of the reference, and its answers, no longer hold.
  void start_afresh() {
    explorer_ = std::make_unique<Explorer>(bench_, layout_, budget_);
    trial_.forget();
  }

  bool selects(const Contestant& contestant, const Case& test) const {
    if (contestant.runs > 0 && is_past(deadline_share_)) return false;
    // A count of cases is a promise to run them all.
    if (bench_.settings.cases || contestant.runs < kCasesForEveryone) return true;
    const double crowding = std::max(1.0, static_cast<double>(standing_) / kSlowLater);
    const double tolerated = contestant.runs < kManyCases ? kSlowAtFirst : kSlowLater;
    const double cost = contestant.seconds / static_cast<double>(contestant.runs);
    if (cost * crowding * static_cast<double>(explored_) <= tolerated * explorer_seconds_)
      return true;
    return test.worth == Worth::essential ||
           contestant.seconds * crowding <=
               explorer_seconds_ * kTimeForWorth[static_cast<std::size_t>(test.worth)];
  }

  void show_progress() {
    if (!bench_.settings.progress) return;
    std::string line = fmt::format("searching: {} cases in {:.1f} s, seed {}", explored_, elapsed(),
                                   bench_.settings.seed);
    if (bench_.contestants.size() > 1) {
      line += fmt::format(", {} solutions standing", bench_.standing().size());
    }
    bench_.progress(line);
  }

  void conclude() {
    explorer_->conclude();
    if (explored_ < kCasesWorthKeeping || !bench_.rules.format || !bench_.problem.reference) return;
    try {
      const auto inputs = explorer_->kept_inputs(kMostKeptInputs);
      if (!inputs.empty()) add_kept_inputs(kept_file(), inputs);
    } catch (const HarnessError& error) {
      bench_.note(fmt::format("The kept inputs could not be stored: {}", error.what()));
    }
  }

  Workbench& bench_;
  const HuntUntil until_;
  const std::optional<double> budget_;
  std::size_t cases_left_;
  double builds_before_;
  Stopwatch watch_;
  std::shared_ptr<const Layout> layout_;
  std::unique_ptr<Explorer> explorer_;
  Trial trial_;
  double deadline_share_ = 1;
  double explorer_seconds_ = 0;
  std::size_t explored_ = 0;
  std::size_t standing_ = 1;
  std::size_t batch_cases_ = kFirstCrowdBatch;
  bool refuted_one_ = false;
};

}  // namespace

bool hunt(Workbench& bench, HuntUntil until) {
  std::shared_ptr<const Layout> layout = bench.layouts.for_search();
  if (!layout && bench.generators.empty()) return false;
  if (bench.standing().empty()) return true;
  warn_of_ignored_seeds(bench);
  Hunt(bench, std::move(layout), until).run();
  return true;
}

void shrink_failures(Workbench& bench, const std::vector<Contestant*>& refuted) {
  bench.workers.for_each(refuted.size(), [&](std::size_t i) {
    shrink_failure(bench, *refuted[i]);
    if (bench.contestants.size() > 1) refuted[i]->runnable->rest();
  });
}

}  // namespace refute::campaign
