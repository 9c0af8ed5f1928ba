#include <algorithm>
#include <map>
#include <utility>

#include "driver/campaign/search/sources/format_source.h"
#include "driver/campaign/search/work_records.h"

namespace refute::campaign {
namespace {

constexpr double kClimbShare = 0.15;
constexpr double kClimbShareForSlowest = 3;

// Where cases are slow, shallow faults get no longer a head start than this.
constexpr double kSecondsBeforeClimb = 2;

// Patterns are measured at the first size, and record holders again at the second.
constexpr std::size_t kClimbingSize = 64;
constexpr std::size_t kCheckingSize = 512;
constexpr std::size_t kAttemptsPerRound = 48;
constexpr std::size_t kChecksPerRound = 2;

constexpr std::size_t kNewPatternOneIn = 2;
constexpr std::size_t kRoundsBeforeRestart = 12;  // with no record broken

// A pattern is run at full size only if it does this much more work than the last that was.
constexpr double kGainWorthFullSize = 1.25;

// What costs about as much as one small case.
constexpr std::size_t kNativeHitsPerCase = 40'000;
constexpr std::size_t kPythonHitsPerCase = 1000;

constexpr double kCountingSeconds = 0.3;
constexpr std::size_t kCasesPerTimeout = 1500;

// Climbs by counted work, as PerfFuzz does, to inputs on which a lone solution is slow. What it
// mutates is a tiny pattern with a recipe for growing it, so whatever it finds can be had at any
// size. A record holder whose work grows faster than its size is then run at full size.
class WorkClimb : public FormatSource {
 public:
  using FormatSource::FormatSource;

  Claim claim() const override {
    if (is_opening() || is_blind_ || !solution_.is_standing()) return {};
    if (parts_.settings.slowest) return {kClimbShareForSlowest};
    const bool overdue = !parts_.settings.cases && parts_.budget.searched() > kSecondsBeforeClimb;
    return overdue || state_.inputs >= kInputsOfShallowSearch ? claim_with_time_share(kClimbShare)
                                                              : Claim{};
  }

  Round plan() override {
    if (!counter_) {
      counter_ =
          Solution{.pool = parts_.build_for_coverage(*solution_.pool), .limits = solution_.limits};
      is_blind_ = !counter_->pool;
    }
    if (is_blind_ || (!parts_.settings.slowest && time_share() > kMostTimeShare)) return {};
    size_ = !winners_.empty()      ? generators::kFullSize
            : !contenders_.empty() ? kCheckingSize
                                   : kClimbingSize;
    Round round{.asks_reference = reference_reaches(size_), .guides_search = false};
    attempts_.clear();
    if (size_ == kClimbingSize) {
      for (std::size_t i = 0; i < kAttemptsPerRound; ++i) round.makers.push_back(next_step());
    } else {
      for (SharedSpecimen& known : std::exchange(winners_.empty() ? contenders_ : winners_, {})) {
        round.makers.push_back(attempt_of(known, known->recipe, {}));
      }
    }
    return round;
  }

  std::size_t learn(const RoundResult& result) override {
    std::size_t work = FormatSource::learn(result);
    if (size_ == generators::kFullSize) return work;
    for (const Attempt& attempt : attempts_) work += cost_of(attempt);
    if (size_ == kClimbingSize) {
      pick_contenders();
    } else {
      pick_winners();
    }
    return work;
  }

 private:
  struct Attempt {
    SharedSpecimen parent;
    Specimen specimen;  // without a pattern until it has been run
    bool timed_out = false;
  };

  bool reference_reaches(std::size_t size) const {
    return state_.pace.ceilings.empty() &&
           (state_.ladder.reached_full_size() || size <= state_.ladder.cheap_size());
  }

  CaseMaker next_step() {
    const CaseMakers::Scale bounds = scale(2 + dice().mostly_low(kSmallSize - 1), false);
    if (records_.empty() || dice().one_in(kNewPatternOneIn)) {
      const CaseMaker pattern =
          dice().one_in(2) ? makers_.worst_case(bounds, variants_++, Worth::ordinary, next_random())
                           : makers_.drawn_from(makers_.fresh_inputs(*bounds), next_random());
      return attempt_of(nullptr, generators::pick_recipe(makers_.format(), dice()), pattern);
    }
    const SharedSpecimen parent = records_.pick(dice());
    generators::Recipe recipe = parent->recipe;
    // A third of the steps change the recipe, a third the pattern, and a third both.
    const std::size_t change = dice().below(3);
    if (change != 0) generators::vary_recipe(recipe, makers_.format(), dice());
    if (change == 1) return attempt_of(parent, std::move(recipe), {});
    const SharedInput donor = records_.pick(dice())->pattern;
    return attempt_of(parent, std::move(recipe),
                      makers_.mutant(bounds, {parent->pattern}, donor, 1 + dice().below(2),
                                     Worth::ordinary, next_random()));
  }

