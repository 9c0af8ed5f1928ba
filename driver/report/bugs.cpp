#include "driver/report/bugs.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <unordered_map>

namespace refute::report {
namespace {

// How one solution did on one class of cases, which are numbered.
struct CaseRecord {
  std::set<std::size_t> failed;
  std::vector<bool> passed;

  void add(std::size_t number, checker::Verdict verdict) {
    if (verdict != checker::Verdict::ok) {
      failed.insert(number);
      return;
    }
    passed.resize(std::max(passed.size(), number + 1));
    passed[number] = true;
  }

  bool passes_a_failure_of(const CaseRecord& other) const {
    return std::ranges::any_of(
        other.failed, [&](std::size_t number) { return number < passed.size() && passed[number]; });
  }
};

struct CaseRecords {
  CaseRecord shrunk;
  CaseRecord stored;
};

// Empty if no case that both were run on fails either.
std::optional<bool> fail_alike(const CaseRecord& a, const CaseRecord& b) {
  if (a.passes_a_failure_of(b) || b.passes_a_failure_of(a)) return false;
  if (std::ranges::any_of(a.failed, [&](std::size_t number) { return b.failed.contains(number); }))
    return true;
  return std::nullopt;
}

std::vector<CaseRecords> case_records(const campaign::Verdicts& verdicts) {
  std::set<std::string_view> shrunk;
  for (const campaign::CaseInfo& info : verdicts.cases) {
    if (info.shrunk) shrunk.insert(info.id);
  }
  std::unordered_map<std::string_view, std::size_t> numbers;
  std::vector<CaseRecords> all;
  for (const campaign::SolutionResult& result : verdicts.solutions) {
    CaseRecords& own = all.emplace_back();
    for (const auto& [id, verdict] : result.case_verdicts) {
      const std::size_t number = numbers.try_emplace(id, numbers.size()).first->second;
      (shrunk.contains(id) ? own.shrunk : own.stored).add(number, verdict);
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

}  // namespace

std::vector<Bug> group_by_bug(const campaign::Verdicts& verdicts) {
  const std::vector<CaseRecords> records = case_records(verdicts);
  const auto share_a_bug = [&](std::size_t a, std::size_t b) {
    if (const auto alike = fail_alike(records[a].shrunk, records[b].shrunk)) return *alike;
    // A stored case may be large enough to show any number of bugs, so it takes more to agree.
    if (verdicts.solutions[a].verdict != verdicts.solutions[b].verdict) return false;
    if (const auto alike = fail_alike(records[a].stored, records[b].stored)) return *alike;
    return failing_input(verdicts.solutions[a]) == failing_input(verdicts.solutions[b]);
  };
  std::vector<Bug> bugs;
  for (std::size_t index = 0; index < verdicts.solutions.size(); ++index) {
    if (!has_failing_input(verdicts.solutions[index])) continue;
    const auto bug = std::ranges::find_if(
        bugs, [&](const Bug& other) { return share_a_bug(other.members.front(), index); });
    if (bug == bugs.end()) {
      bugs.push_back({{index}, index});
      continue;
    }
    bug->members.push_back(index);
    if (is_better_example(verdicts.solutions[index], verdicts.solutions[bug->example])) {
      bug->example = index;
    }
  }
  std::ranges::stable_sort(bugs, std::greater{}, [&](const Bug& bug) {
    const bool fails_run = std::ranges::any_of(
        bug.members, [&](std::size_t index) { return verdicts.solutions[index].is_unexpected(); });
    return std::pair(fails_run, bug.members.size());
  });
  return bugs;
}

std::vector<std::optional<std::size_t>> bug_numbers(const campaign::Verdicts& verdicts,
                                                    const std::vector<Bug>& bugs) {
  std::vector<std::optional<std::size_t>> numbers(verdicts.solutions.size());
  for (std::size_t i = 0; i < bugs.size(); ++i) {
    for (const std::size_t member : bugs[i].members) numbers[member] = i + 1;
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
