#include "runner/literals.h"

#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "runner/build/source/lexer.h"
#include "support/text.h"

namespace refute::runner {
namespace {

// `#` and `//` each start a comment in one family and are code in the other.
Syntax guess_syntax(std::string_view source) {
  int lead_of_c = 0;
  for (std::string_view line : split_lines(source)) {
    line = trim(line);
    if (line.starts_with("#include") || line.starts_with("#define")) return Syntax::c_like;
    if (line.ends_with(';') || line.ends_with('{')) ++lead_of_c;
    if (line.ends_with(':')) --lead_of_c;
  }
  return lead_of_c > 0 ? Syntax::c_like : Syntax::python;
}

std::optional<std::int64_t> whole_real(std::string_view digits) {
  double value = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (parsed.ec != std::errc() || value >= 0x1p63 || value != std::floor(value)) return {};
  return static_cast<std::int64_t>(value);
}

std::optional<std::int64_t> literal_value(const CodeToken& token) {
  if (token.kind != CodeToken::Kind::number) return {};
  std::string spelling = lowercase(token.text);
  std::erase_if(spelling, [](char c) { return c == '\'' || c == '_'; });
  std::string_view digits = spelling;
  int base = digits.starts_with('0') ? 8 : 10;
  if (digits.starts_with("0x") || digits.starts_with("0b") || digits.starts_with("0o")) {
    base = digits[1] == 'x' ? 16 : digits[1] == 'b' ? 2 : 8;
    digits.remove_prefix(2);
  } else if (const auto end = digits.find_first_not_of("0123456789");
             end != std::string_view::npos && (digits[end] == '.' || digits[end] == 'e')) {
    return whole_real(digits);
  }
  std::int64_t value = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (parsed.ec != std::errc()) return {};
  return value;
}

// factor * base ^ exponent, if it fits.
std::optional<std::int64_t> scaled(std::int64_t factor, std::int64_t base, std::int64_t exponent) {
  if (exponent >= 64) return {};
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(factor, base, &factor)) return {};
  }
  return factor;
}

// Reads as much of an expression as is made of numbers.
class ConstantReader {
 public:
  ConstantReader(const std::vector<CodeToken>& tokens, std::size_t start)
      : tokens_(tokens), next_(start) {}

  std::size_t next() const { return next_; }

  // Of the operators from kOperators[level] on, which bind ever more tightly.
  std::optional<std::int64_t> read(std::size_t level = 0) {
    if (level == kOperators.size()) return operand();
    std::optional<std::int64_t> value = read(level + 1);
    while (value) {
      const std::size_t before = next_;
      const std::string_view sign = level == 1 && take("-") ? "-" : take_operator(level);
      const auto right = sign.empty() ? std::nullopt : read(level + 1);
      const auto result = right ? apply(*value, sign, *right) : std::nullopt;
      if (!result) {
        next_ = before;
        break;
      }
      value = result;
    }
    return value;
  }

 private:
  static constexpr std::array<std::string_view, 4> kOperators = {"<<", "+", "*", "**"};
  static constexpr int kMostBrackets = 8;

  static std::optional<std::int64_t> apply(std::int64_t left, std::string_view sign,
                                           std::int64_t right) {
    if (sign == "<<") return scaled(left, 2, right);
    if (sign == "**") return scaled(1, left, right);
    if (sign == "*") return scaled(left, right, 1);
    const bool overflows = sign == "+" ? __builtin_add_overflow(left, right, &left)
                                       : __builtin_sub_overflow(left, right, &left);
    return overflows ? std::nullopt : std::optional(left);
  }

  bool take(std::string_view symbol) {
    if (!spelt(tokens_, next_, {symbol})) return false;
    ++next_;
    return true;
  }

  std::string_view take_operator(std::size_t level) {
    const std::string_view sign = kOperators[level];
    return take(sign.substr(0, 1)) && (sign.size() == 1 || take(sign.substr(1))) ? sign : "";
  }

  std::optional<std::int64_t> operand() {
    if (next_ >= tokens_.size()) return {};
    if (!take("(")) return literal_value(tokens_[next_++]);
    if (++brackets_ > kMostBrackets) return {};
    const std::size_t inside = next_;
    while (next_ < tokens_.size() && tokens_[next_].kind == CodeToken::Kind::word) ++next_;
    if (next_ > inside) return take(")") ? operand() : std::nullopt;  // a cast
    const std::optional<std::int64_t> value = read();
    return take(")") ? value : std::nullopt;
  }

