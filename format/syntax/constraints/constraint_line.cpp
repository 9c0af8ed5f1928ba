#include "format/syntax/constraints/constraint_line.h"

#include <fmt/format.h>

#include <algorithm>

#include "format/syntax/constraints/ownership.h"
#include "support/suggest.h"

namespace refute::format::syntax {
namespace {

std::string flag_hint(const std::string& typed, const std::vector<std::string>& known) {
  std::string hint = did_you_mean(typed, known);
  if (!hint.empty()) return hint;
  for (const std::string& name : known) hint += (hint.empty() ? "; the flags are " : ", ") + name;
  return hint;
}

}  // namespace

ConstraintLine::ConstraintLine(Format& owner, std::span<const Token> line, BlockId written_in)
    : format(owner), all_tokens(line), tokens(owner, line), terms(owner), block(written_in) {
  constraint.where = joined(line.front().where, line[line.size() - 2].where);
}

void ConstraintLine::fail(std::string_view message) const {
  refuse(format, constraint.where, message);
}

ExpressionParser ConstraintLine::expressions(Tokens& source) const {
  return {format, source,
          [this](const Token& name, Use) { return resolve_in_constraint(format, name, block); }};
}

void ConstraintLine::name() {
  const Token& token = tokens.expect(Token::Kind::name, "a name");
  const FieldId id = resolve_in_constraint(format, token, block);
  if (std::ranges::count(constraint.fields, id) > 0) {
    refuse(format, token.where, fmt::format("'{}' is listed twice", token.text));
  }
  constraint.fields.push_back(id);
}

void ConstraintLine::names() {
  const bool in_brackets = tokens.accept("(");
  do {
    name();
  } while (tokens.accept(","));
  if (in_brackets) tokens.expect(")", "to close the '('");
}

std::set<std::string> ConstraintLine::flags(const std::vector<std::string>& known) {
  std::set<std::string> given;
  tokens.accept(":");
  while (tokens.at(Token::Kind::name)) {
    const Token& flag = tokens.take();
    if (std::ranges::count(known, flag.text) == 0) {
      refuse(format, flag.where,
             fmt::format("unknown flag '{}'{}", flag.text, flag_hint(flag.text, known)));
    }
    given.insert(flag.text);
    tokens.accept(",");
  }
  return given;
}

BlockId ConstraintLine::column_owner() const {
  const std::vector<FieldId> limits = fields_in_limits(constraint);
  const BlockId owner = choose_owner(format, block, constraint.fields.front(), limits);
  if (!is_single(format, constraint.fields.front(), owner)) return owner;
  const BlockId outer = outside_repeat(format, owner).value_or(owner);
  const auto holds_outside = [&](FieldId id) { return is_single(format, id, outer); };
  return std::ranges::all_of(limits, holds_outside) ? outer : owner;
}

void ConstraintLine::add(Constraint::Kind kind, BlockId owner) {
  constraint.kind = kind;
  check_ownership(format, constraint, owner);
  format.blocks[owner].constraints.push_back(constraint);
}

}  // namespace refute::format::syntax
