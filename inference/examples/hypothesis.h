#pragma once

#include <optional>
#include <span>
#include <vector>

#include "inference/examples/layout/line_fit.h"
#include "inference/examples/rules/rules.h"

namespace refute::inference {

// One reading of the examples, which must outlive it.
struct Hypothesis {
  Table table;
  LearnedRules rules;
  double cost = 0;
  std::optional<LineLayout> unsplit;  // where it is only values that tell kinds of line apart
};

// The readings that fit, likeliest first: a simple layout whose columns each hold like values.
std::vector<Hypothesis> form_hypotheses(std::span<const Example> examples, InferredFor purpose,
                                        FreeLines last_resort = FreeLines::allowed);

}  // namespace refute::inference
