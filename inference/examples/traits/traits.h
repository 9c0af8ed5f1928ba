#pragma once

#include <functional>
#include <vector>

#include "inference/examples/rules/rules.h"

// A trait is a rule that held in every example but that the format language cannot state. Traits
// only filter: a shrunk input that breaks one is not tried.
namespace refute::inference {

// Whether a table of the same outline keeps the rule.
using Trait = std::function<bool(const Table&)>;

// How the values of a list or grid are arranged: brackets, walls, symmetry.
void find_arrangements(const Table& table, const LearnedRules& rules, std::vector<Trait>& traits);

// Which values and lengths occur: parity, gaps, a vocabulary, two strings of one length.
void find_value_traits(const Table& table, const LearnedRules& rules, std::vector<Trait>& traits);

}  // namespace refute::inference
