#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "driver/problem/solutions.h"
#include "runner/os/files.h"
#include "support/errors.h"

namespace refute::problem {

using Names = std::vector<std::string>;

// An empty current folder for each test, so that paths and messages are short.
class ProblemFolder : public ::testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directory(folder_.path() / "task");
    std::filesystem::current_path(folder_.path() / "task");
  }

  void TearDown() override { std::filesystem::current_path(previous_); }

  static void write(const std::string& name, std::string_view content) {
    runner::write_atomically(std::filesystem::absolute(name), content);
  }

  static void touch(const Names& names) {
    for (const std::string& name : names) write(name, "");
  }

  static std::string refusal(const std::string& name = ".") {
    try {
      load(name);
    } catch (const UsageError& error) {
      return error.what();
    }
    return "";
  }

  template <class Part, class Member>
  static Names paths(const std::vector<Part>& parts, Member member) {
    Names names;
    names.reserve(parts.size());
    for (const Part& part : parts) names.push_back((part.*member).string());
    return names;
  }

  // Each solution's path, and then the verdicts that are expected of it.
  static Names solutions(const std::vector<std::filesystem::path>& named = {}) {
    Names lines;
    for (const SolutionFile& solution : find_solutions(named, load(".")).solutions) {
      lines.push_back(solution.path.string());
      for (const auto verdict : solution.expected) lines.back().append(" ").append(code(verdict));
    }
    return lines;
  }

 private:
  std::filesystem::path previous_ = std::filesystem::current_path();
  runner::TempFolder folder_;
};

}  // namespace refute::problem
