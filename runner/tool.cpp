#include "runner/tool.h"

#include <boost/algorithm/string/split.hpp>
#include <cstdlib>

#include "runner/executors/server.h"
#include "runner/os/interrupt.h"
#include "runner/os/process/boost_process.h"
#include "support/errors.h"

namespace refute::runner {

namespace {

// A precompiled header takes over 100 MB, and so can a program with a large initialised array.
constexpr std::uintmax_t kMaxToolFileBytes = std::uintmax_t{2} << 30;

}  // namespace

RunResult run_tool(const ToolRequest& request) {
  throw_if_interrupted();
  Launch launch{.command = request.command,
                .cold = true,
                .environment = request.environment,
                .folder = request.folder,
                .file_bytes = kMaxToolFileBytes};
  const std::string& name = request.command.at(0);
  if (name.find('/') == std::string::npos) {
    const auto found = find_on_path(name);
    if (!found) throw HarnessError("cannot run " + name + ": it is not on PATH");
    launch.command[0] = *found;
  }
  Server server({launch}, request.limits);
  return cold_result(server.run({.input = request.input, .limits = request.limits}), name);
}

std::optional<std::filesystem::path> find_on_path(std::string_view name) {
  std::vector<boost::filesystem::path> folders(1);  // a name with a slash is a path already
  if (name.find('/') == std::string_view::npos) {
    // Not this_process::path(), which takes a variable called "path" for PATH.
    const char* variable = std::getenv("PATH");
    const std::string list = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin";
    boost::split(folders, list, [](char c) { return c == ':'; });
  }
  const boost::filesystem::path found = bp::search_path(std::string(name), folders);
  if (found.empty()) return std::nullopt;
  return std::filesystem::absolute(found.string());
}

}  // namespace refute::runner
