#include "driver/campaign/workbench.h"

#include <algorithm>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "format/parser.h"
#include "runner/build.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::campaign {

Workbench::Workbench(problem::Problem its_problem, Settings its_settings)
    : problem(std::move(its_problem)),
      settings(std::move(its_settings)),
      workers(settings.jobs),
      layouts(*this) {
  jury.comparison = problem.comparison;
  jury.limits = problem.limits;
  report.problem = problem.id;
  report.title = problem.title;
  report.seed = settings.seed;
  report.shard = settings.shard;
  report.notes = problem.notes;
  if (problem.format) {
    rules.format = format::parse(runner::read_file(*problem.format), problem.format->string());
    report.format = rules.format->source;
  } else if (!settings.maxima.empty()) {
    throw UsageError("--max lowers a bound of the format, and this problem has no input.format");
  }
}

std::vector<Contestant*> Workbench::standing() {
  std::vector<Contestant*> found;
  for (Contestant& contestant : contestants) {
    if (contestant.is_standing()) found.push_back(&contestant);
  }
  return found;
}

std::unique_ptr<Runnable> Workbench::rebuild(const Runnable& original, runner::Flavour flavour) {
  if (original.program().runtime != runner::Runtime::native) return nullptr;
  progress("building " + original.name());
  const Stopwatch watch;
  auto built = runner::build(original.program().source, problem.build, flavour);
  add_build_seconds(watch.seconds() / static_cast<double>(workers.busy()));
  auto* program = std::get_if<runner::Program>(&built);
  if (program == nullptr) return nullptr;
  return std::make_unique<Runnable>(std::move(*program), original.containment(),
                                    settings.cold ? Mode::cold : Mode::warm);
}

void Workbench::add_build_seconds(double seconds) {
  const std::lock_guard lock(mutex_);
  build_seconds_ += seconds;
}

double Workbench::build_seconds() const {
  const std::lock_guard lock(mutex_);
  return build_seconds_;
}

std::uint64_t Workbench::stream_seed() const {
  if (case_shard.count == 1) return settings.seed;
  return hash64(std::to_string(case_shard.index), settings.seed);
}

void Workbench::note(const std::string& sentence) {
  const std::lock_guard lock(mutex_);
  if (sentence.empty() || std::ranges::find(report.notes, sentence) != report.notes.end()) return;
  report.notes.push_back(sentence);
}

void Workbench::progress(const std::string& activity) const {
  if (settings.progress) settings.progress(activity);
}

}  // namespace refute::campaign
