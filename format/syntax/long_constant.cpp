#include "format/syntax/long_constant.h"

#include <algorithm>
#include <bit>

#include "format/decimal.h"
#include "format/limits.h"
#include "format/spelling.h"

namespace refute::format::syntax {
namespace {

// Each step is empty for what it does not understand, which is left to the ExpressionParser.
class LongCalculator {
 public:
  using Number = std::optional<std::string>;

  LongCalculator(const Format& format, Tokens& tokens)
      : format_(format), tokens_(tokens), start_(tokens.peek().where) {}

  Number sum() {
    Number total = product();
    while (total && (tokens_.peek().is("+") || tokens_.peek().is("-"))) {
      const Number next = product();  // with its sign
      total = next ? Number(decimal::sum(*total, *next)) : std::nullopt;
    }
    return total;
  }

 private:
  Number product() {
    Number total = signed_power();
    while (total && tokens_.accept("*")) {
      const Number next = signed_power();
      total = next ? Number(times(*total, *next)) : std::nullopt;
    }
    return tokens_.peek().is("/") || tokens_.peek().is("%") ? std::nullopt : total;
  }

  Number signed_power() {
    if (++terms_ > kMaxExpressionTerms) return std::nullopt;
    if (tokens_.accept("+")) return signed_power();
    if (tokens_.accept("-")) {
      const Number number = signed_power();
      return number ? Number(decimal::negated(*number)) : std::nullopt;
    }
    Number base = primary();
    if (!base || !tokens_.accept("^")) return base;
    const Number exponent = signed_power();
    if (!exponent || exponent->starts_with('-')) return std::nullopt;
    return power(*base, *exponent);
  }

  Number primary() {
    if (tokens_.accept("(")) {
      const Number inner = sum();
      return tokens_.accept(")") ? inner : std::nullopt;
    }
    if (!tokens_.at(Token::Kind::number)) return std::nullopt;
    const std::string& text = tokens_.take().text;
    const std::size_t e = std::min(text.find_first_of("eE"), text.size());
    std::string digits = text.substr(0, e);
    std::string shift = e < text.size() ? plain(text.substr(e + 1)) : "0";
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
      digits.erase(point, 1);
      shift = decimal::sum(shift, decimal::negated(std::to_string(digits.size() - point)));
    }
    if (shift.starts_with('-')) return std::nullopt;
    const Number scale = power("10", shift);
    return scale ? Number(times(plain(digits), *scale)) : std::nullopt;
  }

  static std::string plain(const std::string& text) {
    return text.substr(std::min(text.find_first_not_of("+0"), text.size() - 1));
  }

  Number power(const std::string& base, const std::string& exponent) {
    const std::variant<Value, NumberFault> parsed = parse_number(exponent, 0);
    const Value* bits = std::get_if<Value>(&parsed);
    if (bits == nullptr) return std::nullopt;
    std::string result = "1";
    for (int bit = static_cast<int>(std::bit_width<std::uint64_t>(*bits)); bit-- > 0;) {
      result = times(result, result);
      if ((*bits >> bit & 1) != 0) result = times(result, base);
    }
    return result;
  }

  std::string times(const std::string& left, const std::string& right) const {
    Number result = decimal::product(left, right);
    if (result) return std::move(*result);
    refuse(format_, tokens_.since(start_),
           "this is too large; a bound has at most {} digits, and far fewer unless it is built "
           "from powers of 10",
           kMaxDigits);
  }

  const Format& format_;
  Tokens& tokens_;
  Location start_;
  std::size_t terms_ = 0;
};

}  // namespace

std::optional<std::string> accept_long_constant(const Format& format, Tokens& tokens) {
  Tokens ahead = tokens;
  std::optional<std::string> value = LongCalculator(format, ahead).sum();
  if (!value || std::holds_alternative<Value>(parse_number(*value, 0))) return std::nullopt;
  while (&tokens.peek() != &ahead.peek()) tokens.take();
  return value;
}

}  // namespace refute::format::syntax
