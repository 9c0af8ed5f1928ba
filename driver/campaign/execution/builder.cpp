#include "driver/campaign/execution/builder.h"

#include <fmt/format.h>

#include <utility>

#include "support/errors.h"

namespace refute::campaign {

SharedPool Builder::helper(std::string_view role, const std::filesystem::path& source) {
  SharedPool pool = new_pool(For::problem);
  helper_jobs_.emplace_back([this, pool, role, source] {
    auto built = runner::build(source, build_);
    if (const auto* error = std::get_if<runner::CompileError>(&built)) {
      throw HarnessError(
          fmt::format("the {} {} does not compile\n{}", role, source.string(), error->message));
    }
    load(pool, std::move(built), For::problem);
  });
  return pool;
}

void Builder::build_all(std::vector<std::function<void()>> jobs, Workers& workers) {
  for (auto& job : std::exchange(helper_jobs_, {})) jobs.push_back(std::move(job));
  budget_.while_building([&] {
    workers.for_each(jobs.size(), [&](std::size_t i) {
      log_.progress(fmt::format("building program {} of {}", i + 1, jobs.size()));
      jobs[i]();
    });
  });
}

std::variant<SharedPool, runner::CompileError> Builder::solution(
    const std::filesystem::path& source) const {
  auto built = runner::build(
      source, build_, settings_.sanitize ? runner::Flavour::sanitized : runner::Flavour::plain);
  if (auto* error = std::get_if<runner::CompileError>(&built)) return std::move(*error);
  return load(new_pool(For::solution), std::move(built), For::solution);
}

SharedPool Builder::rebuild(const ExecutorPool& original, runner::Flavour flavour, For whom) const {
  if (original.program().runtime != runner::Runtime::native) return nullptr;
  log_.progress("building " + original.name());
  runner::BuildResult built;
  budget_.while_building(
      [&] { built = runner::build(original.program().source, build_, flavour); });
  if (std::holds_alternative<runner::CompileError>(built)) return nullptr;
  return load(new_pool(whom), std::move(built), whom);
}

SharedPool Builder::new_pool(For whom) const {
  return std::make_shared<ExecutorPool>(whom == For::problem ? &budget_ : nullptr);
}

SharedPool Builder::load(SharedPool pool, runner::BuildResult built, For whom) const {
  auto& program = std::get<runner::Program>(built);
  auto kinds = runner::executors_for(program);
  if (settings_.cold) kinds = {kinds.back()};
  const bool contained = whom == For::solution && settings_.contained;
  pool->load(std::move(program), kinds,
             contained ? runner::Containment::contained : runner::Containment::none);
  return pool;
}

}  // namespace refute::campaign
