#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/syntax/lines.h"
#include "format/syntax/long_range.h"
#include "format/syntax/shorthand.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

void parse_range(const Declarations& declared, BoundParser& bounds, Tokens& tokens, Field& field) {
  const auto parse_end = [&] {
    const std::optional<FieldId> named =
        tokens.at(Token::Kind::name) ? declared.find(tokens.peek().text) : std::nullopt;
    return parse_bound(declared.format, tokens, named, [&] { return bounds.parse(tokens, field); });
  };
  Bound low = parse_end();
  const RangeDots dots = expect_range_dots(tokens);
  Bound high = parse_end();
  if (dots.descending) std::swap(low, high);
  if (low.is_long() || high.is_long()) {
    field.long_range = long_range_between(declared, low, high, dots);
    return;
  }
  const Terms terms(declared.format);
  field.decimals = std::max(low.term.decimals, high.term.decimals);
  const auto included = [&](Term end, bool is_excluded, Expr::Op inward) {
    if (!is_excluded) return terms.finish(std::move(end), field.decimals);
    Term step = Terms::constant(1, end.expr.where, field.decimals);
    Expr bound =
        terms.finish(terms.binary(inward, std::move(end), std::move(step)), field.decimals);
    if (has_picks(bound)) return bound;
    declared.refuse_overflow(bound);
    bound.where = {};  // or a message would quote n for n - 1
    return bound;
  };
  field.low = included(std::move(low.term), dots.excludes_low, Expr::Op::add);
  field.high = included(std::move(high.term), dots.excludes_high, Expr::Op::subtract);
}

// The constant after `width` or `step`, which only a number of 64 bits can have.
Value parse_setting(const Declarations& declared, Tokens& tokens, const Field& field,
                    int decimals) {
  const Token& word = tokens.take();
  if (!field.holds_numbers() || field.long_range) {
    refuse(declared.format, word.where, "only a number that fits in 64 bits has a {}", word.text);
  }
  const Term term = declared.expressions(tokens).arithmetic();
  if (term.constant.value_or(0) <= 0 || term.decimals > decimals) {
    refuse(declared.format, term.expr.where, "a {0} is a constant above 0, as in '{0} 2'",
           word.text);
  }
  return Terms(declared.format).finish(term, decimals).constant;
}

void parse_step(const Declarations& declared, Tokens& tokens, Field& field) {
  const Location start = tokens.peek().where;
  const Value step = parse_setting(declared, tokens, field, field.decimals);
  if (!field.listed.empty() || !is_one_number(declared.format, field.low) ||
      !is_one_number(declared.format, field.high)) {
    refuse(declared.format, tokens.since(start),
           "a step follows a plain range, as in '2..n step 2'");
  }
  field.listed = {{field.low, field.high, step}};
}

void check_words(const Format& format, const Field& field, Location where) {
  if (field.dimensions.size() == 2 && field.is_string()) return;
  refuse(
      format, where,
      R"(give the number of words, their length and their letters, as in '{}[n][1..9] in "a".."z" words')",
      field.name);
}

}  // namespace

std::vector<Literal> accept_separator(const Format& format, Tokens& tokens) {
  if (!tokens.accept("separator")) return {};
  const Token& string = tokens.expect(Token::Kind::string, "the separator in quotes");
  require_printable(format, string);
  std::vector<Literal> parts;
  if (!string.text.starts_with(' ')) parts.emplace_back();
  for (const std::string_view word : split_tokens(string.text))
    parts.push_back({std::string(word)});
  if (!string.text.empty() && !string.text.ends_with(' ')) parts.emplace_back();
  return parts;
}

bool parse_domain(const Declarations& declared, BoundParser& bounds, Tokens& tokens, Field& field) {
  const Format& format = declared.format;
  if (tokens.at(Token::Kind::string)) {
    field.alphabet = parse_alphabet(format, tokens);
    field.high.constant = std::ssize(field.alphabet) - 1;
    field.spaced = tokens.accept("spaced");
  } else if (tokens.peek().is("[") || tokens.peek().is("{")) {
    parse_value_list(declared, tokens, field);
  } else {
    parse_range(declared, bounds, tokens, field);
  }
  bool has_words = false;
  for (;;) {
    const Token& word = tokens.peek();
    if (word.is("width")) {
      field.width = parse_setting(declared, tokens, field, 0);
    } else if (word.is("step")) {
      parse_step(declared, tokens, field);
    } else if (tokens.accept("words")) {
      check_words(format, field, word.where);
      has_words = true;
    } else if (word.is("separator")) {
      if (field.dimensions.empty())
        refuse(format, word.where, "only an array has a separator; '~' joins items");
      field.separator = accept_separator(format, tokens);
    } else {
      break;
    }
  }
  field.spaced |= !field.alphabet.empty() && !field.separator.empty() && !has_words;
  return has_words;
}

FieldId declare_field(Declarations& declared, BoundParser& bounds, Field field) {
  if (field.long_range) return declare_long(declared, std::move(field));
  if (!field.holds_numbers()) return declared.declare(std::move(field));
  const FieldId id = bounds.declare(std::move(field));
  const Field& number = declared.format.fields[id];
  if (number.width > kMaxWidth || (number.width > 0 && declared.ranges()[id].low < 0)) {
    refuse(declared.format, number.where,
           "a width is at most {}, and pads only numbers that cannot be negative", kMaxWidth);
  }
  return id;
}

}  // namespace refute::format::syntax
