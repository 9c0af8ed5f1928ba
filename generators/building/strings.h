#pragma once

#include "generators/building/progress.h"

namespace refute::generators {

// Changes the drafted strings of `field` that would not be read back as they were printed: those
// that start or end with a space, or that spell the line that ends their repeat.
void make_readable(const Plan& plan, FieldId field, Draft& draft, Dice& dice);

}  // namespace refute::generators
