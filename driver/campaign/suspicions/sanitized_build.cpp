#include "driver/campaign/suspicions/sanitized_build.h"

#include <algorithm>

namespace refute::campaign {
namespace {

constexpr double kSanitizerSlowdown = 4;

SharedPool with_ubsan_options(const ExecutorPool& sanitized, const std::string& options) {
  ExecutorPool::Contents contents{.program = sanitized.program(),
                                  .containment = sanitized.containment()};
  contents.program.environment.push_back("UBSAN_OPTIONS=halt_on_error=0:" + options);
  for (const auto* kind : runner::executors_for(contents.program)) contents.kinds.push_back(*kind);
  if (sanitized.is_cold()) contents.kinds = {contents.kinds.back()};
  return std::make_shared<ExecutorPool>(std::move(contents));
}

}  // namespace

SanitizedBuild::Pools SanitizedBuild::Pools::of(const ExecutorPool& sanitized) {
  return {with_ubsan_options(sanitized, "print_stacktrace=0"),
          with_ubsan_options(sanitized, "stack_trace_format=%S")};
}

SanitizedBuild::SanitizedBuild(const Pools& pools, runner::Limits limits, const Judge& judge)
    : brief_{.pool = pools.brief, .limits = limits},
      with_traces_{.pool = pools.with_traces, .limits = limits},
      judge_(judge) {}

std::vector<Finding> SanitizedBuild::run(const Solution& build, const std::string& input, Mode mode,
                                         double seconds) const {
  if (seconds <= 0) return {};
  seconds = std::min(seconds, kSanitizerSlowdown * build.limits.cpu_seconds);
  return findings_in(judge_.run(build, {.input = input}, mode, seconds).run.errors,
                     build.pool->program().files);
}

std::vector<Finding> SanitizedBuild::findings_on(const std::string& input, double seconds) const {
  return run(brief_, input, Mode::warm, seconds);
}

std::optional<Suspicion> SanitizedBuild::suspicion_at(const std::string& site,
                                                      const std::string& input) const {
  const runner::FileNames& files = brief_.pool->program().files;
  std::optional<Suspicion> suspicion;
  // A fault inside a library's header needs a trace to reach the solution's own line.
  for (const Solution* build : {&brief_, &with_traces_}) {
    const std::vector<Finding> findings = run(*build, input, Mode::cold, kUnlimited);
    const auto found = std::ranges::find(findings, site, &Finding::site);
    if (found == findings.end()) break;
    const std::string place = place_blamed(found->report, files);
    suspicion = {.message = (place.empty() ? "undefined behaviour: " : "undefined behaviour at ") +
                            sanitizer_finding(found->report, files),
                 .input = input,
                 .subject = place.empty() ? site : place};
    if (!place.empty()) break;
  }
  return suspicion;
}

bool has_site(const std::vector<Finding>& findings, const std::string& site) {
  return std::ranges::find(findings, site, &Finding::site) != findings.end();
}

}  // namespace refute::campaign
