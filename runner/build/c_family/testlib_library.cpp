#include "runner/build/c_family/testlib_library.h"

#include <algorithm>

#include "runner/build/build_cache.h"
#include "runner/build/c_family/precompiled_header.h"
#include "runner/build/c_family/testlib_parts.h"
#include "runner/os/files.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

// How many standard headers come before `name`; nothing if anything else does.
std::optional<int> standard_headers_before(std::string_view name, std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, Syntax::c_like);
  int count = 0;
  for (std::size_t i = 0; spelt(tokens, i, {"#", "include", ""}); ++count) {
    const CodeToken& header = tokens[i + 2];
    if (header.kind == CodeToken::Kind::string && header.unquoted() == name) return count;
    std::string spelling;
    for (i += 2; i < tokens.size() && tokens[i].line == header.line; ++i)
      spelling += tokens[i].text;
    const bool is_standard = spelling.starts_with('<') && !mentions(spelling, ".");
    if (!is_standard && spelling != "<bits/stdc++.h>") break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Words> compile_against_testlib(const NativeCompiler& compiler, Flavour flavour,
                                             const std::vector<SourceFile>& files,
                                             const Words& options, const fs::path& folder) {
  const auto testlib = std::ranges::find_if(
      files, [](const SourceFile& file) { return file.original.filename() == "testlib.h"; });
  if (testlib == files.end()) return std::nullopt;
  const auto headers_before = standard_headers_before(testlib->name, files.front().text);
  const auto parts = headers_before ? split_testlib(testlib->text) : std::nullopt;
  if (!parts) return std::nullopt;

  // The program comes first, so that it has a core's work to do while another builds the library.
  const fs::path copies = folder / "sources";
  const fs::path object = copies / "program.o";
  write_atomically(copies / testlib->name, parts->header);
  if (*headers_before == 0) {
    const PrecompiledHeader header{compiler, "testlib.h", parts->header, flavour};
    if (const auto ready = header.use_in(folder)) {
      std::error_code ignored;
      fs::create_symlink(*ready / "testlib.h.gch", copies / (testlib->name + ".gch"), ignored);
    }
  }
  const Words inputs = {"-c", "-o", object, "-x", "c++", copies / files.front().name};
  if (compiler.run(folder, concatenated({options, inputs}))) return std::nullopt;

  const CacheEntry library(concatenated({{"testlib library", parts->library}, compiler.key()}));
  const auto error = library.ensure([&](const fs::path& home) {
    write_atomically(home / "testlib.cpp", parts->library);
    return compiler.run(home, {"-c", "-o", home / "testlib.o", home / "testlib.cpp"});
  });
  if (error) return std::nullopt;
  // Globals are constructed in the order of linking, and the program's may use testlib's.
  return Words{library.folder() / "testlib.o", object};
}

}  // namespace refute::runner
