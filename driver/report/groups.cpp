#include "driver/report/groups.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_map>

namespace refute::report {
namespace {

// How one solution did on one class of cases, which are numbered.
struct CaseRecord {
  std::vector<std::size_t> failed;
  std::vector<bool> passed;

  void add(std::size_t number, checker::Verdict verdict) {
    if (verdict != checker::Verdict::ok) return failed.push_back(number);
    passed.resize(std::max(passed.size(), number + 1));
    passed[number] = true;
  }

  bool passes_a_failure_of(const CaseRecord& other) const {
    return std::ranges::any_of(
        other.failed, [&](std::size_t number) { return number < passed.size() && passed[number]; });
  }
};

struct Symptoms {
  CaseRecord shrunk;
  CaseRecord stored;
};

// Empty if no case that both were run on fails either.
std::optional<bool> fail_alike(const CaseRecord& a, const CaseRecord& b) {
  if (a.passes_a_failure_of(b) || b.passes_a_failure_of(a)) return false;
  if (std::ranges::find_first_of(a.failed, b.failed) != a.failed.end()) return true;
  return std::nullopt;
}

std::vector<Symptoms> symptoms_in(const campaign::Verdicts& verdicts) {
  std::set<std::string_view> shrunk;
  for (const campaign::CaseInfo& info : verdicts.cases) {
    if (info.shrunk) shrunk.insert(info.id);
  }
  std::unordered_map<std::string_view, std::size_t> numbers;
  std::vector<Symptoms> all;
  for (const campaign::SolutionResult& result : verdicts.solutions) {
    Symptoms& symptoms = all.emplace_back();
    for (const auto& [id, verdict] : result.case_verdicts) {
      const std::size_t number = numbers.try_emplace(id, numbers.size()).first->second;
      (shrunk.contains(id) ? symptoms.shrunk : symptoms.stored).add(number, verdict);
    }
  }
  return all;
}

const std::string& failing_input(const campaign::SolutionResult& result) {
  static const std::string none;
  return result.failure ? result.failure->input : none;
}

// On one input, a wrong answer has more to show than a timeout or a crash.
bool is_better_example(const campaign::SolutionResult& a, const campaign::SolutionResult& b) {
  if (failing_input(a) == failing_input(b)) return a.verdict < b.verdict;
  return is_smaller_input(failing_input(a), failing_input(b));
}

void put_in_order(std::vector<Group>& groups, const campaign::Verdicts& verdicts) {
  std::ranges::stable_sort(groups, std::greater{}, [&](const Group& group) {
    const bool fails_run = std::ranges::any_of(group.members, [&](std::size_t index) {
      return verdicts.solutions[index].is_unexpected();
    });
    return std::pair(fails_run, group.members.size());
  });
}

}  // namespace

std::vector<Group> group_by_bug(const campaign::Verdicts& verdicts) {
  const std::vector<Symptoms> symptoms = symptoms_in(verdicts);
  const auto input_of = [&](std::size_t index) -> const std::string& {
    return failing_input(verdicts.solutions[index]);
  };
  const auto share_a_bug = [&](std::size_t a, std::size_t b) {
    if (const auto alike = fail_alike(symptoms[a].shrunk, symptoms[b].shrunk)) return *alike;
    // A stored case may be large enough to show any number of bugs, so it takes more to agree.
    if (verdicts.solutions[a].verdict != verdicts.solutions[b].verdict) return false;
    if (const auto alike = fail_alike(symptoms[a].stored, symptoms[b].stored)) return *alike;
    return input_of(a) == input_of(b);
  };
  std::vector<Group> groups;
  for (std::size_t index = 0; index < verdicts.solutions.size(); ++index) {
    if (!has_failing_input(verdicts.solutions[index])) continue;
    const auto group = std::ranges::find_if(
        groups, [&](const Group& other) { return share_a_bug(other.members.front(), index); });
    if (group == groups.end()) {
      groups.push_back({{index}, index});
      continue;
    }
    group->members.push_back(index);
    if (is_better_example(verdicts.solutions[index], verdicts.solutions[group->example])) {
      group->example = index;
    }
  }
  put_in_order(groups, verdicts);
  return groups;
}

std::vector<std::size_t> bug_numbers(const campaign::Verdicts& verdicts,
                                     const std::vector<Group>& groups) {
  std::vector<std::size_t> numbers(verdicts.solutions.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const std::size_t member : groups[i].members) numbers[member] = i + 1;
  }
  return numbers;
}

bool has_failing_input(const campaign::SolutionResult& result) {
  return result.failure && result.verdict != checker::Verdict::ok &&
         result.verdict != checker::Verdict::compile_error;
}

bool is_smaller_input(const std::string& a, const std::string& b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

}  // namespace refute::report
