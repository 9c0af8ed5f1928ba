#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runner/program.h"
#include "runner/run.h"

namespace refute::runner {

// Runs one program again and again. Used by one thread at a time, not always the same one.
class Executor {
 public:
  virtual ~Executor() = default;

  // Whatever the program does is a result. Throws HarnessError only when the harness itself fails,
  // and Interrupted after Ctrl-C.
  virtual RunResult run(const Request& request) = 0;
};

enum class Containment { none, contained };

struct ExecutorKind {
  std::string_view name;
  bool (*serves)(const Program&);
  std::function<std::unique_ptr<Executor>(const Program&, Containment)> start;
};

// The executors that can run `program`, fastest first. The last is always the cold one.
std::vector<const ExecutorKind*> executors_for(const Program& program);

// The guards that this kernel lacks, one sentence each.
std::vector<std::string> missing_guards();

}  // namespace refute::runner
