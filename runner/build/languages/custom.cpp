// Languages that refute.yaml adds or changes, and folders that bring their own scripts.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "runner/build/language.h"
#include "runner/build/selection.h"
#include "runner/build/toolchain.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::runner {
namespace {

// Fills in the tool's path and {source}, and puts the flags after the tool.
Words user_command(const BuildJob& job, Words command, const Words& flags) {
  if (!mentions(command.front(), "{")) {
    command.front() = require_tool({command.front()}, job.source);
  }
  command.insert(command.begin() + 1, flags.begin(), flags.end());
  for (std::string& word : command) {
    if (mentions(word, "{source}")) {
      boost::replace_all(word, "{source}", "{dir}/" + job.main_file().name);
    }
  }
  return command;
}

BuildSteps user_build(const BuildJob& job) {
  BuildSteps steps = {.sources = job.files, .program = {.command = {"{binary}"}}};
  if (job.settings.build.empty()) return steps;
  const Words command = user_command(job, job.settings.build, job.flags_or({}));
  steps.key = concatenated({{identity_of(command.front())}, command});
  const bool runs_binary = job.settings.run.empty();
  steps.compile = [=](const std::filesystem::path& folder) {
    auto error = run_compiler(filled_in(command, folder), folder);
    if (!error && runs_binary && !std::filesystem::exists(folder / kBinaryName)) {
      throw UsageError(fmt::format("{} wrote nothing to {{binary}}, and there is no run command",
                                   command.front()));
    }
    return error;
  };
  return steps;
}

bool only_names_an_interpreter(const Language& language, const LanguageSettings& settings) {
  return language.syntax == Syntax::python && settings.build.empty() &&
         settings.run.back() == "{source}" &&
         (mentions(settings.run.front(), "python") || mentions(settings.run.front(), "pypy"));
}

void make_runnable(const std::filesystem::path& file) {
  std::error_code ignored;
  std::filesystem::permissions(file, std::filesystem::perms::owner_exec,
                               std::filesystem::perm_options::add, ignored);
}

}  // namespace

BuildSteps custom_steps(const BuildJob& job, const Language* language) {
  const LanguageSettings& settings = job.settings;
  if (settings.build.empty() && settings.run.empty()) {
    throw UsageError(fmt::format("the language of {} has neither a build nor a run command",
                                 job.source.string()));
  }
  if (language != nullptr && only_names_an_interpreter(*language, settings)) {
    return language->steps(job);
  }
  const bool keeps_build = language != nullptr && settings.build.empty() &&
                           std::ranges::none_of(settings.run, [](const std::string& word) {
                             return mentions(word, "{source}");
                           });
  BuildSteps steps = keeps_build ? language->steps(job) : user_build(job);
  if (settings.run.empty()) return steps;

  const bool flags_are_free = settings.build.empty() && !keeps_build;
  Program& program = steps.program;
  program.runtime = Runtime::other;
  program.command = user_command(job, settings.run, flags_are_free ? job.flags_or({}) : Words());
  if (const std::string& tool = program.command.front(); !mentions(tool, "{")) {
    steps.key.push_back(identity_of(tool));
    const std::vector<std::filesystem::path> needs = folders_needed_by(tool);
    program.readable.insert(program.readable.end(), needs.begin(), needs.end());
  }
  return steps;
}

BuildSteps scripted_steps(const std::filesystem::path& folder) {
  BuildSteps steps = {.program = {.command = {"{dir}/run"}}};
  for (const std::filesystem::path& file : visible_files_below(folder)) {
    std::string bytes = read_file(file);
    if (!shebang_of(bytes).empty()) bytes = decode_text(bytes);
    steps.sources.push_back({file, file.lexically_relative(folder), std::move(bytes)});
  }
  steps.compile = [folder](const std::filesystem::path& copy) -> std::optional<CompileError> {
    if (std::filesystem::is_regular_file(copy / "build")) {
      make_runnable(copy / "build");
      if (auto error = run_compiler({copy / "build"}, copy)) return error;
    }
    if (!std::filesystem::is_regular_file(copy / "run")) {
      return CompileError{(folder / "build").string() + " made no file called run"};
    }
    make_runnable(copy / "run");
    return std::nullopt;
  };
  return steps;
}

}  // namespace refute::runner
