#include "support/encoding.h"

#include <iconv.h>

#include <cstdint>
#include <memory>
#include <optional>

#include "support/utf8.h"

namespace refute {
namespace {

constexpr std::string_view kUtf8Bom = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Nothing if `bytes` is not valid in `encoding`, or if the system does not know the encoding.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  std::string text(bytes.size() * 2, '\0');  // no encoding read here more than doubles
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

// Without a BOM, UTF-16 is known by the zero half of its first two characters.
const char* utf16_encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.size() < 4) return nullptr;
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "UTF-16LE";
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "UTF-16BE";
  return nullptr;
}

std::string to_utf8(std::string_view bytes) {
  if (const char* encoding = utf16_encoding_of(bytes)) {
    if (auto text = convert_to_utf8(bytes, encoding)) return std::move(*text);
  }
  if (!bytes.starts_with(kUtf8Bom) && !is_utf8(bytes)) {
    if (auto text = convert_to_utf8(bytes, "CP949")) return std::move(*text);
  }
  return std::string(bytes);
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  if (text.starts_with(kUtf8Bom)) text.erase(0, kUtf8Bom.size());
  unify_line_ends(text);
  return text;
}

std::string decode_source(std::string_view bytes) {
  std::string text = decode_text(bytes);
  if (is_utf8(text)) return text;
  return convert_to_utf8(text, "ISO-8859-1").value_or(text);
}

std::string clean_text(std::string_view bytes) {
  std::string text = decode_text(bytes);
  if (text.empty()) return text;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (c == '\n') {
      while (kept > 0 && text[kept - 1] == ' ') --kept;
    } else if (c == '\t') {
      c = ' ';
    } else if (c == kNoBreakSpace[0] && text[i + 1] == kNoBreakSpace[1]) {
      c = ' ';
      ++i;
    }
    text[kept++] = c;
  }
  while (kept > 0 && (text[kept - 1] == ' ' || text[kept - 1] == '\n')) --kept;
  text.resize(kept);
  text += '\n';
  return text;
}

}  // namespace refute
