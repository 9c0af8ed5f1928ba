#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "inference/probing/black_box.h"
#include "inference/probing/probe_maker.h"

namespace refute::inference::probing {

// Decides which candidates the validator demands. One is adopted when it explains why inputs were
// rejected, and is refuted for good by any accepted input that breaks it.
class RuleLearner {
 public:
  // `seen` has the ranges of the examples, and no rule.
  RuleLearner(BlackBox& validator, const std::vector<std::string>& examples,
              const Conjecture& seen);

  // Adopts rules until the conjecture's inputs are accepted, and drops those that are needless.
  // Returns the share of its inputs that the validator accepts.
  double learn(Conjecture& conjecture);

  // The candidates on `column` that are neither adopted nor refuted, and that `rejected` breaks.
  // The conjecture's ranges must hold it.
  std::vector<std::size_t> explanations(const Conjecture& conjecture, ColumnId column,
                                        const std::string& rejected);

  void drop_refuted(Conjecture& conjecture);

 private:
  struct Sample {
    std::size_t attempts = 0;
    std::size_t accepted = 0;
    std::vector<std::string> rejected;
  };
  Sample sample(const Conjecture& conjecture);
  std::size_t count_explained(const Conjecture& conjecture, std::size_t candidate,
                              const std::vector<std::string>& rejected);
  bool is_refuted(const Conjecture& conjecture, std::size_t candidate, const format::Format& test);
  bool adopt_best(Conjecture& conjecture, const std::vector<std::string>& rejected);
  bool prune(Conjecture& conjecture);
  std::optional<bool> accepts_breach(const Conjecture& looser, const format::Format& test);

  BlackBox& validator_;
  std::vector<bool> refuted_;  // by candidate
  Dice dice_{1};
};

}  // namespace refute::inference::probing
