#include "driver/campaign/examination.h"

#include <fmt/format.h>

#include <algorithm>

#include <mutex>
#include <utility>

#include "driver/campaign/conviction.h"
#include "driver/campaign/journal.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// One solution's row of the table.
class Paper {
 public:
  Paper(Workbench& bench, Contestant& contestant, const std::vector<Case>& cases,
        const std::vector<std::string>& keys, Occasion occasion)
      : bench_(&bench),
        contestant_(&contestant),
        cases_(&cases),
        keys_(&keys),
        occasion_(occasion),
        verdicts_(cases.size()),
        counted_(cases.size()) {}

  Contestant& contestant() const { return *contestant_; }

  // Fills in the missing verdicts, and returns the first failure, if it would be news.
  std::optional<Suspicion> sit() {
    std::optional<Journal> journal;
    if (occasion_ == Occasion::test) journal.emplace(*bench_, *contestant_);
    executor_ = contestant_->runnable->executor_name();
    recall(journal);
    run_missing(journal);
    std::optional<Suspicion> suspicion = first_failure();
    if (!suspicion && journal) suspicion = audit(*journal);
    settled_ = !suspicion;
    return suspicion;
  }

  bool is_settled() const { return settled_; }
  bool is_refuted() const { return refuted_; }

  // Takes in what became of the suspicion. If it came to nothing, the paper is sat again.
  void hear_verdict() {
    const auto& own = contestant_->refuted_by;
    settled_ = refuted_ = own && own->input == (*cases_)[suspect_].input;
    const bool stepped_down = contestant_->runnable->executor_name() != executor_;
    if (!refuted_ && stepped_down) verdicts_.assign(cases_->size(), {});
    verdicts_[suspect_] = refuted_ ? contestant_->result.verdict : Verdict::ok;
    if (occasion_ == Occasion::test && (stepped_down || verdicts_[suspect_] == Verdict::flaky)) {
      Journal(*bench_, *contestant_).discredit();
    }
  }

  void hand_in(const std::vector<std::string>& ids) {
    SolutionResult& result = contestant_->result;

    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (!verdicts_[i]) continue;
      std::erase_if(result.case_verdicts, [&](const auto& known) { return known.id == ids[i]; });
      result.case_verdicts.push_back({ids[i], *verdicts_[i]});
      if (occasion_ != Occasion::retrial) ++(counted_[i] != 0 ? result.cases : result.resumed);
    }
  }

 private:
  void recall(const std::optional<Journal>& journal) {
    for (std::size_t i = 0; i < cases_->size(); ++i) {
      const auto& own = contestant_->refuted_by;
      if (own && own->input == (*cases_)[i].input) verdicts_[i] = contestant_->result.verdict;
      const auto entry = journal && !verdicts_[i] ? journal->find((*keys_)[i]) : std::nullopt;
      if (!entry) continue;
      verdicts_[i] = entry->verdict;
      contestant_->measure(entry->cpu_seconds, entry->peak_kb);
    }
  }

  // Each timeout costs the whole limit, and the first settles the verdict.
  bool has_timed_out_before(std::size_t index) const {
    const auto end = verdicts_.begin() + static_cast<std::ptrdiff_t>(index);
    return std::find(verdicts_.begin(), end, Verdict::time_limit) != end;
  }

  void run_missing(std::optional<Journal>& journal) {
    std::mutex mutex;
    bench_->workers.for_each(cases_->size(), [&](std::size_t i) {
      std::unique_lock lock(mutex);
      if (verdicts_[i] || has_timed_out_before(i)) return;
      lock.unlock();
      const Outcome outcome = contestant_->attempt(bench_->jury, (*cases_)[i], Mode::warm);
      lock.lock();
      verdicts_[i] = outcome.verdict;
      counted_[i] = 1;
      contestant_->measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
      if (journal) {
        journal->add((*keys_)[i], {outcome.verdict, outcome.run.cpu_seconds, outcome.run.peak_kb});
      }
    });
  }

  std::optional<Suspicion> first_failure() {
    const auto failed = std::ranges::find_if(
        verdicts_, [](const auto& verdict) { return verdict && verdict != Verdict::ok; });
    suspect_ = static_cast<std::size_t>(failed - verdicts_.begin());
    if (failed == verdicts_.end()) return std::nullopt;
    const Case& test = (*cases_)[suspect_];
    const auto& own = contestant_->refuted_by;
    if (own && own->input.size() <= test.input.size()) return std::nullopt;
    Outcome outcome{.verdict = **failed, .cold = contestant_->runnable->is_cold()};
    return Suspicion{contestant_, test, std::move(outcome)};
  }

  // One passing case runs cold too, in case the warm executor hides a fault. A search has its own
  // sample.
  std::optional<Suspicion> audit(Journal& journal) {
    const std::string audited = "audited";
    if (audited_ || journal.find(audited) || !contestant_->is_standing() ||
        contestant_->runnable->is_cold()) {
      return std::nullopt;
    }
    audited_ = true;
    suspect_ = 0;
    Outcome outcome = contestant_->attempt(bench_->jury, cases_->front(), Mode::cold);
    contestant_->measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
    if (outcome.failed()) return Suspicion{contestant_, cases_->front(), std::move(outcome)};
    journal.add(audited, {});
    return std::nullopt;
  }

  Workbench* bench_;
  Contestant* contestant_;
  const std::vector<Case>* cases_;
  const std::vector<std::string>* keys_;
  Occasion occasion_;
  std::vector<std::optional<Verdict>> verdicts_;
  std::vector<char> counted_;  // really run
  std::size_t suspect_ = 0;
  std::string_view executor_;
  bool audited_ = false;
  bool settled_ = false;
  bool refuted_ = false;
};

