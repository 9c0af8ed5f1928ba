#include <fmt/format.h>

#include "runner/build/language.h"
#include "runner/build/toolchain.h"
#include "runner/os/files.h"

namespace refute::runner {

BuildSteps go_steps(const BuildJob& job) {
  const std::filesystem::path go = require_tool({"go"}, job.source);
  Words command = concatenated({{go, "build", "-trimpath", "-o", kBinaryName}, job.flags_or({})});
  std::vector<SourceFile> sources = job.files;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    // Go gives a meaning to names such as a_test.go, and refuses many others.
    sources[i].name = fmt::format("source{}.go", i + 1);
    command.push_back(sources[i].name);
  }
  // Go trims its own cache, which holds the compiled standard library.
  const Words environment = {"GOCACHE=" + (cache_folder() / "go").string(), "GO111MODULE=off",
                             "GOTOOLCHAIN=local", "GOFLAGS=", "CGO_ENABLED=0"};
  return {.sources = std::move(sources),
          .key = concatenated({{identity_of(go)}, command}),
          .compile = [=](const auto& folder) { return run_compiler(command, folder, environment); },
          .program = {.command = {"{binary}"}}};
}

}  // namespace refute::runner
