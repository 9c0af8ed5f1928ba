#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "driver/campaign/case.h"
#include "driver/campaign/execution/log.h"
#include "driver/campaign/oracle/output_checker.h"

namespace refute::campaign {

struct Answer {
  enum class Kind {
    given,
    too_slow,
    beyond,  // it ran out of room, as a brute force may
    broken,
  };
  Kind kind = Kind::beyond;
  std::string text;  // the answer, or else what happened
  double seconds = 0;

  bool is_given() const { return kind == Kind::given; }
};

// What may excuse a crash.
struct InputSize {
  std::size_t values = 0;   // where a format has counted them
  bool by_numbers = false;  // it was made to see how large a number the reference can take
};

// Answers "what is the right output?", and whether that can be relied on. Threads may share it.
class Oracle {
 public:
  struct Reference {
    SharedPool pool;  // may be null
    // Builds it with the sanitizers. Null for a program that has no such build.
    std::function<SharedPool(const ExecutorPool&)> sanitize;
    // A solution in the place of a missing reference: never broken, and never vouched for.
    bool is_stand_in = false;
  };

  // `limits` are the problem's.
  Oracle(Reference reference, const OutputChecker& checker, runner::Limits limits,
         const Budget& budget, Log& log)
      : reference_(std::move(reference)),
        checker_(checker),
        limits_(limits),
        budget_(budget),
        log_(log) {}

  const ExecutorPool* reference() const { return reference_.pool.get(); }
  bool is_stand_in() const { return reference_.is_stand_in; }

  // While no thread is asking.
  void replace(Reference reference);

  // From now on what the sanitizers object to is beyond the reference, as it is once they have
  // objected to an answer.
  void ask_sanitized_first() { sanitized_first_ = true; }

  // Whether a brute force may fairly have no room for this input.
  static bool is_large(std::string_view input, std::size_t values = 0);

  // Time enough for an input that the user chose, however slow the reference is meant to be.
  double patience() const;

  // Whatever the reference does is a result.
  Answer ask(std::string_view input, double seconds, InputSize size = {});

  // Puts the answer, if it is given, into the case. Throws HarnessError if the reference is broken.
  Answer answer(Case& test, double seconds);

  // For shrinking, where the same inputs come up again and a crash only means "unknown".
  std::optional<std::string> remembered_answer(const std::string& input, double seconds);

  // The same for an input that no climb through smaller sizes has led to. Past its reach a brute
  // force may overflow `1 << n` and answer at once, so it is asked only where that would be seen.
  std::optional<std::string> answer_at_any_size(const std::string& input, double seconds);

  // Comes before an answer accuses anyone or is written down. It is then one that a fresh process
  // gives steadily, and the sanitizers and the checker accept; or it is taken out of the case.
  // Throws HarnessError if the reference contradicts itself or the checker rejects its answer.
  void vouch_for(Case& test);

  // The part of that which is quick enough for many answers.
  void screen(Case& test);

  // Throws HarnessError if the checker rejects the reference's answer. An answer on file need not
  // be a right output: some checkers read only a score from it.
  void check_checker(const Case& test) const;

  // Grows when what was learnt from earlier answers no longer holds.
  std::size_t revision() const { return revision_; }

 private:
  struct Remembered {
    std::optional<std::string> answer;
    bool vouched = false;
  };

  runner::Request request(std::string_view input, double seconds) const;
  Answer interpret(runner::RunResult run, std::string_view input, InputSize size);
  ExecutorPool* sanitized();
  void note_unsound(const std::string& finding);
  std::optional<std::string> unsoundness(const Case& test);
  void replace_if_unsteady(Case& test);
  bool answers_steadily(Mode mode, const std::string& input, const std::string& said) const;
  std::optional<Remembered> recall(const std::string& input);
  void remember(const std::string& input, Remembered remembered);
  void forget();

  Reference reference_;
  const OutputChecker& checker_;
  const runner::Limits limits_;
  const Budget& budget_;
  Log& log_;

  std::mutex build_mutex_;
  std::optional<SharedPool> sanitized_;
  std::atomic<bool> sanitized_first_ = false;
  std::atomic<bool> found_unsound_ = false;
  std::atomic<std::size_t> revision_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<std::size_t> beyond_ = 0;

  std::mutex memory_mutex_;
  std::unordered_map<std::uint64_t, Remembered> remembered_;
  std::size_t remembered_bytes_ = 0;
};

}  // namespace refute::campaign
