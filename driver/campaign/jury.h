#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "checker/compare.h"
#include "driver/campaign/case.h"
#include "driver/campaign/rules.h"
#include "driver/campaign/runnable.h"

namespace refute::campaign {

// Knows the right answers, and whether an output is one. Threads may share it.
class Jury {
 public:
  std::shared_ptr<Runnable> reference;
  // Then its crashes are its own verdict's business, and no fault of the jury.
  bool reference_is_contestant = false;
  std::optional<ExternalProgram> checker;
  checker::Comparison comparison;
  runner::Limits limits;  // the problem's

  // Time enough for an input that the user chose, however slow the reference is meant to be.
  double patience() const;

  // Runs the reference. Whatever it does is a result.
  runner::RunResult ask(std::string_view input, double seconds) const;

  // Whether a run of the reference shows it to be broken, rather than out of its depth.
  bool is_at_fault(const runner::RunResult& run) const;

  // Whether the reference could overflow a shift or an array on this input, and answer all the
  // same.
  bool may_overrun(std::string_view input) const;

  // From now on a sanitized build answers, and what it objects to is beyond the reference.
  void replace_reference(std::unique_ptr<Runnable> sanitized);

  // The reference's answer; nothing if it runs out of time or memory. Throws HarnessError if it
  // crashes.
  std::optional<std::string> answer(const std::string& input, double seconds,
                                    Mode mode = Mode::warm) const;

  // The same for shrinking, where solutions ask about the same inputs and a crash means "unknown".
  std::optional<std::string> remembered_answer(const std::string& input, double seconds) const;

  // Empty if `actual` is right.
  std::optional<checker::Difference> judge(std::string_view input, std::string_view expected,
                                           std::string_view actual, Mode mode) const;

  // Before anyone is accused: puts a cold reference's answer in the case, and throws HarnessError
  // if the reference contradicts itself or the checker rejects that answer.
  void vouch_for(Case& test) const;

  // Throws HarnessError if the checker rejects the reference's own answer. An answer on file need
  // not be a right output: some checkers read only a score from it.
  void check_checker(const Case& test) const;

 private:
  runner::Request request(std::string_view input, double seconds) const;
  bool answers_steadily(Mode mode, const std::string& input, const std::string& said) const;

  mutable std::mutex mutex_;
  mutable std::unordered_map<std::uint64_t, std::optional<std::string>> remembered_;
  mutable std::size_t remembered_bytes_ = 0;
};

}  // namespace refute::campaign
