#include "format/syntax/constraint_line.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "format/syntax/long_range.h"
#include "format/syntax/ownership.h"
#include "support/suggest.h"

namespace refute::format::syntax {
namespace {

template <class... Kinds>
std::vector<Keyword> keywords_of(const std::variant<Kinds...>& /*any*/) {
  std::vector<Keyword> keywords;
  const auto add = [&](const auto& words, auto parse) {
    for (const char* word : words) keywords.push_back({word, parse});
  };
  (add(Kinds::kKeywords, Kinds::parse), ...);
  return keywords;
}

}  // namespace

const std::vector<Keyword>& constraint_keywords() {
  static const std::vector<Keyword> keywords = keywords_of(Constraint{});
  return keywords;
}

const Keyword* find_constraint_keyword(const Token& token) {
  for (const Keyword& keyword : constraint_keywords()) {
    if (token.is(keyword.word)) return &keyword;
  }
  return nullptr;
}

void parse_constraint(Format& format, std::span<const Token> line, BlockId block) {
  ConstraintLine parsed(format, line, block);
  const Keyword* keyword = find_constraint_keyword(parsed.tokens.take());
  if (!parse_long_constraint(parsed)) keyword->parse(parsed);
  parsed.tokens.expect_end();
}

ConstraintLine::ConstraintLine(Format& owner, std::span<const Token> line, BlockId written_in)
    : format(owner), all_tokens(line), tokens(owner, line), terms(owner), block(written_in) {
  constraint.where = joined(line.front().where, line[line.size() - 2].where);
}

void ConstraintLine::fail(std::string_view message) const {
  refuse(format, constraint.where, message);
}

ExpressionParser ConstraintLine::expressions(Tokens& source, Picks* picks) const {
  return {format, source,
          [this](const Token& name, Use) { return resolve_in_constraint(format, name, block); },
          picks};
}

void ConstraintLine::name() {
  const Token& token = tokens.expect(Token::Kind::name, "a name");
  const FieldId id = resolve_in_constraint(format, token, block);
  if (std::ranges::count(constraint.fields, id) > 0) {
    refuse(format, token.where, "'{}' is listed twice", token.text);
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

std::set<std::string> ConstraintLine::flags(
    const std::vector<std::string>& known, const std::function<void(const Token&)>& take_argument) {
  std::set<std::string> given;
  tokens.accept(":");
  while (tokens.at(Token::Kind::name)) {
    const Token& flag = tokens.take();
    if (std::ranges::count(known, flag.text) == 0) {
      std::string hint = did_you_mean(flag.text, known);
      if (hint.empty()) hint = fmt::format("; the flags are {}", fmt::join(known, ", "));
      refuse(format, flag.where, "unknown flag '{}'{}", flag.text, hint);
    }
    given.insert(flag.text);
    if (take_argument) take_argument(flag);
    tokens.accept(",");
  }
  return given;
}

bool ConstraintLine::compares_single_values() const {
  return constraint.fields.size() > 1 && std::ranges::all_of(constraint.fields, [&](FieldId id) {
           return is_single(format, id, block) && !format.fields[id].coordinate;
         });
}

bool ConstraintLine::names_several_strings(BlockId owner) const {
  const Field& field = subject();
  return !field.alphabet.empty() && !field.dimensions.empty() &&
         (field.dimensions.size() == 2 || field.block != owner);
}

void ConstraintLine::note_limits(const TotalLimits& limits) {
  limit_fields = mentioned_fields(
      combine(Expr::Op::add, limits.low.value_or(Expr{}), limits.high.value_or(Expr{})));
}

BlockId ConstraintLine::column_owner() const {
  const BlockId owner = choose_owner(format, block, constraint.fields.front(), limit_fields);
  if (!is_single(format, constraint.fields.front(), owner)) return owner;
  const BlockId outer = outside_repeat(format, owner).value_or(owner);
  const auto holds_outside = [&](FieldId id) { return is_single(format, id, outer); };
  return std::ranges::all_of(limit_fields, holds_outside) ? outer : owner;
}

void ConstraintLine::add(Constraint parsed, BlockId owner) {
  check_ownership(format, base_of(parsed), limit_fields, owner);
  format.blocks[owner].constraints.push_back(std::move(parsed));
}

void ConstraintLine::require_of_each_pair(Expr::Op op) {
  const std::vector<FieldId>& ids = constraint.fields;
  const auto term = [&](std::size_t i) { return terms.field(ids[i], constraint.where); };
  Term all = terms.binary(op, term(0), term(1));
  for (std::size_t j = 2; j < ids.size(); ++j) {
    for (std::size_t i = 0; i < j; ++i) {
      all = terms.binary(Expr::Op::both, std::move(all), terms.binary(op, term(i), term(j)));
    }
  }
  add_requirement(std::move(all));
}

}  // namespace refute::format::syntax
