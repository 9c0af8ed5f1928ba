#include "inference/statement/document/numbers.h"

#include <array>

#include "inference/statement/document/characters.h"
#include "support/text.h"

namespace refute::document {
namespace {

// The first two also separate the numbers of a list.
constexpr std::array<std::string_view, 12> kGroupSeparators = {
    ",", " ", "\\,", "{,}", ",\\!", "\\ ", "~", "\\;", "'", ", ", " \\, ", "\\, "};
// 10^18 has six groups after its first.
constexpr int kMostGroups = 7;

struct Grouped {
  std::string digits;
  std::size_t end = 0;
  int groups = 0;          // after the first
  bool has_zeros = false;  // some group starts with 0, as no number of a list does
};

Grouped read_groups(std::string_view text, std::size_t first, std::string_view separator) {
  Grouped number{std::string(text.substr(0, first)), first};
  while (number.groups < kMostGroups && text.substr(number.end).starts_with(separator)) {
    const std::size_t start = number.end + separator.size();
    const std::string_view group = text.substr(start, end_of_run(text, start, is_digit) - start);
    if (group.size() != 3 && group != "0000") break;
    number.digits += group;
    number.end = start + group.size();
    number.has_zeros |= group[0] == '0';
    ++number.groups;
  }
  return number;
}

bool starts_with_relation(std::string_view text) {
  text.remove_prefix(end_of_run(text, 0, is_space));
  return is_one_of(char_at(text, 0), "<>") || text.starts_with("≤") || text.starts_with("\\l");
}

bool is_one_number(const Grouped& number, std::string_view separator, std::string_view before,
                   std::string_view after) {
  if (number.groups == 0) return false;
  if (number.has_zeros) return true;
  if (separator == ", ") return false;
  if (separator.size() > 1 || separator == "~") return separator != "~" || number.groups > 1;
  const char last = char_at(before, before.size() - 1);
  const bool follows_relation = is_one_of(last, "<>=");
  if (separator == " ") return follows_relation ? !starts_with_relation(after) : number.groups > 1;
  if (follows_relation && starts_with_relation(after)) return false;  // N <= 100,100 <= M
  if (is_one_of(last, "([{") && is_one_of(char_at(after, 0), ")]}\\")) return false;
  const bool follows_number = last == ',' && is_digit(char_at(before, before.size() - 2));
  return !follows_number && !(char_at(after, 0) == ',' && is_digit(char_at(after, 1)));
}

}  // namespace

std::string take_number(std::string_view& text, std::string_view before, bool is_in_script) {
  const std::size_t first = end_of_run(text, 0, is_digit);
  Grouped number{std::string(text.substr(0, first)), first};
  if (!is_in_script && first <= 3 && text[0] != '0') {
    for (const std::string_view separator : kGroupSeparators) {
      const Grouped grouped = read_groups(text, first, separator);
      // "1, 001" and "1~000" are rare, but "0, 01, 011" lists strings.
      if (separator == ", " && !grouped.digits.ends_with("000")) continue;
      if (is_one_number(grouped, separator, before, text.substr(grouped.end))) number = grouped;
    }
  }
  text.remove_prefix(number.end);
  return number.digits;
}

}  // namespace refute::document
