#include "driver/campaign/oracle/oracle.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "driver/campaign/oracle/sanitizer_report.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// A brute force is not held to the problem's limits.
constexpr std::int64_t kLeastReferenceMb = 1024;
constexpr double kLeastPatience = 5;

// Its arrays and tables may be too short for an input this large, or for a number this long.
constexpr std::size_t kLargeInputBytes = 4096;
constexpr std::size_t kLargeInputValues = 900;
constexpr std::ptrdiff_t kLargeNumberDigits = 5;

// One that has crashed this often and never answered is broken, however large the inputs.
constexpr std::size_t kMostCrashesUnanswered = 8;

// A reference that errs every other run gets through this many with a chance of 1 in 256.
constexpr int kSteadyAskings = 8;
constexpr double kSteadyAskingSeconds = 0.2;

constexpr std::size_t kMostRememberedBytes = std::size_t{16} << 20;
constexpr std::size_t kBytesPerEntry = 96;

bool has_large_number(std::string_view input) {
  return std::ranges::any_of(split_tokens(input), [](std::string_view token) {
    return std::ranges::count_if(token, is_digit) >= kLargeNumberDigits;
  });
}

bool recursed_too_deep(const runner::RunResult& run) {
  const auto says = [&](const char* words) { return run.errors.find(words) != std::string::npos; };
  return says("RecursionError") || says("StackOverflowError");
}

}  // namespace

bool Oracle::is_large(std::string_view input, std::size_t values) {
  return input.size() > kLargeInputBytes ||
         std::max(values, split_tokens(input).size()) >= kLargeInputValues;
}

void Oracle::replace(Reference reference) {
  reference_ = std::move(reference);
  forget();
}

double Oracle::patience() const {
  if (!reference_.pool) return 0;
  return std::max(kLeastPatience,
                  2 * reference_.pool->program().allowance.applied_to(limits_).cpu_seconds);
}

runner::Request Oracle::request(std::string_view input, double seconds) const {
  runner::Limits generous = limits_;
  generous.cpu_seconds = seconds;
  generous.memory_mb = std::max(kLeastReferenceMb, 2 * limits_.memory_mb);
  return {input, generous};
}

Answer Oracle::interpret(runner::RunResult run, std::string_view input, InputSize size) {
  if (run.succeeded()) has_answered_ = true;
  if (run.succeeded()) return {Answer::Kind::given, std::move(run.output), run.cpu_seconds};
  Answer answer{Answer::Kind::beyond, complaint("reference", *reference_.pool, run),
                run.cpu_seconds};
  if (run.ending == runner::Ending::timed_out) answer.kind = Answer::Kind::too_slow;
  const bool excused = !crashed(run) || is_stand_in() || recursed_too_deep(run) ||
                       is_large(input, size.values) || (size.by_numbers && has_large_number(input));
  if (!excused) answer.kind = Answer::Kind::broken;
  return answer;
}

Answer Oracle::ask(std::string_view input, double seconds, InputSize size) {
  if (!reference_.pool) return {Answer::Kind::beyond, "there is no reference"};
  std::string finding;
  if (ExecutorPool* pool = sanitized_first_ ? sanitized() : nullptr) {
    runner::RunResult run = pool->executor(Mode::warm).run(request(input, seconds));
    if (!crashed(run)) return interpret(std::move(run), input, size);
    finding = sanitizer_finding(run.errors, pool->program().files);
  }
  Answer plain = interpret(reference_.pool->run_trusted(request(input, seconds)), input, size);
  if (finding.empty() || !plain.is_given()) return plain;
  note_unsound(finding);
  return {Answer::Kind::beyond, "the sanitizers object to the reference: " + finding,
          plain.seconds};
}

Answer Oracle::answer(Case& test, double seconds) {
  Answer said = ask(test.input, seconds, {test.values});
  if (said.kind == Answer::Kind::beyond && reference_.pool && !is_stand_in()) {
    const bool is_first = beyond_++ == 0;
    if (is_first)
      log_.note(fmt::format("Some inputs were taken to be beyond the reference. On the first, {}",
                            said.text));
    if (!has_answered_ && beyond_ >= kMostCrashesUnanswered) said.kind = Answer::Kind::broken;
  }
  if (said.kind == Answer::Kind::broken) {
    const std::string place =
        test.origin.empty() ? "" : fmt::format("on the input of {}, ", test.origin);
    const char* advice =
        test.parsed ? "\nIf it is meant for smaller inputs, say so with --max NAME=VALUE." : "";
    throw HarnessError(place + said.text + advice, test.input);
  }
  if (said.is_given()) {
    test.expected = said.text;
    test.answer_from = AnswerFrom::reference;
  }
  return said;
}

std::optional<std::string> Oracle::answer_at_any_size(const std::string& input, double seconds) {
  if (!reference_.pool) return std::nullopt;
  const bool can_overflow = reference_.pool->program().runtime != runner::Runtime::python;
  const bool is_native = reference_.pool->program().runtime == runner::Runtime::native;
  if (can_overflow && !is_native && is_large(input)) return std::nullopt;
  return remembered_answer(input, seconds);
}

