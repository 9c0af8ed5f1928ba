#pragma once

#include "inference/statement/constraints/facts/slots.h"
#include "inference/statement/statement.h"

// What statements take for granted. Each fills only slots that no sentence has filled, with words
// that start with "assumed", and like any slot it must hold for the samples.
namespace refute::inference::clauses {

void assume_counts_are_positive(Slots& slots);
// Pairs that describe edges and have no bounds are numbers of vertices.
void assume_vertex_numbers(Slots& slots);
// As many tests as the samples have are always allowed.
void assume_few_tests(const Statement& statement, Slots& slots);
// A string is as long as its description, or the count that every sample agrees with, says.
void assume_lengths(Slots& slots);

}  // namespace refute::inference::clauses
