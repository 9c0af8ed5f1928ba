#include "runner/executors/kinds.h"
#include "runner/executors/server_executor.h"

namespace refute::runner {

namespace {

std::unique_ptr<Executor> start_native(const Program& program, Containment containment,
                                       const std::string& way) {
  // To name a sanitizer's source lines takes a hundred times longer than a run. Cold runs do it.
  return start_warm(program, containment,
                    {.command = program.command,
                     .environment = {"REFUTE_SERVE=" + way, "LD_BIND_NOW=1",
                                     "ASAN_OPTIONS=symbolize=0", "UBSAN_OPTIONS=symbolize=0"},
                     .needs_argument_slots = true});
}

}  // namespace

const ExecutorKind kNativeRestore = {"restored memory",
                                     [](const Program& program) {
                                       return program.runtime == Runtime::native &&
                                              program.flavour != Flavour::sanitized;
                                     },
                                     [](const Program& program, Containment containment) {
                                       return start_native(program, containment, "restore");
                                     }};

const ExecutorKind kNativeFork = {
    "fork server", [](const Program& program) { return program.runtime == Runtime::native; },
    [](const Program& program, Containment containment) {
      return start_native(program, containment, "fork");
    }};

}  // namespace refute::runner
