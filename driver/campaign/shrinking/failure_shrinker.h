#pragma once

#include "driver/campaign/judging/confirmer.h"
#include "driver/campaign/shrinking/minimiser.h"

namespace refute::campaign {

// Replaces confirmed failures by smaller ones, which are confirmed in their turn.
class FailureShrinker {
 public:
  FailureShrinker(const Minimiser& minimiser, const Confirmer& confirmer, const Judge& judge,
                  Oracle& oracle, Budget& budget, Workers& workers)
      : minimiser_(minimiser),
        confirmer_(confirmer),
        judge_(judge),
        oracle_(oracle),
        budget_(budget),
        workers_(workers) {}

  // Side by side. With `more_to_come`, time is kept for later failures.
  void shrink(const Solutions& refuted, bool more_to_come);

 private:
  struct Job;
  void minimise(Job& job, double share_of_time);
  bool settle(Job& job);
  bool settle_timeout(Job& job);
  void add_answer(Case& test);

  const Minimiser& minimiser_;
  const Confirmer& confirmer_;
  const Judge& judge_;
  Oracle& oracle_;
  Budget& budget_;
  Workers& workers_;
};

}  // namespace refute::campaign
