#pragma once

#include <optional>
#include <string>

#include "runner/executor.h"
#include "runner/os/ulimits.h"

namespace refute::runner {

// What stood in a program's way here, and would not on a judge.
struct Obstacle {
  enum class Kind {
    machine,       // a ulimit was reached, or the runtime could not start
    containment,   // something was denied, and containment is the likely reason
    installation,  // a library is missing here, which the judge may have
  };
  Kind kind;
  std::string message;  // names the limit and the cure; lower case, with no full stop
};

// Why a cold run failed, if its own traces show that the program may not be at fault. A run that
// exited with 0 can have an obstacle too: its output may have been cut off.
std::optional<Obstacle> obstacle_to(const Program& program, const Limits& limits,
                                    const RunResult& result, Containment containment);

// The same, under these ulimits in place of the real ones.
std::optional<Obstacle> obstacle_to(const Program& program, const Limits& limits,
                                    const RunResult& result, Containment containment,
                                    const Ulimits& ulimits);

}  // namespace refute::runner
