#pragma once

#include <cstdint>
#include <optional>

#include "runner/run.h"

namespace refute::runner {

// The limits that refute was started under and that its programs inherit. Empty: there is none, or
// none below what refute would give a run by itself.
struct Ulimits {
  std::optional<std::uint64_t> stack_bytes;
  std::optional<std::uint64_t> address_space_bytes;
  std::optional<std::uint64_t> data_bytes;
  std::optional<std::uint64_t> file_bytes;
  std::optional<std::uint64_t> processes;
  std::optional<std::uint64_t> cpu_seconds;
};

Ulimits ulimits_below(const Limits& limits, int max_threads);

// The stack that a run with this much memory is given.
std::uint64_t stack_bytes(std::int64_t memory_mb);

}  // namespace refute::runner
