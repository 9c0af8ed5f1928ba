#include "format/syntax/term.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/spelling.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

using Op = Expr::Op;

bool gives_truth(Op op) { return op >= Op::less && op <= Op::either; }

Wide digits_value(std::string_view digits) {
  Wide value = 0;
  for (const char c : digits) {
    if (is_digit(c)) value = std::min(kHuge, saturating_product(value, 10) + (c - '0'));
  }
  return value;
}

}  // namespace

Term Terms::constant(Wide value, Location where, int decimals) {
  return {.expr = {.where = where}, .decimals = decimals, .constant = value};
}

Term Terms::number(const Token& token) const {
  const std::string_view text = token.text;
  const std::size_t e = std::min(text.find_first_of("eE"), text.size());
  const std::size_t point = text.find('.');
  Wide shift = digits_value(text.substr(e));
  if (text.find('-') != std::string_view::npos) shift = -shift;
  if (point != std::string_view::npos) shift -= e - point - 1;
  if (-shift > kMaxDecimals) {
    refuse(format_, token.where, "a real has at most {} decimals", kMaxDecimals);
  }
  const Wide value =
      saturating_product(digits_value(text.substr(0, e)), saturating_power(10, shift));
  return constant(value, token.where, shift < 0 ? static_cast<int>(-shift) : 0);
}

Term Terms::field(FieldId id, Location where) const {
  return {.expr = {.op = Op::field, .field = id, .where = where},
          .decimals = format_.fields[id].decimals,
          .source = id};
}

Term Terms::unary(Op op, Term operand, Location where) const {
  require_number(operand);
  const int decimals = op == Op::abs ? operand.decimals : 0;
  if (operand.constant)
    return constant(apply(op, *operand.constant, 0).value_or(0), where, decimals);
  Term result{.expr = {.op = op, .where = where}, .decimals = decimals, .size = operand.size + 1};
  result.expr.operands.push_back(std::move(operand.expr));
  return result;
}

Term Terms::binary(Op op, Term left, Term right) const {
  const bool on_characters = character_field(left) != nullptr || character_field(right) != nullptr;
  if (on_characters && op >= Op::less && op <= Op::not_equal) {
    return compare_characters(op, std::move(left), std::move(right));
  }
  require_number(left);
  require_number(right);
  if (op == Op::power) return raise(std::move(left), std::move(right));
  if (op == Op::gcd && left.decimals + right.decimals > 0)
    refuse(format_, (left.decimals > 0 ? left : right).expr.where, "gcd takes integers");
  if (op == Op::multiply) {
    const int decimals = left.decimals + right.decimals;
    return combine(op, std::move(left), std::move(right), decimals);
  }
  const int decimals = std::max(left.decimals, right.decimals);
  left = scaled(std::move(left), op == Op::divide ? decimals + right.decimals : decimals);
  if (op != Op::divide) right = scaled(std::move(right), decimals);
  return combine(op, std::move(left), std::move(right), gives_truth(op) ? 0 : decimals);
}

Term Terms::plus(Term term, Value amount) const {
  require_number(term);
  const Location where = term.expr.where;
  const int decimals = term.decimals;
  Wide offset = amount;
  const bool is_shifted = term.expr.op == Op::add || term.expr.op == Op::subtract;
  if (is_shifted && term.expr.operands[1].op == Op::constant) {
    offset += Wide{term.expr.operands[1].constant} * (term.expr.op == Op::add ? 1 : -1);
    term.expr = Expr(std::move(term.expr.operands[0]));
    term.expr.where = where;
  }
  if (offset == 0) return term;
  return combine(offset > 0 ? Op::add : Op::subtract, std::move(term),
                 constant(offset > 0 ? offset : -offset, where), decimals);
}

Expr Terms::finish(Term term, int decimals) const {
  require_number(term);
  return narrowed(scaled(std::move(term), decimals));
}

Expr Terms::integer(Term term, std::string_view what) const {
  if (term.decimals > 0) refuse(format_, term.expr.where, "{} must be an integer", what);
  return finish(std::move(term), 0);
}

