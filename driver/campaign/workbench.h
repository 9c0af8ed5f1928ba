#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "driver/campaign/contestant.h"
#include "driver/campaign/input_program.h"
#include "driver/campaign/jury.h"
#include "driver/campaign/layouts.h"
#include "driver/campaign/results.h"
#include "driver/campaign/rules.h"
#include "driver/campaign/settings.h"
#include "driver/campaign/workers.h"
#include "driver/problem/problem.h"

namespace refute::campaign {

// What the commands' results are taken from.
struct Report : RunInfo, Verdicts {
  std::string command;
  std::optional<Coverage> coverage;
  std::optional<Disagreement> disagreement;
  std::optional<Distilled> distilled;
  std::vector<InputCheck> inputs;
  std::vector<std::string> files;
  std::optional<std::string> generated;
};

// All that one command works with: the problem's programs, the solutions, the report so far.
class Workbench {
 public:
  // Reads the format, but builds nothing. Throws UsageError.
  Workbench(problem::Problem its_problem, Settings its_settings);

  const problem::Problem problem;
  const Settings settings;
  Workers workers;
  Rules rules;
  Jury jury;
  std::vector<InputProgram> generators;
  std::vector<InputProgram> fixed_generators;
  Layouts layouts;
  std::vector<Contestant> contestants;
  Report report;
  // The part of the cases that is this shard's: all of them, unless there is only one solution.
  Shard case_shard;

  std::vector<Contestant*> standing();

  // Too many solutions for each to keep its servers running between turns.
  bool is_crowded() const { return contestants.size() > kMostResident; }

  // Another build of a C or C++ program; none if it is not one, or does not build that way.
  std::unique_ptr<Runnable> rebuild(const Runnable& original, runner::Flavour flavour);

  // Wall time that went into builds, which the report's time leaves out.
  void add_build_seconds(double seconds);
  double build_seconds() const;

  // The seed, made different in each shard that shares out cases.
  std::uint64_t stream_seed() const;

  // These two are for any thread. A note is given once.
  void note(const std::string& sentence);
  void progress(const std::string& activity) const;

 private:
  static constexpr std::size_t kMostResident = 4;
  mutable std::mutex mutex_;
  double build_seconds_ = 0;
};

}  // namespace refute::campaign