  const std::vector<CodeToken>& tokens_;
  std::size_t next_;
  int brackets_ = 0;
};

bool multiplies_into_itself(std::span<const CodeToken> statement) {
  const auto is_sign = [](const CodeToken& token) { return token.is("="); };
  // The last `=`, to pass over the head of a loop.
  const auto sign = std::find_if(statement.rbegin(), statement.rend(), is_sign);
  if (sign == statement.rend()) return false;
  auto target = std::next(sign);
  const bool compound = target != statement.rend() && target->is("*");
  for (int depth = 0; target != statement.rend(); ++target) {
    depth += static_cast<int>(target->is("]")) - static_cast<int>(target->is("["));
    if (depth == 0 && target->kind == CodeToken::Kind::word) break;
  }
  const auto has = [&](std::string_view text) {
    return std::find_if(statement.rbegin(), sign,
                        [&](const CodeToken& token) { return token.is(text); }) != sign;
  };
  return target != statement.rend() && (compound || (has(target->text) && has("*"))) && !has("%") &&
         !has("2") && !has("10");
}

}  // namespace

std::vector<std::int64_t> integer_constants(std::string_view source_text) {
  const std::vector<CodeToken> tokens = code_tokens(source_text, guess_syntax(source_text));
  std::set<std::int64_t> found;
  for (std::size_t i = 0; i < tokens.size();) {
    ConstantReader reader(tokens, i);
    const std::optional<std::int64_t> value = reader.read();
    if (value && *value >= 0) found.insert(*value);
    // In `h * 31 + 7` the sum is no constant.
    if (const auto own = literal_value(tokens[i]); own && i > 0 && tokens[i - 1].is("*"))
      found.insert(*own);
    i = value ? reader.next() : i + 1;
  }
  return {found.begin(), found.end()};
}

std::vector<std::string> code_words(std::string_view source_text) {
  std::set<std::string> found;
  int skipped_line = 0;
  for (const CodeToken& token : code_tokens(source_text, guess_syntax(source_text))) {
    if (token.is("include")) skipped_line = token.line;
    const bool wanted =
        token.kind == CodeToken::Kind::word || token.kind == CodeToken::Kind::symbol;
    if (wanted && token.line != skipped_line) found.insert(lowercase(token.text));
  }
  return {found.begin(), found.end()};
}

std::vector<std::int64_t> integer_literals(std::string_view source_text) {
  const std::vector<CodeToken> tokens = code_tokens(source_text, guess_syntax(source_text));
  std::set<std::int64_t> found;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::optional<std::int64_t> value = literal_value(tokens[i]);
    if (!value) continue;
    const bool shift = spelt(tokens, i + 1, {"<", "<", ""});
    if (shift || spelt(tokens, i + 1, {"*", "*", ""})) {
      if (const auto exponent = literal_value(tokens[i + 3])) {
        value = shift ? scaled(*value, 2, *exponent) : scaled(1, *value, *exponent);
        i += 3;
      }
    }
    if (value) found.insert(*value);
  }
  return {found.begin(), found.end()};
}

bool multiplies_without_modulus(std::string_view source_text) {
  const std::vector<CodeToken> tokens = code_tokens(source_text, guess_syntax(source_text));
  for (auto start = tokens.begin(); start != tokens.end();) {
    const auto end = std::find_if(std::next(start), tokens.end(), [&](const CodeToken& token) {
      return token.line != start->line || token.is(";") || token.is(",");
    });
    if (multiplies_into_itself({start, end})) return true;
    start = end;
  }
  return false;
}

std::string with_literals_raised(std::string_view source_text, std::int64_t least,
                                 std::int64_t most, std::int64_t by) {
  std::string raised;
  const char* copied = source_text.data();
  for (const CodeToken& token : code_tokens(source_text, guess_syntax(source_text))) {
    const std::optional<std::int64_t> value = literal_value(token);
    if (!value || *value < least || *value > most) continue;
    raised.append(copied, token.text.data()).append(std::to_string(*value + by));
    copied = token.text.data() + token.text.size();
  }
  return raised.append(copied, source_text.data() + source_text.size());
}

}  // namespace refute::runner
