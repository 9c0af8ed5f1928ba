#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "inference/examples/rules/rules.h"

// A trait is a rule that held in every example but that the format language cannot state. Traits
// only filter: a shrunk input that breaks one is not tried.
namespace refute::inference {

// Whether a table of the same outline keeps the rule.
using Trait = std::function<bool(const Table&)>;

// A pattern in the values of a list or grid: brackets, walls, symmetry.
struct Arrangement {
  std::optional<LearnedRule> rule;  // where the language has words for it
  Trait trait;                      // for where it has none, or refuses them for this field
};
std::vector<Arrangement> find_arrangements(const Table& table, const LearnedRules& rules);

// How lengths that are not printed relate to other values.
void find_value_traits(const Table& table, std::vector<Trait>& traits);

}  // namespace refute::inference
