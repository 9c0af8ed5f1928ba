#include "driver/campaign/suspicions/near_limit.h"

#include <fmt/format.h>

#include <algorithm>

namespace refute::campaign {

void examine_costliest(Solution& solution, const Judge& judge, const Confirmer& confirmer,
                       Oracle& oracle) {
  if (!solution.costliest || !solution.is_near_limit(solution.costliest_seconds)) return;
  Case test = *solution.costliest;
  if (!oracle.is_known_legal(test)) return;
  if (test.origin.empty()) test.origin = "its slowest input";
  const Outcome cold = judge.run(solution, test, Mode::cold);
  if (cold.failed() && confirmer.confirm(solution, test, cold)) return;
  if (cold.is_void() || !solution.is_near_limit(cold.run.cpu_seconds)) return;
  const double limit = solution.limits.cpu_seconds;
  const double seconds = std::min(cold.run.cpu_seconds, limit);
  solution.measure(seconds, cold.run.peak_kb);
  solution.result.suspicions.push_back(
      {.message = fmt::format("near the time limit: {:.2f} s of the {:g} s allowed\n"
                              "A slower judge, or a harder input, may take it past.",
                              seconds, limit),
       .input = test.input,
       .file = test.file,
       .subject = "time limit"});
}

}  // namespace refute::campaign
