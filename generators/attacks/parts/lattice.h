#pragma once

#include <vector>

#include "format/arithmetic.h"

namespace refute::generators {

// Independent rows of one length, with entries of up to about 80 bits.
using Lattice = std::vector<std::vector<format::Wide>>;

// Makes the rows short, by the algorithm of Lenstra, Lenstra and Lovász. Rounding can only leave
// them longer: they are always exact, and span the same lattice.
void reduce_basis(Lattice& rows);

}  // namespace refute::generators
