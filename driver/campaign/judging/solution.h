#pragma once

#include <optional>
#include <set>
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
  // The legal input that it was shrunk from, where `test` is not validated or not confirmed.
  std::optional<Case> original;
  // Of a timeout on which the reference is as slow: the seconds that it was given.
  std::optional<double> reference_outlasted;
  std::string sanitizer;  // what a sanitized build found on it
  std::size_t output_lines = 0;

  // The case that may be held against other solutions.
  const Case& evidence() const { return original ? *original : test; }
};

// Setters commonly allow twice the time of their own solution, so a sound one stays well below
// this.
constexpr double kNearLimitShare = 2.0 / 3;

// A solution under test, and what is known of it so far.
struct Solution {
  SolutionResult result;  // but for a refutation's failure, which `final_result` adds
  SharedPool pool;        // none after a compile error
  runner::Limits limits;  // with its language's allowance
  bool named_directly = false;
  std::optional<Refutation> refutation;

  // What a pass rests on.
  std::size_t stored_cases = 0;
  std::size_t full_size_cases = 0;
  bool has_doubtful_failure = false;  // on an input that the reference might have declined
  std::size_t void_runs = 0;
  std::string obstacle;  // of the first of those

  // Wall time spent on its cases, and on running some of them again cold.
  double seconds = 0;
  double audit_seconds = 0;
  std::size_t runs = 0;

  // The passing case that took it longest.
  std::optional<Case> costliest;
  double costliest_seconds = 0;

  // Where UBSan objects on small inputs too, though the answers are right.
  std::set<std::string> harmless_sites;

  // A build of a solution that is run but not reported on. `pool` may be null.
  static Solution of(SharedPool pool, const runner::Limits& problem_limits);

  double share_of_limit() const { return costliest_seconds / limits.cpu_seconds; }
  bool is_near_limit(double cpu_seconds) const {
    return cpu_seconds >= kNearLimitShare * limits.cpu_seconds;
  }
  bool is_standing() const { return result.verdict == Verdict::ok; }

  // Its timeout says little, as the reference is no quicker, so a wrong answer would be worth more.
  bool seeks_wrong_answer() const {
    return result.verdict == Verdict::time_limit && refutation->reference_outlasted &&
           result.is_unexpected();
  }
  bool is_searched() const { return is_standing() || seeks_wrong_answer(); }

  // Throws HarnessError once it is plain that the solution cannot run on this machine.
  void note_void(const Outcome& outcome);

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

Solutions standing_among(Solutions solutions);
Solutions searched_among(Solutions solutions);

// Too many for each to keep its servers running between turns.
bool are_many(const Solutions& solutions);

}  // namespace refute::campaign
