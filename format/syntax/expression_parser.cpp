#include "format/syntax/expression_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/relations/relate.h"

namespace refute::format::syntax {
namespace {

struct Comparator {
  std::string_view symbol;
  Expr::Op op;
  bool swaps_sides;
};

constexpr Comparator kComparators[] = {
    {"<", Expr::Op::less, false},   {"<=", Expr::Op::less_equal, false},
    {">", Expr::Op::less, true},    {">=", Expr::Op::less_equal, true},
    {"==", Expr::Op::equal, false}, {"!=", Expr::Op::not_equal, false}};

const Comparator* accept_comparator(Tokens& tokens) {
  for (const Comparator& comparator : kComparators) {
    if (tokens.accept(comparator.symbol)) return &comparator;
  }
  return nullptr;
}

std::optional<Operand::Kind> aggregate_named(const Token& function) {
  using enum Operand::Kind;
  constexpr std::pair<std::string_view, Operand::Kind> kAggregates[] = {
      {"min", min}, {"max", max},     {"sum", sum},
      {"gcd", gcd}, {"count", count}, {"distinct", distinct}};
  for (const auto& [name, kind] : kAggregates) {
    if (function.is(name)) return kind;
  }
  return std::nullopt;
}

std::size_t count_terms(const Expr& expr) {
  std::size_t count = expr.operands.size() == 2 ? 0 : 1;
  for (const Expr& operand : expr.operands) count += count_terms(operand);
  return count;
}

}  // namespace

ExpressionParser::ExpressionParser(const Format& format, Tokens& tokens, Resolve resolve,
                                   Picks* picks)
    : format_(format),
      tokens_(tokens),
      resolve_(std::move(resolve)),
      picks_(picks),
      terms_(format) {}

Term ExpressionParser::nested(Term (ExpressionParser::*part)()) {
  if (++depth_ > kMaxNesting) {
    refuse(format_, tokens_.peek().where, "an expression nests at most {} deep", kMaxNesting);
  }
  Term term = (this->*part)();
  --depth_;
  return term;
}

Term ExpressionParser::left_associative(Term (ExpressionParser::*operand)(), Operators operators) {
  Term term = (this->*operand)();
  for (;;) {
    const auto is_next = [&](const auto& entry) { return tokens_.peek().is(entry.first); };
    const auto* found = std::ranges::find_if(operators, is_next);
    if (found == operators.end()) return term;
    tokens_.take();
    term = terms_.binary(found->second, std::move(term), (this->*operand)());
  }
}

Term ExpressionParser::condition() {
  return left_associative(&ExpressionParser::conjunction, {{"or", Expr::Op::either}});
}

Term ExpressionParser::conjunction() {
  return left_associative(&ExpressionParser::inversion, {{"and", Expr::Op::both}});
}

Term ExpressionParser::inversion() {
  const Location start = tokens_.peek().where;
  if (!tokens_.accept("not")) return comparison();
  Term operand = nested(&ExpressionParser::inversion);
  return terms_.unary(Expr::Op::negation, std::move(operand), tokens_.since(start));
}

Term ExpressionParser::comparison() {
  Term left = arithmetic();
  std::optional<Term> chain;
  while (const Comparator* comparator = accept_comparator(tokens_)) {
    Term right = arithmetic();
    Term link = comparator->swaps_sides ? terms_.binary(comparator->op, right, left)
                                        : terms_.binary(comparator->op, left, right);
    chain =
        chain ? terms_.binary(Expr::Op::both, std::move(*chain), std::move(link)) : std::move(link);
    left = std::move(right);
  }
  return chain ? std::move(*chain) : std::move(left);
}

Term ExpressionParser::arithmetic() {
  using enum Expr::Op;
  return left_associative(&ExpressionParser::product, {{"+", add}, {"-", subtract}});
}

Term ExpressionParser::product() {
  using enum Expr::Op;
  return left_associative(&ExpressionParser::signed_power,
                          {{"*", multiply}, {"/", divide}, {"%", modulo}});
}

Term ExpressionParser::signed_power() {
  const Location start = tokens_.peek().where;
  if (tokens_.accept("+")) return nested(&ExpressionParser::signed_power);
  if (tokens_.accept("-")) {
    return terms_.binary(Expr::Op::subtract, Terms::constant(0, start),
                         nested(&ExpressionParser::signed_power));
  }
  Term base = primary();
  if (!tokens_.accept("^")) return base;
  return terms_.binary(Expr::Op::power, std::move(base), nested(&ExpressionParser::signed_power));
}

Term ExpressionParser::primary() {
  const Token& token = tokens_.peek();
  if (tokens_.at(Token::Kind::number)) return terms_.number(tokens_.take());
  if (tokens_.at(Token::Kind::string)) {
    return {.expr = {.where = token.where}, .character = tokens_.take().text};
  }
  if (tokens_.at(Token::Kind::name) && !token.is("in")) {
    tokens_.take();
    return tokens_.accept("(") ? call(token) : named(token);
  }
  if (!token.is("(") && !token.is("|")) tokens_.expected("a number or a name");
  const bool is_bracket = tokens_.take().is("(");
  Term inner = is_bracket ? nested(&ExpressionParser::condition) : bars();
  tokens_.expect(is_bracket ? ")" : "|", fmt::format("to close the '{}'", token.text));
  inner.expr.where = tokens_.since(token.where);
  return inner;
}

// |s| is a length and |x| an absolute value.
Term ExpressionParser::bars() {
  const Token& first = tokens_.peek();
  if (first.kind == Token::Kind::name && tokens_.peek(1).is("|")) {
    const Field& field = format_.fields[resolve_(first, Use::shape)];
    if (!field.alphabet.empty()) return length(tokens_.take());
  }
  return terms_.unary(Expr::Op::abs, nested(&ExpressionParser::arithmetic), first.where);
}

Term ExpressionParser::call(const Token& function) {
  Term result;
  const std::optional<Operand::Kind> kind = aggregate_named(function);
  const bool names_one = tokens_.at(Token::Kind::name) && tokens_.peek(1).is(")");
  if (function.is("len")) {
    result = length(tokens_.expect(Token::Kind::name, "the name of a string or an array"));
  } else if (function.is("abs")) {
    result = terms_.unary(Expr::Op::abs, nested(&ExpressionParser::arithmetic), function.where);
  } else if (kind && (names_one || (kind != Operand::Kind::min && kind != Operand::Kind::max &&
                                    kind != Operand::Kind::gcd))) {
    return aggregate(function, *kind);
  } else if (kind) {
    const Expr::Op op = function.is("min")   ? Expr::Op::min
                        : function.is("max") ? Expr::Op::max
                                             : Expr::Op::gcd;
    result = nested(&ExpressionParser::arithmetic);
    if (!tokens_.peek().is(",")) {
      tokens_.expected("',' and a second number",
                       fmt::format("; of a whole array write {}(a)", function.text));
    }
    while (tokens_.accept(",")) {
      result = terms_.binary(op, std::move(result), nested(&ExpressionParser::arithmetic));
    }
  } else {
    refuse(format_, function.where,
           "'{0}' is not min, max, abs, len, sum, gcd, count or distinct; to multiply, write {0} * "
           "(...)",
           function.text);
  }
  tokens_.expect(")", "to close the '('");
  result.expr.where = tokens_.since(function.where);
  return result;
}

Term ExpressionParser::aggregate(const Token& function, Operand::Kind kind) {
  if (picks_ == nullptr) {
    refuse(format_, function.where,
           "{}(...) of many values can stand only in a bound, a length or 'require'",
           function.text);
  }
  const bool counts = kind == Operand::Kind::count;
  if (!tokens_.at(Token::Kind::name) || !tokens_.peek(1).is(counts ? "," : ")")) {
    if (counts)
      refuse(format_, function.where, "count takes a name and a value, as in count(a, 0)");
    refuse(format_, function.where, "{0} takes one name, as in {0}(a){1}", function.text,
           function.is("sum") ? "; a sum of terms is a line such as 'sum n * m <= 100'" : "");
  }
  const Token& name = tokens_.take();
  Operand operand{.kind = kind, .field = resolve_(name, Use::values)};
  Term each = terms_.field(operand.field, name.where);
  if (counts) {
    tokens_.take();
    const Term symbol = nested(&ExpressionParser::arithmetic);
    if (symbol.decimals > each.decimals)
      refuse(format_, symbol.expr.where, "this has more decimals than '{}'", name.text);
    operand.symbol = terms_.binary(Expr::Op::equal, each, symbol).expr.operands[1];
  }
  if (operand.is_a_count()) {
    each = {};
  } else {
    terms_.require_number(each);
    if (kind == Operand::Kind::gcd) terms_.integer(each, "what gcd takes");
  }
  tokens_.expect(")", "to close the '('");
  operand.where = tokens_.since(function.where);
  return picked(std::move(operand), std::move(each));
}

Term ExpressionParser::element(const Token& name) {
  Operand operand{.kind = Operand::Kind::element, .field = resolve_(name, Use::values)};
  while (tokens_.accept("[")) {
    do {
      operand.subscripts.push_back(
          {terms_.integer(nested(&ExpressionParser::arithmetic), "a subscript")});
    } while (tokens_.accept(","));
    tokens_.expect("]", "to close the '['");
  }
  operand.where = tokens_.since(name.where);
  Term like = terms_.field(operand.field, name.where);
  return picked(std::move(operand), std::move(like));
}

Term ExpressionParser::picked(Operand operand, Term like) {
  if (like.source && format_.fields[*like.source].role == Role::position) {
    refuse(format_, operand.where, "'{}' is a position, not a value of the input",
           format_.fields[*like.source].name);
  }
  if (picks_->operands.size() == kMaxExpressionTerms)
    refuse(format_, operand.where, "an expression has at most {} terms", kMaxExpressionTerms);
  like.expr = value_of(kFirstWritten + picks_->operands.size());
  like.expr.where = operand.where;
  picks_->operands.push_back(std::move(operand));
  return like;
}

Term ExpressionParser::length(const Token& name) {
  const Field& field = format_.fields[resolve_(name, Use::shape)];
  if (field.dimensions.size() != 1) {
    refuse(format_, name.where, "'{}' is not a string or an array of one line", name.text);
  }
  const Expr& declared = field.dimensions[0].length;
  if (declared.op == Expr::Op::constant) return Terms::constant(declared.constant, name.where);
  Term term{.expr = declared, .size = count_terms(declared)};
  term.expr.where = name.where;
  return term;
}

Term ExpressionParser::named(const Token& name) {
  if (picks_ != nullptr && tokens_.peek().is("[")) return element(name);
  if (picks_ != nullptr && std::ranges::count(picks_->letters, name.text) > 0)
    return picked({.kind = Operand::Kind::letter, .name = name.text, .where = name.where}, {});
  const FieldId id = resolve_(name, Use::value);
  for (std::size_t dimension = 0; tokens_.peek().is("["); ++dimension) {
    const Location bracket = tokens_.take().where;
    const bool fits = dimension < format_.fields[id].dimensions.size() &&
                      means_each(tokens_.take(), dimension) && tokens_.accept("]");
    if (fits) continue;
    refuse(format_, bracket,
           "one value of an array can be picked only in a bound, a length or 'require'");
  }
  return terms_.field(id, tokens_.since(name.where));
}

// In a constraint an array stands for each of its values, and a[i] says the same. But a[n] and
// a[i] != a[j] and d[i][i] do not.
bool ExpressionParser::means_each(const Token& subscript, std::size_t dimension) {
  const auto is_that_value = [&](const Field& field) {
    return field.role == Role::printed && field.name == subscript.text;
  };
  std::string& letter = subscripts_.at(dimension);
  if (letter.empty()) letter = subscript.text;
  return subscript.kind == Token::Kind::name && letter == subscript.text &&
         subscripts_[0] != subscripts_[1] && std::ranges::none_of(format_.fields, is_that_value);
}

}  // namespace refute::format::syntax