std::vector<std::string> list_cases(Workbench& bench, const std::vector<Case>& cases,
                                    Occasion occasion) {
  std::vector<std::string> ids;
  auto& listed = bench.report.cases;
  for (const Case& test : cases) {
    const std::string& id = ids.emplace_back(case_id(test.input));
    auto info = std::ranges::find(listed, id, &CaseInfo::id);
    if (info == listed.end()) {
      info = listed.insert(info, {id, occasion == Occasion::retrial ? test.file : test.origin});
    }
    info->shrunk = info->shrunk || occasion == Occasion::retrial;
  }
  return ids;
}

// Sits the paper until it is settled or a timeout is suspected, which has to be confirmed alone.
std::optional<Suspicion> sit_up_to_a_timeout(Workbench& bench, Paper& paper) {
  while (!paper.is_settled()) {
    std::optional<Suspicion> suspicion = paper.sit();
    if (!suspicion) break;
    if (suspicion->outcome.verdict == Verdict::time_limit) return suspicion;
    confirm(bench, {std::move(*suspicion)});
    paper.hear_verdict();
  }
  return std::nullopt;
}

void settle_papers(Workbench& bench, std::vector<Paper>& papers) {
  while (!std::ranges::all_of(papers, &Paper::is_settled)) {
    std::vector<std::optional<Suspicion>> timeouts(papers.size());
    bench.workers.for_each(papers.size(), [&](std::size_t i) {
      bench.progress(fmt::format("testing solution {} of {}", i + 1, papers.size()));
      timeouts[i] = sit_up_to_a_timeout(bench, papers[i]);
      if (bench.is_crowded()) papers[i].contestant().runnable->rest();
    });
    for (std::size_t i = 0; i < papers.size(); ++i) {
      if (!timeouts[i]) continue;
      confirm(bench, {std::move(*timeouts[i])});
      papers[i].hear_verdict();
    }
  }
}

}  // namespace

std::vector<Contestant*> examine(Workbench& bench, const std::vector<Case>& cases,
                                 Occasion occasion) {
  if (cases.empty()) return {};
  const std::vector<std::string> ids = list_cases(bench, cases, occasion);
  std::vector<std::string> keys;
  if (occasion == Occasion::test) {
    std::ranges::transform(cases, std::back_inserter(keys), Journal::key_of);
  }
  std::vector<Paper> papers;
  for (Contestant& contestant : bench.contestants) {
    if (contestant.runnable) papers.emplace_back(bench, contestant, cases, keys, occasion);
  }
  std::vector<Contestant*> refuted;
  // After Ctrl-C, a row that is half done or unconfirmed says nothing.
  const auto hand_in_settled = [&] {
    for (Paper& paper : papers) {
      if (paper.is_settled()) paper.hand_in(ids);
      if (paper.is_refuted()) refuted.push_back(&paper.contestant());
    }
  };
  try {
    settle_papers(bench, papers);
  } catch (const Interrupted&) {
    hand_in_settled();
    throw;
  }
  hand_in_settled();
  return refuted;
}

}  // namespace refute::campaign
