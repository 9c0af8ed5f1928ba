#pragma once

#include <optional>
#include <string_view>

#include "runner/run.h"

namespace refute::checker {

enum class Verdict {
  ok,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  flaky
};

// "OK", "WA", ...: the names in reports.
std::string_view code(Verdict verdict);
std::optional<Verdict> verdict_from_code(std::string_view text);

// "wrong answer", "runtime error", ...
std::string_view in_words(Verdict verdict);

// The verdict that the way a run ended decides; `ok` leaves it to the output.
Verdict verdict_of(const runner::RunResult& run);

}  // namespace refute::checker
