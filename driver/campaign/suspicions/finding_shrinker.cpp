#include "driver/campaign/suspicions/finding_shrinker.h"

#include <algorithm>
#include <utility>

#include "shrinker/shrinker.h"

namespace refute::campaign {
namespace {

// Each input that is kept is at most this share of the one before, the smallest aside.
constexpr double kStepBetweenKept = 0.8;

}  // namespace

std::vector<Case> FindingShrinker::shrink(const Case& first, const std::string& site,
                                          Budget::Deadline deadline) const {
  std::vector<Case> steps = {first};
  const auto keep = [&](std::string input) {
    const auto bytes_back = [&](std::size_t back) {
      return static_cast<double>(steps[steps.size() - back].input.size());
    };
    if (steps.size() > 1 && bytes_back(1) > kStepBetweenKept * bytes_back(2)) steps.pop_back();
    steps.push_back({.input = std::move(input),
                     .origin = "an input with undefined behaviour",
                     .validated = legality.can_validate()});
  };
  finishes_in_time([&] {
    Parsed parsed = formats.parse(first.input);
    if (!parsed.working) return;
    const WorkingFormat& working = *parsed.working;
    shrinker::Callbacks callbacks;
    callbacks.fails = [&](const format::Input& candidate) {
      return has_site(build.findings_on(format::print(working.format, candidate), deadline.left()),
                      site);
    };
    callbacks.improved = [&](const format::Input& smaller) {
      keep(format::print(working.format, smaller));
    };
    if (legality.runs_programs() || working.admits) {
      callbacks.repair = [&](format::Input candidate) {
        return legality.legalise(working, std::move(candidate));
      };
    }
    callbacks.out_of_budget = [&] { return deadline.has_passed(); };
    shrinker::shrink(working.format, std::move(parsed.input), callbacks);
  });
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace refute::campaign
