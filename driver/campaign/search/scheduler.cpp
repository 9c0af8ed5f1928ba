#include "driver/campaign/search/scheduler.h"

#include <algorithm>
#include <cmath>

namespace refute::campaign {
namespace {

// The work after which a find counts half as much.
constexpr double kYieldHalfLife = 4000;

// Keeps a source that has found nothing, or has not run, from starving.
constexpr double kFindsAssumed = 0.5;

}  // namespace

double SourceScheduler::Account::yield() const {
  return (recent_novel + kFindsAssumed) / (recent_work + kYieldHalfLife);
}

void SourceScheduler::hold_back_large(std::vector<Claim>& claims) const {
  bool has_small = false;
  for (std::size_t i = 0; i < claims.size(); ++i)
    has_small = has_small || (claims[i].least > 0 && accounts_[i].latest == Inputs::small);
  for (std::size_t i = 0; has_small && i < claims.size(); ++i) {
    if (accounts_[i].latest == Inputs::large) claims[i] = {};
  }
}

std::size_t SourceScheduler::next(std::vector<Claim> claims, double seconds_for_large) {
  if (large_seconds_ > seconds_for_large) hold_back_large(claims);
  double total_yield = 0;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    if (claims[i].least < claims[i].most) total_yield += accounts_[i].yield();
  }
  Account* behind = nullptr;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const auto [least, most, urgent] = claims[i];
    Account& account = accounts_[i];
    account.share = least < most
                        ? std::clamp(kSmallInputsShare * account.yield() / total_yield, least, most)
                        : least;
    // A source that was left out does not get its missed turns back.
    account.turn = urgent ? now_ : std::max(account.turn, now_);
    if (account.share > 0 && (behind == nullptr || account.turn < behind->turn)) behind = &account;
  }
  now_ = behind->turn;
  return static_cast<std::size_t>(behind - accounts_.data());
}

void SourceScheduler::record(std::size_t source, double work, std::size_t novel) {
  Account& account = accounts_[source];
  account.turn += work / account.share;
  const double fading = std::exp2(-work / kYieldHalfLife);
  account.recent_work = account.recent_work * fading + work;
  account.recent_novel = account.recent_novel * fading + static_cast<double>(novel);
}

void SourceScheduler::record_time(std::size_t source, Inputs inputs, double seconds) {
  accounts_[source].latest = inputs;
  if (inputs == Inputs::large) large_seconds_ += seconds;
}

}  // namespace refute::campaign
