#include "inference/probing/rule_learner.h"

#include <algorithm>
#include <array>
#include <utility>

namespace refute::inference::probing {
namespace {

constexpr std::array<std::size_t, 8> kSampleSizes = {3, 5, 2, 8, 4, 12, 6, 20};
constexpr std::size_t kSampleInputs = 40;
constexpr Value kSampleValues = 60'000;
// Of the rejected inputs, this many are enough to choose a rule by.
constexpr std::size_t kTellingRejections = 16;
constexpr std::size_t kMostAdoptions = 12;

// A rule stands once this many breaches have been rejected. Most drawn inputs may break none.
constexpr std::size_t kTellingBreaches = 10;
constexpr std::size_t kDrawsForBreaches = 160;

// No rule, and no bound that a probe may have passed.
Conjecture without_rules(Conjecture conjecture) {
  conjecture.adopted.clear();
  conjecture.totals.clear();
  for (ColumnId id = 0; id < conjecture.ranges.size(); ++id) {
    Value& high = conjecture.ranges[id].high;
    if (has_bounds(conjecture.table->columns[id])) high = std::max(high, kMaxCount);
  }
  return conjecture;
}

// Reads what keeps this one rule.
std::optional<format::Format> test_of(const Conjecture& conjecture, std::size_t candidate) {
  Conjecture alone = without_rules(conjecture);
  alone.adopted = {candidate};
  return alone.parsed();
}

}  // namespace

RuleLearner::RuleLearner(BlackBox& validator, const std::vector<std::string>& examples,
                         const Conjecture& seen)
    : validator_(validator), refuted_(seen.candidates->size()) {
  for (std::size_t candidate = 0; candidate < refuted_.size(); ++candidate) {
    validator_.check_time();
    const auto test = test_of(seen, candidate);
    refuted_[candidate] = !test || !std::ranges::all_of(examples, [&](const std::string& example) {
      return reads(*test, example);
    });
  }
}

RuleLearner::Sample RuleLearner::sample(const Conjecture& conjecture) {
  Sample result;
  ProbeMaker maker(conjecture);
  for (Value values = 0; maker.is_usable() && !maker.has_struggled() && values < kSampleValues &&
                         result.attempts < kSampleInputs &&
                         result.rejected.size() < kTellingRejections;) {
    auto made = maker.random(kSampleSizes[result.attempts++ % kSampleSizes.size()], dice_);
    if (!made) continue;
    values += made->values;
    if (validator_.accepts(made->text)) {
      ++result.accepted;
    } else {
      result.rejected.push_back(std::move(made->text));
    }
  }
  return result;
}

bool RuleLearner::is_refuted(const Conjecture& conjecture, std::size_t candidate,
                             const format::Format& test) {
  std::optional<format::Format> plain;
  const auto breaks_it = [&](const std::string& text) {
    if (reads(test, text)) return false;
    if (!plain) plain = without_rules(conjecture).parsed();
    return plain && reads(*plain, text);
  };
  const std::vector<std::string>& accepted = validator_.accepted();
  if (!refuted_[candidate])
    refuted_[candidate] = std::any_of(accepted.rbegin(), accepted.rend(), breaks_it);
  return refuted_[candidate];
}

std::size_t RuleLearner::count_explained(const Conjecture& conjecture, std::size_t candidate,
                                         const std::vector<std::string>& rejected) {
  if (refuted_[candidate] || conjecture.adopted.contains(candidate)) return 0;
  validator_.check_time();
  const auto test = test_of(conjecture, candidate);
  if (!test) return 0;
  const auto broken =
      std::ranges::count_if(rejected, [&](const std::string& text) { return !reads(*test, text); });
  return broken == 0 || is_refuted(conjecture, candidate, *test) ? 0
                                                                 : static_cast<std::size_t>(broken);
}

std::vector<std::size_t> RuleLearner::explanations(const Conjecture& conjecture, ColumnId column,
                                                   const std::string& rejected) {
  std::vector<std::size_t> found;
  for (std::size_t candidate = 0; candidate < refuted_.size(); ++candidate) {
    if (std::ranges::count((*conjecture.candidates)[candidate].columns, column) > 0 &&
        count_explained(conjecture, candidate, {rejected}) > 0)
      found.push_back(candidate);
  }
  return found;
}

void RuleLearner::drop_refuted(Conjecture& conjecture) {
  for (const std::size_t candidate : std::set(conjecture.adopted)) {
    const auto test = test_of(conjecture, candidate);
    if (!test || is_refuted(conjecture, candidate, *test)) conjecture.adopted.erase(candidate);
  }
}

bool RuleLearner::adopt_best(Conjecture& conjecture, const std::vector<std::string>& rejected) {
  std::vector<std::pair<std::size_t, std::size_t>> ranking;  // rejections explained, candidate
  for (std::size_t candidate = 0; candidate < refuted_.size(); ++candidate) {
    if (const std::size_t explained = count_explained(conjecture, candidate, rejected))
      ranking.emplace_back(explained, candidate);
  }
  std::ranges::stable_sort(ranking, std::greater{}, [](const auto& entry) { return entry.first; });
  for (const auto& [explained, candidate] : ranking) {
    validator_.check_time();
    conjecture.adopted.insert(candidate);
    ProbeMaker maker(conjecture);
    for (const std::size_t size : kSampleSizes) {
      if (maker.is_usable() && !maker.has_struggled() && maker.random(size, dice_)) return true;
    }
    conjecture.adopted.erase(candidate);
  }
  return false;
}

// Nothing if no input of `looser` fails the test.
std::optional<bool> RuleLearner::accepts_breach(const Conjecture& looser,
                                                const format::Format& test) {
  ProbeMaker maker(looser);
  if (!maker.is_usable()) return false;
  std::size_t breaches = 0;
  Value values = 0;
  for (std::size_t draw = 0; draw < kDrawsForBreaches && breaches < kTellingBreaches &&
                             values < kSampleValues && !maker.has_struggled();
       ++draw) {
    const auto made = maker.random(kSampleSizes[draw % kSampleSizes.size()], dice_);
    if (made) values += made->values;
    if (!made || reads(test, made->text)) continue;
    if (validator_.accepts(made->text)) return true;
    ++breaches;
  }
  return breaches == 0 ? std::nullopt : std::optional(false);
}

// The least likely rules go first, as each may stand in for a likelier one.
bool RuleLearner::prune(Conjecture& conjecture) {
  const std::set<std::size_t> before = conjecture.adopted;
  std::vector<std::size_t> waiting(before.begin(), before.end());
  bool refuted_one = false;
  while (!waiting.empty()) {
    const std::size_t candidate = waiting.back();
    waiting.pop_back();
    const auto test = test_of(conjecture, candidate);
    if (!test) continue;
    Conjecture looser = conjecture;
    looser.adopted.erase(candidate);
    const std::optional<bool> is_needless = accepts_breach(looser, *test);
    if (is_needless == false) {
      if (!(*conjecture.candidates)[candidate].has_weaker || refuted_[candidate + 1]) continue;
      looser.adopted.insert(candidate + 1);
      if (accepts_breach(looser, *test) != true) continue;
      waiting.push_back(candidate + 1);
    }
    if (is_needless) refuted_[candidate] = refuted_one = true;
    conjecture = std::move(looser);
  }
  return refuted_one;
}

double RuleLearner::learn(Conjecture& conjecture) {
  drop_refuted(conjecture);
  Sample tried = sample(conjecture);
  for (std::size_t adoptions = 0; adoptions < kMostAdoptions; ++adoptions) {
    const bool changed =
        (!tried.rejected.empty() && adopt_best(conjecture, tried.rejected)) || prune(conjecture);
    if (!changed) break;
    tried = sample(conjecture);
  }
  const std::size_t asked = tried.accepted + tried.rejected.size();
  return asked == 0 ? 0 : static_cast<double>(tried.accepted) / static_cast<double>(asked);
}

}  // namespace refute::inference::probing
