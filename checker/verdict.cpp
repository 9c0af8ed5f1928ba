#include "checker/verdict.h"

#include <array>

namespace refute::checker {
namespace {

struct VerdictNames {
  Verdict verdict;
  std::string_view code;
  std::string_view words;
};

// In the order of the enumeration.
constexpr std::array<VerdictNames, 8> kVerdictNames = {{
    {Verdict::ok, "OK", "no failure"},
    {Verdict::wrong_answer, "WA", "wrong answer"},
    {Verdict::runtime_error, "RE", "runtime error"},
    {Verdict::time_limit, "TLE", "time limit exceeded"},
    {Verdict::memory_limit, "MLE", "memory limit exceeded"},
    {Verdict::output_limit, "OLE", "output limit exceeded"},
    {Verdict::compile_error, "CE", "compile error"},
    {Verdict::flaky, "FLAKY", "flaky result"},
}};

}  // namespace

std::string_view code(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).code;
}

std::optional<Verdict> verdict_from_code(std::string_view text) {
  for (const VerdictNames& names : kVerdictNames) {
    if (names.code == text) return names.verdict;
  }
  return std::nullopt;
}

std::string_view in_words(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).words;
}

Verdict verdict_of(const runner::RunResult& run) {
  switch (run.ending) {
    case runner::Ending::timed_out: return Verdict::time_limit;
    case runner::Ending::out_of_memory: return Verdict::memory_limit;
    case runner::Ending::output_exceeded: return Verdict::output_limit;
    case runner::Ending::exited:
    case runner::Ending::signalled: break;
  }
  return run.succeeded() ? Verdict::ok : Verdict::runtime_error;
}

}  // namespace refute::checker
