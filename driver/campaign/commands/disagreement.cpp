#include <algorithm>
#include <functional>
#include <utility>

#include "driver/campaign/commands/steps.h"
#include "support/errors.h"
#include "support/on_exit.h"

namespace refute::campaign {
namespace {

std::vector<Opinion> opinions_on(Campaign& campaign, const Solutions& parties, const Case& test) {
  std::vector<Outcome> outcomes(parties.size());
  campaign.workers.for_each(parties.size(), [&](std::size_t i) {
    outcomes[i] = campaign.judge.run(*parties[i], test, Mode::cold);
  });
  std::vector<Opinion> opinions;
  for (std::size_t i = 0; i < parties.size(); ++i) {
    const Outcome& outcome = outcomes[i];
    auto shared = std::ranges::find_if(opinions, [&](const Opinion& opinion) {
      return opinion.verdict == outcome.verdict &&
             (outcome.failed() ||
              !checker::compare(opinion.output, outcome.run.output, campaign.checker.comparison));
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
std::optional<Disagreement> withdraw_accusations(const Solutions& parties,
                                                 std::optional<Case>& original, bool& validated) {
  std::optional<Disagreement> smallest;
  for (Solution* party : parties) {
    if (!party->refutation) continue;
    Refutation& failure = *party->refutation;
    const bool differs = party->result.verdict == Verdict::wrong_answer;
    if (!smallest || failure.test.input.size() < smallest->input.size()) {
      smallest = {failure.test.input, "", {}, failure.shrink};
      original.reset();
      validated = failure.test.validated;
      if (failure.original)
        original = Case{.input = failure.original->input, .validated = failure.original->validated};
      if (differs) {
        smallest->opinions = {{*failure.test.expected, Verdict::ok, {parties.front()->result.path}},
                              {failure.outcome.run.output, Verdict::ok, {party->result.path}}};
      }
    }
    failure.test.expected.reset();
    if (failure.original) failure.original->expected.reset();
    if (differs) party->acquit();
  }
  return smallest;
}

}  // namespace

std::optional<SearchSummary> search_for_disagreement(Campaign& campaign, StressResult& result) {
  const Solutions parties = standing_among(campaign.solutions);
  std::optional<SearchSummary> summary;
  std::optional<Disagreement> found;
  std::optional<Case> original;  // where only guesses vouch for the shrunk input
  bool validated = true;
  const OnExit report([&] {
    if (!found || found->opinions.size() < 2) return;
    if (original) {
      campaign.store.save(*original);
      campaign.log.note(
          "Warning: only a guessed format vouches for this input. They first differed on " +
          original->file + ".");
    } else if (!validated) {
      campaign.log.note("Warning: only a guessed format vouches for this input.");
    }
    Case test{.input = found->input, .validated = validated};
    campaign.store.save(test);
    found->file = test.file;
    result.disagreement = std::move(found);
  });
  {
    campaign.oracle.replace({.pool = parties.front()->pool, .is_stand_in = true});
    const OnExit stand_down([&] {
      campaign.oracle.replace({});
      found = withdraw_accusations(parties, original, validated);
    });
    summary = search(campaign, result.coverage);
  }
  if (!found && campaign.oracle.has_answered() && !campaign.oracle.has_printed()) {
    throw HarnessError(
        "no solution printed anything: they must read standard input and print their answers");
  }
  if (!found) return summary;
  // If they all agree this time, one of them is unsteady, and what was seen before stands.
  std::vector<Opinion> opinions = opinions_on(campaign, parties, {.input = found->input});
  if (opinions.size() > 1) found->opinions = std::move(opinions);
  return summary;
}

}  // namespace refute::campaign
