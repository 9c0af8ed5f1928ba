#include "inference/statement/document/lines.h"

#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::document {

bool is_prose(std::string_view line) {
  constexpr char32_t kFirstKana = 0x3040, kLastHangul = 0xD7A3;
  int words = 0;
  char before = ' ';
  while (!line.empty()) {
    if (const std::size_t formula = formula_length(line)) {
      line.remove_prefix(formula);
    } else if (const std::size_t end = end_of_run(line, 0, is_letter)) {
      // Not query_i, \ldots, `add`, or the name XY.
      const char after = char_at(line, end);
      if (end > 1 && is_lower(line[end - 1]) && is_one_of(before, " (") && after != '_' &&
          !is_digit(after)) {
        ++words;
        if (after == '.' || after == ':') ++words;
      }
      line.remove_prefix(end);
      before = 'a';
    } else {
      before = line[0];
      const char32_t code = take_character(line).code.value_or(0);
      if (code >= kFirstKana && code <= kLastHangul && code != U'・') ++words;
    }
  }
  return words >= 3;
}

std::size_t bullet_length(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "+ ", "• ", "・"}) {
    if (line.starts_with(bullet)) return bullet.size();
  }
  const std::size_t digits = end_of_run(line, 0, is_digit);
  return digits > 0 && digits < 3 && line.substr(digits).starts_with(". ") ? digits + 2 : 0;
}

}  // namespace refute::document
