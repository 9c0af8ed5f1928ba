#pragma once

#include "inference/statement/constraints/facts/referents.h"

namespace refute::inference::clauses {

// Of an array, the count that the layout has; anything else is a string from now on.
Term length_of(Slots& slots, const Term& subject);

// The resolved terms that a "subject" of the phrase table stands for.
Terms resolve_subject(Slots& slots, const Focus& focus, const Term& subject);

}  // namespace refute::inference::clauses
