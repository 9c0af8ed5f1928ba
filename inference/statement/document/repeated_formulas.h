#pragma once

#include <string>
#include <string_view>

// Some browsers copy a formula twice within its line, as `1≤n≤101≤n≤10`, or three times with its
// TeX in the middle.
namespace refute::document {

// Whether a relation is repeated so. Only then is `nn` or `11` taken for a repetition.
bool has_repeated_relation(std::string_view line);

// With one copy of each, between $ signs: the TeX where there is any.
std::string with_single_formulas(std::string_view line);

}  // namespace refute::document
