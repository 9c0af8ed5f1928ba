#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "driver/cli/commands/command.h"
#include "driver/cli/options.h"
#include "driver/cli/output.h"
#include "driver/problem/problem.h"

namespace refute::cli {
namespace {

int run_list(const Arguments& arguments) {
  auto problems = nlohmann::ordered_json::array();
  std::string table;
  for (const problem::Problem& problem : problem::bundled()) {
    const runner::Limits& limits = problem.limits;
    table += fmt::format("{:<12}{:<18}{:g} s, {} MB\n", problem.id, problem.title,
                         limits.cpu_seconds, limits.memory_mb);
    problems.push_back({{"id", problem.id},
                        {"title", problem.title},
                        {"time_limit", limits.cpu_seconds},
                        {"memory_limit", limits.memory_mb},
                        {"folder", problem.folder.string()}});
  }
  print(arguments.has("json") ? json_document({{"problems", problems}}) : table);
  return 0;
}

}  // namespace

Command list_command() {
  return {
      "list",  "", "Show the bundled problems", {"refute list"}, shared_options({"json", "help"}),
      run_list};
}

}  // namespace refute::cli
