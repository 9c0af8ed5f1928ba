#include "driver/campaign/dispute.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "driver/campaign/hunt.h"
#include "driver/campaign/stored_cases.h"

namespace refute::campaign {
namespace {

std::vector<Opinion> opinions_on(Workbench& bench, const std::vector<Contestant*>& parties,
                                 const Case& test) {
  std::vector<Outcome> outcomes(parties.size());
  bench.workers.for_each(parties.size(), [&](std::size_t i) {
    outcomes[i] = parties[i]->attempt(bench.jury, test, Mode::cold);
  });
  std::vector<Opinion> opinions;
  for (std::size_t i = 0; i < parties.size(); ++i) {
    const Outcome& outcome = outcomes[i];
    auto shared = std::ranges::find_if(opinions, [&](const Opinion& opinion) {
      return opinion.verdict == outcome.verdict &&
             (outcome.failed() ||
              !checker::compare(opinion.output, outcome.run.output, bench.jury.comparison));
    });
    if (shared == opinions.end()) {
      shared =
          opinions.insert(shared, {outcome.failed() ? "" : outcome.run.output, outcome.verdict});
    }
    shared->solutions.push_back(parties[i]->result.path);
  }
  std::ranges::stable_sort(opinions, std::greater(),
                           [](const Opinion& opinion) { return opinion.solutions.size(); });
  return opinions;
}

// Takes back every verdict that rests on the stand-in's word, and returns the smallest of them.
std::optional<Failure> withdraw_accusations(const std::vector<Contestant*>& parties) {
  std::optional<Failure> smallest;
  for (Contestant* party : parties) {
    if (!party->refuted_by) continue;
    const Failure& failure = *party->result.failure;
    if (!smallest || failure.input.size() < smallest->input.size()) smallest = failure;
    party->refuted_by->expected.reset();
    party->result.failure->expected.clear();
    if (party->result.verdict == Verdict::wrong_answer) party->acquit();
  }
  return smallest;
}

}  // namespace

bool hunt_for_disagreement(Workbench& bench) {
  const std::vector<Contestant*> parties = bench.standing();
  bench.jury.reference = parties.front()->runnable;
  bench.jury.reference_is_contestant = true;
  const auto stand_down = [&] {
    bench.jury.reference.reset();
    bench.jury.reference_is_contestant = false;
    return withdraw_accusations(parties);
  };
  bool searched = false;
  try {
    searched = hunt(bench, HuntUntil::one_refuted);
  } catch (...) {
    stand_down();
    throw;
  }
  const std::optional<Failure> failure = stand_down();
  if (!failure) return searched;
  Case test{.input = failure->input};
  std::vector<Opinion> opinions = opinions_on(bench, parties, test);
  if (opinions.size() < 2) return true;
  save_case(bench, test);
  bench.report.disagreement = {test.input, test.file, std::move(opinions), failure->shrink};
  return true;
}

}  // namespace refute::campaign
