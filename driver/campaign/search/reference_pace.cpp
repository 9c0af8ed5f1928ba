#include "driver/campaign/search/reference_pace.h"

#include <algorithm>
#include <utility>

#include "format/bounds.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

using format::Value;

// A slightly larger small input is worth little waiting; a full-size one shows overflows.
constexpr double kLeastSecondsAllowed = 0.3;
constexpr double kSecondsPerByte = 4e-6;
constexpr double kMostSecondsAllowed = 3;
constexpr double kCheapSeconds = 0.01;
constexpr double kPatientShareOfSearch = 0.3;

constexpr std::size_t kProbeSize = 3;
constexpr std::size_t kProbes = 6;
constexpr Value kLowestCeiling = 4;

// Tiny inputs must leave room for their size to grow.
constexpr double kProbeShareOfTime = 0.25;

// A ceiling rises by adding the step while the time may be exponential in it, then by multiplying.
constexpr Value kCeilingStep = 4;
constexpr Value kExponentialValueReach = 32;

class PaceProbe {
 public:
  PaceProbe(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed, Budget::Deadline deadline,
            ReferencePace& pace)
      : oracle_(oracle), makers_(makers), seed_(seed), deadline_(deadline), pace_(pace) {}

  void measure() {
    const std::vector<Value> lowest(makers_.format().fields.size(), kLowestCeiling);
    time_the_start(lowest);
    for (const std::size_t size : {kProbeSize, std::size_t{1}}) {
      size_ = size;
      const std::optional<double> unbounded = usual_seconds({}, probe_seconds());
      if (unbounded && pace_.is_cheap(*unbounded)) return;
      // Still slow with small values: then it is the size, which the ladder looks after.
      const std::optional<double> bounded = usual_seconds(lowest, probe_seconds());
      if (unbounded && !(bounded && *bounded <= quick_seconds())) return;
      if (!bounded) continue;
      answers_any_value_ = unbounded.has_value();
      pace_.quick_ceilings = lowest;
      finishes_in_time([&] { raise_ceilings(); });
      return conclude();
    }
  }

 private:
  std::optional<NewCase> probe(std::size_t variant, const std::vector<Value>& ceilings) const {
    return pace_probe(makers_, {size_, ceilings}, variant, seed_);
  }

  void time_the_start(const std::vector<Value>& lowest) {
    for (std::size_t variant = 0; variant < kProbes; ++variant) {
      const auto made = probe(variant, lowest);
      if (!made) continue;
      const bool guessed = !made->test.validated;
      const bool may_hang = guessed && oracle_.has_answered();
      if (may_hang) pace_.start_seconds = oracle_.first_answer_seconds();
      const Answer said =
          oracle_.ask(made->test.input, may_hang ? pace_.time_allowed(0) : oracle_.patience(),
                      {.guessed = guessed});
      if (said.kind == Answer::Kind::illegal || (may_hang && !said.is_given())) continue;
      if (!said.is_given() && !oracle_.is_stand_in()) {
        throw HarnessError("even on one of the smallest inputs, " + said.text, made->test.input);
      }
      pace_.start_seconds = said.seconds;
      return;
    }
  }

  // The second longest of the probes' runs, as one may be an accident. Empty unless each is
  // answered in time. A crash on a large number is taken for a table that is too short. If it is a
  // fault of another kind, it will come again with small ones.
  std::optional<double> usual_seconds(const std::vector<Value>& ceilings, double seconds) const {
    double longest = 0;
    double second = 0;
    for (std::size_t variant = 0; variant < kProbes; ++variant) {
      if (deadline_.has_passed()) throw OutOfTime();
      auto made = probe(variant, ceilings);
      if (!made) continue;
      const Answer said = oracle_.answer(made->test, seconds, true);
      if (!said.is_within_reach()) return std::nullopt;
      second = std::max(second, std::min(longest, said.seconds));
      longest = std::max(longest, said.seconds);
    }
    return second;
  }

