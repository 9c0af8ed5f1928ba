#pragma once

#include <optional>

#include "driver/campaign/judging/solution.h"
#include "driver/campaign/oracle/oracle.h"

namespace refute::campaign {

// The only way from a failed run to a verdict: fast executors search, cold processes convict.
// Threads may share it, each with a solution of its own.
class Confirmer {
 public:
  struct Repeats {
    bool passed = false;
    std::optional<Outcome> failure;
  };

  Confirmer(const Judge& judge, Oracle& oracle, const Budget& budget)
      : judge_(judge), oracle_(oracle), budget_(budget) {}

  // A failure that repeats cold becomes the solution's verdict, and one that comes and goes makes
  // it FLAKY; then the result is true. Where only the warm executor fails, that is given up. The
  // case's answer may be corrected or taken out.
  bool confirm(Solution& solution, Case& test, const Outcome& unconfirmed) const;

  // Its wrong answer is wrong by an answer that the Oracle vouches for.
  Outcome run_cold(const Solution& solution, Case& test) const;

  // Runs the case as often as is quick, until it has both passed and failed.
  Repeats repeat(const Solution& solution, const Case& test, Mode mode) const;

  // For a case that has just failed cold.
  bool comes_and_goes(const Solution& solution, const Case& test) const;

 private:
  bool may_convict_on(Solution& solution, Case& test, checker::Verdict verdict) const;

  const Judge& judge_;
  Oracle& oracle_;
  const Budget& budget_;
};

}  // namespace refute::campaign
