#pragma once

#include <optional>
#include <string>

#include "driver/campaign/judging/solution.h"
#include "driver/campaign/legality/formats.h"
#include "driver/campaign/oracle/oracle.h"

namespace refute::campaign {

// What has come of shrinking a failure so far. Only warm runs stand behind it.
struct Minimised {
  Refutation best;
  std::optional<std::string> note;  // why it could not be shrunk properly
};

// Looks for smaller inputs on which a solution fails in the same way. Threads may share it.
class Minimiser {
 public:
  // When a smaller input counts as failing, and how long to look.
  struct Terms {
    double run_seconds;
    Budget::Deadline deadline;
  };

  Minimiser(const Legality& legality, Formats& formats, Oracle& oracle, const Judge& judge,
            const Log& log, std::uint64_t seed)
      : legality_(legality),
        formats_(formats),
        oracle_(oracle),
        judge_(judge),
        log_(log),
        seed_(seed) {}

  // Works in place, so that after Ctrl-C `minimised` holds the best so far.
  void minimise(const Solution& solution, const Terms& terms, Minimised& minimised) const;

 private:
  class Attempt;

  const Legality& legality_;
  Formats& formats_;
  Oracle& oracle_;
  const Judge& judge_;
  const Log& log_;
  const std::uint64_t seed_;
};

// A smaller input that takes far longer than the failing one is no use, and is cut short.
double time_for_smaller_input(double seconds_on_failing);

}  // namespace refute::campaign
