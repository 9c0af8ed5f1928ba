#include "runner/run.h"

#include "runner/os/system.h"

namespace refute::runner {

std::string describe(const RunResult& result) {
  switch (result.ending) {
    case Ending::exited: return "exited with status " + std::to_string(result.code);
    case Ending::signalled: return "was killed by " + signal_name(result.code);
    case Ending::timed_out: return "exceeded the time limit";
    case Ending::out_of_memory: return "exceeded the memory limit";
    case Ending::output_exceeded: return "exceeded the output limit";
  }
  return "ended";
}

}  // namespace refute::runner
