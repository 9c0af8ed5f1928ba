#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/expression.h"

// From a validator to a format: examples give the layout, and the validator's answers to inputs
// that are made for the purpose give the bounds and the rules.
namespace refute::inference {

struct Validator {
  std::function<bool(std::string_view input)> accepts;
  std::vector<format::Value> literals;   // the numbers in its source, rising; tried first
  std::function<double()> seconds_left;  // an answer that comes too late is not believed
};

// Ends each guess that may keep a format short of the validator's largest inputs.
constexpr std::string_view kLargerMayBeLegal = ", so larger inputs may be legal";

struct ProbedFormat {
  // Reads every legal example. A line that starts with "# guess:" tells what was not settled.
  std::optional<std::string> source;
  std::string why_not;
  bool ran_out_of_time = false;  // otherwise the same arguments always give the same result
};

// Examples that the validator rejects are passed over. A count or value for which it shows no bound
// stays within what the examples show.
ProbedFormat probe(const std::vector<std::string>& examples, const Validator& validator);

}  // namespace refute::inference
