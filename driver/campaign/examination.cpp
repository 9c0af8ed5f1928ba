#include "driver/campaign/examination.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <memory>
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
    if (occasion_ == Occasion::test && trusts_journal_) journal.emplace(*bench_, *contestant_);
    executor_ = contestant_->runnable->executor_name();
    recall(journal);
    run_missing(journal);
    std::optional<Suspicion> suspicion = first_failure();
    if (!suspicion && journal) suspicion = audit(*journal);
    if (bench_->is_crowded()) contestant_->runnable->rest();
    return suspicion;
  }

  bool is_refuted() const {
    return contestant_->refuted_by && contestant_->refuted_by->input == (*cases_)[suspect_].input;
  }

  // The suspicion came to nothing: the case passed cold.
  void clear_suspect() {
    if (contestant_->runnable->executor_name() != executor_) verdicts_.assign(cases_->size(), {});
    verdicts_[suspect_] = Verdict::ok;
    distrust_journal();
  }

  void distrust_journal() {
    if (occasion_ == Occasion::test) Journal(*bench_, *contestant_).clear();
    trusts_journal_ = false;
  }

  void hand_in(const std::vector<std::string>& ids) {
    SolutionResult& result = contestant_->result;
    if (suspect_ < cases_->size() && is_refuted()) verdicts_[suspect_] = result.verdict;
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
    if (journal.find(audited) || !contestant_->is_standing() || contestant_->runnable->is_cold()) {
      return std::nullopt;
    }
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
  bool trusts_journal_ = true;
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

// Returns the papers that have to be sat again, and adds to `refuted`.
std::vector<Paper*> sit_papers(Workbench& bench, const std::vector<Paper*>& papers,
                               std::vector<Contestant*>& refuted) {
  std::vector<std::optional<Suspicion>> found(papers.size());
  std::atomic<std::size_t> done = 0;
  bench.workers.for_each(papers.size(), [&](std::size_t i) {
    bench.progress(fmt::format("testing solution {} of {}", ++done, papers.size()));
    found[i] = papers[i]->sit();
  });
  std::vector<Suspicion> suspicions;
  for (const auto& suspicion : found) {
    if (suspicion) suspicions.push_back(*suspicion);
  }
  confirm(bench, std::move(suspicions));
  std::vector<Paper*> again;
  for (std::size_t i = 0; i < papers.size(); ++i) {
    if (!found[i]) continue;
    if (!papers[i]->is_refuted()) {
      papers[i]->clear_suspect();
      again.push_back(papers[i]);
      continue;
    }
    refuted.push_back(&papers[i]->contestant());
    if (refuted.back()->result.verdict == Verdict::flaky) papers[i]->distrust_journal();
  }
  return again;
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
  std::vector<Paper*> pending;
  std::ranges::transform(papers, std::back_inserter(pending), [](Paper& paper) { return &paper; });
  std::vector<Contestant*> refuted;
  const auto hand_in_all = [&] {
    for (Paper& paper : papers) paper.hand_in(ids);
  };
  try {
    while (!pending.empty()) pending = sit_papers(bench, pending, refuted);
  } catch (const Interrupted&) {
    hand_in_all();
    throw;
  }
  hand_in_all();
  return refuted;
}

}  // namespace refute::campaign
