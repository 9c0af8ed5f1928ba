#include "driver/campaign/store/stored_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// A brute force is not expected to answer a judge's large tests, so checking it against them is
// kept short.
constexpr double kSampleCheckSeconds = 0.5;
constexpr double kAllSampleChecksSeconds = 2;

// A saved case has no answer if there was no reference, or the input was beyond it. It may still
// be.
constexpr double kSavedAnswerSeconds = 1;

std::string name_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const auto relative = file.lexically_relative(folder);
  return (!relative.empty() && *relative.begin() != ".." ? relative : file).string();
}

}  // namespace

std::vector<Case> StoredCaseLoader::load(const StoredInputs& inputs, Shard shard) {
  std::vector<Loaded> loaded(inputs.size());
  const std::size_t files = inputs.samples.size() + inputs.saved.size();
  const auto load_one = [&](std::size_t i) {
    const bool saved = i >= inputs.samples.size() && i < files;
    std::optional<Case> test =
        i >= files ? inputs.fixed_generators[i - files].generate(0, legality)
                   : read(saved ? inputs.saved[i - inputs.samples.size()] : inputs.samples[i],
                          inputs.problem_folder, saved);
    if (!test) return;
    const bool answer_on_file = test->expected.has_value();
    if (!answer_on_file) supply_answer(*test, saved);
    loaded[i] = {std::move(test), answer_on_file};
  };
  workers.for_each(loaded.size(), [&](std::size_t i) {
    if (shard.owns(i)) finishes_in_time([&] { load_one(i); });
  });
  std::erase_if(loaded, [](const Loaded& entry) { return !entry.test; });
  std::ranges::stable_sort(loaded, {},
                           [](const Loaded& entry) { return entry.test->input.size(); });
  finishes_in_time([&] { compare_with_reference(loaded); });

  std::vector<Case> cases;
  std::unordered_set<std::string> ids;
  for (auto& [test, answer_on_file] : loaded) {
    if (test && ids.insert(case_id(test->input)).second) cases.push_back(std::move(*test));
  }
  return cases;
}

std::optional<Case> StoredCaseLoader::read(const problem::CaseFile& file,
                                           const std::filesystem::path& folder, bool saved) {
  CheckedInput checked = legality.check(runner::read_file(file.input), file.validator_arguments);
  if (checked.status != CheckedInput::Status::legal) {
    const char* fault = checked.status == CheckedInput::Status::illegal ? "illegal" : "past --max";
    log.note(fmt::format("Skipped {}, which is {}: {}", file.input.string(), fault, checked.why()));
    return std::nullopt;
  }
  Case test{.input = std::move(checked.clean),
            .answer_from = saved ? AnswerFrom::reference : AnswerFrom::file,
            .origin = name_within(file.input, folder),
            .file = file.input.string()};
  if (file.answer) test.expected = decode_text(runner::read_file(*file.answer));
  return test;
}

void StoredCaseLoader::supply_answer(Case& test, bool saved) {
  if (saved) {
    test.expected = oracle.answer_at_any_size(test.input, kSavedAnswerSeconds);
  } else {
    oracle.answer(test, oracle.patience());
  }
  if (test.expected) return;
  log.note(fmt::format("{} has no answer, so only crashes and limits count on it.", test.origin));
}

// What is wrong between the reference and the stored answer.
std::optional<std::string> StoredCaseLoader::contradiction_on(const Case& test) {
  Answer said = oracle.ask(test.input, kSampleCheckSeconds);
  if (said.kind == Answer::Kind::broken) return fmt::format("on {}, {}", test.origin, said.text);
  if (!said.is_given() || !checker.difference(test.input, *test.expected, said.text, Mode::warm)) {
    return std::nullopt;
  }
  Case answered{.input = test.input, .expected = said.text};
  oracle.vouch_for(answered);
  const auto difference = checker.difference(test.input, *test.expected,
                                             answered.expected.value_or(said.text), Mode::cold);
  if (!difference) return std::nullopt;
  return fmt::format("the reference {} disagrees with {}: {}", oracle.reference()->name(),
                     test.origin, difference->message);
}

void StoredCaseLoader::compare_with_reference(std::vector<Loaded>& cases) {
  if (cases.empty() || !oracle.reference()) return;
  if (!cases.front().answer_on_file) oracle.check_checker(*cases.front().test);
  const Budget::Deadline deadline = budget.at_most(kAllSampleChecksSeconds);
  const auto compare = [&](std::size_t i) {
    const Case& test = *cases[i].test;
    // Past its reach a brute force may answer at once and wrongly, and that is no fault.
    if (!cases[i].answer_on_file || Oracle::is_large(test.input)) return;
    const std::optional<std::string> contradiction = contradiction_on(test);
    if (!contradiction) return;
    if (test.answer_from == AnswerFrom::file) throw HarnessError(*contradiction, test.input);
    log.note(fmt::format("Skipped a saved case: {}", *contradiction));
    cases[i].test.reset();
  };
  workers.for_each(cases.size(), compare, [&] { return deadline.has_passed(); });
}

}  // namespace refute::campaign
