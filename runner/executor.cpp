#include "runner/executor.h"

#include "runner/build/languages/jdk.h"
#include "runner/embedded.h"
#include "runner/executors/server_executor.h"

// How the server of each runtime, in runner/servers/, is started. `mode` is a word that it reads.
namespace refute::runner {
namespace {

bool is_native(const Program& program) { return program.runtime == Runtime::native; }

bool is_restorable(const Program& program) {
  return is_native(program) && program.flavour != Flavour::sanitized;
}

bool is_python_script(const Program& program) {
  return program.runtime == Runtime::python && program.command.size() >= 2;
}

bool runs_on_jvm(const Program& program) { return program.runtime == Runtime::jvm; }

std::unique_ptr<Executor> start_native(const std::string& mode, const Program& program,
                                       Containment containment) {
  // To name a sanitizer's source lines takes a hundred times longer than a run. Cold runs do it.
  return start_warm(program, containment,
                    {.command = program.command,
                     .environment = {"REFUTE_SERVE=" + mode, "LD_BIND_NOW=1",
                                     "ASAN_OPTIONS=symbolize=0", "UBSAN_OPTIONS=symbolize=0"},
                     .needs_argument_slots = true});
}

std::unique_ptr<Executor> start_python(const std::string& mode, const Program& program,
                                       Containment containment) {
  const std::filesystem::path server = embedded_file("python_server.py");
  ServerSetup setup{.command = program.command, .readable = {server}};
  const std::string tracing = program.flavour == Flavour::coverage ? "counted" : "plain";
  setup.command.insert(setup.command.end() - 1, {server.string(), mode, tracing});
  return start_warm(program, containment, setup);
}

std::unique_ptr<Executor> start_jvm(const std::string& mode, const Program& program,
                                    Containment containment) {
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

std::vector<const ExecutorKind*> executors_for(const Program& program) {
  // Fastest first, for each runtime.
  static const std::vector<ExecutorKind> all = {
      // Each run is a process that shares the server's memory, which is restored afterwards.
      {"restored memory", is_restorable, std::bind_front(start_native, "restore")},
      {"fork server", is_native, std::bind_front(start_native, "fork")},
      // Runs share one process until the script leaves a trace in it, and are forked after that.
      {"reused interpreter", is_python_script, std::bind_front(start_python, "reuse")},
      {"fork server", is_python_script, std::bind_front(start_python, "fork")},
      // The classes are loaded once and keep their compiled code; their static state is reset for
      // each run. A program that could notice is run as below instead.
      {"jvm-reset", runs_on_jvm, std::bind_front(start_jvm, "keep")},
      // Each run loads the classes anew.
      {"jvm-reload", runs_on_jvm, std::bind_front(start_jvm, "reload")},
      {"cold", [](const Program&) { return true; }, start_cold},
  };
  std::vector<const ExecutorKind*> kinds;
  for (const ExecutorKind& kind : all) {
    if (kind.serves(program)) kinds.push_back(&kind);
  }
  return kinds;
}

}  // namespace refute::runner
