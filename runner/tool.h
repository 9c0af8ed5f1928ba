#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/run.h"

namespace refute::runner {

// One run of a trusted program, such as a compiler. It is limited but not contained.
struct ToolRequest {
  std::vector<std::string> command;      // the first word is a path, or a name on PATH
  std::filesystem::path folder;          // where it runs; empty for a scratch folder
  std::vector<std::string> environment;  // NAME=value, over refute's own
  Limits limits;                         // of the tool and its children together
  std::string_view input;
};

// Throws HarnessError if the tool cannot be started, and Interrupted after Ctrl-C.
RunResult run_tool(const ToolRequest& request);

// The absolute path of the executable that a shell would run for `name`. Links are not resolved.
std::optional<std::filesystem::path> find_on_path(std::string_view name);

}  // namespace refute::runner
