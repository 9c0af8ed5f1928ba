#include "driver/report/notes.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "driver/report/text/wording.h"

namespace refute::report {
namespace {

using Notes = std::vector<std::string>;

void add_remarks(Notes& notes, const std::vector<Detail>& details) {
  for (const Detail& detail : details) {
    if (detail.is_warning || detail.label == "note") notes.push_back(detail.text);
  }
}

Notes implied_notes(const campaign::SolutionResult& result) {
  Notes notes;
  if (is_thin_pass(result)) notes.push_back("a thin pass: " + result.thin_reason);
  for (const campaign::Suspicion& suspicion : result.suspicions)
    notes.push_back("a suspicion: " + headline_of(suspicion));
  if (result.failure && result.verdict != checker::Verdict::ok) {
    add_remarks(notes, details_of(*result.failure));
  }
  return notes;
}

Notes implied_notes(const Report& report) {
  Notes notes;
  if (report.coverage) add_remarks(notes, details_of(*report.coverage));
  // Missing shards are left out: the error of a merged report names them.
  add_remarks(notes, details_of(Report{{.interrupted = report.interrupted}}));
  return notes;
}

void remove_from(Notes& notes, const Notes& unwanted) {
  const std::unordered_set<std::string_view> set(unwanted.begin(), unwanted.end());
  std::erase_if(notes, [&](const std::string& note) { return set.contains(note); });
}

}  // namespace

void add_new(Notes& notes, const Notes& more) {
  std::unordered_set<std::string> known(notes.begin(), notes.end());
  for (const std::string& note : more) {
    if (known.insert(note).second) notes.push_back(note);
  }
}

void remove_repeated_notes(Report& report) {
  add_new(report.notes, std::exchange(report.notes, {}));
  for (campaign::SolutionResult& result : report.solutions) {
    add_new(result.notes, std::exchange(result.notes, {}));
    if (!result.notes.empty()) remove_from(result.notes, report.notes);
  }
}

void add_implied_notes(Report& report) {
  add_new(report.notes, implied_notes(report));
  for (auto& result : report.solutions) add_new(result.notes, implied_notes(result));
}

void remove_implied_notes(Report& report) {
  remove_from(report.notes, implied_notes(report));
  for (auto& result : report.solutions) remove_from(result.notes, implied_notes(result));
}

}  // namespace refute::report
