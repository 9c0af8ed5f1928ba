#include <fmt/format.h>

#include "driver/campaign/commands/steps.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

// With an output on file, the reference is not waited for.
constexpr double kSecondsBesideAnswerFile = 1;

std::optional<std::string> answer_beside(const std::filesystem::path& input) {
  for (const char* extension : {".ans", ".out"}) {
    const auto beside = std::filesystem::path(input).replace_extension(extension);
    if (beside != input && std::filesystem::is_regular_file(beside))
      return decode_text(runner::read_file(beside));
  }
  return std::nullopt;
}

void supply_answer(Oracle& oracle, Case& test, const std::filesystem::path& input) {
  const std::optional<std::string> on_file = answer_beside(input);
  if (!on_file) {
    oracle.answer(test, oracle.patience());
    return;
  }
  // An .out may be the solution's own output, so the reference is believed before it.
  if (!std::filesystem::is_regular_file(std::filesystem::path(input).replace_extension(".ans"))) {
    test.expected = oracle.answer_at_any_size(test.input, kSecondsBesideAnswerFile);
    oracle.vouch_for(test);
    if (test.expected) return;
  }
  test.expected = on_file;
  test.answer_from = AnswerFrom::file;
}

void explain_pass(Campaign& campaign, const Solution& solution, const Case& test,
                  const std::string& as_written) {
  Case raw = test;
  raw.input = as_written;
  const Outcome outcome =
      as_written == test.input ? Outcome{} : campaign.judge.run(solution, raw, Mode::cold);
  std::string note = fmt::format("{} does not fail on {}, so there is nothing to shrink.",
                                 solution.result.path, test.origin);
  if (outcome.failed()) {
    note = fmt::format(
        "The failure depends on whitespace: {} gets a {} on {} as it is written, but passes its "
        "clean form (single spaces, LF, a final line feed), which is what judges send.",
        solution.result.path, checker::in_words(outcome.verdict), test.origin);
  } else if (!test.expected) {
    note += campaign.oracle.reference()
                ? " Its answer could not be checked: this input is beyond the reference."
                : " Its answer could not be checked: there is no reference.";
  }
  campaign.log.note(note);
}

void shrink_input(Campaign& campaign, Case test, const std::string& as_written) {
  Solution& solution = *campaign.solutions.front();
  if (!solution.pool) return;
  Outcome outcome = campaign.judge.run(solution, test, Mode::cold);
  solution.result.cases = 1;
  // A crash or a timeout needs no answer, so the reference is asked only after a clean exit.
  if (!outcome.failed()) {
    supply_answer(campaign.oracle, test, test.origin);
    campaign.look_into_empty_answer(test);
    outcome = campaign.judge.run(solution, test, Mode::cold);
  }
  if (outcome.is_void())
    throw HarnessError(
        fmt::format("{} cannot run here: {}", solution.result.path, outcome.obstacle->message));
  if (!outcome.failed() || !campaign.confirmer.confirm(solution, test, outcome)) {
    campaign.oracle.require_real_answers(!test.expected || test.answer_from == AnswerFrom::file);
    return explain_pass(campaign, solution, test, as_written);
  }
  campaign.shrink_and_save({&solution}, true);
  explain_failures(campaign);
}

}  // namespace

ShrinkResult shrink(const problem::Problem& problem, const Settings& settings,
                    const std::filesystem::path& input, const std::filesystem::path& solution) {
  const std::string as_written = runner::read_file(input);
  const ShardWork work = find_work(problem, settings, {solution});
  if (work.found.solutions.size() != 1) throw UsageError("shrink takes one solution");
  TimeAllowed time = time_allowed(settings, 1, 0);
  time.search = kUnlimited;
  Campaign campaign(problem, settings, {.answers = true, .generators = !problem.format}, work,
                    time);
  ShrinkResult result;
  result.run = campaign.run([&] {
    CheckedInput checked = campaign.legality.check(as_written);
    if (checked.status != CheckedInput::Status::illegal &&
        campaign.oracle.ruling_on(checked.clean, kSecondsBesideAnswerFile) ==
            Oracle::Ruling::illegal) {
      checked.status = CheckedInput::Status::illegal;
      checked.violation = {
          .message = fmt::format("the reference exits with status {} on it", kIllegalInputStatus)};
    }
    if (checked.status == CheckedInput::Status::illegal) {
      result.illegal_input = input_check(input, checked);
    } else {
      shrink_input(campaign,
                   {.input = checked.clean,
                    .origin = input.string(),
                    .validated = campaign.legality.can_validate() || !is_marked_unvalidated(input)},
                   as_written);
    }
  });
  if (!result.illegal_input) result.verdicts = campaign.verdicts();
  return result;
}

}  // namespace refute::campaign
