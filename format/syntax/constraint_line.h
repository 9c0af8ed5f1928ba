#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/syntax/expression_parser.h"

namespace refute::format::syntax {

struct Keyword {
  std::string word;
  void (*parse)(ConstraintLine&);
};

const std::vector<Keyword>& constraint_keywords();
const Keyword* find_constraint_keyword(const Token& token);

// Parses a constraint that is written in `block`, once every field has been declared, and gives it
// to the block over whose rounds it holds.
void parse_constraint(Format& format, std::span<const Token> line, BlockId block);

// A constraint while it is being parsed, and the steps that its kinds share.
struct ConstraintLine {
  ConstraintLine(Format& owner, std::span<const Token> line, BlockId written_in);

  [[noreturn]] void fail(std::string_view message) const;
  ExpressionParser expressions(Tokens& source, Picks* picks = nullptr) const;

  // Both add to constraint.fields, the first of which is the subject.
  void name();
  void names();
  const Field& subject() const { return format.fields[constraint.fields.front()]; }

  // The words that end the line, after a colon or not. `take_argument` is called after each.
  std::set<std::string> flags(const std::vector<std::string>& known,
                              const std::function<void(const Token&)>& take_argument = {});

  // `distinct u, v` beside u and v compares them with each other. The halves of a cell never are.
  bool compares_single_values() const;
  bool names_several_strings(BlockId owner) const;

  void note_limits(const TotalLimits& limits);
  // One value a round constrains nothing, so a constraint on it means the rounds around it.
  BlockId column_owner() const;

  void add(Constraint parsed, BlockId owner);
  void add_requirement(Term test);
  // Adds `require a OP b and a OP c and b OP c`.
  void require_of_each_pair(Expr::Op op);

  Format& format;
  std::span<const Token> all_tokens;
  Tokens tokens;
  Terms terms;
  BlockId block;
  ConstraintBase constraint;
  std::vector<FieldId> limit_fields;
};

}  // namespace refute::format::syntax
