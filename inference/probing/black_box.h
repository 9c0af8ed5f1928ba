#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <unordered_map>
#include <vector>

#include "inference/probing/probe.h"

namespace refute::inference::probing {

using format::Value;

// A probe of more values than this is large: it is made only once, and not remembered.
constexpr Value kSmallProbeValues = 2000;

struct TimeIsUp : std::exception {};

// The validator, with what it has said so far.
class BlackBox {
 public:
  explicit BlackBox(const Validator& validator) : validator_(validator) {}

  // Throws TimeIsUp.
  bool accepts(const std::string& input, Value values = 0);
  void check_time() const;

  // The small inputs that it has accepted, in order.
  const std::vector<std::string>& accepted() const { return accepted_; }

  // How many of `wanted` values one probe can have in the time that is left.
  Value affordable(Value wanted);
  bool is_timed() const { return seconds_per_value_ > 0; }
  bool was_short_of_time() const { return was_short_of_time_; }

  const std::vector<Value>& literals() const { return validator_.literals; }
  double seconds_left() const { return validator_.seconds_left(); }

 private:
  const Validator& validator_;
  std::unordered_map<std::uint64_t, bool> answers_;  // by hash
  std::vector<std::string> accepted_;
  double seconds_per_value_ = 0;
  bool was_short_of_time_ = false;
};

}  // namespace refute::inference::probing
