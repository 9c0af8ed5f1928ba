#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "driver/campaign/commands/steps.h"
#include "driver/campaign/search/search_loop.h"
#include "driver/campaign/store/kept_inputs.h"
#include "runner/literals.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// Fewer cases than this have kept nothing that the next search would not find at once.
constexpr std::size_t kCasesWorthKeeping = 2000;

// Anything smaller comes up often enough by chance.
constexpr format::Value kLeastLandmark = 10;

// The integers that the reference and the solutions mention.
std::vector<format::Value> landmarks_of(const Campaign& campaign) {
  if (campaign.settings.search != Search::guided) return {};
  std::vector<const ExecutorPool*> pools = {campaign.oracle.reference()};
  for (const Solution* solution : campaign.solutions) pools.push_back(solution->pool.get());
  std::set<format::Value> found;
  for (const ExecutorPool* pool : pools) {
    if (pool == nullptr) continue;
    for (const auto& [file, name] : pool->program().files) {
      if (!runner::is_source(file, campaign.problem.build)) continue;
      for (const auto number : runner::integer_literals(decode_text(runner::read_file(file)))) {
        if (number >= kLeastLandmark) found.insert(number);
      }
    }
  }
  return {found.begin(), found.end()};
}

Scout scout_of(Campaign& campaign) {
  return {campaign.oracle, [&campaign](const std::filesystem::path& source) {
            auto built = campaign.builder.solution(source);
            auto* pool = std::get_if<SharedPool>(&built);
            return pool ? std::move(*pool) : nullptr;
          }};
}

std::size_t cases_asked_for(const Campaign& campaign) {
  if (!campaign.settings.cases) return std::numeric_limits<std::size_t>::max();
  const Shard& shard = campaign.case_shard;
  return (*campaign.settings.cases + shard.count - shard.index) / shard.count;
}

SearchSummary summary_of(const SearchLoop& loop, const WorkingFormat* working) {
  SearchSummary summary{loop.counts(), loop.is_exhausted()};
  summary.tried_all =
      summary.exhausted && working && 2 * (summary.rejected + summary.declined) <= summary.attempts;
  summary.has_full_size = working && !summary.exhausted && loop.state().full_size_repeats == 0 &&
                          has_counts(working->format);
  return summary;
}

void note_limits_of_search(Campaign& campaign, const SearchLoop& loop,
                           const WorkingFormat* working) {
  Log& log = campaign.log;
  const CaseProducer::Counts counts = loop.counts();
  if (working && working->generator->warning()) log.note(*working->generator->warning());
  if (const auto validator = campaign.legality.validator_counts();
      working && validator.accepted > 0 &&
      2 * std::min(validator.rejected, counts.rejected) > counts.attempts) {
    log.note(fmt::format("The validator rejected {}% of the inputs that the format made.",
                         100 * counts.rejected / counts.attempts));
  }
  if (counts.declined > 0) {
    const auto crash = campaign.oracle.first_crash_on_guess();
    log.note(fmt::format(
        "{} of {} inputs were skipped as illegal: {}", counts.declined,
        counts.declined + counts.made,
        crash ? "they were guessed, and the reference crashed on them. On the first, " + *crash
              : fmt::format("the reference exited with status {} on them.", kIllegalInputStatus)));
  }
  if (loop.is_exhausted() && counts.made > 0) {
    log.note(fmt::format(
        "The search ended early: after {} inputs, only repeats{} came up.", counts.made,
        2 * (counts.rejected + counts.declined) > counts.attempts ? " and illegal inputs" : ""));
  }
  if (campaign.oracle.is_stand_in()) return;
  const SearchState& state = loop.state();
  const bool held_back =
      working && (!state.pace.ceilings.empty() ||
                  (!state.ladder.is_climbing() && !state.ladder.reached_full_size()));
  const bool lacks_room = campaign.oracle.ran_out_of_room();
  if (held_back) {
    const std::size_t larger = loop.coverage().large_inputs;
    log.note(fmt::format(
        "The reference {} the format's full bounds, so answers were compared only on the sizes "
        "that "
        "it can answer{}. --max NAME=VALUE sets a bound by hand.",
        lacks_room ? "cannot answer at" : "is too slow for",
        larger == 0
            ? ""
            : fmt::format("; {} larger inputs were checked for time, memory and crashes", larger)));
  } else if (const std::size_t unanswered = loop.unanswered_cases()) {
    log.note(fmt::format(
        "The reference {} {} of the inputs; those were checked only for time, memory and crashes.",
        lacks_room ? "could not answer" : "was too slow for", unanswered));
  }
}

