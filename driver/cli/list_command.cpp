#include "driver/cli/list_command.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "driver/cli/output.h"
#include "driver/problem/problem.h"

namespace refute::cli {

int run_list(const Arguments& arguments) {
  using Json = nlohmann::ordered_json;
  Json problems = Json::array();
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
  const Json document = {{"schema", 1}, {"problems", problems}};
  print(arguments.has("json") ? document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"
                              : table);
  return 0;
}

}  // namespace refute::cli
