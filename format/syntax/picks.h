#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "format/syntax/tokens.h"

namespace refute::format::syntax {

// The elements, aggregates and letters of an expression while it is parsed, which it names by
// numbers from kFirstWritten up.
struct Picks {
  // A letter is a name in square brackets, among the tokens ahead, that is not declared.
  Picks(Tokens ahead, const std::function<bool(const Token&)>& is_declared);

  std::vector<std::string> letters;
  std::vector<Operand> operands;
};

// Whether `expr` names any of them.
bool has_picks(const Expr& expr);

// Adds a test that is written in `block` to a format whose fields are all declared: as a Sum if it
// only limits one, and otherwise as a Relation.
void add_relation(Format& format, const Expr& test, const Picks& picks, BlockId block,
                  Location where, std::optional<FieldId> defines = {});

}  // namespace refute::format::syntax
