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

// Takes back every verdict that rests on the stand-in's word, and returns the smallest of them as a
// disagreement between two.
std::optional<Disagreement> withdraw_accusations(const std::vector<Contestant*>& parties) {
  std::optional<Disagreement> smallest;
  for (Contestant* party : parties) {
    if (!party->refuted_by) continue;
    Failure& failure = *party->result.failure;
    const bool differs = party->result.verdict == Verdict::wrong_answer;
    if (!smallest || failure.input.size() < smallest->input.size()) {
      const Opinion stand_ins{failure.expected, Verdict::ok, {parties.front()->result.path}};
      const Opinion own{failure.actual, Verdict::ok, {party->result.path}};
      smallest = {failure.input, "", {}, failure.shrink};
      if (differs) smallest->opinions = {stand_ins, own};
    }
    party->refuted_by->expected.reset();
    failure.expected.clear();
    if (differs) party->acquit();
  }
  return smallest;
}

void report_disagreement(Workbench& bench, Disagreement found) {
  if (found.opinions.size() < 2) return;
  Case test{.input = found.input};
  save_case(bench, test);
  found.file = test.file;
  bench.report.disagreement = std::move(found);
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
    if (auto found = stand_down()) report_disagreement(bench, std::move(*found));
    throw;
  }
  std::optional<Disagreement> found = stand_down();
  if (!found) return searched;
  // If they all agree this time, one of them is unsteady, and what was seen before stands.
  std::vector<Opinion> opinions = opinions_on(bench, parties, {.input = found->input});
  if (opinions.size() > 1) found->opinions = std::move(opinions);
  report_disagreement(bench, std::move(*found));
  return true;
}

}  // namespace refute::campaign
