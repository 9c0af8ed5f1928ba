#pragma once

#include <string>
#include <string_view>

namespace refute::document {

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || (c >= '0' && c <= '9'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

// Zero outside the text, which includes the place before its start.
constexpr char char_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

// The end of the run of such characters that starts at `at`.
template <class Predicate>
constexpr std::size_t end_of_run(std::string_view text, std::size_t at, Predicate belongs) {
  while (at < text.size() && belongs(text[at])) ++at;
  return at;
}

// Removes `prefix` if the text starts with it.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Valid UTF-8 without control or invisible characters, but for tabs and line feeds. Every other
// space is a plain one.
std::string visible_text(std::string_view text);

// Mathematical italics and full-width forms as ASCII; superscripts and subscripts as TeX.
std::string with_plain_letters(std::string_view text);

void replace_each(std::string& text, std::string_view old_part, std::string_view new_part);

// Trimmed, with one space for each run of white space.
std::string with_single_spaces(std::string_view text);

}  // namespace refute::document
