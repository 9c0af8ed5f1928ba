#include "inference/statement/constraints/term.h"

#include <cstdlib>

#include "support/text.h"

namespace refute::inference::clauses {

bool is_small_integer(const Term& term) {
  const std::string_view digits = std::string_view(term.text).substr(term.text.starts_with('-'));
  return term.is("number") && !digits.empty() && digits.size() < 18 &&
         std::ranges::all_of(digits, is_digit);
}

std::string mirrored(const std::string& sign) {
  if (sign[0] != '<' && sign[0] != '>') return sign;
  return (sign[0] == '<' ? ">" : "<") + sign.substr(1);
}

Term shifted(const Term& term, long long by) {
  if (by == 0) return term;
  if (is_small_integer(term)) return number(std::stoll(term.text) + by);
  if ((term.is("operator", "+") || term.is("operator", "-")) && is_small_integer(term.parts[1])) {
    return shifted(term.parts[0],
                   by + std::stoll(term.parts[1].text) * (term.text == "+" ? 1 : -1));
  }
  return operation(term, by > 0 ? "+" : "-", number(std::abs(by)));
}

}  // namespace refute::inference::clauses
