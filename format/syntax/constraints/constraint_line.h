#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/syntax/expression_parser.h"

namespace refute::format::syntax {

// A constraint while it is being parsed, and the steps that its kinds share.
struct ConstraintLine {
  ConstraintLine(Format& owner, std::span<const Token> line, BlockId written_in);

  [[noreturn]] void fail(std::string_view message) const;
  ExpressionParser expressions(Tokens& source) const;

  // Both add to constraint.fields, the first of which is the subject.
  void name();
  void names();
  const Field& subject() const { return format.fields[constraint.fields.front()]; }

  // The words that end the line, after a colon or not.
  std::set<std::string> flags(const std::vector<std::string>& known);

  // One value a round constrains nothing, so a constraint on it means the rounds around it.
  BlockId column_owner() const;
  void add(Constraint::Kind kind, BlockId owner);

  Format& format;
  std::span<const Token> all_tokens;
  Tokens tokens;
  Terms terms;
  BlockId block;
  Constraint constraint;
};

// Each starts after its keyword.
void parse_distinct(ConstraintLine& line);
void parse_sorted(ConstraintLine& line);
void parse_sum(ConstraintLine& line);
void parse_exactly(ConstraintLine& line);
void parse_tree(ConstraintLine& line);
void parse_graph(ConstraintLine& line);
void parse_require(ConstraintLine& line);

void add_requirement(ConstraintLine& line, Term test);

}  // namespace refute::format::syntax
