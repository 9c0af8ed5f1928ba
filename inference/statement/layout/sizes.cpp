#include "inference/statement/layout/sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

#include "support/text.h"

namespace refute::inference::templates {
namespace {

using format::Value;

// No subscript is this long. It also bounds the depth of recursion.
constexpr std::size_t kLongestFormula = 200;
// Keeps every sum and negation of two coefficients within 64 bits.
constexpr Value kLargestCoefficient = 2'000'000'000'000'000'000;

bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

// A sum of multiples of terms, each a name or a product that cannot be taken apart.
struct Linear {
  std::vector<std::pair<std::string, Value>> terms;
  Value constant = 0;

  static Linear of(std::string term) { return {{{std::move(term), 1}}}; }

  std::string text() const {
    std::string result;
    const auto append = [&](Value factor, const std::string& term) {
      if (!result.empty()) result += factor < 0 ? " - " : " + ";
      if (result.empty() && factor < 0) result = "-";
      if (term.empty() || std::abs(factor) == 1) {
        result += term.empty() ? std::to_string(std::abs(factor)) : term;
      } else {
        const bool divides = term.find('/') != std::string::npos;
        result += fmt::format("{} * {}", std::abs(factor), divides ? '(' + term + ')' : term);
      }
    };
    for (const bool positive : {true, false}) {
      for (const auto& [term, factor] : terms) {
        if ((factor > 0) == positive) append(factor, term);
      }
    }
    if (constant != 0 || result.empty()) append(constant, "");
    return result;
  }

  std::string operand() const {
    const std::string whole = text();
    return whole.find_first_of(" -^") == std::string::npos ? whole : '(' + whole + ')';
  }

  std::string left_operand() const {
    return terms.size() == 1 && constant == 0 ? text() : operand();
  }
};

class SizeParser {
 public:
  SizeParser(std::string_view text, const Substitution& names) : rest_(text), names_(names) {}

  std::optional<Linear> whole() && {
    if (rest_.size() > kLongestFormula) return std::nullopt;
    Linear result = sum();
    return failed_ || peek() != '\0' ? std::nullopt : std::optional(std::move(result));
  }

 private:
  char peek() {
    rest_ = trim(rest_);
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool accept(char c) {
    if (peek() != c) return false;
    rest_.remove_prefix(1);
    return true;
  }

  Value checked(Value sum, Value a, Value b) {
    Value product = 0;
    failed_ |= __builtin_mul_overflow(a, b, &product) ||
               __builtin_add_overflow(sum, product, &sum) || sum > kLargestCoefficient ||
               sum < -kLargestCoefficient;
    return failed_ ? 0 : sum;
  }

  Linear added(Linear total, const Linear& more, Value times) {
    total.constant = checked(total.constant, more.constant, times);
    for (const auto& term : more.terms) {
      auto like = std::ranges::find(total.terms, term.first, &std::pair<std::string, Value>::first);
      if (like == total.terms.end()) like = total.terms.emplace(like, term.first, 0);
      like->second = checked(like->second, term.second, times);
      if (like->second == 0) total.terms.erase(like);
    }
    return total;
  }

  Linear sum() {
    Linear total;
    do {
      const Value sign = accept('-') ? -1 : 1;
      if (sign > 0) accept('+');
      total = added(std::move(total), product(), sign);
    } while (!failed_ && (peek() == '+' || peek() == '-'));
    return total;
  }

  Linear product() {
    Linear left = power();
    while (!failed_) {
      if (accept('/')) {
        const Linear right = power();
        const bool is_known = left.terms.empty() && right.terms.empty() && right.constant != 0;
        left = is_known ? Linear{{}, left.constant / right.constant}
                        : Linear::of(left.left_operand() + " / " + right.operand());
      } else if (accept('*') || is_letter(peek()) || peek() == '(' || peek() == '{') {
        const Linear right = power();
        left = left.terms.empty()    ? added({}, right, left.constant)
               : right.terms.empty() ? added({}, left, right.constant)
                                     : Linear::of(left.left_operand() + " * " + right.operand());
      } else {
        break;
      }
    }
    return left;
  }

  Linear power() {
    Linear base = atom();
    if (failed_ || !accept('^')) return base;
    const Linear exponent = atom();
    if (!base.terms.empty() || !exponent.terms.empty()) {
      return Linear::of(base.operand() + '^' + exponent.operand());
    }
    failed_ |= exponent.constant < 0 || exponent.constant > 64;
    Value result = 1;
    for (Value i = 0; !failed_ && i < exponent.constant; ++i)
      result = checked(0, result, base.constant);
    return {{}, result};
  }

  Linear atom() {
    for (const std::string_view brackets : {"()", "{}"}) {
      if (!accept(brackets[0])) continue;
      Linear inner = sum();
      failed_ |= !accept(brackets[1]);
      return inner;
    }
    if (accept('?')) return Linear::of("?");
    if (is_digit(peek())) {
      Value number = 0;
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
      failed_ |= error != std::errc{};
      rest_.remove_prefix(end - rest_.data());
      return {{}, checked(0, number, 1)};
    }
    const bool has_bars = accept('|');
    const bool is_length = has_bars || rest_.starts_with("len(");
    if (is_length && !has_bars) rest_.remove_prefix(4);
    std::string written = name();
    if (!is_length) return substituted(written);
    failed_ |= !accept(has_bars ? '|' : ')');
    return substituted("len(" + written + ')');
  }

  std::string name() {
    failed_ |= !is_letter(peek());
    std::string result;
    int braces = 0;
    for (; !rest_.empty(); rest_.remove_prefix(1)) {
      const char c = rest_.front();
      if (is_name_character(c)) {
        result += c;
      } else if (c == '{' && result.ends_with('_')) {
        ++braces;
      } else if (braces == 0) {
        break;
      } else if (c == '}') {
        --braces;
      }
    }
    return result;
  }

  Linear substituted(const std::string& name) {
    const std::optional<std::string> other = names_ && !failed_ ? names_(name) : std::nullopt;
    if (!other) return Linear::of(name);
    const Substitution none;
    std::optional<Linear> value = SizeParser(*other, none).whole();
    failed_ |= !value;
    return value.value_or(Linear{});
  }

  std::string_view rest_;
  const Substitution& names_;
  bool failed_ = false;
};

}  // namespace

std::optional<std::string> simplified(std::string_view formula, const Substitution& names) {
  const std::optional<Linear> value = SizeParser(formula, names).whole();
  return value ? std::optional(value->text()) : std::nullopt;
}

std::optional<Value> constant_of(std::string_view formula, const Substitution& names) {
  const std::optional<Linear> value = SizeParser(formula, names).whole();
  return value && value->terms.empty() ? std::optional(value->constant) : std::nullopt;
}

bool mentions(std::string_view code, std::string_view name) {
  bool is_quoted = false;
  for (std::size_t start = 0, end = 0; start < code.size(); start = std::max(end, start + 1)) {
    if (code[start] == '"') is_quoted = !is_quoted;
    end = start + (is_quoted && code[start] == '\\' ? 2 : 0);
    if (is_quoted) continue;
    while (end < code.size() && is_name_character(code[end])) ++end;
    if (end > start && code.substr(start, end - start) == name) return true;
  }
  return false;
}

}  // namespace refute::inference::templates
