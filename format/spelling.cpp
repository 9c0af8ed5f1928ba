#include "format/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "format/arithmetic.h"
#include "format/listed.h"
#include "support/text.h"

namespace refute::format {
namespace {

bool all_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

std::variant<Value, NumberFault> parse_integer(std::string_view token) {
  Value value = 0;
  const char* const end = token.data() + token.size();
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  if (stop != end || token.empty()) {
    const bool has_plus = token.size() > 1 && token[0] == '+' && all_digits(token.substr(1));
    return has_plus ? NumberFault::not_plain : NumberFault::malformed;
  }
  // 0101 is far more likely a string under the wrong format than the number 101.
  if (token.size() > 1 && token[token[0] == '-' ? 1 : 0] == '0') return NumberFault::not_plain;
  if (error != std::errc()) return NumberFault::too_large;
  return value;
}

std::variant<Value, NumberFault> parse_real(std::string_view token, std::size_t decimals) {
  const bool negative = token.starts_with('-');
  if (negative) token.remove_prefix(1);
  const std::size_t point = std::min(token.find('.'), token.size());
  const std::string_view whole = token.substr(0, point);
  const std::string_view fraction = token.substr(std::min(point + 1, token.size()));
  if (whole.empty() || !all_digits(whole) || !all_digits(fraction)) return NumberFault::malformed;
  if (fraction.find_first_not_of('0', decimals) != std::string_view::npos) {
    return NumberFault::too_many_decimals;
  }
  const auto integer = parse_integer(whole);
  if (!std::holds_alternative<Value>(integer)) return integer;
  Wide scaled = std::get<Value>(integer);
  for (std::size_t i = 0; i < decimals; ++i) {
    scaled = scaled * 10 + (i < fraction.size() ? fraction[i] - '0' : 0);
  }
  if (negative) scaled = -scaled;
  if (!fits_value(scaled)) return NumberFault::too_large;
  return static_cast<Value>(scaled);
}

std::string spell_bound(const Format& format, const Field& field, const Expr& bound, Value value) {
  const std::string_view written = source_text(format, bound.where);
  if (bound.op == Expr::Op::constant || written.empty()) return spell(field, value);
  return fmt::format("{} = {}", written, spell(field, value));
}

}  // namespace

void append_number(std::string& text, Value value, int decimals) {
  std::array<char, 24> buffer;
  const char* const end = std::to_chars(buffer.begin(), buffer.end(), value).ptr;
  std::string_view digits(buffer.data(), end);
  if (decimals == 0) {
    text += digits;
    return;
  }
  if (value < 0) {
    text += '-';
    digits.remove_prefix(1);
  }
  const auto places = static_cast<std::size_t>(decimals);
  if (digits.size() <= places) text.append(places + 1 - digits.size(), '0');
  text += digits;
  text.insert(text.size() - places, 1, '.');
}

std::variant<Value, NumberFault> parse_number(std::string_view token, int decimals) {
  return decimals == 0 ? parse_integer(token) : parse_real(token, decimals);
}

std::variant<Value, NumberFault> parse_number(std::string_view token, const Field& field) {
  if (field.width > 0 && !token.empty() && is_digit(token[0])) {
    const std::size_t whole = std::min(token.find_first_not_of("0123456789"), token.size());
    const std::size_t length = whole + (field.decimals > 0 ? 1 + field.decimals : 0);
    const std::size_t zeros = std::min(token.find_first_not_of('0'), whole - 1);
    token.remove_prefix(zeros);
    if (length != std::max(field.width, length - zeros)) {
      const std::variant<Value, NumberFault> number = parse_number(token, field.decimals);
      return std::holds_alternative<Value>(number) ? NumberFault::wrong_width : number;
    }
  }
  return parse_number(token, field.decimals);
}

void append_value(std::string& text, const Field& field, Value value) {
  const auto index = static_cast<std::size_t>(value);
  if (!field.alphabet.empty()) {
    text += index < field.alphabet.size() ? field.alphabet[index] : '?';
  } else if (!field.words.empty()) {
    text += index < field.words.size() ? std::string_view(field.words[index]) : "?";
  } else {
    const std::size_t start = text.size();
    append_number(text, value, field.decimals);
    const std::size_t length = text.size() - start;
    if (length < field.width && value >= 0) text.insert(start, field.width - length, '0');
  }
}

std::string value_text(const Field& field, Value value) {
  std::string text;
  append_value(text, field, value);
  return text;
}

std::string explain_number(NumberFault fault, const Field& field) {
  switch (fault) {
    case NumberFault::not_plain: return "but a number has no leading zero or plus sign";
    case NumberFault::too_many_decimals:
      return fmt::format("with more decimals than the {} of its bounds", field.decimals);
    case NumberFault::too_large: return "which does not fit in 64 bits";
    case NumberFault::wrong_width:
      return fmt::format("not padded with zeros to a width of {}", field.width);
    default: return field.decimals == 0 ? "not an integer" : "not a decimal number";
  }
}

std::string spell_symbols(const Field& field) {
  constexpr std::size_t kMostWords = 12;  // the months
  if (field.words.empty()) return quote(field.alphabet);
  std::string text;
  for (std::size_t i = 0; i < std::min(field.words.size(), kMostWords); ++i) {
    text += (i == 0 ? "" : ", ") + quote(field.words[i]);
  }
  return field.words.size() > kMostWords ? text + ", ..." : text;
}

std::string message_name(const Field& field) {
  const bool counts_rounds = field.role == Role::length && field.name == kRoundsName;
  return counts_rounds ? "the number of rounds" : field.name;
}

std::string spell(const Field& field, Value value) {
  if (static_cast<std::size_t>(value) < field.alphabet.size() + field.words.size()) {
    return quote(value_text(field, value));
  }
  std::string text;
  append_number(text, value, field.decimals);
  return text;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 70;  // holds the letters of both cases and the digits
  std::string quoted = "\"";
  for (const char c : text.substr(0, kLongest)) {
    quoted += is_printable_ascii(c) ? std::string(1, c)
                                    : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(c));
  }
  return quoted + (text.size() > kLongest ? "...\"" : "\"");
}

