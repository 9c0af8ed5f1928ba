#pragma once

#include <algorithm>
#include <cmath>

namespace refute::campaign {

// Foresees a program's time on larger inputs, as a power law through its last two timings.
class TimeForecast {
 public:
  // Time is taken to grow at least as this power, whatever the timings say.
  explicit TimeForecast(double least_exponent) : least_exponent_(least_exponent) {}

  // `extent` is any positive measure of the input.
  void add(double extent, double seconds) {
    seconds = std::max(seconds, kLeastSeconds);
    if (extent_ > 0 && extent > extent_)
      exponent_ = std::log(seconds / seconds_) / std::log(extent / extent_);
    extent_ = extent;
    seconds_ = seconds;
  }

  // On an input of `factor` times the latest extent.
  double seconds_at(double factor) const {
    return seconds_ * std::pow(factor, std::max(exponent_, least_exponent_));
  }

 private:
  static constexpr double kLeastSeconds = 0.001;  // less is mostly noise

  double least_exponent_;
  double exponent_ = 0;
  double extent_ = 0;
  double seconds_ = 0;
};

}  // namespace refute::campaign
