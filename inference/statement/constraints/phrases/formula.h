#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inference/statement/constraints/phrases/sentence.h"
#include "inference/statement/constraints/term.h"

namespace refute::inference::clauses {

struct Formula {
  Term term;
  std::size_t end = 0;
};

// Whether a word that stands outside $ signs may be a variable.
using NameTest = std::function<bool(const std::string&)>;

// The longest expression, or chain of relations, that starts at `begin`.
std::optional<Formula> read_amount(const std::vector<Token>& tokens, std::size_t begin,
                                   const NameTest& is_name);
std::optional<Formula> read_chain(const std::vector<Token>& tokens, std::size_t begin,
                                  const NameTest& is_name);

}  // namespace refute::inference::clauses
