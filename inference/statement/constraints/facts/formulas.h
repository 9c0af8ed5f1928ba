#pragma once

#include <vector>

#include "inference/statement/constraints/facts/slots.h"

namespace refute::inference::clauses {

// Applies a chain such as `1 <= l <= r <= N` or `0 < A_1 < ... < A_N`, as it was written.
void apply_chain(Slots& slots, const Term& chain);

// The chain as a test for `require`, with its names not yet resolved.
Term chain_as_test(const Term& chain);
// Turns the "compare" terms of a resolved test into operators.
Term finish_test(const Slots& slots, const Term& test);

// Of a resolved `or`. `x = -1 or 1 <= x <= N` lists the values of x, and `a_i != a_j or b_i != b_j`
// makes pairs distinct.
void apply_alternatives(Slots& slots, const Term& test);
// Notes the bounds in a resolved test that holds in some case only.
void note_cases(Slots& slots, const Term& test);

Term join_tests(const Terms& tests, const std::string& sign);

}  // namespace refute::inference::clauses