  // With no maker of a pattern, the parent's is taken. Each maker writes only to its own attempt.
  CaseMaker attempt_of(SharedSpecimen parent, generators::Recipe recipe, CaseMaker pattern) {
    attempts_.push_back({std::move(parent), {.recipe = std::move(recipe)}});
    return [this, index = attempts_.size() - 1, pattern = std::move(pattern),
            random = next_random()]() -> std::optional<NewCase> {
      Attempt& attempt = attempts_[index];
      if (!pattern) return grow_and_count(attempt, attempt.parent->pattern, random);
      const std::optional<NewCase> made = pattern();
      return made ? grow_and_count(attempt, made->test.parsed, random) : std::nullopt;
    };
  }

  std::optional<NewCase> grow_and_count(Attempt& attempt, const SharedInput& pattern,
                                        const rc::Random& random) const {
    std::optional<NewCase> made = makers_.grown(pattern, attempt.specimen.recipe, size_, random)();
    if (!made) return made;
    if (size_ == generators::kFullSize) {
      made->test.worth = Worth::essential;
      made->test.full_size = true;
      return made;
    }
    if (size_ == kCheckingSize) made->test.worth = Worth::near_edge;
    runner::RunResult run =
        parts_.judge.run(counter_.value(), made->test, Mode::warm, kCountingSeconds).run;
    attempt.specimen.pattern = pattern;
    attempt.specimen.values = made->test.values;
    attempt.timed_out = run.ending == runner::Ending::timed_out;
    if (!attempt.timed_out) attempt.specimen.edges = std::move(run.edges);
    return made;
  }

  std::size_t cost_of(const Attempt& attempt) const {
    if (attempt.timed_out) return kCasesPerTimeout;
    std::size_t hits = 0;
    for (const runner::EdgeHits& edge : attempt.specimen.edges) hits += edge.hits;
    const bool native = solution_.pool->program().runtime == runner::Runtime::native;
    return 1 + hits / (native ? kNativeHitsPerCase : kPythonHitsPerCase);
  }

  void pick_contenders() {
    bool was_counted = false;
    ++idle_rounds_;
    for (Attempt& attempt : attempts_) {
      if (!attempt.specimen.pattern) continue;
      was_counted = was_counted || !attempt.timed_out;
      const auto specimen = std::make_shared<const Specimen>(std::move(attempt.specimen));
      if (records_.offer(specimen)) idle_rounds_ = 0;
      if (attempt.timed_out && winners_.empty()) winners_.push_back(specimen);
    }
    // A cold run of Python counts nothing.
    is_blind_ = was_counted && records_.empty();
    while (contenders_.size() < kChecksPerRound) {
      SharedSpecimen holder = records_.take_new();
      if (!holder) break;
      contenders_.push_back(std::move(holder));
    }
    if (idle_rounds_ < kRoundsBeforeRestart) return;
    records_ = {};
    winning_hits_.clear();
  }

  void pick_winners() {
    for (const Attempt& attempt : attempts_) {
      bool wins = attempt.timed_out;
      for (const auto [edge, hits] : parts_.settings.slowest
                                         ? attempt.specimen.edges
                                         : superlinear_edges(*attempt.parent, attempt.specimen)) {
        if (hits < kGainWorthFullSize * winning_hits_[edge]) continue;
        winning_hits_[edge] = hits;
        wins = true;
      }
      if (wins) winners_.push_back(attempt.parent);
    }
  }

  const Solution& solution_ = *standing_among(parts_.solutions).front();
  std::optional<Solution> counter_;  // built on first use
  bool is_blind_ = false;            // its work cannot be counted

  WorkRecords records_;
  std::size_t variants_ = 0;
  std::size_t idle_rounds_ = 0;
  std::vector<SharedSpecimen> contenders_;               // to be checked
  std::vector<SharedSpecimen> winners_;                  // to be run at full size
  std::map<std::uint32_t, std::uint32_t> winning_hits_;  // by edge, at the checking size

  std::size_t size_ = 0;  // of the round under way
  std::vector<Attempt> attempts_;
};

}  // namespace

std::unique_ptr<Source> work_climb(const SourceSetup& setup) {
  const SourceParts& parts = setup.parts;
  const Solutions standing = standing_among(parts.solutions);
  if (!parts.makers || !parts.build_for_coverage || !has_counts(parts.makers->format()) ||
      parts.settings.search != Search::guided || standing.size() != 1) {
    return nullptr;
  }
  const runner::Runtime runtime = standing.front()->pool->program().runtime;
  const bool suits = runtime == runner::Runtime::native || runtime == runner::Runtime::python;
  return suits ? std::make_unique<WorkClimb>(setup) : nullptr;
}

}  // namespace refute::campaign
