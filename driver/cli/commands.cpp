#include "driver/campaign/commands.h"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "driver/cli/command.h"
#include "driver/cli/init_command.h"
#include "driver/cli/list_command.h"
#include "driver/cli/options.h"
#include "driver/cli/output.h"
#include "driver/cli/progress_line.h"
#include "driver/cli/replay.h"
#include "driver/report/report.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::cli {
namespace {

using campaign::Settings;
using problem::Problem;

int run_campaign(const Arguments& arguments, bool out_holds_saved_cases,
                 const std::function<report::Result(const Problem&, Settings&)>& work) {
  Settings settings = settings_from(arguments);
  if (!out_holds_saved_cases) settings.saved_folder = Settings{}.saved_folder;
  const Problem problem = problem_from(arguments);
  ProgressLine progress;
  if (progress.is_shown()) {
    settings.progress = [&](const std::string& activity) { progress.show(activity); };
  }
  report::Report report = report::report_of(work(problem, settings));
  progress.clear();
  add_replay_commands(report, arguments, out_holds_saved_cases);
  return deliver(std::move(report), arguments);
}

int run_stress(const Arguments& arguments) {
  return run_campaign(arguments, true, [&](const Problem& problem, Settings& settings) {
    return campaign::stress(problem, settings, arguments.operands);
  });
}

int run_test(const Arguments& arguments) {
  return run_campaign(arguments, true, [&](const Problem& problem, Settings& settings) {
    return campaign::test(problem, settings, arguments.operands);
  });
}

int run_shrink(const Arguments& arguments) {
  if (arguments.operands.size() != 2) throw UsageError("shrink takes an INPUT and a SOLUTION");
  return run_campaign(arguments, true, [&](const Problem& problem, Settings& settings) {
    if (!settings.shrink_seconds) settings.shrink_seconds = settings.seconds;
    return campaign::shrink(problem, settings, arguments.operands[0], arguments.operands[1]);
  });
}

int run_distill(const Arguments& arguments) {
  if (!arguments.has("out")) throw UsageError("distill needs --out DIR, for the cases it writes");
  return run_campaign(arguments, false, [&](const Problem& problem, Settings& settings) {
    return campaign::distill(problem, settings, arguments.operands, *arguments.text("out"));
  });
}

int run_generate(const Arguments& arguments) {
  if (!arguments.operands.empty()) {
    throw UsageError("generate takes no file: name the format with --format or --problem");
  }
  return run_campaign(arguments, false, [&](const Problem& problem, Settings& settings) {
    if (!arguments.has("out") && settings.cases.value_or(1) != 1) {
      throw UsageError("only one input fits on standard output: add --out DIR");
    }
    return campaign::generate(problem, settings, arguments.text("out"), arguments.has("largest"));
  });
}

int run_validate(const Arguments& arguments) {
  if (arguments.operands.empty()) throw UsageError("validate takes input files, folders, or -");
  return run_campaign(arguments, true, [&](const Problem& problem, Settings& settings) {
    return campaign::validate(problem, settings, arguments.operands);
  });
}

int run_merge(const Arguments& arguments) {
  if (arguments.operands.empty()) throw UsageError("merge takes the JSON reports of shards");
  std::vector<report::Report> shards;
  shards.reserve(arguments.operands.size());
  for (const auto& file : arguments.operands) {
    shards.push_back(report::from_json(runner::read_file(file), file.string()));
  }
  return deliver(report::merge(shards), arguments);
}

// The options of the commands that judge solutions, around their own.
std::vector<Option> judging_options(std::vector<Option> own) {
  std::vector<Option> options =
      options_named({"problem", "reference", "format", "generator", "validator", "checker",
                     "testlib", "compare", "tolerance", "time-limit", "memory-limit"});
  const std::vector<Option> running = options_named(
      {"sanitize", "jobs", "executor", "no-containment", "json", "junit", "html", "help"});
  options.insert(options.end(), own.begin(), own.end());
  options.insert(options.end(), running.begin(), running.end());
  return options;
}

std::vector<Option> with(std::vector<Option> own, const std::vector<std::string_view>& shared) {
  for (const Option& option : options_named(shared)) own.push_back(option);
  return own;
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> list = {
      {"stress",
       "SOLUTION...",
       "Replay samples and saved cases, search for a failure, shrink it and save it",
       {"refute stress Main.java --problem boj-8972",
        "refute stress sol.cpp --reference brute.cpp --format input.format",
        "refute stress sol.cpp --reference brute.py --generator gen.py --time 60",
        "refute stress class/ --problem ./week3 --html report.html"},
       judging_options(options_named({"seed", "time", "cases", "max", "search", "slowest",
                                      "shrink-time", "stats", "out", "no-saved", "shard"})),
       run_stress},
      {"shrink",
       "INPUT SOLUTION",
       "Minimise a failing input that you bring",
       {"refute shrink test57.in sol.cpp --reference brute.cpp --format input.format"},
       judging_options(options_named({"seed", "shrink-time", "stats", "out"})),
       run_shrink},
      {"test",
       "[SOLUTION...]",
       "Run samples and saved cases, with no search",
       {"refute test Main.java --problem boj-8972",
        "refute test --problem ./week3 --junit out.xml"},
       judging_options(options_named({"out", "no-resume", "shard"})),
       run_test},
      {"distill",
       "[SOLUTION...] --out DIR",
       "Write few, small cases that together fail every wrong solution",
       {"refute distill class/ --problem ./week3 --out suite"},
       judging_options(with({{"out", "DIR", "Where the cases are written"}},
                            {"seed", "time", "cases", "max", "no-saved"})),
       run_distill},
      {"generate",
       "[--cases N --out DIR]",
       "Write inputs, with answers where there is a reference",
       {"refute generate --problem boj-17780 --seed 1",
        "refute generate --format input.format --cases 20 --out tests"},
       with({{"out", "DIR", "Where the files are written (default: one input to standard output)"},
             {"largest", "", "Make worst cases at the format's full size"}},
            {"problem", "reference", "format", "generator", "validator", "testlib", "seed", "cases",
             "max", "jobs", "json", "help"}),
       run_generate},
      {"validate",
       "INPUT...",
       "Say whether each input is legal, and where it is not",
       {"refute validate tests/*.in --format input.format"},
       options_named({"problem", "format", "validator", "testlib", "jobs", "json", "help"}),
       run_validate},
      init_command(),
      {"merge",
       "REPORT...",
       "Join the JSON reports of shards",
       {"refute merge shard-*.json --html report.html"},
       options_named({"json", "junit", "html", "help"}),
       run_merge},
      {"list",
       "",
       "Show the bundled problems",
       {"refute list"},
       options_named({"json", "help"}),
       run_list},
  };
  return list;
}

}  // namespace refute::cli
