#pragma once

#include "inference/statement/constraints/facts/slots.h"

namespace refute::inference::clauses {

// Applies a property of the phrase table to resolved subjects. False if the term is no property.
bool apply_property(Slots& slots, const Terms& subjects, const Term& property);

// The property as a test of one subject, where it can be said as one.
Term property_as_test(Slots& slots, const Term& subject, const Term& property);

// The count of an `exactly` rule that comparisons give: "at least 1", "exactly 2..5".
std::string spell_count(Slots& slots, const Terms& comparisons);

}  // namespace refute::inference::clauses
