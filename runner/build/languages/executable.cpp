// Ready executables and scripts.
#include <fmt/format.h>
#include <unistd.h>

#include "runner/build/language.h"
#include "runner/build/toolchain.h"
#include "runner/os/files.h"
#include "runner/os/system.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace refute::runner {
namespace {

std::filesystem::path interpreter_in(std::string_view shebang, const std::filesystem::path& file) {
  if (shebang.ends_with('\r')) {
    throw UsageError(file.string() + " has Windows line ends, so its #! line cannot work");
  }
  for (const std::string_view word : split_tokens(shebang.substr(2))) {
    if (word.ends_with("/env") || word.starts_with('-') || mentions(word, "=")) continue;
    return require_tool({word}, file);
  }
  throw UsageError(file.string() + " names no interpreter on its #! line");
}

}  // namespace

std::optional<Program> wrap_executable(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  const std::string_view shebang = shebang_of(bytes);
  if (bytes.starts_with("MZ") && extension_of(file) == ".exe") {
    throw UsageError(file.string() + " is a Windows program; name its source file instead");
  }
  if (shebang.empty() && !bytes.starts_with(kExecutableMagic)) return std::nullopt;
  if (::access(file.c_str(), X_OK) != 0) {
    throw UsageError(fmt::format("{} is not marked as executable; use chmod +x", file.string()));
  }
  const std::filesystem::path path = std::filesystem::canonical(file);
  Program program{.command = {path}};
  if (!shebang.empty()) program.readable = folders_needed_by(interpreter_in(shebang, file));
  program.readable.push_back(path);
  program.fingerprint = hex_digest(bytes);
  return program;
}

}  // namespace refute::runner