Term Terms::combine(Op op, Term left, Term right, int decimals) const {
  const bool in_order = left.expr.where.column <= right.expr.where.column;
  const Location where = in_order ? joined(left.expr.where, right.expr.where)
                                  : joined(right.expr.where, left.expr.where);
  if (decimals > kMaxDecimals) {
    refuse(format_, where, "a real has at most {} decimals", kMaxDecimals);
  }
  if ((op == Op::divide || op == Op::modulo) && right.constant == 0) {
    refuse(format_, where, "this divides by zero");
  }
  if (left.constant && right.constant) {
    const std::optional<Wide> folded = apply(op, *left.constant, *right.constant);
    if (!folded) refuse(format_, where, "this does not fit in 64 bits");
    return constant(*folded, where, decimals);
  }
  Term result{
      .expr = {.op = op, .where = where}, .decimals = decimals, .size = left.size + right.size};
  if (result.size > kMaxExpressionTerms) {
    refuse(format_, where, "an expression has at most {} terms", kMaxExpressionTerms);
  }
  result.expr.operands.push_back(narrowed(std::move(left)));
  result.expr.operands.push_back(narrowed(std::move(right)));
  return result;
}

Term Terms::scaled(Term term, int decimals) const {
  if (term.decimals == decimals) return term;
  Term factor = constant(saturating_power(10, decimals - term.decimals), term.expr.where);
  return combine(Op::multiply, std::move(term), std::move(factor), decimals);
}

Term Terms::raise(Term base, Term exponent) const {
  const Location where = joined(base.expr.where, exponent.expr.where);
  if (base.decimals > 0 || exponent.decimals > 0) {
    refuse(format_, where, "a power takes integers; multiply instead");
  }
  if (!exponent.constant || *exponent.constant >= 0) {
    return combine(Op::power, std::move(base), std::move(exponent), 0);
  }
  if (base.constant != 10 || -*exponent.constant > kMaxDecimals) {
    refuse(format_, where, "write this as a decimal, such as 0.001");
  }
  return constant(1, where, static_cast<int>(-*exponent.constant));
}

// Characters are indexes into an alphabet, so both sides must use the same one.
Term Terms::compare_characters(Op op, Term left, Term right) const {
  const Field& owner = *character_field(character_field(left) != nullptr ? left : right);
  for (Term* side : {&left, &right}) {
    const Field* other = character_field(*side);
    if (other != nullptr && other->alphabet == owner.alphabet && other->words == owner.words)
      continue;
    const std::optional<Value> symbol = find_symbol(owner, side->character.value_or(""));
    if (!symbol) {
      refuse(format_, side->expr.where, "'{}' can be compared only with one {} of {}", owner.name,
             owner.words.empty() ? "character" : "word", spell_symbols(owner));
    }
    *side = constant(*symbol, side->expr.where);
  }
  return combine(op, std::move(left), std::move(right), 0);
}

const Field* Terms::character_field(const Term& term) const {
  if (!term.source) return nullptr;
  const Field& named = format_.fields[*term.source];
  return named.holds_numbers() ? nullptr : &named;
}

void Terms::require_number(const Term& term) const {
  if (term.character) refuse(format_, term.expr.where, "expected a number, found a string");
  if (const Field* named = character_field(term)) {
    if (named->long_range) {
      refuse(format_, term.expr.where, "'{}' may not fit in 64 bits, so it cannot be used here",
             named->name);
    }
    if (!named->words.empty()) {
      refuse(format_, term.expr.where, "'{}' holds words, not numbers", named->name);
    }
    const std::string hint =
        named->dimensions.empty() ? "" : fmt::format("; its length is len({})", named->name);
    refuse(format_, term.expr.where, "'{}' holds characters, not numbers{}", named->name, hint);
  }
}

Expr Terms::narrowed(Term term) const {
  if (term.constant) {
    if (!fits_value(*term.constant))
      refuse(format_, term.expr.where, "this does not fit in 64 bits");
    term.expr.constant = static_cast<Value>(*term.constant);
  }
  return std::move(term.expr);
}

}  // namespace refute::format::syntax
