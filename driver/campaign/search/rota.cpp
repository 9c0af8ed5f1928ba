#include "driver/campaign/search/rota.h"

#include <algorithm>
#include <cmath>

namespace refute::campaign {
namespace {

// The work after which a find counts half as much.
constexpr double kYieldHalfLife = 4000;

}  // namespace

Source Rota::next(const Shares& shares) {
  Account* behind = nullptr;
  for (std::size_t i = 0; i < kSources; ++i) {
    Account& account = accounts_[i];
    account.share = shares[i];
    // A source that was left out does not get its missed turns back.
    account.turn = std::max(account.turn, now_);
    if (account.share > 0 && (behind == nullptr || account.turn < behind->turn)) behind = &account;
  }
  now_ = behind->turn;
  return static_cast<Source>(behind - accounts_.data());
}

void Rota::record(Source source, double work, std::size_t novel) {
  Account& account = accounts_[static_cast<std::size_t>(source)];
  account.turn += work / account.share;
  const double fading = std::exp2(-work / kYieldHalfLife);
  account.recent_work = account.recent_work * fading + work;
  account.recent_novel = account.recent_novel * fading + static_cast<double>(novel);
}

double Rota::yield(Source source) const {
  const Account& account = accounts_[static_cast<std::size_t>(source)];
  // The constants keep a source that has found nothing, or has not run, from starving.
  return (account.recent_novel + 0.5) / (account.recent_work + kYieldHalfLife);
}

}  // namespace refute::campaign
