#include "runner/build/source/source_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/text.h"
#include "support/unusual_spaces.h"

namespace refute::runner {
namespace {

bool code_has_unusual_space(std::string_view text, Syntax syntax) {
  return has_unusual_space(text) &&
         std::ranges::any_of(code_tokens(text, syntax), [](const CodeToken& token) {
           return token.kind != CodeToken::Kind::string && has_unusual_space(token.text);
         });
}

}  // namespace

std::string read_source(const std::filesystem::path& file, Syntax syntax) {
  const std::string text = decode_source(read_file(file, kMaxSourceBytes)).text;
  return code_has_unusual_space(text, syntax) ? with_plain_spaces(text) : text;
}

std::optional<std::string> encoding_hint(const std::filesystem::path& file) {
  const std::string encoding = decode_source(read_file(file, kMaxSourceBytes)).encoding;
  if (encoding.empty()) return std::nullopt;
  return fmt::format("{} is not UTF-8, and was read as {}; if that is wrong, save it as UTF-8",
                     file.filename().string(), encoding);
}

std::string_view shebang_of(std::string_view text) {
  return text.starts_with("#!") ? text.substr(0, text.find('\n')) : std::string_view();
}

std::string extension_of(const std::filesystem::path& file) {
  return lowercase(file.extension().string());
}

}  // namespace refute::runner
