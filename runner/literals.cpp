#include "runner/literals.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <set>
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

}  // namespace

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

}  // namespace refute::runner
