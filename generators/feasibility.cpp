#include "generators/feasibility.h"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "format/parser.h"
#include "generators/building/builder.h"
#include "generators/strategies/random_strategy.h"
#include "generators/strategies/worst_case_strategy.h"
#include "support/errors.h"

namespace refute::generators {
namespace {

// Tried in turn until one gives an input: a constraint may need more room than its bounds show.
constexpr std::size_t kSampleSizes[] = {8, 32, 256, 4096, 1 << 18};
constexpr std::size_t kBuildsPerSize = 32;  // enough to tell a high rate of failure
// Before a size is given up; and the work, in values and probes, after which either stops early.
constexpr std::size_t kMostFailedBuilds = 512;
constexpr std::size_t kEnoughWork = 100'000;
constexpr std::size_t kMostFailedWork = 600'000;
constexpr Value kLargeRun = 10'000;  // values; dozens of such builds would delay the start
// From these shares of rejected draws, and of abandoned inputs, a search is visibly the poorer.
constexpr std::size_t kHighRefusalPercent = 90;
constexpr std::size_t kHighFailurePercent = 75;

[[noreturn]] void refuse_format(const Plan& plan, format::Location where, std::string_view why) {
  throw UsageError(format::diagnostic(plan.format, where, why));
}

void check_statically(const Plan& plan, Progress& progress) {
  for (const Condition& condition : plan.conditions) {
    if (progress.estimate(condition.test, 0) == kSurelyFalse) {
      refuse_format(plan, condition.where, "this cannot be met within the bounds of the format");
    }
  }
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (plan.fields[id].use == Use::position) continue;
    if (progress.estimate(plan.fields[id].per_round.back(), 0).low > kMostBuiltValues) {
      refuse_format(plan, plan.format.fields[id].where,
                    fmt::format("even the smallest input has over {} of these values; lower the "
                                "least count",
                                kMostBuiltValues));
    }
  }
}

bool can_reject(const Plan& plan) {
  const auto has_sentinel = [](const format::Field& field) { return !field.sentinels.empty(); };
  return !plan.conditions.empty() || !plan.rules.empty() || !plan.relations.empty() ||
         std::ranges::any_of(plan.format.fields, has_sentinel);
}

// Where even the smallest input is large, one quick build must do, unless there is a rate of
// rejection to measure.
bool is_large_and_met(const Plan& plan, Progress& progress) {
  if (std::ranges::any_of(plan.conditions, &Condition::is_require)) return false;
  const bool large = std::ranges::any_of(plan.fields, [&](const FieldPlan& field) {
    return field.use != Use::position &&
           progress.estimate(field.per_round.back(), 0).low > kLargeRun;
  });
  if (!large) return false;
  const Scale scale{.size = kSampleSizes[0]};
  WorstCaseStrategy strategy(progress, scale, kOrderlyVariant);
  return build(progress, strategy).input.has_value();
}

class SampleBuilds {
 public:
  explicit SampleBuilds(const Plan& plan) : plan_(plan) {}

  // True if some input was built.
  bool run(std::size_t size) {
    builds_ = successes_ = 0;
    audit_.tested.assign(plan_.conditions.size(), 0);
    audit_.refused = audit_.tested;
    const Scale scale{.size = size};
    for (std::size_t work = 0; !is_enough(work);) {
      Dice dice(size + builds_++);
      Progress progress(plan_, dice);
      RandomStrategy strategy(progress, scale);
      const Built built = build(progress, strategy, &audit_);
      work += built.work;
      if (built.input) {
        ++successes_;
      } else if (built.blame.line > 0) {
        ++blames_[{built.blame.line, built.blame.column, built.blame.length}];
      }
    }
    return successes_ > 0;
  }

  std::optional<std::string> warning() const {
    for (std::size_t index = 0; index < plan_.conditions.size(); ++index) {
      const std::size_t percent =
          100 * audit_.refused[index] / std::max<std::size_t>(1, audit_.tested[index]);
      if (plan_.conditions[index].is_require && percent >= kHighRefusalPercent) {
        return describe(plan_.conditions[index].where, percent, "values");
      }
    }
    const std::size_t percent = 100 * (builds_ - successes_) / builds_;
    if (percent < kHighFailurePercent) return std::nullopt;
    return describe(most_blamed(), percent, "inputs");
  }

  format::Location most_blamed() const {
    const auto most = std::ranges::max_element(blames_, {}, [](const auto& b) { return b.second; });
    if (most != blames_.end()) {
      const auto [line, column, length] = most->first;
      return {line, column, length};
    }
    if (!plan_.relations.empty()) return plan_.relations.front().relation.where;
    if (!plan_.rules.empty()) return plan_.rules.back().where;
    return plan_.fields.empty() ? format::Location{1, 1} : plan_.format.fields.back().where;
  }

 private:
  bool is_enough(std::size_t work) const {
    if (successes_ == 0) return builds_ >= kMostFailedBuilds || work > kMostFailedWork;
    return builds_ >= kBuildsPerSize || work > kEnoughWork;
  }

  std::string describe(format::Location where, std::size_t percent, std::string_view what) const {
    return format::diagnostic(
        plan_.format, where,
        fmt::format("this rejects {}% of the {} drawn, so cases are slower to make and less "
                    "varied; state it with bounds if you can, or use `repair`",
                    percent, what));
  }

  const Plan& plan_;
  Audit audit_;
  std::size_t builds_ = 0;
  std::size_t successes_ = 0;
  std::map<std::tuple<int, int, int>, std::size_t> blames_;
};

}  // namespace

Feasibility check_feasibility(const Plan& plan) {
  Dice dice(0);
  Progress progress(plan, dice);
  check_statically(plan, progress);
  if (!can_reject(plan) || is_large_and_met(plan, progress)) return {};
  SampleBuilds builds(plan);
  for (const std::size_t size : kSampleSizes) {
    if (builds.run(size)) return {size == kSampleSizes[0] ? 0 : size, builds.warning()};
  }
  refuse_format(plan, builds.most_blamed(),
                "this cannot be met, or too rarely to generate; loosen it, or use `repair`");
}

}  // namespace refute::generators
