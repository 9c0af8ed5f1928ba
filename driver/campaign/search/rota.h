#pragma once

#include <array>
#include <cstddef>

#include "driver/campaign/search/round.h"

namespace refute::campaign {

// Shares the search among its sources by work counted, not timed, so that a seed fixes the order.
class Rota {
 public:
  using Shares = std::array<double, kSources>;

  // The source that is furthest behind its share. At least one share must be above zero.
  Source next(const Shares& shares);

  // `work` is in small cases; `novel` of the cases taught the search something.
  void record(Source source, double work, std::size_t novel);

  // Moves the source to the front of the queue.
  void hurry(Source source) { accounts_[static_cast<std::size_t>(source)].turn = now_; }

  // Novel cases per unit of work, lately.
  double yield(Source source) const;

 private:
  struct Account {
    double turn = 0;  // work done, over the share at the time
    double share = 0;
    double recent_work = 0;
    double recent_novel = 0;
  };
  std::array<Account, kSources> accounts_;
  double now_ = 0;
};

}  // namespace refute::campaign
