#include <algorithm>

#include "driver/campaign/oracle/oracle.h"
#include "runner/literals.h"
#include "runner/os/files.h"

namespace refute::campaign {
namespace {

// Enough to see how a solution takes an illegal input.
constexpr std::size_t kMostDeclinedInputsKept = 16;

// A reference that has crashed on this many guesses and answered nothing is broken.
constexpr std::size_t kMostGuessesUnanswered = 50;

}  // namespace

void Oracle::note_declined(std::string_view input) {
  has_declined_ = true;
  keep_illegal(input);
}

void Oracle::keep_illegal(std::string_view input) {
  const std::lock_guard lock(declining_mutex_);
  if (declined_inputs_.size() < kMostDeclinedInputsKept) declined_inputs_.emplace_back(input);
}

bool Oracle::blames_guess(std::string_view input, const std::string& crash) {
  keep_illegal(input);
  const std::lock_guard lock(declining_mutex_);
  if (!first_crash_on_guess_) first_crash_on_guess_ = crash;
  return ++crashes_on_guesses_ < kMostGuessesUnanswered || has_answered();
}

std::optional<std::string> Oracle::first_crash_on_guess() const {
  const std::lock_guard lock(declining_mutex_);
  return first_crash_on_guess_;
}

// A guess from samples is no larger than they are. The true bounds are beyond any brute force.
bool Oracle::may_hang_on(std::string_view input) const {
  const bool has_true_bounds = legality_.declared_format() || legality_.has_validator();
  return !is_stand_in() && (!has_true_bounds || !(is_large(input) || has_large_number(input)));
}

std::vector<std::string> Oracle::declined_inputs() const {
  const std::lock_guard lock(declining_mutex_);
  return declined_inputs_;
}

// Most references never decline, and need not be waited for when a solution crashes or times out.
bool Oracle::may_decline() {
  if (has_declined_) return true;
  if (!reference_.pool || is_stand_in()) return false;
  const runner::FileNames& files = reference_.pool->program().files;
  const std::lock_guard lock(declining_mutex_);
  if (!mentions_status_) {
    mentions_status_ = std::ranges::any_of(files, [](const auto& file) {
      return std::ranges::binary_search(runner::integer_literals(runner::read_file(file.first)),
                                        kIllegalInputStatus);
    });
  }
  return *mentions_status_;
}

Oracle::Ruling Oracle::ruling_on(const std::string& input, double seconds) {
  if (!may_decline() || remembered_answer(input, seconds)) return Ruling::legal;
  if (const auto known = memory_.find(input); known && known->illegal) return Ruling::illegal;
  return has_declined_ ? Ruling::unknown : Ruling::legal;
}

bool Oracle::is_known_legal(const Case& test) {
  if (!test.validated || test.expected) return test.validated;
  Ruling ruling = has_declined_ ? Ruling::unknown : Ruling::legal;
  finishes_in_time([&] { ruling = ruling_on(test.input, kRulingSeconds); });
  return ruling == Ruling::legal;
}

Oracle::Ruling Oracle::ruling_on_guess(const std::string& input, double seconds, bool timed_out) {
  if (!reference_.pool || is_stand_in()) return Ruling::legal;
  const Answer said = ask(input, seconds, {.guessed = true});
  if (said.is_within_reach()) return said.is_given() ? Ruling::legal : Ruling::illegal;
  if (said.kind == Answer::Kind::too_slow ? timed_out && may_hang_on(input) : !timed_out) {
    log_.note(
        "A failure on a guessed input was not counted: the reference fails on it in the same way, "
        "so it is probably illegal.");
    return Ruling::illegal;
  }
  return declined_inputs().empty() ? Ruling::legal : Ruling::unknown;
}

}  // namespace refute::campaign
