#include "runner/obstacle.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <initializer_list>

#include "runner/executors/limit_watch.h"
#include "runner/servers/protocol.h"

namespace refute::runner {
namespace {

// Use is counted in steps, so a run that reached a limit can seem a little short of it.
constexpr double kNearlyAll = 0.9;
// A growing array reserves up to this many times the memory that it has touched.
constexpr std::uint64_t kReservedPerTouched = 2;

// A failed run, and what it ran under.
struct Evidence {
  const Program& program;
  const Limits& limits;
  const RunResult& result;
  const Ulimits& ulimits;

  bool says(std::initializer_list<std::string_view> phrases) const {
    return !result.succeeded() && std::ranges::any_of(phrases, [&](std::string_view phrase) {
      return result.errors.find(phrase) != std::string::npos;
    });
  }
  bool killed_by(int signal) const {
    return result.ending == Ending::signalled && result.code == signal;
  }
  std::uint64_t peak_bytes() const { return static_cast<std::uint64_t>(result.peak_kb) << 10U; }
  std::uint64_t allowed_bytes() const {
    return static_cast<std::uint64_t>(limits.memory_mb) << 20U;
  }
};

bool nearly_reaches(double used, std::uint64_t limit) {
  return used >= kNearlyAll * static_cast<double>(limit);
}

std::string in_units(std::uint64_t bytes) {
  return bytes >> 20U > 0 ? fmt::format("{} MB", bytes >> 20U) : fmt::format("{} KB", bytes >> 10U);
}

std::string limit_and_cure(std::string_view what, const std::string& amount, char option) {
  return fmt::format("this machine limits {} to {}; run refute where `ulimit -{}` is higher", what,
                     amount, option);
}

struct MemoryUlimit {
  std::uint64_t bytes;
  std::string description;
};

std::optional<MemoryUlimit> lowest_memory_ulimit(const Ulimits& ulimits) {
  const auto& space = ulimits.address_space_bytes;
  const auto& data = ulimits.data_bytes;
  if (data && (!space || *data < *space)) {
    return {{*data, limit_and_cure("a program's data", in_units(*data), 'd')}};
  }
  if (space) return {{*space, limit_and_cure("address space", in_units(*space), 'v')}};
  return std::nullopt;
}

// The limit that can keep a runtime or a thread from starting, however little memory is used.
std::optional<std::string> limit_on_starting(const Ulimits& ulimits) {
  if (const auto memory = lowest_memory_ulimit(ulimits)) return memory->description;
  if (!ulimits.processes) return std::nullopt;
  return limit_and_cure("processes and threads", std::to_string(*ulimits.processes), 'u');
}

std::optional<std::string> runtime_did_not_start(const Evidence& run) {
  if (run.result.succeeded()) return std::nullopt;
  const auto limit = limit_on_starting(run.ulimits);
  const auto because = [&](std::string_view otherwise) {
    return limit.value_or(std::string(otherwise));
  };
  if (run.program.runtime == Runtime::jvm) {
    // The JVM says these on stdout.
    const std::string& output = run.result.output;
    if (output.starts_with("Error occurred during initialization of VM") ||
        (limit && output.find("insufficient memory for the Java Runtime") != std::string::npos)) {
      return "the JVM cannot start: " + because("see that `java -version` works here");
    }
  }
  if (run.program.flavour == Flavour::sanitized &&
      run.says({"ReserveShadowMemoryRange failed", "Shadow memory range interleaves",
                "ASan runtime does not come first"})) {
    return "the sanitizers cannot start: " +
           because("they cannot lay out their memory on this machine; leave out --sanitize");
  }
  if (limit &&
      run.says({"failed to map segment from shared object", "failed to reserve page summary memory",
                "Failed to reserve virtual memory"})) {
    return "the program cannot start: " + *limit;
  }
  return std::nullopt;
}

std::optional<std::string> thread_did_not_start(const Evidence& run) {
  const auto limit = limit_on_starting(run.ulimits);
  if (!limit || !run.says({"can't start new thread", "unable to create native thread",
                           "unable to create new native thread", "failed to create new OS thread",
                           "failed to spawn thread", "Resource temporarily unavailable"})) {
    return std::nullopt;
  }
  return "a thread or process cannot start: " + *limit;
}

std::optional<std::string> stack_ran_out(const Evidence& run) {
  const auto& limit = run.ulimits.stack_bytes;
  // The JVM's threads have stacks of their own size.
  if (!limit || run.program.runtime == Runtime::jvm) return std::nullopt;
  // For a program that does not report an overflow, the memory that it touched must tell.
  const bool filled = run.program.runtime != Runtime::native && run.killed_by(SIGSEGV) &&
                      nearly_reaches(static_cast<double>(run.peak_bytes()), *limit);
  if (!filled && !run.says({REFUTE_STACK_OVERFLOW_LINE, "AddressSanitizer: stack-overflow",
                            "'main' has overflowed its stack"})) {
    return std::nullopt;
  }
  return fmt::format("the stack ran out short of the {} that the problem allows: {}",
                     in_units(stack_bytes(run.limits.memory_mb)),
                     limit_and_cure("the stack", in_units(*limit), 's'));
}

std::optional<std::string> memory_ran_out(const Evidence& run) {
  const auto limit = lowest_memory_ulimit(run.ulimits);
  if (!limit || limit->bytes >= run.allowed_bytes() * kReservedPerTouched ||
      run.peak_bytes() > run.allowed_bytes()) {
    return std::nullopt;
  }
  // A stack that cannot grow, or a null pointer from malloc, says nothing.
  const bool filled =
      run.killed_by(SIGSEGV) && run.peak_bytes() * kReservedPerTouched >= limit->bytes;
  if (!filled && run.result.ending != Ending::out_of_memory) return std::nullopt;
  return "memory ran out short of what the problem allows: " + limit->description;
}

std::optional<std::string> output_was_cut_off(const Evidence& run) {
  const auto& limit = run.ulimits.file_bytes;
  if (!limit) return std::nullopt;
  const bool refused = run.result.ending == Ending::output_exceeded && run.result.code == SIGXFSZ;
  if (!refused && run.result.output.size() != *limit && !run.says({"File too large"})) {
    return std::nullopt;
  }
  return "the output was cut off: " + limit_and_cure("files", in_units(*limit), 'f');
}

std::optional<std::string> processor_time_ran_out(const Evidence& run) {
  const auto& limit = run.ulimits.cpu_seconds;
  if (!limit || !(run.killed_by(SIGXCPU) || run.killed_by(SIGKILL)) ||
      !nearly_reaches(run.result.cpu_seconds, *limit)) {
    return std::nullopt;
  }
  return "the program was stopped before the time limit: " +
         limit_and_cure("processor time", fmt::format("{} s", *limit), 't');
}

}  // namespace

std::optional<Obstacle> obstacle_to(const Program& program, const Limits& limits,
                                    const RunResult& result, Containment containment) {
  return obstacle_to(program, limits, result, containment, ulimits_below(limits, kMaxThreads));
}

std::optional<Obstacle> obstacle_to(const Program& program, const Limits& limits,
                                    const RunResult& result, Containment containment,
                                    const Ulimits& ulimits) {
  const Evidence run{program, limits, result, ulimits};
  for (const auto explain : {runtime_did_not_start, thread_did_not_start, stack_ran_out,
                             memory_ran_out, output_was_cut_off, processor_time_ran_out}) {
    if (auto message = explain(run)) return Obstacle{Obstacle::Kind::machine, std::move(*message)};
  }
  if (containment == Containment::contained &&
      run.says({"ermission denied", "peration not permitted", "PermissionError",
                "AccessDeniedException"})) {
    return Obstacle{Obstacle::Kind::containment,
                    "something was denied to the program, probably by containment, which blocks "
                    "the network, shared memory and files outside its scratch folder; if you trust "
                    "it, use --no-containment"};
  }
  if (program.runtime == Runtime::python && run.says({"ModuleNotFoundError"})) {
    return Obstacle{Obstacle::Kind::installation,
                    "it imports a module that this machine's Python lacks; if the judge has it, "
                    "install it here"};
  }
  return std::nullopt;
}

}  // namespace refute::runner
