// Each program in java/ starts with what is expected of it when its input is 1:
//   served: kept or reloaded (the program prints its class's identity to stderr), warm, or cold
//   ends:   the Ending, and the exit status
//   prints: its one line of output, if that is to be checked
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "runner/build.h"
#include "runner/build/selection.h"
#include "runner/executor.h"
#include "runner/os/files.h"
#include "support/text.h"

namespace refute::runner {
namespace {

const std::filesystem::path kJavaFolder = REFUTE_SOURCE_DIR "/tests/runner/java";

std::vector<std::string> java_program_names() {
  std::vector<std::string> names;
  for (const auto& file : visible_files_below(kJavaFolder)) names.push_back(file.stem());
  return names;
}

std::map<std::string, std::string> java_expectations(const std::string& name) {
  std::map<std::string, std::string> expected;
  const std::string text = read_file(kJavaFolder / (name + ".java"));
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with("// ")) break;
    const std::size_t colon = line.find(':');
    expected[std::string(line.substr(3, colon - 3))] = trim(line.substr(colon + 1));
  }
  return expected;
}

std::string java_ending(const RunResult& result) {
  switch (result.ending) {
    case Ending::exited: return "exited " + std::to_string(result.code);
    case Ending::signalled: return "signalled";
    case Ending::timed_out: return "timed_out";
    case Ending::out_of_memory: return "out_of_memory";
    case Ending::output_exceeded: return "output_exceeded";
  }
  return "";
}

class JavaProgram : public testing::TestWithParam<std::string> {
 protected:
  // One javac run builds them all; each then gets a class path of its own package alone.
  void SetUp() override {
    static const BuildResult all = build(kJavaFolder);
    ASSERT_TRUE(std::holds_alternative<Program>(all)) << std::get<CompileError>(all).message;
    program_ = std::get<Program>(all);
    const std::string package = lowercase(GetParam());
    std::string& class_path = program_.command.end()[-2];
    std::filesystem::copy(class_path + "/" + package, classes_.path() / package);
    class_path = classes_.path();
    program_.command.back() = package + "." + GetParam();
    program_.readable.push_back(classes_.path());
    expected_ = java_expectations(GetParam());
  }

  RunResult run_on(Executor& executor, std::string_view input) {
    const bool hangs = expected_["ends"] == "timed_out" && input == "1\n";
    const Limits limits = {.cpu_seconds = hangs ? 0.2 : 20,
                           .memory_mb = 64,
                           .output_bytes = 1 << 20,
                           .wall_seconds = hangs ? 0.3 : 0};
    return executor.run({input, limits, {"1", "", "한 글"}});
  }

  void expect_as_cold(std::string_view name, const std::map<std::string, RunResult>& cold) {
    const auto kinds = executors_for(program_);
    const auto found = std::ranges::find(kinds, name, &ExecutorKind::name);
    ASSERT_NE(found, kinds.end());
    const ExecutorKind& kind = **found;
    SCOPED_TRACE(kind.name);
    const std::string& served = expected_["served"];
    const auto executor = kind.start(program_, Containment::contained);
    std::set<std::string> identities;
    // Where a run costs the JVM, a third one would only repeat the first.
    std::vector<std::string> inputs = {"1\n", "2\n"};
    if (served == "kept" || served == "reloaded") inputs.emplace_back("1\n");
    for (const std::string& input : inputs) {
      const RunResult warm = run_on(*executor, input);
      EXPECT_EQ(java_ending(warm), java_ending(cold.at(input))) << warm.errors;
      if (warm.ending != Ending::exited) continue;
      EXPECT_EQ(warm.output, cold.at(input).output);
      // Only a process of its own has a peak.
      EXPECT_EQ(warm.peak_kb != 0, served == "cold");
      EXPECT_EQ(warm.fallback == Fallback::cold, served == "cold");
      if (served == "kept" || served == "reloaded") {
        EXPECT_EQ(warm.fallback == Fallback::next_executor,
                  served == "reloaded" && name == "jvm-reset");
      }
      identities.insert(warm.errors.substr(0, warm.errors.find('\n')));
    }
    if (served == "kept") {
      EXPECT_EQ(identities.size() == 1, name == "jvm-reset");
    } else if (served == "reloaded") {
      EXPECT_EQ(identities.size(), inputs.size());
    }
  }

  TempFolder classes_;
  Program program_;
  std::map<std::string, std::string> expected_;
};

TEST_P(JavaProgram, BehavesWarmAsItDoesCold) {
  const auto executor = executors_for(program_).back()->start(program_, Containment::contained);
  std::map<std::string, RunResult> cold;
  for (const char* input : {"1\n", "2\n"}) cold[input] = run_on(*executor, input);
  const RunResult& first = cold["1\n"];
  ASSERT_EQ(java_ending(first), expected_["ends"]) << first.errors;
  if (expected_.contains("prints")) {
    EXPECT_EQ(trim(first.output), expected_["prints"]);
  }
  expect_as_cold("jvm-reset", cold);
  if (expected_["served"] != "reloaded") expect_as_cold("jvm-reload", cold);
}

INSTANTIATE_TEST_SUITE_P(Jvm, JavaProgram, testing::ValuesIn(java_program_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace refute::runner