  // Cutting a run short costs a new server, so one that is known to end soon is waited for.
  bool is_quick(const std::vector<Value>& ceilings) const {
    const auto seconds =
        usual_seconds(ceilings, answers_any_value_ ? probe_seconds() : quick_seconds());
    return seconds && *seconds <= quick_seconds();
  }

  // Frees each field that does not matter, then lifts the others together, step by step.
  void raise_ceilings() {
    const std::vector<format::Range> ranges = format::declared_ranges(makers_.format());
    const std::vector<bool> counts = format::count_fields(makers_.format());
    std::vector<Value>& ceilings = pace_.quick_ceilings;
    const auto try_ceiling = [&](format::FieldId field, Value ceiling) {
      const Value before = ceilings[field];
      const bool changes_nothing = !makers_.format().fields[field].long_range &&
                                   -before <= ranges[field].low && ranges[field].high <= before;
      std::vector<Value> raised = ceilings;
      raised[field] = ceiling;
      if (changes_nothing || is_quick(raised)) ceilings[field] = ceiling;
      return ceilings[field] != before && !changes_nothing;
    };
    for (format::FieldId field = 0; field < ceilings.size(); ++field) {
      if (counts[field]) ceilings[field] = kNoCeiling;  // the size bounds it
    }
    std::vector<format::FieldId> rising;
    for (format::FieldId field = 0; field < ceilings.size(); ++field) {
      if (!counts[field]) try_ceiling(field, kNoCeiling);
      if (ceilings[field] != kNoCeiling) rising.push_back(field);
    }
    while (!rising.empty()) {
      std::erase_if(rising, [&](format::FieldId field) {
        const Value now = ceilings[field];
        return now > kNoCeiling / kCeilingStep ||
               !try_ceiling(field,
                            now < kExponentialValueReach ? now + kCeilingStep : now * kCeilingStep);
      });
    }
  }

  void conclude() {
    std::vector<Value>& quick = pace_.quick_ceilings;
    if (std::ranges::count(quick, kNoCeiling) == std::ssize(quick)) quick.clear();
    if (answers_any_value_ || quick.empty()) return;
    pace_.ceilings = quick;
    pace_.ceiling_ladder = std::make_shared<CeilingLadder>(oracle_, makers_, seed_, size_);
  }

  double probe_seconds() const { return pace_.time_allowed(0) * kProbeShareOfTime; }

  // Tiny inputs must stay well under cheap, to leave room for their size to grow.
  double quick_seconds() const { return 2 * pace_.start_seconds + kCheapSeconds / 2; }

  Oracle& oracle_;
  const CaseMakers& makers_;
  const std::uint64_t seed_;
  const Budget::Deadline deadline_;
  ReferencePace& pace_;
  std::size_t size_ = 1;
  bool answers_any_value_ = false;  // though not cheaply
};

}  // namespace

double ReferencePace::time_allowed(std::size_t input_bytes) const {
  return 4 * start_seconds +
         std::min(kMostSecondsAllowed,
                  kLeastSecondsAllowed + kSecondsPerByte * static_cast<double>(input_bytes));
}

bool ReferencePace::is_cheap(double seconds) const {
  return seconds <= 2 * start_seconds + kCheapSeconds;
}

double full_size_patience(double search_seconds) {
  return std::clamp(search_seconds * kPatientShareOfSearch, kLeastSecondsAllowed,
                    kMostSecondsAllowed);
}

std::optional<NewCase> pace_probe(const CaseMakers& makers, generators::Scale scale,
                                  std::size_t variant, std::uint64_t seed) {
  return makers.worst_case(std::make_shared<generators::Scale>(std::move(scale)), variant,
                           Worth::ordinary, rc::Random(rc::Random::Key{seed, variant}))();
}

ReferencePace measure_pace(Oracle& oracle, const CaseMakers& makers, std::uint64_t seed,
                           Budget::Deadline deadline) {
  ReferencePace pace;
  if (!oracle.reference()) return pace;
  pace.may_overflow_unseen = oracle.may_overflow_unseen();
  finishes_in_time([&] { PaceProbe(oracle, makers, seed, deadline, pace).measure(); });
  return pace;
}

}  // namespace refute::campaign
