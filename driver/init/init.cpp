#include "driver/init/init.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "driver/campaign/commands.h"
#include "driver/problem/folders.h"
#include "driver/problem/problem.h"
#include "inference/infer.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::init {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemplate =
    R"(# Describe the input here, line by line, as the statement does.
n in 1..100
a[n] in 1..1e9

# Other lines and rules, to copy from:
#   s[n] in "a".."z"                a string of n letters
#   g[n][m] in ".#"                 a grid
#   repeat n - 1:                   the indented lines, n - 1 times
#     u in 1..n, v in 1..n
#   tree u, v                       or: graph u, v: simple connected
#   distinct a                      or: sorted a
)";

constexpr std::string_view kInferredHeading =
    "# Inferred from {} input{}. Check each guess against the statement.\n";

bool occupied(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

problem::Problem read_problem(const InitRequest& request) {
  problem::Problem problem = problem::personal_defaults();
  // An absolute path is never taken for the name of a bundled problem.
  const fs::path folder = fs::absolute(request.folder).lexically_normal();
  if (problem::is_folder(folder)) {
    problem = problem::load(folder.string());
  } else if (occupied(folder)) {
    throw UsageError(fmt::format("{} is not a folder", request.folder.string()));
  }
  if (!request.generators.empty()) problem.generators = request.generators;
  problem.build.add(request.build);
  problem.title = request.task.title.value_or(problem.title);
  if (problem.title.empty()) problem.title = (folder / "").parent_path().filename().string();
  problem.limits.cpu_seconds = request.task.seconds.value_or(problem.limits.cpu_seconds);
  problem.limits.memory_mb = request.task.megabytes.value_or(problem.limits.memory_mb);
  return problem;
}

std::vector<std::string> stored_inputs(const InitRequest& request,
                                       const problem::Problem& problem) {
  std::vector<problem::CaseFile> cases = problem.cases;
  if (cases.empty() && !problem.folder.empty())
    cases = problem::cases_among(problem::entries_in(problem.folder));
  std::vector<std::string> inputs;
  for (const Sample& sample : request.task.samples) inputs.push_back(clean_text(sample.input));
  for (const problem::CaseFile& file : cases) {
    std::string input = clean_text(runner::read_file(file.input));
    if (std::ranges::count(inputs, input) == 0) inputs.push_back(std::move(input));
  }
  return inputs;
}

InitResult guess_format(const InitRequest& request, const problem::Problem& problem) {
  std::vector<std::string> examples = stored_inputs(request, problem);
  for (std::string& made : campaign::generator_examples(problem))
    examples.push_back(std::move(made));
  if (examples.empty()) {
    return {.format = std::string(kTemplate),
            .why_template = "there is no sample or generator to infer from"};
  }
  const inference::Inference inference =
      inference::infer(examples, inference::InferredFor::editing);
  if (!inference.source)
    return {.format = std::string(kTemplate), .why_template = inference.why_not};
  const std::string heading =
      fmt::format(kInferredHeading, examples.size(), examples.size() == 1 ? "" : "s");
  return {.format = heading + *inference.source, .examples = examples.size()};
}

std::string settings_text(const problem::Problem& problem) {
  // A JSON string is a YAML one.
  const std::string title =
      nlohmann::json(problem.title).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return fmt::format("title: {}\ntime_limit: {:g}  # seconds\nmemory_limit: {}  # MB\n", title,
                     problem.limits.cpu_seconds, problem.limits.memory_mb);
}

void write_new(const fs::path& path, std::string_view content, InitResult& result) {
  const bool written =
      !occupied(path) && runner::write_atomically(path, content, runner::IfExists::keep);
  (written ? result.written : result.kept).push_back(path.lexically_normal());
}

// Under the first free number, unless the folder has this input already.
void write_sample(const fs::path& folder, const Sample& sample, InitResult& result) {
  const std::string input = clean_input(sample.input);
  for (std::size_t number = 1;; ++number) {
    const auto file = [&](const char* extension) {
      return folder / fmt::format("{:02}.{}", number, extension);
    };
    if (problem::is_file(file("in")) && clean_input(runner::read_file(file("in"))) == input) {
      return result.kept.push_back(file("in").lexically_normal());
    }
    if (occupied(file("in")) || occupied(file("ans")) || occupied(file("out"))) continue;
    write_new(file("in"), input, result);
    return write_new(file("ans"), clean_text(sample.answer), result);
  }
}

}  // namespace

InitResult start_problem(const InitRequest& request) {
  const problem::Problem problem = read_problem(request);
  InitResult result = guess_format(request, problem);
  for (const Sample& sample : request.task.samples)
    write_sample(request.folder / "samples", sample, result);
  write_new(request.folder / "input.format", result.format, result);
  write_new(request.folder / "refute.yaml", settings_text(problem), result);
  return result;
}

}  // namespace refute::init
