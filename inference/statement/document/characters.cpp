#include "inference/statement/document/characters.h"

#include <utf8proc.h>

#include <array>

#include "support/text.h"
#include "support/utf8.h"

namespace refute::document {
namespace {

const utf8proc_property_t& properties_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

void append_compatible(std::string& text, char32_t code) {
  std::array<utf8proc_int32_t, 4> parts{};
  const auto count =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), parts.size(),
                              utf8proc_option_t(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  for (std::size_t i = 0; i < parts.size() && static_cast<utf8proc_ssize_t>(i) < count; ++i) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(parts[i], bytes.data()));
  }
}

}  // namespace

std::string visible_text(std::string_view text) {
  std::string visible;
  visible.reserve(text.size());
  while (!text.empty()) {
    if (is_printable_ascii(text[0]) || text[0] == '\n' || text[0] == '\t') {
      visible += text[0];
      text.remove_prefix(1);
      continue;
    }
    if (take_prefix(text, "\x1B[")) {  // a terminal's colour
      text.remove_prefix(end_of_run(text, 0, [](char c) { return is_digit(c) || c == ';'; }));
      take_prefix(text, "m");
      continue;
    }
    const Utf8Character character = take_character(text);
    if (!character.code) continue;
    const auto category = properties_of(*character.code).category;
    if (category == UTF8PROC_CATEGORY_ZS) {
      visible += ' ';
    } else if (category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) {
      visible += '\n';
    } else if (category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF) {
      visible += character.bytes;
    }
  }
  return visible;
}

std::string with_plain_letters(std::string_view text) {
  std::string plain;
  int script = 0;  // the kind that is open
  while (!text.empty()) {
    const Utf8Character character = take_character(text);
    const char32_t code = character.code.value_or(0);
    const int kind = properties_of(code).decomp_type;
    const bool is_script = kind == UTF8PROC_DECOMP_TYPE_SUPER || kind == UTF8PROC_DECOMP_TYPE_SUB;
    if (script != 0 && kind != script) plain += '}';
    if (is_script && kind != script) plain += kind == UTF8PROC_DECOMP_TYPE_SUB ? "_{" : "^{";
    script = is_script ? kind : 0;
    const bool is_ligature = code >= U'ﬀ' && code <= U'ﬆ';  // as a copy from a PDF has
    if (is_script || is_ligature || kind == UTF8PROC_DECOMP_TYPE_FONT ||
        kind == UTF8PROC_DECOMP_TYPE_WIDE) {
      append_compatible(plain, code);
    } else {
      plain += character.bytes;
    }
  }
  if (script != 0) plain += '}';
  return plain;
}

void replace_each(std::string& text, std::string_view old_part, std::string_view new_part) {
  std::string replaced;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(old_part, from)) != std::string::npos;) {
    replaced.append(text, from, at - from).append(new_part);
    from = at + old_part.size();
  }
  if (from > 0) text = replaced + text.substr(from);
}

std::string with_single_spaces(std::string_view text) {
  std::string single;
  for (const std::string_view token : split_tokens(text)) {
    if (!single.empty()) single += ' ';
    single += token;
  }
  return single;
}

}  // namespace refute::document