void keep_inputs(Campaign& campaign, const SearchLoop& loop) {
  const format::Format* format = campaign.legality.declared_format();
  if (loop.counts().made < kCasesWorthKeeping || !format || !campaign.problem.reference) return;
  std::vector<std::string> inputs;
  for (const SharedInput& input : loop.state().corpus.best(kMostKeptInputs)) {
    inputs.push_back(format::print(*format, *input));
  }
  try {
    if (!inputs.empty()) add_kept_inputs(campaign.store.kept_inputs_file(), inputs);
  } catch (const HarnessError& error) {
    campaign.log.note(fmt::format("The kept inputs could not be stored: {}", error.what()));
  }
}

}  // namespace

std::optional<SearchSummary> search(Campaign& campaign, std::optional<Coverage>& coverage,
                                    Guessing guessing) {
  SharedFormat working = campaign.formats.for_search();
  // Only a reference can show that a guess is illegal.
  const bool from_samples = guessing == Guessing::from_samples && !working &&
                            campaign.generators.empty() && campaign.problem.reference &&
                            !campaign.legality.has_validator() &&
                            !searched_among(campaign.solutions).empty();
  if (from_samples) working = campaign.formats.guess_from_samples();
  if (!working && campaign.generators.empty()) return std::nullopt;
  if (searched_among(campaign.solutions).empty()) return SearchSummary{};
  std::optional<CaseMakers> makers;
  if (working) makers.emplace(campaign.legality, *working);
  SearchLoop loop({.legality = campaign.legality,
                   .makers = makers ? &*makers : nullptr,
                   .generators = campaign.generators,
                   .solutions = campaign.solutions,
                   .settings = campaign.settings,
                   .judge = campaign.judge,
                   .budget = campaign.budget,
                   .log = campaign.log,
                   .seed = campaign.seed,
                   .reference_patience = campaign.oracle.patience(),
                   .landmarks = working ? landmarks_of(campaign) : std::vector<format::Value>{},
                   .build_for_coverage =
                       [&](const ExecutorPool& plain) {
                         return campaign.builder.rebuild(plain, runner::Flavour::coverage,
                                                         Builder::For::solution);
                       },
                   .reference =
                       campaign.oracle.is_stand_in() ? nullptr : campaign.oracle.reference(),
                   .make_scout = [&] { return scout_of(campaign); }},
                  {.cases = cases_asked_for(campaign),
                   .ends_at_first_failure = campaign.oracle.is_stand_in(),
                   .refuted = [&](const Solutions& refuted) { campaign.shrink_and_save(refuted); }},
                  campaign.oracle, campaign.checker_probe, campaign.runner, campaign.workers);
  const auto conclude = [&] {
    coverage = loop.coverage();
    coverage->skipped = loop.counts().declined;
    note_limits_of_search(campaign, loop, working.get());
    keep_inputs(campaign, loop);
  };
  try {
    if (campaign.settings.use_saved) {
      loop.replay(campaign.case_shard.part_of(read_kept_inputs(campaign.store.kept_inputs_file())));
    }
    loop.run();
  } catch (const Interrupted&) {
    conclude();
    throw;
  }
  conclude();
  SearchSummary summary = summary_of(loop, working.get());
  summary.from_samples = from_samples;
  return summary;
}

}  // namespace refute::campaign
