#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace refute {

// The user asked for something that cannot be done: a missing file, a broken format. Exit 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The reference, a generator, a validator, the checker or the harness failed. Exit 3.
// Never a solution's verdict.
class HarnessError : public std::runtime_error {
 public:
  explicit HarnessError(const std::string& message, std::optional<std::string> input = std::nullopt)
      : std::runtime_error(message), input_(std::move(input)) {}

  // The input that provoked the fault, where there was one.
  const std::optional<std::string>& input() const { return input_; }

 private:
  std::optional<std::string> input_;
};

// The user pressed Ctrl-C while a program was being built or run. Exit 130.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace refute
