#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/judging/judge.h"
#include "driver/campaign/results.h"

namespace refute::campaign {

// A case that a solution fails, and how.
struct Refutation {
  Case test;
  Outcome outcome;
  ShrinkSummary shrink;
  bool validated = true;
  std::string sanitizer;  // what a sanitized build found on it
};

// A solution under test, and what is known of it so far.
struct Solution {
  SolutionResult result;  // but for a refutation's failure, which `final_result` adds
  SharedPool pool;        // none after a compile error
  runner::Limits limits;  // with its language's allowance
  bool named_directly = false;
  std::optional<Refutation> refutation;

  // Wall time spent on its cases, and on running some of them again cold.
  double seconds = 0;
  double audit_seconds = 0;
  std::size_t runs = 0;

  // The passing case that took it longest.
  std::optional<Case> costliest;
  double costliest_seconds = 0;

  // A build of a solution that is run but not reported on. `pool` may be null.
  static Solution of(SharedPool pool, const runner::Limits& problem_limits);

  double share_of_limit() const { return costliest_seconds / limits.cpu_seconds; }
  bool is_standing() const { return result.verdict == Verdict::ok; }

  // Takes a run's time and memory into the result.
  void measure(double cpu_seconds, std::int64_t peak_kb);

  // The same for a passing case, which may be the costliest yet.
  void note_pass(const Case& test, const Outcome& outcome);

  // Makes this the solution's failure, in place of any earlier one.
  void refute(Refutation failure);
  void call_flaky(const Case& test, const Outcome& failure);

  // Takes its failure back.
  void acquit();

  SolutionResult final_result() const;
};

using Solutions = std::vector<Solution*>;

Solutions standing_among(const Solutions& solutions);

// Too many for each to keep its servers running between turns.
bool are_many(const Solutions& solutions);

}  // namespace refute::campaign
