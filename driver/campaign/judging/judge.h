#pragma once

#include <optional>

#include "checker/verdict.h"
#include "driver/campaign/case.h"
#include "driver/campaign/oracle/output_checker.h"

namespace refute::campaign {

struct Solution;

// One run of a solution, judged.
struct Outcome {
  checker::Verdict verdict = checker::Verdict::ok;
  runner::RunResult run;
  std::optional<checker::Difference> difference;
  bool cold = false;

  bool failed() const { return verdict != checker::Verdict::ok; }
};

// Answers "is this run right?". It alone knows how a case reaches a solution, and how what comes
// back is read. Threads may share it.
class Judge {
 public:
  explicit Judge(const OutputChecker& checker) : checker_(checker) {}

  // `cpu_seconds` replaces the solution's time limit.
  Outcome run(const Solution& solution, const Case& test, Mode mode,
              std::optional<double> cpu_seconds = std::nullopt) const;

  // All else that a verdict depends on, beside the solution and the case.
  std::string fingerprint() const;

 private:
  const OutputChecker& checker_;
};

}  // namespace refute::campaign
