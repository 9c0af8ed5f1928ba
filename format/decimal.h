#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

// Integers of any length, held as their plain decimal text: "0", "-12". Inputs print and compare
// them far more often than they compute with them, and text needs no conversion for that.
namespace refute::format::decimal {

// Whether it is such a text.
bool is_plain(std::string_view text);

std::strong_ordering compare(std::string_view left, std::string_view right);
inline bool less(std::string_view left, std::string_view right) {
  return std::is_lt(compare(left, right));
}

std::string negated(std::string_view number);
std::string sum(std::string_view left, std::string_view right);
// Empty if it has over kMaxDigits digits, or would take more than about a second.
std::optional<std::string> product(std::string_view left, std::string_view right);

// For a message: whole if short, else its first and last digits and how many there are.
std::string abridged(std::string_view number);

}  // namespace refute::format::decimal
