#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "driver/campaign/search/time_forecast.h"
#include "format/format.h"

namespace refute::campaign {

// How the reference fared on some inputs of one size.
struct RungResult {
  bool beyond_reference = false;  // it ran out of time or memory on one
  bool cheap = false;             // most took little more than starting it
  double slowest_share = 0;       // the longest run, as a share of the time allowed
  std::size_t most_values = 0;
  double seconds = 0;
  double longest_run = 0;  // in seconds, less what it takes to start
};

// What a ladder must know to hurry to the format's full size.
struct FullSize {
  std::size_t values = 0;
  double patience = 0;               // the seconds that the reference may take there
  bool may_overflow_unseen = false;  // the reference
};

// Finds the sizes that the reference can answer. It tries each small one in turn: past its reach a
// brute force may overflow `1 << n`, and answer at once and wrongly. Beyond them it leaps as far as
// the reference's times allow, where an overflow would be seen or the times show a polynomial.
class SizeLadder {
 public:
  // From `full_size` on, inputs that stop growing have reached the format's limits.
  explicit SizeLadder(std::size_t full_size);

  bool is_climbing() const { return state_ == State::climbing; }

  // The reference has answered at full size, or is expected to.
  bool reached_full_size() const { return state_ == State::complete || state_ == State::leapt; }

  // It is climbing, and nothing yet says that the reference will fall short of full size.
  bool is_hurrying() const;

  // The reference is expected to answer at full size, but more slowly than is usually waited for.
  bool needs_patience() const;

  // The size to try, while climbing.
  std::size_t next_size() const { return rungs_[next_].size; }

  // It takes every step until it has been aimed, which is of no use on the smallest sizes.
  bool wants_aim() const;
  void aim(FullSize full) { full_ = full; }

  // The reference has answered at full size, so the sizes that were left out may be revisited.
  void confirm();

  // The reference has failed at full size: the climb goes on by steps, if any were left out.
  void retreat();

  // The next of the answered sizes above `least`, in rotation; slow ones only while they have had
  // under `seconds_each`. Returns 0 if there is none.
  std::size_t revisit(std::size_t least, double seconds_each);

  void record(std::size_t size, const RungResult& result);

  // Small inputs have turned out slower than they seemed: the cheap size falls by a quarter of its
  // rungs.
  void back_off();

  std::size_t cheap_size() const { return rungs_[cheap_ - 1].size; }

 private:
  enum class State { climbing, stopped, leapt, complete };
  struct Rung {
    std::size_t size;
    RungResult first;
    double seconds = 0;
  };

  void climb(const RungResult& result);
  void fall_short();
  void leap(bool is_timed);
  bool expects_full_size() const;

  std::size_t full_size_;
  std::vector<Rung> rungs_;
  State state_ = State::climbing;
  std::optional<FullSize> full_;
  TimeForecast forecast_{1};
  double distance_ = 0;  // the factor from the last answered size to full size; 0 if unknown
  bool leaps_ = true;    // until one fails
  std::size_t answered_ = 0;
  std::size_t next_ = 0;
  std::size_t too_large_ = 0;  // the rung where a leap failed, if one has
  std::size_t cheap_ = 1;
  std::size_t turn_ = 0;
};

// Whether its inputs differ in size at all.
bool has_counts(const format::Format& format);

// The greatest count that the format allows, and at least `least`.
std::size_t largest_count(const format::Format& format, std::size_t least);

}  // namespace refute::campaign
