#pragma once

#include <optional>
#include <string>
#include <vector>

namespace refute::format {

enum class InferredFor {
  // No validator stands behind the format: keep to what the examples show, but let counts fall.
  shrinking_alone,
  // A validator will judge each candidate: leave out what may be only the generator's habit.
  shrinking_with_validator,
  // A person will edit the file: round bounds, each guess marked with a comment.
  editing,
};

struct Inference {
  std::optional<std::string> source;  // a format that reads every example
  std::string why_not;                // where no layout fits
};

Inference infer(const std::vector<std::string>& examples, InferredFor purpose);

}  // namespace refute::format
