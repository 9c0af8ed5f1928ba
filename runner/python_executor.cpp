#include "runner/python_executor.h"

#include "runner/embedded.h"
#include "runner/served.h"

namespace refute::runner {

namespace {

bool is_python_script(const Program& program) {
  return program.runtime == Runtime::python && program.command.size() >= 2;
}

std::unique_ptr<Executor> start_python(const Program& program, Containment containment,
                                       const std::string& way) {
  const std::filesystem::path server = embedded_file("python_server.py");
  ServerPlan plan{.command = program.command, .readable = {server}};
  plan.command.insert(plan.command.end() - 1, {server.string(), way});
  return start_served(program, containment, plan);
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
