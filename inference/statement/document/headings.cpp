#include "inference/statement/document/headings.h"

#include <utf8proc.h>

#include <array>
#include <map>

#include "inference/statement/document/characters.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::document {

const WordTable& heading_table() {
  static const WordTable table("headings.txt");
  return table;
}

std::string_view meaning_of_line(std::string_view line) {
  constexpr std::size_t kLongestHeading = 200;  // with the white space of its source
  line = trim(line);
  // "the\ninput." ends a sentence that was wrapped.
  if (line.size() > kLongestHeading || (line.ends_with('.') && is_lower(line[0]))) return {};
  std::string letters;
  while (!line.empty()) {
    const auto code = static_cast<utf8proc_int32_t>(take_character(line).code.value_or(U' '));
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_kept = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(is_kept ? utf8proc_tolower(code) : ' ', bytes.data());
    letters.append(bytes.begin(), bytes.begin() + size);
  }
  std::string words = with_single_spaces(letters);
  // A heading may be followed by its buttons.
  while (true) {
    if (const auto meaning = heading_table().meaning_of(words)) return *meaning;
    const std::size_t space = words.rfind(' ');
    if (space == std::string::npos) return {};
    if (heading_table().meaning_of(words.substr(space + 1)) != "button") return {};
    words.resize(space);
  }
}

std::optional<Role> role_of_heading(std::string_view line) {
  static const std::map<std::string_view, Role> roles = {{"story", Role::story},
                                                         {"input", Role::input},
                                                         {"constraints", Role::constraints},
                                                         {"output", Role::output},
                                                         {"interaction", Role::interaction},
                                                         {"examples", Role::examples},
                                                         {"sample input", Role::sample_input},
                                                         {"sample output", Role::sample_output},
                                                         {"sample pair", Role::sample_pair},
                                                         {"remarks", Role::remarks},
                                                         {"other", Role::other}};
  const auto found = roles.find(meaning_of_line(line));
  return found == roles.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace refute::document
