#include "format/decimal.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "format/limits.h"
#include "support/text.h"

namespace refute::format::decimal {
namespace {

bool is_negative(std::string_view number) { return number.starts_with('-'); }
std::string_view digits_of(std::string_view number) { return number.substr(is_negative(number)); }

std::strong_ordering compare_digits(std::string_view left, std::string_view right) {
  return left.size() != right.size() ? left.size() <=> right.size() : left.compare(right) <=> 0;
}

std::string with_sign(std::string digits, bool negative) {
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (negative && digits != "0") digits.insert(0, 1, '-');
  return digits;
}

}  // namespace

bool is_plain(std::string_view text) {
  const std::string_view digits = digits_of(text);
  return !digits.empty() && std::ranges::all_of(digits, is_digit) &&
         (digits[0] != '0' || text == "0");
}

std::strong_ordering compare(std::string_view left, std::string_view right) {
  if (is_negative(left) != is_negative(right)) return is_negative(right) <=> is_negative(left);
  return is_negative(left) ? compare_digits(right, left) : compare_digits(left, right);
}

std::string negated(std::string_view number) {
  return with_sign(std::string(digits_of(number)), !is_negative(number));
}

std::string sum(std::string_view left, std::string_view right) {
  if (std::is_lt(compare_digits(digits_of(left), digits_of(right)))) std::swap(left, right);
  const int sign = is_negative(left) == is_negative(right) ? 1 : -1;
  std::string digits = "0" + std::string(digits_of(left));
  const std::string_view added = digits_of(right);
  int carry = 0;
  for (std::size_t place = 1; place <= added.size() || carry != 0; ++place) {
    char& digit = digits[digits.size() - place];
    int total = digit - '0' + carry;
    if (place <= added.size()) total += sign * (added[added.size() - place] - '0');
    carry = total < 0 ? -1 : total / 10;
    digit = static_cast<char>('0' + total - 10 * carry);
  }
  return with_sign(std::move(digits), is_negative(left));
}

std::optional<std::string> product(std::string_view left, std::string_view right) {
  constexpr std::size_t kMostSteps = 500'000'000;  // enough for 2^100000
  if (left == "0" || right == "0") return "0";
  // Most long factors are round, and their zeros take no work.
  const auto significant = [](std::string_view number) {
    return digits_of(number.substr(0, number.find_last_not_of('0') + 1));
  };
  const std::string_view a = significant(left);
  const std::string_view b = significant(right);
  const std::size_t length = digits_of(left).size() + digits_of(right).size();
  if (length > kMaxDigits + 1 || a.size() * b.size() > kMostSteps) return std::nullopt;
  std::vector<std::uint32_t> places(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) places[i + j + 1] += (a[i] - '0') * (b[j] - '0');
  }
  std::string digits(length, '0');
  std::uint32_t carry = 0;
  for (std::size_t i = places.size(); i-- > 0; carry /= 10) {
    carry += places[i];
    digits[i] = static_cast<char>('0' + carry % 10);
  }
  return with_sign(std::move(digits), is_negative(left) != is_negative(right));
}

std::string abridged(std::string_view number) {
  constexpr std::size_t kLongest = 40;  // holds 2^128
  constexpr std::size_t kShown = 8;
  if (number.size() <= kLongest) return std::string(number);
  return fmt::format("{}...{} ({} digits)", number.substr(0, kShown),
                     number.substr(number.size() - kShown), digits_of(number).size());
}

}  // namespace refute::format::decimal
