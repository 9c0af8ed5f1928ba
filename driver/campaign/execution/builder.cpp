#include "driver/campaign/execution/builder.h"

#include <fmt/format.h>

#include <utility>

#include "support/errors.h"

namespace refute::campaign {

SharedPool Builder::helper(std::string_view role, const std::filesystem::path& source) {
  auto pool = std::make_shared<ExecutorPool>(&budget_);
  helper_jobs_.emplace_back([this, pool, role, source] {
    auto built = runner::build(source, build_);
    if (const auto* error = std::get_if<runner::CompileError>(&built)) {
      throw HarnessError(
          fmt::format("the {} {} does not compile\n{}", role, source.string(), error->message));
    }
    pool->load(with_executors(std::get<runner::Program>(std::move(built)), Owner::problem));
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
  return pool_for(std::get<runner::Program>(std::move(built)), Owner::solution);
}

SharedPool Builder::helper_as(const ExecutorPool& helper, runner::Flavour flavour) const {
  return rebuild(helper, flavour, Owner::problem);
}

SharedPool Builder::solution_as(const ExecutorPool& solution, runner::Flavour flavour) const {
  return rebuild(solution, flavour, Owner::solution);
}

SharedPool Builder::rebuild(const ExecutorPool& original, runner::Flavour flavour,
                            Owner owner) const {
  if (original.program().runtime != runner::Runtime::native) return nullptr;
  log_.progress("building " + original.name());
  runner::BuildResult built;
  budget_.while_building(
      [&] { built = runner::build(original.program().source, build_, flavour); });
  auto* program = std::get_if<runner::Program>(&built);
  return program == nullptr ? nullptr : pool_for(std::move(*program), owner);
}

// A solution is stopped by its time limit alone, as it would be by a judge.
SharedPool Builder::pool_for(runner::Program program, Owner owner) const {
  auto pool = std::make_shared<ExecutorPool>(owner == Owner::problem ? &budget_ : nullptr);
  pool->load(with_executors(std::move(program), owner));
  return pool;
}

BuiltProgram Builder::with_executors(runner::Program program, Owner owner) const {
  const auto containment = owner == Owner::solution && settings_.contained
                               ? runner::Containment::contained
                               : runner::Containment::none;
  auto kinds = runner::executors_for(program);
  if (settings_.cold) kinds = {kinds.back()};
  BuiltProgram built{std::move(program)};
  for (const runner::ExecutorKind* kind : kinds) {
    built.executors.push_back({kind->name, [kind, containment](const runner::Program& loaded) {
                                 return kind->start(loaded, containment);
                               }});
  }
  return built;
}

}  // namespace refute::campaign
