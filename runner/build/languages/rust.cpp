#include "runner/build/language.h"
#include "runner/build/toolchain.h"

namespace refute::runner {

BuildSteps rust_steps(const BuildJob& job) {
  std::filesystem::path rustc = require_tool({"rustc"}, job.source);
  const auto behind_rustup =
      std::filesystem::path(ask_tool({rustc, "--print", "sysroot"}).front()) / "bin/rustc";
  if (std::filesystem::exists(behind_rustup)) rustc = behind_rustup;

  const Words command = concatenated(
      {{rustc, "--crate-name", "solution", "-Awarnings", "-Cstrip=symbols", "-o", kBinaryName},
       job.flags_or({"-O", "--edition=2021", "--cfg", "ONLINE_JUDGE"}),
       {"./" + job.main_file().name}});
  return {.sources = job.files,
          .key = concatenated({{identity_of(rustc)}, command}),
          .compile = [=](const auto& folder) { return run_compiler(command, folder); },
          .program = {.command = {"{binary}"}}};
}

}  // namespace refute::runner