std::optional<std::string> Oracle::remembered_answer(const std::string& input, double seconds) {
  if (auto known = recall(input)) return std::move(known->answer);
  Answer said = ask(input, seconds);
  // With more time, there might have been an answer.
  if (said.kind == Answer::Kind::too_slow) return std::nullopt;
  auto answer = said.is_given() ? std::optional(std::move(said.text)) : std::nullopt;
  remember(input, {answer});
  return answer;
}

void Oracle::vouch_for(Case& test) {
  if (!test.has_unchecked_answer() || !reference_.pool || is_stand_in()) return;
  if (auto known = recall(test.input); known && known->vouched) {
    test.expected = std::move(known->answer);
  } else {
    screen(test);
    if (test.expected) replace_if_unsteady(test);
    remember(test.input, {test.expected, true});
  }
  test.answer_from = AnswerFrom::checked_reference;
}

void Oracle::screen(Case& test) {
  if (!test.has_unchecked_answer() || !reference_.pool || is_stand_in()) return;
  const std::optional<std::string> finding = unsoundness(test);
  if (!finding) return check_checker(test);
  test.expected.reset();
  note_unsound(*finding);
  if (!sanitized_first_.exchange(true)) forget();
}

void Oracle::note_unsound(const std::string& finding) {
  if (found_unsound_.exchange(true)) return;
  log_.note(
      "The reference is unsound on some inputs, so it was trusted only where the sanitizers pass "
      "it: " +
      finding);
}

ExecutorPool* Oracle::sanitized() {
  const std::lock_guard lock(build_mutex_);
  if (!sanitized_) sanitized_ = reference_.sanitize(*reference_.pool);
  return sanitized_->get();
}

std::optional<std::string> Oracle::unsoundness(const Case& test) {
  ExecutorPool* pool = sanitized();
  if (pool == nullptr) return std::nullopt;
  const runner::RunResult run = pool->run_trusted(request(test.input, patience()));
  std::string finding = sanitizer_finding(run.errors, pool->program().files);
  if (run.succeeded() || finding.empty()) return std::nullopt;
  return finding;
}

void Oracle::replace_if_unsteady(Case& test) {
  ExecutorPool& pool = *reference_.pool;
  Answer cold = interpret(pool.executor(Mode::cold).run(request(test.input, patience())),
                          test.input, {test.values});
  if (cold.kind == Answer::Kind::broken) throw HarnessError(cold.text, test.input);
  if (!cold.is_given()) return;
  const bool steady_warm = answers_steadily(Mode::warm, test.input, cold.text);
  if (steady_warm && !checker_.difference(test.input, cold.text, *test.expected, Mode::warm))
    return;
  if (!answers_steadily(Mode::cold, test.input, cold.text) || (!steady_warm && !pool.step_down())) {
    throw HarnessError(
        fmt::format("the reference {} gives different answers to the same input", pool.name()),
        test.input);
  }
  test.expected = std::move(cold.text);
  const std::lock_guard lock(memory_mutex_);
  remembered_.clear();
}

bool Oracle::answers_steadily(Mode mode, const std::string& input, const std::string& said) const {
  const Budget::Deadline deadline = budget_.for_repeats(kSteadyAskingSeconds);
  for (int i = 0; i < kSteadyAskings && !deadline.has_passed(); ++i) {
    const runner::RunResult run = reference_.pool->executor(mode).run(request(input, patience()));
    if (crashed(run)) return false;
    if (run.succeeded() && run.output != said &&
        checker_.difference(input, said, run.output, mode)) {
      return false;
    }
  }
  return true;
}

void Oracle::check_checker(const Case& test) const {
  if (!checker_.program || !test.has_unchecked_answer() || is_stand_in()) return;
  if (const auto difference =
          checker_.difference(test.input, *test.expected, *test.expected, Mode::cold)) {
    throw HarnessError(
        fmt::format("the checker {} rejects the reference's own answer{}{}: {}",
                    checker_.program->pool->name(), test.origin.empty() ? "" : " on ", test.origin,
                    difference->message),
        test.input);
  }
}

std::optional<Oracle::Remembered> Oracle::recall(const std::string& input) {
  const std::uint64_t key = hash64(input);
  const std::lock_guard lock(memory_mutex_);
  const auto known = remembered_.find(key);
  return known == remembered_.end() ? std::nullopt : std::optional(known->second);
}

void Oracle::remember(const std::string& input, Remembered remembered) {
  const std::uint64_t key = hash64(input);
  const std::lock_guard lock(memory_mutex_);
  if (remembered_bytes_ > kMostRememberedBytes) {
    remembered_.clear();
    remembered_bytes_ = 0;
  }
  remembered_bytes_ += kBytesPerEntry + remembered.answer.value_or("").size();
  remembered_[key] = std::move(remembered);
}

void Oracle::forget() {
  const std::lock_guard lock(memory_mutex_);
  remembered_.clear();
  ++revision_;
}

}  // namespace refute::campaign
