#pragma once

#include <vector>

#include "generators/attacks/clues.h"

// What a source gives away of a polynomial hash.
namespace refute::generators {

// Whether it names a hash that is not a library's table.
bool names_a_hash(const Clues& clues);

// The constants that may be such, the likeliest first.
std::vector<format::Value> hash_moduli(const Clues& clues);
std::vector<format::Value> hash_bases(const Clues& clues);

// Whether a number would seldom be in a source but as a base.
bool is_typical_base(format::Value number);

}  // namespace refute::generators
