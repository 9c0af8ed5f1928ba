#include "inference/examples/example.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "format/limits.h"
#include "support/text.h"

namespace refute::inference {
namespace {

bool only_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<Value> to_value(std::string_view text) {
  Value value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  return value;
}

ExampleToken read_token(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::string_view whole = text.substr(sign, point - sign);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const bool is_real = point < text.size();
  if (!only_digits(whole) || (is_real && !only_digits(fraction))) return {text};

  const std::optional<Value> value =
      is_real ? to_value(std::string(text.substr(0, point)).append(fraction)) : to_value(text);
  const bool padded = whole.size() > 1 && whole.front() == '0';
  if (!value || padded || fraction.size() > std::size_t{format::kMaxDecimals}) {
    return {text, 0, 0, ExampleToken::Kind::digits};
  }
  return {text, *value, static_cast<int>(fraction.size()),
          is_real ? ExampleToken::Kind::real : ExampleToken::Kind::integer};
}

}  // namespace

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
