#include "driver/problem/readers/kattis_programs.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "runner/os/files.h"
#include "support/hash.h"

namespace refute::problem {
namespace {

using FileContents = std::map<Path, std::string>;

// The name in include/ of a submission's language.
std::string kattis_language(const Path& source) {
  static const std::map<std::string, std::string> names = {
      {".cc", "cpp"},    {".cxx", "cpp"}, {".c++", "cpp"},       {".py", "python3"},
      {".kt", "kotlin"}, {".rs", "rust"}, {".js", "javascript"},
  };
  const std::string extension = lower_extension(source);
  if (const auto name = names.find(extension); name != names.end()) return name->second;
  return extension.empty() ? "default" : extension.substr(1);
}

void add_files(FileContents& files, const Path& from, const Path& to, const YamlValue& constants) {
  for (const Path& file : files_below(from)) {
    files[to / file.lexically_relative(from)] = with_constants(runner::read_file(file), constants);
  }
}

// A submission gets the included files in a folder of its own, named as it was.
void add_submission(FileContents& files, const Path& submission, const Problem& problem,
                    const YamlValue& constants) {
  const Path place = Path("submissions") / submission.parent_path().filename();
  const bool is_single = is_file(submission);
  const Paths sources = is_single ? Paths{submission} : programs_in(submission, problem.build);
  if (sources.empty()) return;
  const Path folder = place / submission.filename();
  if (is_single) {
    files[folder / submission.filename()] =
        with_constants(runner::read_file(submission), constants);
  } else {
    add_files(files, submission, folder, constants);
  }
  const Path own = problem.folder / "include" / kattis_language(sources.front());
  add_files(files, is_folder(own) ? own : problem.folder / "include/default", folder, constants);
}

bool defines_main(const Path& source) {
  const std::string text = runner::read_file(source);
  return text.find(" main(") != std::string::npos || text.find("__main__") != std::string::npos;
}

std::optional<Path> main_file(const Paths& sources, const Path& folder) {
  if (sources.size() == 1) return sources.front();
  for (const std::string& stem :
       {std::string("main"), std::string("__main__"), lower_stem(folder)}) {
    const auto named = std::ranges::find(sources, stem, lower_stem);
    if (named != sources.end()) return *named;
  }
  if (std::ranges::count_if(sources, defines_main) != 1) return std::nullopt;
  return *std::ranges::find_if(sources, defines_main);
}

}  // namespace

std::string with_constants(std::string text, const YamlValue& constants) {
  for (const YamlValue& constant : constants.entries()) {
    const auto replace = [&](const std::string& suffix, const YamlValue& value) {
      if (value) boost::replace_all(text, "{{" + constant.key + suffix + "}}", value.text());
    };
    if (constant.kind == YamlValue::Kind::map) {
      replace("", constant["value"]);
      for (const YamlValue& variant : constant.entries()) replace("." + variant.key, variant);
    } else {
      replace("", constant);
      replace(".value", constant);
    }
  }
  return text;
}

Path prepare_kattis_programs(const Problem& problem, const YamlValue& constants) {
  if (!constants && !is_folder(problem.folder / "include")) return problem.folder;
  FileContents files;
  for (const char* name :
       {"input_validators", "input_format_validators", "output_validator", "output_validators"}) {
    add_files(files, problem.folder / name, name, constants);
  }
  for (const Path& verdict : entries_in(problem.folder / "submissions")) {
    for (const Path& submission : entries_in(verdict)) {
      add_submission(files, submission, problem, constants);
    }
  }
  std::string digests;
  for (const auto& [name, content] : files) digests += name.string() + hex_digest(content);
  Path copy = runner::cache_folder() / "packages" / hex_digest(digests);
  for (const auto& [name, content] : files) {
    const Path file = copy / name;
    if (!is_file(file) || runner::read_file(file) != content)
      runner::write_atomically(file, content);
  }
  return copy;
}

std::optional<Path> kattis_entry_point(const Path& program, Problem& problem) {
  if (is_file(program)) {
    const Paths programs = programs_in(program.parent_path(), problem.build);
    return std::ranges::count(programs, program) > 0 ? std::optional(program) : std::nullopt;
  }
  Paths sources = programs_in(program, problem.build);
  std::erase_if(sources, [](const Path& file) { return file.filename() == "build"; });
  std::optional<Path> entry = main_file(sources, program);
  for (const Path& file : files_below(program)) {
    if (file != entry) problem.support_files.push_back(file);
  }
  return entry;
}

}  // namespace refute::problem
