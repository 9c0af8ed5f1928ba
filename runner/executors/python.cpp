#include "runner/embedded.h"
#include "runner/executors/kinds.h"
#include "runner/executors/server_executor.h"

namespace refute::runner {

namespace {

bool is_python_script(const Program& program) {
  return program.runtime == Runtime::python && program.command.size() >= 2;
}

std::unique_ptr<Executor> start_python(const Program& program, Containment containment,
                                       const std::string& way) {
  const std::filesystem::path server = embedded_file("python_server.py");
  ServerSetup setup{.command = program.command, .readable = {server}};
  setup.command.insert(setup.command.end() - 1, {server.string(), way});
  return start_warm(program, containment, setup);
}

}  // namespace

const ExecutorKind kPythonReuse = {"reused interpreter", is_python_script,
                                   [](const Program& program, Containment containment) {
                                     return start_python(program, containment, "reuse");
                                   }};

const ExecutorKind kPythonFork = {"fork server", is_python_script,
                                  [](const Program& program, Containment containment) {
                                    return start_python(program, containment, "fork");
                                  }};

}  // namespace refute::runner
