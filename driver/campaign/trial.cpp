#include "driver/campaign/trial.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "driver/campaign/stopwatch.h"

namespace refute::campaign {
namespace {

constexpr std::size_t kMostRecentCases = 2048;
constexpr std::size_t kMostRecentBytes = std::size_t{4} << 20;

// A warm executor could hide a fault, so this share of a solution's time goes to cold runs of cases
// that it passed.
constexpr double kAuditShare = 0.03;
constexpr std::size_t kCasesBeforeAudit = 32;

std::size_t case_bytes(const Case& test) {
  return test.input.size() + (test.expected ? test.expected->size() : 0);
}

}  // namespace

// One solution's way through Trial::recent_.
struct Trial::Turn {
  Contestant* contestant;
  std::size_t next;       // the first case not yet passed
  std::size_t first_new;  // earlier cases are being run again, and are counted already
  bool must_audit = false;
  std::optional<Suspicion> suspicion;
};

std::vector<Contestant*> Trial::run(std::vector<Case> cases) {
  const std::size_t added = cases.size();
  remember(std::move(cases));
  const std::size_t first = recent_.size() - added;
  std::vector<Turn> turns;
  for (Contestant* contestant : bench_.standing()) turns.push_back({contestant, first, first});
  return take_turns(std::move(turns));
}

std::vector<Contestant*> Trial::finish() {
  std::vector<Turn> turns;
  for (Contestant* contestant : bench_.standing()) {
    turns.push_back({contestant, recent_.size(), recent_.size(), true});
  }
  return take_turns(std::move(turns));
}

void Trial::remember(std::vector<Case> cases) {
  while (recent_.size() > kMostRecentCases || recent_bytes_ > kMostRecentBytes) {
    recent_bytes_ -= case_bytes(recent_.front());
    recent_.pop_front();
  }
  for (Case& test : cases) {
    recent_bytes_ += case_bytes(test);
    recent_.push_back(std::move(test));
  }
}

std::vector<Contestant*> Trial::take_turns(std::vector<Turn> turns) {
  std::vector<Contestant*> refuted;
  while (!turns.empty()) {
    // In a crowd the threads take a solution each; otherwise they share each solution's cases.
    if (bench_.is_crowded()) {
      bench_.workers.for_each(turns.size(), [&](std::size_t i) { take_turn(turns[i]); });
    } else {
      for (Turn& turn : turns) take_turn(turn);
    }
    std::erase_if(turns, [](const Turn& turn) { return !turn.suspicion; });
    std::vector<Suspicion> suspicions;
    std::vector<std::string_view> executors;
    for (Turn& turn : turns) {
      suspicions.push_back(*std::exchange(turn.suspicion, std::nullopt));
      executors.push_back(turn.contestant->runnable->executor_name());
    }
    confirm(bench_, std::move(suspicions));
    for (std::size_t i = 0; i < turns.size(); ++i) {
      Turn& turn = turns[i];
      if (!turn.contestant->is_standing()) refuted.push_back(turn.contestant);
      turn.first_new = std::max(turn.first_new, turn.next);
      if (turn.contestant->runnable->executor_name() != executors[i]) turn.next = 0;
    }
    std::erase_if(turns, [](const Turn& turn) { return !turn.contestant->is_standing(); });
  }
  return refuted;
}

void Trial::take_turn(Turn& turn) {
  Contestant& contestant = *turn.contestant;
  const std::size_t first = turn.next;
  std::vector<char> ran(recent_.size() - first);
  std::size_t failed_at = ran.size();
  std::mutex mutex;
  const auto run_case = [&](std::size_t i) {
    const Case& test = recent_[first + i];
    std::unique_lock lock(mutex);
    if (!selection_(contestant, test)) return;
    lock.unlock();
    const Stopwatch watch;
    Outcome outcome = contestant.attempt(bench_.jury, test, Mode::warm);
    lock.lock();
    ran[i] = 1;
    contestant.seconds += watch.seconds();
    ++contestant.runs;
    if (!outcome.failed()) return contestant.note_pass(test, outcome);
    if (i > failed_at) return;
    failed_at = i;
    turn.suspicion = {&contestant, test, std::move(outcome)};
  };
  bench_.workers.for_each(ran.size(), run_case, [&] {
    const std::lock_guard lock(mutex);
    return turn.suspicion.has_value();
  });

  // Cases past the first failure are not counted: whether they ran depends on the threads.
  turn.next = first + std::min(failed_at + 1, ran.size());
  std::size_t last_run = recent_.size() - 1;
  for (std::size_t at = std::max(first, turn.first_new); at < turn.next; ++at) {
    if (ran[at - first] == 0) continue;
    ++contestant.result.cases;
    if (recent_[at].file.empty()) ++contestant.searched;
    last_run = at;
  }
  if (!turn.suspicion && !recent_.empty()) audit(turn, recent_[last_run]);
  if (turn.suspicion && turn.suspicion->test.origin.empty()) {
    turn.suspicion->test.origin = fmt::format("case {}", contestant.searched);
  }
  if (bench_.is_crowded()) contestant.runnable->rest();
}

void Trial::audit(Turn& turn, const Case& test) {
  Contestant& contestant = *turn.contestant;
  const bool due = turn.must_audit
                       ? contestant.audit_seconds == 0
                       : contestant.runs >= kCasesBeforeAudit &&
                             contestant.audit_seconds <= kAuditShare * contestant.seconds;
  if (!due || contestant.runnable->is_cold()) return;
  const Stopwatch watch;
  Outcome outcome = contestant.attempt(bench_.jury, test, Mode::cold);
  contestant.audit_seconds += watch.seconds();
  contestant.measure(outcome.run.cpu_seconds, outcome.run.peak_kb);
  if (outcome.failed()) turn.suspicion = {&contestant, test, std::move(outcome)};
}

}  // namespace refute::campaign
