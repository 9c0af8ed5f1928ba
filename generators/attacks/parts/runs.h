#pragma once

#include <optional>
#include <vector>

#include "generators/planning/plan.h"
#include "generators/ranges.h"

// Where in a format an attack can go.
namespace refute::generators {

// The worst case that fills in what a hack leaves open: one large test of random values.
constexpr std::size_t kBackdropVariant = 0;

// Quadratic time in fewer values than this breaks no limit.
constexpr Value kLeastHarmfulRun = 4000;

// How many values the field takes in one run, or nothing if it has no run.
std::optional<Expr> run_length(const Plan& plan, FieldId field);

// The most that this can be; 1 if it has no run.
Value longest_run(const Plan& plan, FieldId field);

// The integer fields with long runs and many values to choose from freely.
std::vector<FieldId> long_number_runs(const Plan& plan);

// Whether the field says what a line does: the selector of a choice, or a repeated single value
// with very few values.
bool is_line_kind(const Plan& plan, FieldId field);

// Whether it is a number that stands once in the input, or once in each test.
bool is_parameter(const Plan& plan, FieldId field);

}  // namespace refute::generators
