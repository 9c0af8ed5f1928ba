#pragma once

#include <gtest/gtest.h>

#include "runner/build.h"
#include "runner/build/source/source_file.h"
#include "runner/executor.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::runner {

constexpr const char* kSaysOk = "#include <stdio.h>\nint main() { puts(\"ok\"); }\n";

inline testing::AssertionResult text_has(const std::string& text, const std::string& part) {
  if (mentions(text, part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
}

class Build : public testing::Test {
 protected:
  std::filesystem::path write(const std::string& name, std::string_view text) const {
    write_atomically(folder_.path() / name, text);
    return folder_.path() / name;
  }

  Program built(const std::filesystem::path& source, Flavour flavour = Flavour::plain) const {
    BuildResult result = build(source, settings_, flavour);
    if (const auto* error = std::get_if<CompileError>(&result)) throw HarnessError(error->message);
    return std::get<Program>(std::move(result));
  }

  static RunResult run_cold(const Program& program) {
    const auto executor = executors_for(program).back()->start(program, Containment::contained);
    return executor->run({.input = "20 22\n", .limits = {.cpu_seconds = 20}});
  }

  std::string output_of(const std::filesystem::path& source) const {
    const RunResult result = run_cold(built(source));
    return result.succeeded() ? result.output : describe(result) + "\n" + result.errors;
  }

  std::string compile_error_of(const std::filesystem::path& source) const {
    return std::get<CompileError>(build(source, settings_)).message;
  }

  std::string refusal_of(const std::filesystem::path& source) const {
    try {
      build(source, settings_);
    } catch (const UsageError& error) {
      return error.what();
    }
    return "no refusal";
  }

  TempFolder folder_;
  BuildSettings settings_;
};

}  // namespace refute::runner
