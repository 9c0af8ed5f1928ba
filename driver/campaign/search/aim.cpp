#include "driver/campaign/search/aim.h"

#include <algorithm>
#include <cmath>

#include "driver/campaign/search/answer_traits.h"

namespace refute::campaign {
namespace {

using format::Value;

// One exact answer among more than this many is out of a search's reach.
constexpr Value kLargestTarget = 100'000;
// Either way from a landmark: `<` for `<=`, on a count that starts from 0 or from 1.
constexpr Value kOffByOne = 1;

// Several inputs for each answer keep one family from taking over.
constexpr std::size_t kShotsPerAnswer = 4;
constexpr std::size_t kMostAnswersKept = 400;
// The mean rank of a parent, as a share of the answers kept.
constexpr double kMeanRankShare = 1.0 / 8;
constexpr int kParentContest = 3;
// An untried parent counts as having had one near child in this many.
constexpr double kChildrenAssumed = 30;
constexpr std::size_t kLeastMutantsToStall = 2000;
constexpr std::size_t kMutantsToCircle = 10'000;
constexpr std::size_t kMostRestarts = 4;

double promise_of(const Aim::Shot& shot) {
  return static_cast<double>(shot.near_children + 1) /
         (static_cast<double>(shot.children) + kChildrenAssumed);
}

}  // namespace

std::vector<format::Range> targets_around(const std::vector<Value>& landmarks) {
  std::vector<format::Range> targets;
  for (const Value landmark : landmarks) {
    if (landmark > kLargestTarget) break;
    if (targets.empty() || landmark - kOffByOne > targets.back().high) {
      targets.push_back({landmark - kOffByOne, landmark});
    }
    targets.back().high = landmark + kOffByOne;
  }
  return targets;
}

Value Aim::distance(Value answer) const {
  const Value bounded = std::clamp(answer, -kLargestTarget, 4 * kLargestTarget);
  return std::max({target_.low - bounded, bounded - target_.high, Value{0}});
}

std::optional<Value> Aim::answer_in(std::string_view output) const {
  const std::vector<Value> numbers = numbers_in(output);
  if (numbers.empty()) return std::nullopt;
  return std::ranges::min(numbers, {}, [this](Value number) { return distance(number); });
}

void Aim::adopt(const SharedInput& input, Value answer) {
  if (distance(answer) == 0) hits_.insert(answer);
  std::vector<SharedShot>& equals = shots_[answer];
  if (equals.empty()) equals.push_back(std::make_shared<Shot>(Shot{input, answer}));
}

Aim::Result Aim::record(Shot& parent, const SharedInput& input, std::optional<Value> answer,
                        Dice& dice) {
  ++mutants_;
  if (!answer) return Result::known;
  if (distance(*answer) == 0) hits_.insert(*answer);
  if (distance(*answer) <= kOffByOne && !mutants_at_arrival_) mutants_at_arrival_ = mutants_;
  const bool is_near = distance(*answer) <= near_;
  if (is_near && *answer != parent.answer) ++parent.near_children;
  std::vector<SharedShot>& equals = shots_[*answer];
  auto shot = std::make_shared<Shot>(Shot{input, *answer});
  if (equals.size() == kShotsPerAnswer) {
    equals[dice.below(equals.size())] = std::move(shot);
    return Result::known;
  }
  equals.push_back(std::move(shot));
  const bool is_novel = equals.size() == 1 && is_near;
  if (is_novel) mutants_at_gain_ = mutants_;
  if (distance(*answer) == 0) return Result::on_target;
  return is_novel ? Result::novel : Result::known;
}

std::vector<Value> Aim::nearest_first() const {
  std::vector<Value> answers;
  answers.reserve(shots_.size());
  for (const auto& entry : shots_) answers.push_back(entry.first);
  std::ranges::stable_sort(answers, {}, [this](Value answer) { return distance(answer); });
  return answers;
}

std::vector<Aim::SharedShot> Aim::pick(std::size_t count, Dice& dice) {
  std::vector<Value> answers = nearest_first();
  for (; answers.size() > kMostAnswersKept; answers.pop_back()) shots_.erase(answers.back());
  const double mean_rank = 1 + kMeanRankShare * static_cast<double>(answers.size());
  const auto answer_at = [&](double rank) {
    return answers[std::min(answers.size() - 1, static_cast<std::size_t>(rank))];
  };
  near_ = distance(answer_at(2 * mean_rank));
  std::vector<SharedShot> parents(count);
  for (SharedShot& parent : parents) {
    for (int i = 0; i < kParentContest; ++i) {
      const auto& equals = shots_.at(answer_at(-mean_rank * std::log1p(-dice.fraction())));
      const SharedShot& rival = equals[dice.below(equals.size())];
      if (!parent || promise_of(*rival) > promise_of(*parent)) parent = rival;
    }
    ++parent->children;
  }
  return parents;
}

Value Aim::shortfall() const { return distance(nearest_first().front()); }

void Aim::restart_if_circling() {
  if (restarts_ == kMostRestarts ||
      mutants_ - mutants_at_arrival_.value_or(mutants_) < kMutantsToCircle)
    return;
  ++restarts_;
  shots_.clear();
  mutants_at_arrival_.reset();
}

bool Aim::is_complete() const { return std::ssize(hits_) > target_.high - target_.low; }

bool Aim::is_stalled() const {
  return mutants_ - mutants_at_gain_ > std::max(kLeastMutantsToStall, mutants_at_gain_ / 2);
}

}  // namespace refute::campaign
