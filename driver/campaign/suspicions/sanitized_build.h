#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/judging/solution.h"
#include "driver/campaign/oracle/sanitizer_report.h"

namespace refute::campaign {

// A solution's sanitized build, run so that one finding of UBSan does not hide the next. Threads
// may share it.
class SanitizedBuild {
 public:
  // Two ways to run one program. Stack traces are slow, and may crowd findings out of stderr.
  struct Pools {
    SharedPool brief;
    SharedPool with_traces;

    // From a pool that stops at the first finding.
    static Pools of(const ExecutorPool& sanitized);
  };

  // `limits` are the plain build's.
  SanitizedBuild(const Pools& pools, runner::Limits limits, const Judge& judge);

  // However long `seconds` is, a run gets only a few times the solution's limit.
  std::vector<Finding> findings_on(const std::string& input, double seconds) const;

  // What a fresh process shows at this site, with the source line. Nothing if it shows no fault
  // there.
  std::optional<Suspicion> suspicion_at(const std::string& site, const std::string& input) const;

 private:
  std::vector<Finding> run(const Solution& build, const std::string& input, Mode mode,
                           double seconds) const;

  const Solution brief_;
  const Solution with_traces_;
  const Judge& judge_;
};

bool has_site(const std::vector<Finding>& findings, const std::string& site);

}  // namespace refute::campaign
