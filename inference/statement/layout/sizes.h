#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "format/expression.h"
#include "inference/statement/document/characters.h"

// Arithmetic on the subscripts of a template, which are kept as text.
namespace refute::inference::templates {

using document::is_letter;

// The formula that takes the place of a name, or nothing if the name stays.
using Substitution = std::function<std::optional<std::string>(const std::string& name)>;

// In the format language, with like terms gathered: "2N-1+1" gives "2 * N", "|S|" gives "len(S)"
// and "k_{M-1}" the name "k_M1". Empty if it is no formula, or overflows.
std::optional<std::string> simplified(std::string_view formula, const Substitution& names = {});

// Empty unless it comes to a number.
std::optional<format::Value> constant_of(std::string_view formula, const Substitution& names = {});

// Whether the name stands whole in the code, outside quotes.
bool mentions(std::string_view code, std::string_view name);

}  // namespace refute::inference::templates
