#include "support/encoding.h"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

#include "support/text.h"
#include "support/utf8.h"

namespace refute {
namespace {

constexpr std::string_view kUtf8Bom = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
// The detector goes by counts, and trusts none from a few words unless they are repeated.
constexpr std::size_t kLeastSampleBytes = 1024;
// More only takes it longer.
constexpr std::size_t kEnoughSampleBytes = 4096;

// Nothing if `bytes` is not valid in `encoding`, or if the system does not know the encoding.
std::optional<DecodedSource> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty()) return std::nullopt;  // iconv would take the locale's
  // In iconv's strict Shift-JIS, a backslash is a yen sign.
  iconv_t opened = iconv_open("UTF-8", encoding == "SHIFT_JIS" ? "CP932" : encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  std::string text(bytes.size() * 3, '\0');  // one byte becomes three at most
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  if (in_left != 0) return std::nullopt;
  iconv(converter.get(), nullptr, nullptr, &out, &out_left);  // a letter that awaited an accent
  text.resize(text.size() - out_left);
  return DecodedSource{std::move(text), encoding};
}

// The lines that can tell one encoding from another.
std::string sample_of(std::string_view bytes) {
  std::string sample;
  for (const std::string_view line : split_lines(bytes)) {
    if (std::ranges::all_of(line, [](unsigned char c) { return c < 0x80; })) continue;
    sample.append(line) += '\n';
    if (sample.size() >= kEnoughSampleBytes) break;
  }
  while (!sample.empty() && sample.size() < kLeastSampleBytes) sample += sample;
  return sample;
}

// Empty for UTF-8, and where no encoding fits.
std::string other_encoding_of(std::string_view bytes) {
  // The detector knows UTF-16 only by its BOM, and without one it can be valid UTF-8.
  if (bytes.size() >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) return "UTF-16LE";
  if (bytes.size() >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]) return "UTF-16BE";
  if (is_utf8(bytes)) return "";
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  const std::string sample = sample_of(bytes);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return name == "UHC" ? "CP949" : name;  // as its users know it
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

std::string without_bom_or_cr(std::string text) {
  if (text.starts_with(kUtf8Bom)) text.erase(0, kUtf8Bom.size());
  unify_line_ends(text);
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  auto converted = convert_to_utf8(bytes, other_encoding_of(bytes));
  const bool is_multibyte = converted && count_characters(converted->text) < bytes.size();
  return without_bom_or_cr(is_multibyte ? std::move(converted->text) : std::string(bytes));
}

DecodedSource decode_source(std::string_view bytes) {
  auto converted = convert_to_utf8(bytes, other_encoding_of(bytes));
  if (!converted && !is_utf8(bytes)) {
    converted = convert_to_utf8(without_bom_or_cr(std::string(bytes)), "ISO-8859-1");
  }
  DecodedSource source = converted ? std::move(*converted) : DecodedSource{std::string(bytes), ""};
  source.text = without_bom_or_cr(std::move(source.text));
  return source;
}

std::string clean_input(std::string_view bytes) {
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
  while (kept > 0 && text[kept - 1] == ' ') --kept;
  text.resize(kept);
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

std::string clean_text(std::string_view bytes) {
  std::string text = clean_input(bytes);
  while (text.ends_with("\n\n")) text.pop_back();
  return text;
}

}  // namespace refute
