#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "driver/campaign/judging/case_runner.h"
#include "driver/campaign/suspicions/finding_shrinker.h"
#include "driver/campaign/suspicions/trial_inputs.h"

namespace refute::campaign {

// Looks for undefined behaviour in one solution that has passed. Each finding ends in one of three
// ways. The plain build fails on an input that has it, and is refuted. Or it does no harm: it is
// UBSan's, and comes with right answers on small inputs too, as the wrapping of a hash does. Any
// other is a suspicion.
class Examination {
 public:
  struct Parts {
    const Legality& legality;
    Formats& formats;
    Oracle& oracle;
    const Judge& judge;
    CaseRunner& runner;
    const Budget& budget;
    Workers& workers;
    TrialInputs& inputs;
  };

  Examination(Parts parts, Solution& solution, const SanitizedBuild& build,
              Budget::Deadline deadline)
      : parts_(parts), solution_(solution), build_(build), deadline_(deadline) {}

  // Refutes the solution, or adds suspicions to its result. They are not yet saved.
  void run();

 private:
  struct Lead {
    Finding finding;
    const Case* test;
  };
  struct RightAnswers {
    std::set<std::string> inputs;  // by their ids
    bool on_small_input = false;
  };
  enum class Comparison { right, unanswered, doubtful };

  std::vector<Lead> survey();
  bool try_small_inputs(const std::vector<Lead>& leads);
  void follow(const Lead& lead);
  Comparison compare(Case test, const std::vector<Finding>& findings, double seconds);
  std::optional<Verdict> put_to_solution(Case& test);
  bool is_harmless(const Finding& finding) const;
  Budget::Deadline step(double seconds, double share_of_rest) const;

  const Parts parts_;
  Solution& solution_;
  const SanitizedBuild& build_;
  const Budget::Deadline deadline_;
  std::map<std::string, RightAnswers> right_answers_;  // by site
};

}  // namespace refute::campaign
