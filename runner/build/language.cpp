#include "runner/build/language.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "runner/build/toolchain.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::runner {
namespace {

// What judges commonly grant these runtimes, so that a solution passes here as it would there.
constexpr Allowance kJvmAllowance{
    .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_mb = 16};
constexpr Allowance kScriptAllowance{
    .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_mb = 32};
constexpr Allowance kPyPyAllowance{
    .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_mb = 128};

}  // namespace

std::vector<std::string> filled_in(std::vector<std::string> command,
                                   const std::filesystem::path& folder) {
  for (std::string& word : command) {
    boost::replace_all(word, "{binary}", (folder / kBinaryName).string());
    boost::replace_all(word, "{dir}", folder.string());
  }
  return command;
}

const std::vector<Language>& built_in_languages() {
  static const std::vector<Language> languages = {
      {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, Syntax::c_like, {}, cpp_steps},
      {"c", {".c"}, Syntax::c_like, {}, c_steps},
      {"java", {".java"}, Syntax::c_like, kJvmAllowance, java_steps},
      {"kotlin", {".kt"}, Syntax::c_like, kJvmAllowance, kotlin_steps},
      {"python", {".py", ".py3"}, Syntax::python, kScriptAllowance, python_steps},
      {"pypy", {".pypy"}, Syntax::python, kPyPyAllowance, pypy_steps},
      {"rust", {".rs"}, Syntax::c_like, {}, rust_steps},
      {"go", {".go"}, Syntax::c_like, {}, go_steps},
      {"javascript", {".js", ".mjs", ".cjs"}, Syntax::c_like, kScriptAllowance, javascript_steps},
  };
  return languages;
}

const Language* built_in_language(std::string_view name) {
  const auto& languages = built_in_languages();
  const auto found = std::ranges::find(languages, name, &Language::name);
  return found == languages.end() ? nullptr : &*found;
}

std::vector<std::string> BuildJob::flags_or(std::vector<std::string> built_in) const {
  return concatenated({settings.flags.value_or(std::move(built_in)), added_flags});
}

const SourceFile& BuildJob::main_file() const {
  if (files.size() == 1 || starts_in_first) return files.front();
  const auto main = std::ranges::find_if(files, [](const SourceFile& file) {
    const std::string stem = lowercase(file.name.substr(0, file.name.rfind('.')));
    return stem == "main" || stem == "__main__";
  });
  if (main != files.end()) return *main;
  throw UsageError(fmt::format("{} holds several source files; name the one to start main{}",
                               source.string(), extension_of(files.front().original)));
}

}  // namespace refute::runner
