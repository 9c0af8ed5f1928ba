#include "driver/campaign/jury.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// A brute force is not held to the problem's limits.
constexpr std::int64_t kLeastReferenceMb = 1024;
constexpr double kLeastPatience = 5;

constexpr std::size_t kMaxRememberedBytes = std::size_t{16} << 20;
constexpr std::size_t kBytesPerEntry = 96;

}  // namespace

double Jury::patience() const {
  if (!reference) return 0;
  return std::max(kLeastPatience,
                  2 * reference->program().allowance.applied_to(limits).cpu_seconds);
}

runner::Request Jury::request(std::string_view input, double seconds) const {
  runner::Limits generous = limits;
  generous.cpu_seconds = seconds;
  generous.memory_mb = std::max(kLeastReferenceMb, 2 * limits.memory_mb);
  return {input, generous};
}

runner::RunResult Jury::ask(std::string_view input, double seconds) const {
  return reference->run_trusted(request(input, seconds));
}

bool Jury::is_at_fault(const runner::RunResult& run) const {
  if (!crashed(run) || reference_is_contestant) return false;
  const auto says = [&](const char* words) { return run.errors.find(words) != std::string::npos; };
  return reference->program().flavour != runner::Flavour::sanitized && !says("RecursionError") &&
         !says("StackOverflowError");
}

bool Jury::may_overrun(std::string_view input) const {
  // No brute force is written for less than this, in characters or in its numbers multiplied.
  constexpr std::size_t kLeastReach = 24;
  if (!reference || reference->program().runtime != runner::Runtime::native) return false;
  if (reference->program().flavour == runner::Flavour::sanitized) return false;
  if (input.size() > kLeastReach) return true;
  double product = 1;
  for (const std::string_view token : split_tokens(input)) {
    double number = 0;
    std::from_chars(token.data(), token.data() + token.size(), number);
    product *= std::max(1.0, std::abs(number));
  }
  return product > kLeastReach;
}

void Jury::replace_reference(std::unique_ptr<Runnable> sanitized) {
  reference = std::move(sanitized);
  remembered_.clear();
}

std::optional<std::string> Jury::answer(const std::string& input, double seconds, Mode mode) const {
  if (!reference) return std::nullopt;
  runner::RunResult run = mode == Mode::warm
                              ? ask(input, seconds)
                              : reference->executor(mode).run(request(input, seconds));
  if (is_at_fault(run)) throw HarnessError(complaint("reference", *reference, run), input);
  if (!run.succeeded()) return std::nullopt;
  return std::move(run.output);
}

std::optional<std::string> Jury::remembered_answer(const std::string& input, double seconds) const {
  if (!reference) return std::nullopt;
  const std::uint64_t key = hash64(input);
  std::unique_lock lock(mutex_);
  if (const auto known = remembered_.find(key); known != remembered_.end()) return known->second;
  lock.unlock();
  const runner::RunResult run = reference->executor(Mode::warm).run(request(input, seconds));
  // With more time, there might have been an answer.
  if (run.ending == runner::Ending::timed_out) return std::nullopt;
  auto result = run.succeeded() ? std::optional(run.output) : std::nullopt;
  lock.lock();
  if (remembered_bytes_ > kMaxRememberedBytes) {
    remembered_.clear();
    remembered_bytes_ = 0;
  }
  remembered_bytes_ += kBytesPerEntry + run.output.size();
  remembered_[key] = result;
  return result;
}

std::optional<checker::Difference> Jury::judge(std::string_view input, std::string_view expected,
                                               std::string_view actual, Mode mode) const {
  if (!checker) return checker::compare(expected, actual, comparison);
  return checker::run_checker(checker->external, checker->runnable->executor(mode), input, expected,
                              actual);
}

void Jury::vouch_for(Case& test) const {
  if (!test.answered_by_reference || reference_is_contestant) return;
  check_checker(test);
  std::optional<std::string> cold = answer(test.input, patience(), Mode::cold);
  if (!cold) return;
  const bool steady_warm = answers_steadily(Mode::warm, test.input, *cold);
  if (steady_warm && !judge(test.input, *cold, *test.expected, Mode::warm)) return;
  if (!answers_steadily(Mode::cold, test.input, *cold) ||
      (!steady_warm && !reference->step_down())) {
    throw HarnessError(fmt::format("the reference {} gives different answers to the same input",
                                   reference->name()),
                       test.input);
  }
  test.expected = std::move(cold);
  const std::lock_guard lock(mutex_);
  remembered_.clear();
}

bool Jury::answers_steadily(Mode mode, const std::string& input, const std::string& said) const {
  constexpr int kAskings = 8;
  constexpr double kAskingSeconds = 0.2;
  const Stopwatch watch;
  for (int i = 0; i < kAskings && watch.seconds() < kAskingSeconds; ++i) {
    const runner::RunResult run = reference->executor(mode).run(request(input, patience()));
    if (crashed(run)) return false;
    if (run.succeeded() && run.output != said && judge(input, said, run.output, mode)) return false;
  }
  return true;
}

void Jury::check_checker(const Case& test) const {
  if (!checker || !test.answered_by_reference || reference_is_contestant) return;
  if (const auto difference = judge(test.input, *test.expected, *test.expected, Mode::cold)) {
    throw HarnessError(fmt::format("the checker {} rejects the reference's own answer{}{}: {}",
                                   checker->runnable->name(), test.origin.empty() ? "" : " on ",
                                   test.origin, difference->message),
                       test.input);
  }
}

}  // namespace refute::campaign
