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
  // A solution is contained, and is stopped by its time limit alone, as it would be by a judge.
  enum class For { problem, solution };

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
  SharedPool rebuild(const ExecutorPool& original, runner::Flavour flavour, For whom) const;

 private:
  SharedPool new_pool(For whom) const;
  SharedPool load(SharedPool pool, runner::BuildResult built, For whom) const;

  const runner::BuildSettings build_;
  const Settings& settings_;
  Budget& budget_;
  const Log& log_;
  std::vector<std::function<void()>> helper_jobs_;
};

}  // namespace refute::campaign
