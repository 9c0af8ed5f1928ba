#pragma once

#include <cstddef>
#include <vector>

#include "format/format.h"

namespace refute::campaign {

// How the reference fared on some inputs of one size.
struct RungResult {
  bool beyond_reference = false;  // it ran out of time or memory on one
  bool cheap = false;             // most took little more than starting it
  double slowest_share = 0;       // the longest run, as a share of the time allowed
  std::size_t most_values = 0;
  double seconds = 0;
};

// Finds the sizes that the reference can answer by trying each in turn. It never skips one: past
// its reach a brute force may overflow `1 << n`, and answer at once and wrongly.
class SizeLadder {
 public:
  // From `full_size` on, inputs that stop growing have reached the format's limits.
  explicit SizeLadder(std::size_t full_size);

  bool is_climbing() const { return state_ == State::climbing; }
  bool reached_full_size() const { return state_ == State::complete; }

  // The first size not yet tried, while climbing.
  std::size_t next_size() const { return rungs_[answered_].size; }

  // The next of the answered sizes above `least`, in rotation; slow ones only while they have had
  // under `seconds_each`. Returns 0 if there is none.
  std::size_t revisit(std::size_t least, double seconds_each);

  void record(std::size_t size, const RungResult& result);

  // Small inputs have turned out slower than they seemed: the cheap size falls by a quarter of its
  // rungs.
  void back_off();

  std::size_t cheap_size() const { return rungs_[cheap_ - 1].size; }

 private:
  enum class State { climbing, stopped, complete };
  struct Rung {
    std::size_t size;
    RungResult first;
    double seconds = 0;
  };

  void climb(const RungResult& result);

  std::size_t full_size_;
  std::vector<Rung> rungs_;
  State state_ = State::climbing;
  std::size_t answered_ = 0;
  std::size_t cheap_ = 1;
  std::size_t turn_ = 0;
};

// Whether its inputs differ in size at all.
bool has_counts(const format::Format& format);

// The greatest count that the format allows, and at least `least`.
std::size_t largest_count(const format::Format& format, std::size_t least);

}  // namespace refute::campaign
