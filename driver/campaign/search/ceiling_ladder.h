#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/search/case_makers.h"
#include "driver/campaign/search/time_forecast.h"

namespace refute::campaign {

struct ReferencePace;

// Lifts the ceilings of a reference that is slow in a value, from where it is quick to as far as it
// can answer. It asks the reference itself, since a crash here only means a table that is too
// short.
class CeilingLadder {
 public:
  // Its inputs have that size. It refers to `oracle` and `makers`.
  CeilingLadder(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed, std::size_t size);

  bool is_climbing() const { return climbing_; }

  // The next input with its answer, or nothing once the climb is over. Raises `pace.ceilings` after
  // each step. Only the format's own bounds are worth waiting `patience` seconds for.
  std::optional<NewCase> climb(ReferencePace& pace, double patience);

 private:
  void start_step(const ReferencePace& pace, double patience);
  void finish_step(ReferencePace& pace);
  double distance_to_bounds(const std::vector<format::Value>& ceilings) const;

  Oracle& oracle_;
  const CaseMakers& makers_;
  const std::uint64_t seed_;
  const std::size_t size_;
  std::vector<double> magnitudes_;  // the greatest that the format allows each field
  TimeForecast forecast_;
  std::size_t steps_ = 0;
  bool climbing_ = true;

  // Of the step under way.
  std::vector<format::Value> tried_;
  std::size_t probes_ = 0;
  std::string last_input_;
  double longest_run_ = 0;
};

}  // namespace refute::campaign
