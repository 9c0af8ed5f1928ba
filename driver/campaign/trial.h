#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "driver/campaign/conviction.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// Runs the cases of a search on the solutions that still stand, each up to its first failure.
class Trial {
 public:
  // Whether a solution should be given a case. Called from any thread.
  using Selection = std::function<bool(const Contestant&, const Case&)>;

  Trial(Workbench& bench, Selection selection) : bench_(bench), selection_(std::move(selection)) {}

  // Returns the solutions that were refuted: confirmed, but not yet shrunk.
  std::vector<Contestant*> run(std::vector<Case> cases);

  // The same for a last cold look at the solutions that have had none.
  std::vector<Contestant*> finish();

  // Drops the recent cases, whose answers are in doubt.
  void forget() {
    recent_.clear();
    recent_bytes_ = 0;
  }

 private:
  struct Turn;
  void remember(std::vector<Case> cases);
  void take_turn(Turn& turn);
  void audit(Turn& turn, const Case& test);
  std::vector<Contestant*> take_turns(std::vector<Turn> turns);

  Workbench& bench_;
  Selection selection_;
  // The latest cases, for running again after an executor is given up.
  std::deque<Case> recent_;
  std::size_t recent_bytes_ = 0;
};

}  // namespace refute::campaign
