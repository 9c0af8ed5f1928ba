#include "runner/build/source/source_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/text.h"

namespace refute::runner {
namespace {

struct UnusualSpace {
  std::string_view bytes;
  std::string_view plain = " ";
};

constexpr auto kUnusualSpaces = std::to_array<UnusualSpace>({
    {"\u00A0"},
    {"\u2002"},
    {"\u2003"},
    {"\u2004"},
    {"\u2005"},
    {"\u2006"},
    {"\u2007"},
    {"\u2008"},
    {"\u2009"},
    {"\u200A"},
    {"\u202F"},
    {"\u3000"},
    {"\u200B", ""},
    {"\uFEFF", ""},
});

bool code_has_unusual_space(std::string_view text, Syntax syntax) {
  return has_unusual_space(text) &&
         std::ranges::any_of(code_tokens(text, syntax), [](const CodeToken& token) {
           return token.kind != CodeToken::Kind::string && has_unusual_space(token.text);
         });
}

}  // namespace

std::string read_source(const std::filesystem::path& file, Syntax syntax) {
  std::string text = decode_source(read_file(file, kMaxSourceBytes)).text;
  if (code_has_unusual_space(text, syntax)) {
    for (const UnusualSpace& space : kUnusualSpaces) {
      boost::replace_all(text, space.bytes, space.plain);
    }
  }
  return text;
}

std::optional<std::string> encoding_hint(const std::filesystem::path& file) {
  const std::string encoding = decode_source(read_file(file, kMaxSourceBytes)).encoding;
  if (encoding.empty()) return std::nullopt;
  return fmt::format("{} is not UTF-8, and was read as {}; if that is wrong, save it as UTF-8",
                     file.filename().string(), encoding);
}

bool has_unusual_space(std::string_view text) {
  return std::ranges::any_of(
      kUnusualSpaces, [&](const UnusualSpace& space) { return mentions(text, space.bytes); });
}

std::string_view shebang_of(std::string_view text) {
  return text.starts_with("#!") ? text.substr(0, text.find('\n')) : std::string_view();
}

std::string extension_of(const std::filesystem::path& file) {
  return lowercase(file.extension().string());
}

}  // namespace refute::runner
