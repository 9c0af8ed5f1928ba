#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "runner/build/source/lexer.h"

namespace refute::runner {

// Well above any judge's limit on source code, and above the largest header-only libraries.
constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20;

// Compilers never see the user's file, only a clean copy of it.
struct SourceFile {
  std::filesystem::path original;  // as the user would name it
  std::string name;                // of the copy, relative to the build's folder
  std::string text;
};

// The file as UTF-8 with LF line ends. Where its code holds a no-break or other unusual space, as
// after a paste from a web page, all such spaces are made plain, those in strings too.
std::string read_source(const std::filesystem::path& file, Syntax syntax);

// Names the encoding that was assumed for a file that is not UTF-8.
std::optional<std::string> encoding_hint(const std::filesystem::path& file);

// The first line, if it starts with "#!".
std::string_view shebang_of(std::string_view text);

// In lower case, with the dot.
std::string extension_of(const std::filesystem::path& file);

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace refute::runner
