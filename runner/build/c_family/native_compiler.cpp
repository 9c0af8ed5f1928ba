#include "runner/build/c_family/native_compiler.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <cstdlib>

#include "runner/build/c_family/header_search.h"
#include "runner/os/files.h"

namespace refute::runner {
namespace {

// Lists of folders in which an empty one means the current.
constexpr std::array kSearchVariables = {"CPATH",        "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                         "LIBRARY_PATH", "COMPILER_PATH",  "GCC_EXEC_PREFIX"};
constexpr auto kSearchFlags =
    std::to_array<std::string_view>({"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include"});

bool may_be_relative_path(std::string_view word) {
  for (const std::string_view flag : kSearchFlags) {
    if (word.starts_with(flag)) word.remove_prefix(flag.size());
  }
  return !word.empty() && !word.starts_with('-') && !word.starts_with('/');
}

std::filesystem::path users_folder() {
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

}  // namespace

Words NativeCompiler::key() const {
  Words key = concatenated({{identity_of(tool)}, flags});
  bool folder_matters = std::ranges::any_of(flags, may_be_relative_path);
  for (const std::string name : kSearchVariables) {
    const char* value = std::getenv(name.c_str());
    if (value == nullptr || *value == '\0') continue;
    key.push_back(name + "=" + value);
    Words folders;
    boost::split(folders, std::string(value), [](char c) { return c == ':'; });
    for (const std::string& folder : folders) folder_matters |= !folder.starts_with('/');
  }
  if (folder_matters) key.push_back(users_folder());
  return key;
}

Words NativeCompiler::command(const Words& inputs, const Words& last) const {
  Words words = concatenated(
      {{tool, "-w"}, header_search_options(tool), inputs, {"-x", "none"}, flags, last});
  std::erase(words, "-pipe");  // it would take the stdout on which the headers are listed
  return words;
}

std::optional<CompileError> NativeCompiler::run(const std::filesystem::path& folder,
                                                const Words& inputs, const Words& last) const {
  const auto started = std::chrono::system_clock::now();
  RunResult result =
      run_build_tool(command(inputs, last), users_folder(), {"TMPDIR=" + folder.string()});
  if (!result.succeeded()) {
    result.output.clear();
    result.errors = without_search_path(result.errors);
    return compile_error_in(result, tool);
  }
  Dependencies paths = header_dependencies(result.output, result.errors, folder.parent_path());
  for (const std::string& flag : flags) {
    if (is_file(flag)) paths.insert(flag);  // an object or a library to link
  }
  record_dependencies(folder, paths, started);
  return std::nullopt;
}

}  // namespace refute::runner
