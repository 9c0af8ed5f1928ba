#include "driver/campaign/search/case_selection.h"

#include <algorithm>
#include <array>

namespace refute::campaign {
namespace {

// A solution is slow when a case costs it this many times what it costs to make and answer. Once it
// has passed many cases, more of the same are worth less, and less is tolerated.
constexpr double kSlowAtFirst = 12;
constexpr double kSlowLater = 4;
constexpr std::size_t kManyCases = 12'000;
constexpr std::size_t kCasesForEveryone = 200;

// For each Worth below essential, the time that a slow solution may have had, as a multiple of the
// time spent making cases.
constexpr std::array<double, 3> kTimeForWorth = {0.3, 2, 3};

}  // namespace

bool CaseSelection::selects(const Solution& solution, const Case& test) const {
  if (solution.seeks_wrong_answer() && (!test.expected || test.full_size)) return false;
  if (solution.runs == 0) return standing == 1 || !budget.is_spent();
  if (deadline && deadline->has_passed()) return false;
  // Those that come last in a class are not left with less for it.
  const bool is_owed_time = standing > 1 && solution.runs < kThinPassCases && !budget.is_spent();
  if (budget.is_past(1) && !is_owed_time) return false;
  if (standing > 1 &&
      solution.seconds > budget.for_each_solution(standing, threads, !test.full_size))
    return false;
  if (runs_all || solution.runs < kCasesForEveryone) return true;
  const double crowding = std::max(1.0, static_cast<double>(standing) / kSlowLater);
  const double tolerated = solution.runs < kManyCases ? kSlowAtFirst : kSlowLater;
  const double cost = solution.seconds / static_cast<double>(solution.runs);
  if (cost * crowding * static_cast<double>(made) <= tolerated * making_seconds) return true;
  return test.worth == Worth::essential ||
         solution.seconds * crowding <=
             making_seconds * kTimeForWorth[static_cast<std::size_t>(test.worth)];
}

}  // namespace refute::campaign
