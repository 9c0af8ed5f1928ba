#include <set>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"

namespace refute::problem {
namespace {

std::optional<Path> answer_beside(Path input) {
  for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
    if (is_file(input.replace_extension(extension))) return input;
  }
  return std::nullopt;
}

}  // namespace

std::vector<CaseFile> cases_among(const Paths& files) {
  std::vector<CaseFile> cases;
  for (const Path& file : files) {
    if (lower_extension(file) == ".in" && is_file(file))
      cases.push_back({file, answer_beside(file)});
  }
  return cases;
}

std::vector<CaseFile> cases_in(const Path& folder) { return cases_among(files_below(folder)); }

void add_cases(Problem& problem, const std::vector<CaseFile>& cases) {
  std::set<Path> known;
  for (const CaseFile& file : problem.cases) known.insert(identity_of(file.input));
  for (const CaseFile& file : cases) {
    if (known.insert(identity_of(file.input)).second) problem.cases.push_back(file);
  }
}

}  // namespace refute::problem
