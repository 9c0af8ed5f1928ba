#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/build.h"

namespace refute::runner {

using Words = std::vector<std::string>;

Words concatenated(std::initializer_list<Words> parts);

// The first of `names` that is on PATH. Throws UsageError, naming `source`, if none is.
std::filesystem::path require_tool(std::initializer_list<std::string_view> names,
                                   const std::filesystem::path& source);

// Changes when the tool is replaced or upgraded. Starts no process.
std::string identity_of(const std::filesystem::path& tool);

// The folder that a tool was installed to: the one above its bin/.
std::filesystem::path prefix_of(const std::filesystem::path& tool);

// What a contained run of an interpreter that refute knows nothing of is likely to read.
std::vector<std::filesystem::path> folders_needed_by(const std::filesystem::path& tool);

// The lines that `command` prints about the installation behind it, the first being a path.
// Version managers put a slow script in a tool's place, so the answer is cached for as long as
// they would choose the same version. Throws UsageError if the tool does not work.
Words ask_tool(const Words& command);

// Runs a compiler in `folder` under the limits of a build. A failure that is not the source's
// fault, such as a full disk, is a HarnessError.
std::optional<CompileError> run_compiler(const Words& command, const std::filesystem::path& folder,
                                         const Words& environment = {});

// Its two halves, for a caller that reads what a compiler prints when it succeeds.
RunResult run_build_tool(const Words& command, const std::filesystem::path& folder,
                         const Words& environment);
std::optional<CompileError> compile_error_in(const RunResult& result,
                                             const std::filesystem::path& compiler);

}  // namespace refute::runner
