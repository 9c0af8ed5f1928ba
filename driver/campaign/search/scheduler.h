#pragma once

#include <cstddef>
#include <limits>
#include <vector>

namespace refute::campaign {

// The share of the work that a source asks for now. Where it gives a range, its share follows what
// it has lately found.
struct Claim {
  double least = 0;
  double most = least;
  bool urgent = false;  // it goes to the front of the queue
};

// What the sources that give a range share between them.
constexpr double kSmallInputsShare = 0.7;

// Shares the search among its sources by work counted, not timed, so that a seed fixes the order.
class SourceScheduler {
 public:
  explicit SourceScheduler(std::size_t sources) : accounts_(sources) {}

  // What a round gave.
  enum class Inputs { none, small, large };

  // The source that is furthest behind its share. At least one must claim some. Once large inputs
  // have taken `seconds_for_large`, their sources wait, unless no other has small ones to give.
  std::size_t next(std::vector<Claim> claims,
                   double seconds_for_large = std::numeric_limits<double>::infinity());

  // `work` is in small cases; `novel` of the cases taught the search something.
  void record(std::size_t source, double work, std::size_t novel);
  void record_time(std::size_t source, Inputs inputs, double seconds);

 private:
  struct Account {
    double turn = 0;  // work done, over the share at the time
    double share = 0;
    double recent_work = 0;
    double recent_novel = 0;
    Inputs latest = Inputs::small;

    double yield() const;
  };

  void hold_back_large(std::vector<Claim>& claims) const;

  std::vector<Account> accounts_;
  double now_ = 0;
  double large_seconds_ = 0;
};

}  // namespace refute::campaign
