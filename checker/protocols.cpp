#include "checker/protocols.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>

#include "runner/os/files.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::checker {
namespace {

// A message is for a person; a program may print megabytes.
constexpr std::size_t kMessageBytes = 2000;

// testlib's statuses for a wrong answer, bad presentation, extra output and an early end.
constexpr std::array kTestlibRejects = {1, 2, 4, 8};
constexpr int kTestlibScores = 7;

// A file that stays open and is rewritten in place: making three files costs more than a warm run.
class ReusedFile {
 public:
  explicit ReusedFile(std::filesystem::path path)
      : path_(std::move(path)), stream_(path_, std::ios::binary) {}

  // Returns the path, as an argument for a program. Throws HarnessError if it cannot be written.
  std::string holding(std::string_view content) {
    stream_.seekp(0) << content << std::flush;
    std::error_code error;
    if (content.size() < size_) std::filesystem::resize_file(path_, content.size(), error);
    size_ = content.size();
    if (!stream_ || error)
      throw HarnessError("cannot write " + path_.string() + " for the checker");
    return path_.string();
  }

 private:
  std::filesystem::path path_;
  std::ofstream stream_;
  std::size_t size_ = 0;
};

// The files through which a checker sees one case.
struct CaseFiles {
  runner::TempFolder folder;
  runner::TempFolder feedback;
  ReusedFile input{folder.path() / "input"};
  ReusedFile answer{folder.path() / "answer"};
  ReusedFile output{folder.path() / "output"};
};

CaseFiles& files_of_this_thread() {
  thread_local CaseFiles files;
  return files;
}

bool has_line_starting(std::string_view text, std::string_view prefix) {
  return std::ranges::any_of(split_lines(text),
                             [&](std::string_view line) { return line.starts_with(prefix); });
}

// Interpreters report an uncaught exception with status 1, which is also testlib's wrong answer.
bool died_of_exception(const runner::RunResult& run) {
  return has_line_starting(run.errors, "Traceback (most recent call last)") ||
         has_line_starting(run.errors, "Exception in thread") ||
         has_line_starting(run.errors, "Node.js v") || has_line_starting(run.errors, "panic: ");
}

// The author of a checker that ends like this may have meant to reject the output.
std::string how_to_reject(const runner::RunResult& run, int status) {
  const bool aborted = run.ending == runner::Ending::signalled && run.code == SIGABRT;
  if (!aborted && !died_of_exception(run)) return "";
  return "\nA failed assert or an exception is no verdict. To reject an output, print the reason "
         "to stderr and exit with status " +
         std::to_string(status) + ".";
}

Ruling::Kind testlib_kind(const runner::RunResult& run) {
  if (run.ending != runner::Ending::exited) return Ruling::Kind::failed;
  // _pc(k) exits with k, so the status alone could mean anything.
  if (has_line_starting(run.errors, "partially correct")) return Ruling::Kind::rejected;
  if (run.code == 0) return Ruling::Kind::accepted;
  if (run.code == kTestlibScores && has_line_starting(run.errors, "points")) {
    return Ruling::Kind::scored;
  }
  const bool rejects = std::ranges::count(kTestlibRejects, run.code) > 0;
  return rejects && !died_of_exception(run) ? Ruling::Kind::rejected : Ruling::Kind::failed;
}

// Removes the file too: validators append to it.
std::string take_feedback(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return "";
  std::string text(kMessageBytes, '\0');
  stream.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(stream.gcount()));
  std::error_code ignored;
  std::filesystem::remove(file, ignored);
  return std::string(trim(text));
}

runner::RunResult run_with(const External& checker, runner::Executor& executor,
                           std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.end(), checker.arguments.begin(), checker.arguments.end());
  return executor.run({input, kCheckerLimits, std::move(arguments)});
}

}  // namespace

std::string words_of(const runner::RunResult& run) {
  const std::string_view errors = trim(run.errors);
  return std::string((errors.empty() ? trim(run.output) : errors).substr(0, kMessageBytes));
}

std::string account_of(const runner::RunResult& run) {
  const std::string words = words_of(run);
  return runner::describe(run) + (words.empty() ? "" : ":\n" + words);
}

Ruling ask_testlib(const External& checker, runner::Executor& executor,
                   const CheckedCase& checked) {
  CaseFiles& files = files_of_this_thread();
  const runner::RunResult run =
      run_with(checker, executor,
               {files.input.holding(checked.input), files.output.holding(checked.actual),
                files.answer.holding(checked.expected)},
               "");
  const Ruling::Kind kind = testlib_kind(run);
  return {kind, kind == Ruling::Kind::failed
                    ? account_of(run) + how_to_reject(run, kTestlibRejects.front())
                    : words_of(run)};
}

Ruling ask_kattis(const External& checker, runner::Executor& executor, const CheckedCase& checked) {
  CaseFiles& files = files_of_this_thread();
  const runner::RunResult run =
      run_with(checker, executor,
               {files.input.holding(checked.input), files.answer.holding(checked.expected),
                files.feedback.path().string() + "/"},
               checked.actual);
  const std::string feedback = take_feedback(files.feedback.path() / "judgemessage.txt");
  if (run.ending == runner::Ending::exited) {
    if (run.code == kKattisAccepts) return {Ruling::Kind::accepted, feedback};
    if (run.code == kKattisRejects) {
      return {Ruling::Kind::rejected, feedback.empty() ? words_of(run) : feedback};
    }
  }
  return {Ruling::Kind::failed, account_of(run) + (feedback.empty() ? "" : "\n" + feedback) +
                                    "\nA Kattis output validator exits with 42 or 43." +
                                    how_to_reject(run, kKattisRejects)};
}

}  // namespace refute::checker
