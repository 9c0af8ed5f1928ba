#include <fmt/format.h>

#include <array>

#include "driver/problem/cases.h"
#include "driver/problem/generator_command.h"
#include "driver/problem/layouts/layouts.h"
#include "driver/problem/quantities.h"

namespace refute::problem {
namespace {

// The usual tolerance of statements, for `comparison: float` with none given.
constexpr double kDefaultTolerance = 1e-6;

Path must_exist(const Path& path, const Setting& setting) {
  if (is_file(path) || is_folder(path)) return path;
  setting.refuse(
      fmt::format("names {}, which does not exist{}", path.string(), nearest_entry(path)));
}

Path path_in(const Setting& setting, const Problem& problem) {
  return must_exist(resolve(problem.folder, setting.text()), setting);
}

Paths paths_in(const Setting& setting, const Problem& problem) {
  Paths paths;
  for (const Setting& item : setting.items()) paths.push_back(path_in(item, problem));
  return paths;
}

checker::External external_in(const Setting& setting, const Problem& problem) {
  if (setting.kind != Setting::Kind::map) return {path_in(setting, problem)};
  setting.allow_only({"path", "protocol", "arguments"});
  if (!setting["path"]) setting.refuse("needs a 'path'");
  checker::External external = {.source = path_in(setting["path"], problem),
                                .arguments = setting["arguments"].words()};
  if (const Setting& protocol = setting["protocol"]) {
    external.protocol =
        static_cast<checker::Protocol>(protocol.one_of({"detect", "testlib", "kattis"}));
  }
  return external;
}

void read_comparison(const Setting& setting, Problem& problem) {
  const std::vector<std::string> modes = {"tokens", "exact", "float"};
  const std::string& mode = modes[setting.one_of(modes)];
  problem.comparison = {.exact = mode == "exact"};
  if (mode == "float") {
    problem.comparison.absolute_tolerance = kDefaultTolerance;
    problem.comparison.relative_tolerance = kDefaultTolerance;
  }
}

// Any tolerance that is given replaces both defaults.
void read_tolerances(const Setting& yaml, checker::Comparison& comparison) {
  const auto tolerance = [&](std::string_view key) -> std::optional<double> {
    const Setting& setting = yaml[key] ? yaml[key] : yaml["tolerance"];
    return setting ? std::optional(setting.number()) : std::nullopt;
  };
  const auto absolute = tolerance("absolute_tolerance");
  const auto relative = tolerance("relative_tolerance");
  if (!absolute && !relative) return;
  comparison.absolute_tolerance = absolute;
  comparison.relative_tolerance = relative;
}

void read_generators(const Setting& setting, Problem& problem) {
  problem.generators.clear();
  for (const Setting& item : setting.items()) {
    if (item.words().empty()) item.refuse("needs the name of a program");
    problem.generators.push_back(item.kind == Setting::Kind::list
                                     ? generator_from_words(item.words(), problem.folder)
                                     : generator_from_text(item.text(), problem.folder));
    must_exist(problem.generators.back().source, item);
  }
}

void read_validators(const Setting& setting, Problem& problem) {
  problem.validators.clear();
  for (const Setting& item : setting.items()) {
    problem.validators.push_back(external_in(item, problem));
  }
}

void read_cases(const Setting& setting, Problem& problem) {
  for (const Path& path : paths_in(setting, problem)) {
    const auto cases = is_folder(path) ? cases_in(path) : cases_among({path});
    if (cases.empty() && is_file(path)) setting.refuse("must name folders or .in files");
    add_cases(problem, cases);
  }
}

runner::LanguageSettings language_in(const Setting& setting) {
  setting.allow_only({"extensions", "build", "run", "flags"});
  runner::LanguageSettings language = {setting["extensions"].words(), setting["build"].words(),
                                       setting["run"].words()};
  for (std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) extension.insert(0, 1, '.');
  }
  if (setting["flags"]) language.flags = setting["flags"].words();
  return language;
}

struct YamlKey {
  std::string_view name;
  void (*read)(const Setting&, Problem&);  // null for those that are read together with others
};

// In the order in which they apply.
constexpr auto kYamlKeys = std::to_array<YamlKey>({
    {"interactive",
     [](auto& s, auto& p) {
       if (s.flag()) refuse_kind(p, "interactive");
     }},
    {"scored",
     [](auto& s, auto& p) {
       if (s.flag()) refuse_kind(p, "scored");
     }},
    {"title", [](auto& s, auto& p) { p.title = s.text(); }},
    {"time_limit", [](auto& s, auto& p) { p.limits.cpu_seconds = seconds_in(s); }},
    {"memory_limit", [](auto& s, auto& p) { p.limits.memory_mb = megabytes_in(s); }},
    {"output_limit", [](auto& s, auto& p) { p.limits.output_bytes = megabytes_in(s) << 20; }},
    {"comparison", read_comparison},
    {"ignore_case", [](auto& s, auto& p) { p.comparison.ignore_case = s.flag(); }},
    {"tolerance", nullptr},
    {"absolute_tolerance", nullptr},
    {"relative_tolerance", nullptr},
    {"format", [](auto& s, auto& p) { p.format = path_in(s, p); }},
    {"reference", [](auto& s, auto& p) { p.reference = path_in(s, p); }},
    {"generator", read_generators},
    {"generators", read_generators},
    {"fixed_generators", [](auto& s, auto& p) { p.fixed_generators = paths_in(s, p); }},
    {"validator", read_validators},
    {"validators", read_validators},
    {"checker", [](auto& s, auto& p) { p.checker = external_in(s, p); }},
    {"cases", read_cases},
    {"solutions", [](auto& s, auto& p) { p.solutions = paths_in(s, p); }},
    {"testlib", nullptr},
    {"languages", nullptr},
});

}  // namespace

void read_build_settings(const Setting& yaml, Problem& problem) {
  if (const Setting& testlib = yaml["testlib"]) problem.build.testlib = path_in(testlib, problem);
  for (const Setting& language : yaml["languages"].entries()) {
    problem.build.languages[language.key] = language_in(language);
  }
}

void read_refute_yaml(const Setting& yaml, Problem& problem) {
  std::vector<std::string> names;
  names.reserve(kYamlKeys.size());
  for (const YamlKey& key : kYamlKeys) names.emplace_back(key.name);
  yaml.allow_only(names);
  for (const YamlKey& key : kYamlKeys) {
    if (key.read != nullptr && yaml[key.name]) key.read(yaml[key.name], problem);
  }
  read_tolerances(yaml, problem.comparison);
}

}  // namespace refute::problem
