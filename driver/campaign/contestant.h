#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "driver/campaign/case.h"
#include "driver/campaign/jury.h"
#include "driver/campaign/results.h"
#include "driver/campaign/runnable.h"

namespace refute::campaign {

// One run of a solution, judged.
struct Outcome {
  Verdict verdict = Verdict::ok;
  runner::RunResult run;
  std::optional<checker::Difference> difference;
  bool cold = false;

  bool failed() const { return verdict != Verdict::ok; }
};

// A solution under test, and what is known of it so far.
struct Contestant {
  SolutionResult result;
  std::shared_ptr<Runnable> runnable;  // none after a compile error
  runner::Limits limits;               // with its language's allowance
  bool named_directly = false;
  std::optional<Case> refuted_by;
  Outcome refuting_outcome;

  // Wall time spent on its cases, and on running some of them again cold.
  double seconds = 0;
  double audit_seconds = 0;
  std::size_t runs = 0;
  std::size_t searched = 0;  // of result.cases, those that the search made

  // The passing case that took it longest.
  Case costliest;
  double costliest_seconds = 0;

  double share_of_limit() const { return costliest_seconds / limits.cpu_seconds; }
  bool is_standing() const { return result.verdict == Verdict::ok; }

  // Threads may call this at once. `cpu_seconds` replaces the time limit.
  Outcome attempt(const Jury& jury, const Case& test, Mode mode,
                  std::optional<double> cpu_seconds = std::nullopt) const;

  // Takes the run's time and memory into the result.
  void measure(double cpu_seconds, std::int64_t peak_kb);

  // The same for a passing case, which may be the costliest yet.
  void note_pass(const Case& test, const Outcome& outcome);

  // Makes this the solution's failure, in place of any earlier one.
  void refute(const Case& test, const Outcome& outcome);

  // Takes its failure back.
  void acquit();
};

}  // namespace refute::campaign
