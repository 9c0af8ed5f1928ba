#include "inference/examples/example.h"

#include <algorithm>

#include "format/limits.h"
#include "format/spelling.h"
#include "support/text.h"

namespace refute::inference {
namespace {

bool only_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

ExampleToken read_token(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::string_view whole = text.substr(sign, point - sign);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const bool is_real = point < text.size();
  if (!only_digits(whole) || (is_real && !only_digits(fraction))) return {text};

  using enum ExampleToken::Kind;
  if (text == "-0") return {text, 0, 0, integer};
  if (fraction.size() > std::size_t{format::kMaxDecimals}) return {text, 0, 0, digits};
  const auto decimals = static_cast<int>(fraction.size());
  const auto number = format::parse_number(text, decimals);
  if (!std::holds_alternative<Value>(number)) return {text, 0, 0, digits};
  return {text, std::get<Value>(number), decimals, is_real ? real : integer};
}

}  // namespace

bool only_letters(std::string_view text) {
  return std::ranges::all_of(
      text, [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
}

Example::Example(std::string_view text, BlankLines blank_lines) : starts_{0} {
  for (const std::string_view line : split_lines(trim(text))) {
    for (const std::string_view token : split_tokens(line)) tokens_.push_back(read_token(token));
    if (blank_lines == BlankLines::kept || tokens_.size() > starts_.back()) {
      starts_.push_back(tokens_.size());
    }
  }
  starts_.push_back(tokens_.size());
}

}  // namespace refute::inference
