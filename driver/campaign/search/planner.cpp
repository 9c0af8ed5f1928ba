#include "driver/campaign/search/planner.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "format/bounds.h"

namespace refute::campaign {
namespace {

// Long enough to keep the threads busy, short enough for a climb to take many steps.
constexpr std::size_t kRoundCases = 128;
constexpr std::size_t kOpeningCases = 16;
constexpr std::size_t kClimbingCases = 6;

// Most faults show at this size or less.
constexpr std::size_t kSmallSize = 12;
constexpr std::size_t kLargestGuidedSize = 256;
constexpr std::size_t kMostMutationSteps = 2;
constexpr std::size_t kMostKeptValues = 2048;

// Handling this many values costs about as much as starting the programs once.
constexpr std::size_t kValuesPerCase = 1024;
constexpr std::size_t kValuesPerRound = 16'384;

// Shallow faults get a head start; coverage also has to wait until it is worth a build.
constexpr std::size_t kInputsBeforeLarge = 256;
constexpr std::size_t kInputsBeforeMutants = 512;
constexpr std::size_t kInputsBeforeTracing = 6000;

// The first worst cases are the deadliest, so every solution gets them, and soon.
constexpr std::size_t kEssentialVariants = 12;

constexpr double kSmallShare = 0.7;  // fresh, mutants and traced together
constexpr double kLadderShare = 0.18;
constexpr double kLargeShare = 0.12;
constexpr double kSlowestShare = 3;
constexpr double kMostTimeShare = 0.3;
constexpr double kSecondsBeforeThinning = 2;
// A count of cases asks for a run that can be repeated, on a busy machine too.
constexpr double kSecondsBeforeThinningCounted = 40;

// A run this near its limit is worth mutating in the hope of passing it.
constexpr double kPromisingShareOfLimit = 0.1;

std::size_t largest_count(const Layout* layout) {
  if (layout == nullptr) return 1;
  const auto ranges = format::declared_ranges(layout->format);
  const auto counts = format::count_fields(layout->format);
  format::Value largest = kSmallSize;
  for (format::FieldId field = 0; field < ranges.size(); ++field) {
    if (counts[field]) largest = std::max(largest, ranges[field].high);
  }
  return static_cast<std::size_t>(largest);
}

std::size_t cases_for(std::size_t values_each) {
  return std::clamp<std::size_t>(kValuesPerRound / (values_each + 1), 2, kRoundCases / 2);
}

const Contestant* nearest_its_limit(Workbench& bench) {
  const auto standing = bench.standing();
  const auto nearest = std::ranges::max_element(standing, {}, &Contestant::share_of_limit);
  return nearest == standing.end() || (*nearest)->costliest.input.empty() ? nullptr : *nearest;
}

}  // namespace

Planner::Planner(Workbench& bench, const Layout* layout, std::optional<double> budget_seconds)
    : bench_(bench),
      layout_(layout),
      budget_seconds_(budget_seconds),
      ladder_(largest_count(layout)) {
  for (std::size_t source = 0; source < kSources; ++source) {
    dice_.emplace_back(bench.stream_seed(), source);
  }
  if (layout == nullptr) return;
  recipes_.emplace(bench.rules, *layout);
  if (bench.jury.reference) pace_ = measure_pace(bench, *layout);
  if (bench.settings.search != Search::guided) return;
  landmarks_ = landmarks_of(bench);
  const auto standing = bench.standing();
  traces_ = standing.size() == 1 &&
            standing.front()->runnable->program().runtime == runner::Runtime::native;
}

Round Planner::next_round() {
  close_round();
  const Rota::Shares due = shares();
  // Where small cases are slow, counted work would never come round to the larger ones.
  for (const Source source : {Source::ladder, Source::large}) {
    if (is_late() && time_share(source) < due[static_cast<std::size_t>(source)])
      rota_.hurry(source);
  }
  while (true) {
    Round round = plan(rota_.next(due));
    source_ = round.source;
    size_ = round.size;
    seen_ = {.recipes = round.recipes.size()};
    if (!round.recipes.empty()) return round;
    rota_.record(source_, kRoundCases, 0);
  }
}

void Planner::learn(Draft& draft) {
  ++inputs_;
  ++seen_.inputs;
  learn_repeat(draft);
  if (draft.beyond_reference) ++seen_.beyond_reference;
  if (pace_.is_cheap(draft.reference_seconds)) ++seen_.cheap;
  const double share = draft.reference_seconds / time_allowed(draft.test.input.size());
  seen_.rung.slowest_share = std::max(seen_.rung.slowest_share, share);

  // What the large source makes depends on the clock, and must not steer the rest.
  const bool keepable = draft.input && draft.test.expected && draft.values <= kMostKeptValues &&
                        source_ != Source::large && share < kMostTimeShare;
  if (!keepable || bench_.settings.search == Search::random) return;
  Worth worth = corpus_.offer(draft.input, draft.traits);
  if (corpus_.offer_coverage(draft.input, draft.coverage)) worth = std::max(worth, Worth::novel);
  // A mutant of a record whose answer fell back to a common one has probably crossed a limit.
  if (draft.parent_at_edge && corpus_.is_commonplace(draft.traits)) {
    draft.test.worth = Worth::near_edge;
  }
  draft.test.worth = std::max(draft.test.worth, worth);
  if (worth >= Worth::novel) ++seen_.novel;
}

void Planner::learn_repeat(const Draft& draft) {
  seen_.values += draft.values;
  seen_.rung.most_values = std::max(seen_.rung.most_values, draft.values);
}

void Planner::close_round() {
  if (seen_.recipes == 0) return;
  recipes_used_ += seen_.recipes;
  seconds_[static_cast<std::size_t>(source_)] += seen_.seconds;
  std::size_t work = seen_.recipes + seen_.values / kValuesPerCase;
  if (source_ == Source::traced) work *= 2;
  if (source_ == Source::large) {
    large_values_ = seen_.rung.most_values;
    if (large_variants_ < kEssentialVariants) work = kOpeningCases;
  } else if (source_ == Source::ladder) {
    seen_.rung.beyond_reference = seen_.beyond_reference > 0;
    seen_.rung.cheap = 4 * seen_.cheap >= 3 * seen_.inputs;
    seen_.rung.seconds = seen_.seconds;
    ladder_.record(size_, seen_.rung);
  } else if (source_ != Source::programs && seen_.beyond_reference > 1) {
    ladder_.back_off();
  }
  rota_.record(source_, static_cast<double>(work), seen_.novel);
  corpus_.restart_if_stalled();
}

double Planner::time_allowed(std::size_t input_bytes) const {
  if (source_ != Source::programs) return pace_.time_allowed(input_bytes);
  // The user chose their generator's sizes to suit their reference.
  const double patience = bench_.jury.patience();
  return budget_seconds_ ? std::min(patience, std::max(1.0, *budget_seconds_ / 3)) : patience;
}

bool Planner::is_held_back() const {
  return layout_ != nullptr &&
         (!pace_.ceilings.empty() || (!ladder_.is_climbing() && !ladder_.reached_full_size()));
}

bool Planner::is_opening() const {
  return ladder_.is_climbing() && ladder_.next_size() <= kSmallSize;
}

double Planner::seconds_spent() const {
  return std::accumulate(seconds_.begin(), seconds_.end(), 0.0);
}

bool Planner::is_late() const { return budget_seconds_ && seconds_spent() > *budget_seconds_ / 4; }

double Planner::seconds_to_share() const {
  const double least =
      bench_.settings.cases ? kSecondsBeforeThinningCounted : kSecondsBeforeThinning;
  return std::max(seconds_spent(), std::min(least, budget_seconds_.value_or(least)));
}

double Planner::time_share(Source source) const {
  return seconds_[static_cast<std::size_t>(source)] / seconds_to_share();
}

Rota::Shares Planner::shares() const {
  Rota::Shares shares{};
  const auto share = [&](Source source) -> double& {
    return shares[static_cast<std::size_t>(source)];
  };
  if (!bench_.generators.empty()) share(Source::programs) = kSmallShare;
  if (layout_ == nullptr) return shares;
  share(Source::ladder) = is_opening() ? kSmallShare : kLadderShare;
  if (is_opening()) return shares;

  const bool guided = !corpus_.empty() && inputs_ >= kInputsBeforeMutants;
  const double fresh = rota_.yield(Source::small);
  const double mutants = guided ? rota_.yield(Source::mutants) : 0;
  const bool tracing = guided && traces_ && inputs_ >= kInputsBeforeTracing;
  const double traced = tracing ? rota_.yield(Source::traced) : 0;
  const double total = fresh + mutants + traced;
  // Fresh inputs find what no answer hints at, so they keep a floor; early on, a high one.
  const double floor = inputs_ < kInputsBeforeTracing ? 0.5 : 0.12;
  share(Source::small) = kSmallShare * std::clamp(fresh / total, floor, guided ? 0.5 : 1);
  if (guided) share(Source::mutants) = kSmallShare * std::clamp(mutants / total, 0.5, 1 - floor);
  if (tracing) share(Source::traced) = kSmallShare * std::clamp(traced / total, 0.05, 0.3);

  if (recipes_used_ >= kInputsBeforeLarge || is_late()) share(Source::large) = kLargeShare;
  // Where even the largest inputs are small, the other sources reach every size too.
  if (ladder_.reached_full_size() && large_values_ <= kLargestGuidedSize &&
      inputs_ >= kInputsBeforeTracing) {
    share(Source::ladder) /= 4;
    share(Source::large) /= 4;
  }
  if (bench_.settings.slowest) share(Source::large) = kSlowestShare;
  return shares;
}

Round Planner::plan(Source source) {
  switch (source) {
    case Source::small: return plan_small();
    case Source::ladder: return plan_ladder();
    case Source::large: return plan_large();
    case Source::programs: return plan_programs();
    default: return plan_mutants(source);
  }
}

Recipes::Scale Planner::scale(std::size_t size, bool for_reference) const {
  return std::make_shared<generators::Scale>(generators::Scale{
      size, for_reference ? pace_.ceilings : std::vector<format::Value>{}, landmarks_});
}

std::size_t Planner::middling_size(Source source) {
  const std::size_t times = 1 + dice(source).mostly_low(kLargestGuidedSize / kSmallSize);
  return std::min(kSmallSize * times, ladder_.cheap_size());
}

Round Planner::plan_small() {
  Round round{Source::small, std::min(kSmallSize, ladder_.cheap_size())};
  // The larger ones give a climb other places to start from.
  const std::array scales = {
      scale((round.size + 1) / 2),        scale(round.size),
      scale((round.size + 2) / 3),        scale(round.size),
      scale(middling_size(round.source)), scale(middling_size(round.source))};
  for (std::size_t i = 0; i < kRoundCases; ++i) {
    round.recipes.push_back(recipes_->fresh(scales[i % scales.size()], dice(round.source)));
  }
  return round;
}

Round Planner::plan_mutants(Source source) {
  Dice& roll = dice(source);
  Round round{source, middling_size(source)};
  const Recipes::Scale bounds = scale(round.size);
  for (std::size_t i = 0; i < kRoundCases; ++i) {
    Parent parent = source == Source::traced ? corpus_.pick_by_coverage(roll) : corpus_.pick(roll);
    SharedInput donor = corpus_.pick(roll).input;
    round.recipes.push_back(recipes_->mutant(bounds, std::move(parent), std::move(donor),
                                             1 + roll.mostly_low(kMostMutationSteps),
                                             Worth::ordinary, roll));
  }
  return round;
}

Round Planner::plan_ladder() {
  Round round{Source::ladder};
  if (!is_opening() && time_share(round.source) > kMostTimeShare) return round;
  std::size_t cases = is_opening() ? kOpeningCases : kClimbingCases;
  const bool climbing = ladder_.is_climbing();
  if (climbing) {
    round.size = ladder_.next_size();
  } else {
    round.size = ladder_.revisit(std::min(kSmallSize, ladder_.cheap_size()),
                                 seconds_to_share() * kLadderShare / 2);
    if (round.size == 0) return round;
    cases = round.size <= ladder_.cheap_size() ? cases_for(round.size) : kClimbingCases;
  }
  const Recipes::Scale bounds = scale(round.size);
  const std::size_t worst_every = is_opening() ? 4 : 2;
  const Worth worth = climbing ? Worth::novel : Worth::near_edge;
  for (std::size_t i = 1; i <= cases; ++i) {
    // Each new size gets the same first shapes, so that its time compares with the last one's.
    const std::size_t variant = climbing ? i / worst_every - 1 : ladder_variants_++ / worst_every;
    round.recipes.push_back(i % worst_every == 0
                                ? recipes_->worst_case(bounds, variant, worth, dice(round.source))
                                : recipes_->fresh(bounds, dice(round.source)));
  }
  return round;
}

Round Planner::plan_large() {
  Round round{Source::large, generators::kFullSize,
              ladder_.reached_full_size() && pace_.ceilings.empty()};
  const bool slowest = bench_.settings.slowest;
  if (!slowest && time_share(round.source) > kMostTimeShare) return round;
  Dice& roll = dice(round.source);
  const Recipes::Scale bounds = scale(generators::kFullSize, false);
  const bool essential = large_variants_ < kEssentialVariants;

  SharedInput costliest;
  const Contestant* target = nearest_its_limit(bench_);
  if (!essential && target != nullptr &&
      (slowest || target->share_of_limit() > kPromisingShareOfLimit)) {
    auto read = format::read(layout_->format, target->costliest.input);
    if (auto* input = std::get_if<format::Input>(&read)) {
      costliest = std::make_shared<const format::Input>(std::move(*input));
    }
  }
  const std::size_t cases = essential ? 2 : cases_for(large_values_);
  for (std::size_t i = 0; i < cases; ++i) {
    round.recipes.push_back(
        costliest && i % 2 == 1
            ? recipes_->mutant(bounds, {costliest}, costliest, 1 + roll.mostly_low(8),
                               Worth::near_edge, roll)
            : recipes_->worst_case(bounds, large_variants_++,
                                   essential ? Worth::essential : Worth::near_edge, roll));
  }
  return round;
}

Round Planner::plan_programs() {
  Round round{Source::programs};
  const std::uint32_t first_seed = first_program_seed(bench_.stream_seed());
  for (std::size_t i = 0; i < kRoundCases; ++i, ++program_runs_) {
    const InputProgram& program = bench_.generators[program_runs_ % bench_.generators.size()];
    round.recipes.emplace_back(
        [&program, &rules = bench_.rules, seed = first_seed + program_runs_] {
          return Draft{.test = program.generate(seed, rules)};
        });
  }
  return round;
}

}  // namespace refute::campaign
