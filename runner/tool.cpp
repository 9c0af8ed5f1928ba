#include "runner/tool.h"

#include <unistd.h>

#include <cstdlib>

#include "runner/os/interrupt.h"
#include "runner/process/server.h"
#include "support/errors.h"

namespace refute::runner {

namespace {

// A precompiled header takes over 100 MB, and so can a program with a large initialised array.
constexpr std::uintmax_t kMaxToolFileBytes = std::uintmax_t{2} << 30;

std::optional<std::filesystem::path> if_executable(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error) || ::access(file.c_str(), X_OK) != 0) {
    return std::nullopt;
  }
  return std::filesystem::absolute(file);
}

}  // namespace

RunResult run_tool(const ToolRequest& request) {
  throw_if_interrupted();
  ServerSpec spec{.command = request.command,
                  .cold = true,
                  .environment = request.environment,
                  .folder = request.folder,
                  .file_bytes = kMaxToolFileBytes};
  const std::string& name = request.command.at(0);
  if (name.find('/') == std::string::npos) {
    const auto found = find_on_path(name);
    if (!found) throw HarnessError("cannot run " + name + ": it is not on PATH");
    spec.command[0] = *found;
  }
  Server server(spec, request.limits);
  return cold_result(server.run({.input = request.input, .limits = request.limits}), name);
}

std::optional<std::filesystem::path> find_on_path(std::string_view name) {
  if (name.find('/') != std::string_view::npos) return if_executable(name);
  const char* variable = std::getenv("PATH");
  std::string_view folders = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin";
  while (true) {
    const std::size_t colon = folders.find(':');
    if (auto found = if_executable(std::filesystem::path(folders.substr(0, colon)) / name)) {
      return found;
    }
    if (colon == std::string_view::npos) return std::nullopt;
    folders.remove_prefix(colon + 1);
  }
}

}  // namespace refute::runner
