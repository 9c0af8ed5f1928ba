#pragma once

#include "driver/campaign/judging/confirmer.h"
#include "driver/campaign/legality/formats.h"

namespace refute::campaign {

// The search for a smaller input on which a solution fails in the same way. Only warm runs stand
// behind it.
struct ShrinkAttempt {
  Refutation best;
  std::optional<std::string> note;  // why it could not be shrunk properly
  std::size_t runs_each = 1;        // that a candidate must fail
};

// Replaces confirmed failures by smaller ones, which are confirmed in their turn.
struct FailureShrinker {
  const Legality& legality;
  Formats& formats;
  Oracle& oracle;
  const Judge& judge;
  const Confirmer& confirmer;
  Budget& budget;
  Workers& workers;
  const Log& log;
  std::uint64_t seed;
  // Otherwise one that is as slow for the reference is left as it is: it would stay large.
  bool shrinks_every_timeout = false;

  // Side by side. With `more_to_come`, time is kept for later failures.
  void shrink(const Solutions& refuted, bool more_to_come);

 private:
  struct Job;
  class Candidates;
  void shrink_warm(Job& job, double share_of_time);
  // Works in place, so that after Ctrl-C the attempt holds the best so far.
  void try_candidates(const Solution& solution, double run_seconds, Budget::Deadline deadline,
                      ShrinkAttempt& attempt);
  bool confirm(Job& job);
  bool confirm_timeout(Job& job);
  void confirm_original(Job& job);
  void time_reference_on_timeout(Job& job);
  void add_answer(Case& test, bool within_reach, double seconds);
};

// A smaller input that takes far longer than the failing one is no use, and is cut short.
double time_for_smaller_input(double seconds_on_failing);

}  // namespace refute::campaign
