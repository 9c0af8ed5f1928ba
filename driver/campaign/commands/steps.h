#pragma once

#include <optional>
#include <vector>

#include "driver/campaign/commands/campaign.h"
#include "driver/campaign/search/case_producer.h"

// The steps that several commands share.
namespace refute::campaign {

struct SearchSummary : CaseProducer::Counts {
  bool exhausted = false;      // nothing new came up any more
  bool tried_all = false;      // and that was a format's doing
  bool has_full_size = false;  // the format has inputs larger than those that other sources made
  bool from_samples = false;   // that format was guessed from them
};

// Whether a search with no other way to make inputs may guess them.
enum class Guessing { never, from_samples };

// What a command has run.
struct Scope {
  StoredCases stored;
  bool wants_search = false;
  std::optional<SearchSummary> search;
};

// Marks the passes that rest on too little as thin. Throws HarnessError if one rests on nothing.
void weigh_passes(Campaign& campaign, const Scope& scope);

// All of `stress` but suspicions and explanations; `then` gets the cases in the table. Throws
// UsageError if the problem has too few parts for a search.
StressResult refute_solutions(const problem::Problem& problem, const Settings& settings,
                              const Paths& solutions, Guessing guessing,
                              const std::function<void(Campaign&, std::vector<Case>)>& then);

// Replays the kept inputs, then tries new ones; each failure is shrunk as it is found. Sets
// `coverage`, after Ctrl-C too. Returns nothing if the problem has no way to make inputs.
std::optional<SearchSummary> search(Campaign& campaign, std::optional<Coverage>& coverage,
                                    Guessing guessing = Guessing::never);

// The same without a reference: one solution stands in for it, and the smallest input on which any
// other differs goes into the result with who says what. Nobody is blamed for an answer.
std::optional<SearchSummary> search_for_disagreement(Campaign& campaign, StressResult& result);

// Runs the standing solutions' sanitized builds on worst cases, and times their slowest cases
// again. What that shows becomes a failure if it can, and otherwise a suspicion.
void look_for_suspicions(Campaign& campaign, const std::vector<Case>& stored);

// Saves each standing solution's costliest input, and measures how its time grows up to that.
void report_slowest(Campaign& campaign);

// Orders the builds that `explain_failures` will want for these solutions, if they fail.
void expect_explanations(Campaign& campaign, const Solutions& solutions, Need need);

// Adds likely causes to the failures, and what the sanitizers find to those of C and C++ solutions.
void explain_failures(Campaign& campaign);

}  // namespace refute::campaign
