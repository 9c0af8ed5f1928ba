#include "inference/statement/document/repeated_formulas.h"

#include <algorithm>

#include "inference/statement/document/characters.h"
#include "support/text.h"

namespace refute::document {
namespace {

constexpr std::size_t kLongestCopy = 240;
// How much TeX may follow the last letter or digit, as ` \right\rfloor}` does.
constexpr std::size_t kLongestTexEnd = 24;

struct Repetition {
  std::string_view formula;
  std::size_t length = 0;  // of all the copies
};

// The end of the TeX that starts the text and has the letters and digits of `copy`; 0 if none does.
std::size_t end_of_tex(std::string_view text, std::string_view copy) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < copy.size(); ++i) {
    if (!is_alphanumeric(copy[i])) continue;
    while (at < text.size() && !is_alphanumeric(text[at])) {
      if (!is_ascii(text[at])) return 0;
      if (text[at++] != '\\') continue;
      const std::size_t end = end_of_run(text, at, is_letter);
      if (!copy.substr(i).starts_with(text.substr(at, end - at))) at = end;  // but not \max
    }
    if (char_at(text, at++) != copy[i]) return 0;
  }
  return std::max<std::size_t>(at, text.starts_with('\\') ? 1 : 0);
}

// The longest that starts the text.
Repetition leading_repetition(std::string_view text) {
  text = text.substr(0, 4 * kLongestCopy);
  const auto ends_word = [&](std::size_t at) {
    return !is_alphanumeric(char_at(text, at)) || !is_alphanumeric(text[at - 1]);
  };
  for (std::size_t size = std::min(kLongestCopy, text.size() / 2); size > 0; --size) {
    const std::string_view copy = text.substr(0, size), rest = text.substr(size);
    if (copy.back() == ' ' || (rest[0] != copy[0] && !is_ascii(rest[0]))) continue;
    if (rest[0] != copy[0] && !is_one_of(rest[0], "\\{|")) continue;
    if (const std::size_t end = end_of_tex(rest, copy)) {
      const std::size_t last = rest.substr(0, end + kLongestTexEnd + size).find(copy, end);
      const std::string_view tex = rest.substr(0, last);
      const bool ends_as_tex =
          last == end || is_one_of(char_at(trim(tex.substr(end)), 0), "\\})]|!'");
      if (last != std::string_view::npos && ends_as_tex && ends_word(2 * size + last)) {
        return {tex, 2 * size + last};
      }
    }
    const bool is_dots = copy.find_first_not_of(".-") == std::string_view::npos && copy != "...";
    if (rest.starts_with(copy) && ends_word(2 * size) && !is_dots) return {copy, 2 * size};
  }
  return {};
}

// Calls `visit` with each repetition, and with each other byte as a repetition of no length.
template <class Visit>
void visit_repetitions(std::string_view line, const Visit& visit) {
  for (std::size_t at = 0; at < line.size();) {
    const bool starts_character = (static_cast<unsigned char>(line[at]) & 0xC0) != 0x80;
    const bool is_in_word = is_alphanumeric(line[at]) && is_alphanumeric(char_at(line, at - 1));
    Repetition found;
    if (starts_character && !is_in_word && line[at] != ' ')
      found = leading_repetition(line.substr(at));
    if (found.length == 0) found.formula = line.substr(at, 1);
    visit(found);
    at += std::max<std::size_t>(found.length, 1);
  }
}

}  // namespace

bool has_repeated_relation(std::string_view line) {
  bool found = false;
  if (!contains(line, "≤") && !contains(line, "<")) return false;
  visit_repetitions(line, [&](const Repetition& next) {
    const std::string_view formula = next.formula;
    found |= next.length > 0 && formula.size() > 2 &&
             (contains(formula, "≤") || contains(formula, "<") || contains(formula, "\\l"));
  });
  return found;
}

std::string with_single_formulas(std::string_view line) {
  std::string text(line), single;
  replace_each(text, "⋯ ,", "⋯,");     // only MathML has that space
  replace_each(text, "\uE020=", "≠");  // as KaTeX draws it
  visit_repetitions(text, [&](const Repetition& next) {
    const std::string_view mark = next.length > 0 ? "$" : "";
    single.append(mark).append(next.formula).append(mark);
  });
  return single;
}

}  // namespace refute::document
