#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <variant>
#include <vector>

#include "driver/campaign/execution/executor_pool.h"
#include "driver/campaign/execution/log.h"
#include "driver/campaign/execution/workers.h"
#include "runner/build.h"

namespace refute::campaign {

// Turns sources into executor pools, with the budget's clocks stopped.
class Builder {
 public:
  Builder(runner::BuildSettings build, const Settings& settings, Budget& budget, const Log& log)
      : build_(std::move(build)), settings_(settings), budget_(budget), log_(log) {}

  // One of the problem's own programs. It can be run once `build_all` has returned.
  SharedPool helper(std::string_view role, const std::filesystem::path& source);

  // Does `jobs` and builds the helpers, side by side. Throws HarnessError for a helper that does
  // not compile.
  void build_all(std::vector<std::function<void()>> jobs, Workers& workers);

  // Throws UsageError if the file or its compiler is missing.
  std::variant<SharedPool, runner::CompileError> solution(
      const std::filesystem::path& source) const;

  // Another build of a C or C++ program; none if it is not one, or does not build that way.
  SharedPool helper_as(const ExecutorPool& helper, runner::Flavour flavour) const;
  SharedPool solution_as(const ExecutorPool& solution, runner::Flavour flavour) const;

 private:
  enum class Owner { problem, solution };
  BuiltProgram with_executors(runner::Program program, Owner owner) const;
  SharedPool pool_for(runner::Program program, Owner owner) const;
  SharedPool rebuild(const ExecutorPool& original, runner::Flavour flavour, Owner owner) const;

  const runner::BuildSettings build_;
  const Settings& settings_;
  Budget& budget_;
  const Log& log_;
  std::vector<std::function<void()>> helper_jobs_;
};

}  // namespace refute::campaign
