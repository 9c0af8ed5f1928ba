#include "driver/problem/readers/kattis_programs.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "runner/build/selection.h"
#include "runner/os/files.h"
#include "support/hash.h"

namespace refute::problem {
namespace {

bool defines_main(const Path& source) {
  const std::string text = runner::read_file(source);
  return text.find(" main(") != std::string::npos || text.find("__main__") != std::string::npos;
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

void add_files(PlacedFiles& files, const Path& from, const Path& to) {
  for (const Path& file : files_below(from)) files[to / file.lexically_relative(from)] = file;
}

runner::ProgramFiles lay_out(const PlacedFiles& files, const Path& folder,
                             const YamlValue& constants) {
  const bool all_in_place = std::ranges::all_of(files, [&](const auto& file) {
    return (folder / file.first).lexically_normal() == file.second.lexically_normal();
  });
  runner::ProgramFiles parts = {.folder = folder};
  if (all_in_place && !constants) {
    for (const auto& [name, file] : files) parts.names[file] = file;
    return parts;
  }
  std::map<Path, std::string> contents;
  std::string digests;
  for (const auto& [name, file] : files) {
    contents[name] = with_constants(runner::read_file(file), constants);
    digests += name.string() + hex_digest(contents[name]);
  }
  parts.folder = runner::cache_folder() / "packages" / hex_digest(digests);
  for (const auto& [name, content] : contents) {
    const Path copy = parts.folder / name;
    if (!is_file(copy) || runner::read_file(copy) != content)
      runner::write_atomically(copy, content);
    parts.names[copy] = files.at(name);
  }
  return parts;
}

std::optional<Path> default_entry_point(const Paths& sources) {
  for (const char* stem : {"__main__", "main"}) {
    const auto named = std::ranges::find(sources, stem, lower_stem);
    if (named != sources.end()) return *named;
  }
  return std::nullopt;
}

Paths sources_of(const Path& program, const runner::BuildSettings& settings) {
  const bool is_single = is_file(program);
  Paths sources = programs_in(is_single ? program.parent_path() : program, settings);
  std::erase_if(sources, [&](const Path& file) {
    return is_single ? file != program : file.filename() == "build";
  });
  if (is_single) return sources;
  for (const Path& file : files_below(program)) {
    if (file.parent_path() != program && runner::is_source(file, settings)) sources.push_back(file);
  }
  return sources;
}

std::optional<Path> main_file(const Paths& sources, const Path& program) {
  Paths candidates = sources;
  std::erase_if(candidates, [&](const Path& file) { return file.parent_path() != program; });
  if (candidates.empty()) candidates = sources;
  if (candidates.size() == 1) return candidates.front();
  if (auto entry = default_entry_point(candidates)) return entry;
  const auto named = std::ranges::find(candidates, lower_stem(program), lower_stem);
  if (named != candidates.end()) return *named;
  if (std::ranges::count_if(candidates, defines_main) != 1) return std::nullopt;
  return *std::ranges::find_if(candidates, defines_main);
}

void choose_sources(runner::ProgramFiles& parts, const Path& entry, const Paths& others,
                    const runner::BuildSettings& settings) {
  const auto language = runner::language_by_extension(entry, settings);
  for (const auto& [file, name] : parts.names) {
    if (name == entry) {
      parts.sources.insert(parts.sources.begin(), file);
    } else if (language && language == runner::language_by_extension(name, settings) &&
               std::ranges::count(others, name) > 0) {
      parts.sources.push_back(file);
    }
  }
}

std::optional<Path> add_kattis_validator(const Path& program, const YamlValue& constants,
                                         Problem& problem) {
  std::ranges::copy(files_below(program), std::back_inserter(problem.support_files));
  const bool is_scripted = is_file(program / "build") || is_file(program / "run");
  const Paths sources = sources_of(program, problem.build);
  std::optional<Path> entry = is_scripted ? program : main_file(sources, program);
  if (!entry || (!is_scripted && !runner::is_source(*entry, problem.build))) return entry;

  // All of them, since validators share headers.
  PlacedFiles files;
  for (const char* name :
       {"input_validators", "input_format_validators", "output_validator", "output_validators"}) {
    add_files(files, resolve(problem.folder, name), name);
  }
  runner::ProgramFiles parts = lay_out(files, problem.folder, constants);
  const Path folder = is_file(program) ? program.parent_path() : program;
  parts.folder = resolve(parts.folder, folder.lexically_relative(problem.folder));
  if (is_scripted) {
    parts.sources = {parts.folder};
  } else {
    choose_sources(parts, *entry, sources, problem.build);
  }
  problem.build.programs[identity_of(*entry)] = std::move(parts);
  return entry;
}

}  // namespace refute::problem
