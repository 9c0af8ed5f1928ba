#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refute::inference {

enum class InferredFor {
  // No validator stands behind the format: keep to what the examples show, but let counts fall.
  shrinking_alone,
  // A validator will judge each candidate: leave out what may be only the generator's habit.
  shrinking_with_validator,
  // A person will edit the file: round bounds, each guess marked with a comment.
  editing,
  // Inputs will be made from a few samples, and nothing will judge them: as for shrinking alone,
  // but a count falls to 1 only where a sample shows that it may.
  searching,
};

struct Inference {
  std::optional<std::string> source;  // a format that reads every example
  std::string why_not;                // where no layout fits
  // For shrinking_alone and searching, and possibly empty: whether an input that the format reads
  // also keeps the rules that the language cannot state, such as which characters are neighbours.
  std::function<bool(std::string_view input)> admits;
};

// Once the examples amount to 16 MB the rest are passed over, so put first the one that matters.
Inference infer(const std::vector<std::string>& examples, InferredFor purpose);

}  // namespace refute::inference
