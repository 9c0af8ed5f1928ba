#include <algorithm>

#include "driver/campaign/oracle/oracle.h"
#include "runner/literals.h"
#include "runner/os/files.h"

namespace refute::campaign {
namespace {

// Enough to see how a solution takes an illegal input.
constexpr std::size_t kMostDeclinedInputsKept = 16;

}  // namespace

void Oracle::note_declined(std::string_view input) {
  has_declined_ = true;
  const std::lock_guard lock(declining_mutex_);
  if (declined_inputs_.size() < kMostDeclinedInputsKept) declined_inputs_.emplace_back(input);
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

}  // namespace refute::campaign
