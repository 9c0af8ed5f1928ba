#include "shrinker/loop/candidate_tester.h"

#include <utility>

namespace refute::shrinker {

CandidateTester::CandidateTester(const FormatFacts& facts, format::Input failing,
                                 const Callbacks& callbacks)
    : facts_(facts),
      callbacks_(callbacks),
      best_(std::make_shared<const IndexedInput>(facts, std::move(failing))),
      seen_{fingerprint(best_->input())},
      failed_(seen_) {}

bool CandidateTester::out_of_budget() {
  out_of_budget_ = out_of_budget_ || (callbacks_.out_of_budget && callbacks_.out_of_budget());
  return out_of_budget_;
}

template <typename Wanted>
IndexedInputPtr CandidateTester::attempt(format::Input candidate, const Wanted& wanted,
                                         PassStatistics& statistics) {
  // A repair is a run of a program too, so the cheap checks come before it as well as after.
  if (!wanted(candidate)) return nullptr;
  std::uint64_t key = fingerprint(candidate);
  if (failed_.contains(key))
    return std::make_shared<const IndexedInput>(facts_, std::move(candidate));
  if (!seen_.insert(key).second) return nullptr;
  if (callbacks_.repair) {
    std::optional<format::Input> repaired = callbacks_.repair(candidate);
    if (!repaired) return nullptr;
    if (*repaired != candidate) {
      candidate = std::move(*repaired);
      key = fingerprint(candidate);
      if (format::validate(facts_.format, candidate) || !wanted(candidate) ||
          !seen_.insert(key).second) {
        return nullptr;
      }
    }
  }
  ++runs_;
  ++statistics.runs;
  if (!callbacks_.fails(candidate)) return nullptr;

  failed_.insert(key);
  auto indexed = std::make_shared<const IndexedInput>(facts_, std::move(candidate));
  if (smaller(facts_.format, indexed->input(), best_->input())) {
    best_ = indexed;
    ++statistics.improvements;
    if (callbacks_.improved) callbacks_.improved(best_->input());
  }
  return indexed;
}

bool CandidateTester::improve(format::Input candidate, PassStatistics& statistics) {
  const auto wanted = [&](const format::Input& input) {
    return smaller(facts_.format, input, best_->input());
  };
  return attempt(std::move(candidate), wanted, statistics) != nullptr;
}

IndexedInputPtr CandidateTester::explore(format::Input candidate, std::size_t most_values,
                                         PassStatistics& statistics) {
  const auto wanted = [&](const format::Input& input) {
    return format::count_values(facts_.format, input) <= most_values;
  };
  return attempt(std::move(candidate), wanted, statistics);
}

}  // namespace refute::shrinker