std::string_view source_text(const Format& format, Location where) {
  if (where.line < 1 || where.column < 1) return {};
  std::string_view text = format.source;
  for (int line = 1; line < where.line; ++line) {
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  text = text.substr(0, text.find('\n'));
  return text.substr(std::min<std::size_t>(where.column - 1, text.size()), where.length);
}

std::string explain_bounds(const Format& format, FieldId id, Value value,
                           std::span<const Value> current) {
  const Field& field = format.fields[id];
  const std::optional<Value> low = evaluate(field.low, current);
  const std::optional<Value> high = evaluate(field.high, current);
  if (!low || !high) {
    return fmt::format("has the bound {}, which overflows or divides by zero",
                       source_text(format, low ? field.high.where : field.low.where));
  }
  if (!field.listed.empty() && value >= *low && value <= *high) {
    const Range below = listed_within(field, {*low, value}, current);
    const Range above = listed_within(field, {value, *high}, current);
    std::string nearest = below.low <= below.high ? spell(field, below.high) : "";
    if (above.low <= above.high)
      nearest += (nearest.empty() ? "" : " or ") + spell(field, above.low);
    return fmt::format("is {}, not one of its values{}{}", spell(field, value),
                       nearest.empty() ? "" : ", such as ", nearest);
  }
  if (value < *low) {
    return fmt::format("is {}, below its lower bound {}", spell(field, value),
                       spell_bound(format, field, field.low, *low));
  }
  return fmt::format("is {}, above its upper bound {}", spell(field, value),
                     spell_bound(format, field, field.high, *high));
}

}  // namespace refute::format
