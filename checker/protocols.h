#pragma once

#include <string>
#include <string_view>

#include "checker/external.h"

// One run of a checker or validator, and what each protocol makes of it.
namespace refute::checker {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

// Kattis's defaults for validators. Only a program that hangs should meet them.
constexpr runner::Limits kCheckerLimits = {.cpu_seconds = 60, .memory_mb = 2048};

struct CheckedCase {
  std::string_view input;
  std::string_view expected;
  std::string_view actual;
};

struct Ruling {
  enum class Kind { accepted, rejected, scored, failed };

  Kind kind = Kind::failed;
  std::string message;  // after `failed`, it follows the program's name
};

Ruling ask_testlib(const External& checker, runner::Executor& executor, const CheckedCase& checked);
Ruling ask_kattis(const External& checker, runner::Executor& executor, const CheckedCase& checked);

// What the program printed for a person to read.
std::string words_of(const runner::RunResult& run);

// How the run ended, and then its words.
std::string account_of(const runner::RunResult& run);

}  // namespace refute::checker
