#include "runner/build/toolchain.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "runner/build/build_cache.h"
#include "runner/build/shared_libraries.h"
#include "runner/build/source/source_file.h"
#include "runner/os/files.h"
#include "runner/tool.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::runner {
namespace {

// Several times what Kotlin, the slowest, or a large constexpr table needs.
constexpr Limits kBuildLimits{.cpu_seconds = 90,
                              .memory_mb = 4096,
                              .output_bytes = std::size_t{512} << 20,
                              .wall_seconds = 600};

constexpr int kShellCommandNotFound = 127;

// What pyenv, asdf, mise, jenv, rustup and their like choose a version by.
constexpr std::array kVersionVariables = {"PATH", "HOME", "JAVA_HOME", "RUSTUP_TOOLCHAIN",
                                          "PYTHONUSERBASE"};
constexpr std::string_view kVersionVariableEnd = "_VERSION=";
constexpr std::array kVersionFiles = {
    ".python-version", ".tool-versions",     ".java-version", ".node-version",
    ".nvmrc",          "mise.toml",          ".mise.toml",    ".config/mise/config.toml",
    "rust-toolchain",  "rust-toolchain.toml"};
constexpr std::array kGlobalVersionFiles = {"version", "../.rustup/settings.toml"};

Words version_choice(const std::filesystem::path& tool) {
  Words choice;
  for (const char* variable : kVersionVariables) {
    const char* value = std::getenv(variable);
    choice.emplace_back(value != nullptr ? value : "");
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (mentions(*entry, kVersionVariableEnd)) choice.emplace_back(*entry);
  }
  std::error_code ignored;
  const auto note = [&](const std::filesystem::path& file) {
    if (std::filesystem::exists(file, ignored)) choice.push_back(identity_of(file));
  };
  for (const char* name : kGlobalVersionFiles) note(tool.parent_path().parent_path() / name);
  for (auto folder = std::filesystem::current_path(ignored); folder.has_relative_path();
       folder = folder.parent_path()) {
    for (const char* name : kVersionFiles) note(folder / name);
  }
  if (const char* home = std::getenv("HOME")) {
    for (const char* name : kVersionFiles) note(std::filesystem::path(home) / name);
  }
  return choice;
}

Words cached_answer(const CacheEntry& entry, const Words& command) {
  entry.ensure([&](const std::filesystem::path& folder) -> std::optional<CompileError> {
    std::error_code ignored;
    const RunResult result = run_build_tool(command, std::filesystem::current_path(ignored), {});
    if (!result.succeeded() || trim(result.output).empty()) {
      throw UsageError(fmt::format("{} does not work: it {}\n{}", command.front(), describe(result),
                                   trim(result.errors)));
    }
    write_atomically(folder / "answer", result.output);
    return std::nullopt;
  });
  const std::string answer = read_file(entry.folder() / "answer");
  const auto lines = split_lines(answer);
  return {lines.begin(), lines.end()};
}

}  // namespace

Words concatenated(std::initializer_list<Words> parts) {
  Words words;
  for (const Words& part : parts) words.insert(words.end(), part.begin(), part.end());
  return words;
}

std::filesystem::path require_tool(std::initializer_list<std::string_view> names,
                                   const std::filesystem::path& source) {
  for (const std::string_view name : names) {
    if (auto tool = find_on_path(name)) return *tool;
  }
  throw UsageError(fmt::format("{} needs {}, which is not installed or not on PATH",
                               source.string(), *names.begin()));
}

std::string identity_of(const std::filesystem::path& tool) {
  std::error_code ignored;
  return fmt::format("{} {} {}", std::filesystem::canonical(tool, ignored).string(),
                     std::filesystem::file_size(tool, ignored),
                     std::filesystem::last_write_time(tool, ignored).time_since_epoch().count());
}

std::filesystem::path prefix_of(const std::filesystem::path& tool) {
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::canonical(tool, ignored).parent_path();
  return folder.filename() == "bin" ? folder.parent_path() : folder;
}

std::vector<std::filesystem::path> folders_needed_by(const std::filesystem::path& tool) {
  const std::filesystem::path prefix = prefix_of(tool);
  std::vector<std::filesystem::path> needed = with_its_libraries(tool);
  // Not all of share/, where problems and their answers may be installed too.
  for (const char* name : {"bin", "lib", "lib64", "libexec"}) needed.push_back(prefix / name);
  needed.push_back(prefix / "share" / tool.filename());
  return needed;
}

Words ask_tool(const Words& command) {
  const CacheEntry entry(
      concatenated({command, {identity_of(command.front())}, version_choice(command.front())}));
  Words answer = cached_answer(entry, command);
  std::error_code ignored;
  if (std::filesystem::exists(answer.front(), ignored)) return answer;
  entry.discard();  // that version has been removed since
  return cached_answer(entry, command);
}

RunResult run_build_tool(const Words& command, const std::filesystem::path& folder,
                         const Words& environment) {
  // Java cannot open a non-ASCII name in another locale, and we read some compilers' messages.
  return run_tool({.command = command,
                   .folder = folder,
                   .environment = concatenated({{"LC_ALL=C.UTF-8", "LANGUAGE="}, environment}),
                   .limits = kBuildLimits});
}

std::optional<CompileError> run_compiler(const Words& command, const std::filesystem::path& folder,
                                         const Words& environment) {
  return compile_error_in(run_build_tool(command, folder, environment), command.front());
}

std::optional<CompileError> compile_error_in(const RunResult& result,
                                             const std::filesystem::path& compiler) {
  if (result.succeeded()) return std::nullopt;
  std::string message(trim(result.errors + result.output));
  if (mentions(message, "No space left on device") || mentions(message, "Disk quota exceeded")) {
    throw HarnessError("cannot build: the disk is full\n" + message);
  }
  if (mentions(message, "Error occurred during initialization of VM") ||
      mentions(message, "insufficient memory for the Java Runtime")) {
    throw HarnessError(
        "cannot build: the compiler's JVM cannot start; check `ulimit -v` and `ulimit -u`\n" +
        message);
  }
  if (result.ending == Ending::exited && result.code == kShellCommandNotFound) {
    throw UsageError(fmt::format("{} does not work:\n{}", compiler.string(), message));
  }
  if (result.ending != Ending::exited || message.empty()) {
    message = fmt::format("{} {}\n{}", compiler.filename().string(), describe(result), message);
  }
  return CompileError{std::string(trim(message))};
}

}  // namespace refute::runner
