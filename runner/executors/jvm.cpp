#include "runner/build/languages/jdk.h"
#include "runner/executors/kinds.h"
#include "runner/executors/server_executor.h"

namespace refute::runner {
namespace {

bool runs_on_jvm(const Program& program) { return program.runtime == Runtime::jvm; }

std::unique_ptr<Executor> start_jvm(const Program& program, Containment containment,
                                    const char* mode) {
  const Words& cold = program.command;  // as Jdk::program lays it out
  const auto server = Jdk{prefix_of(cold.front())}.server_classes();
  if (!server) return start_cold(program, containment);
  const Words tuning = {
      // The heap starts at a 64th of this, or at its limit. A campaign may hold many JVMs, but on a
      // smaller heap the usual large static arrays cost a full collection in every run.
      "-XX:MaxRAM=6g",
      "-XX:-OmitStackTraceInFastThrow",            // compiled code would drop exception messages
      "-Djdk.reflect.useNativeAccessorOnly=true",  // links no method handle for each new loader
      "--add-opens=java.base/java.io=ALL-UNNAMED"};
  const Words command = concatenated({{cold.begin(), cold.end() - 3},
                                      tuning,
                                      {"-cp", *server, "refute.JvmServer", mode},
                                      {cold.end() - 2, cold.end()}});
  return start_warm(program, containment, {.command = command, .readable = {*server}});
}

}  // namespace

const ExecutorKind kJvmKeptClasses = {"jvm-reset", runs_on_jvm,
                                      [](const Program& program, Containment containment) {
                                        return start_jvm(program, containment, "keep");
                                      }};

const ExecutorKind kJvmFreshLoader = {"jvm-reload", runs_on_jvm,
                                      [](const Program& program, Containment containment) {
                                        return start_jvm(program, containment, "reload");
                                      }};

}  // namespace refute::runner
