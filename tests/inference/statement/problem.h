#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "format/input.h"
#include "format/parser.h"
#include "inference/statement/derive.h"

namespace refute::inference::clauses {

using Texts = std::vector<std::string>;

// Without a template as its `layout`, the sentences of `input` tell it.
struct Problem {
  std::string layout;
  std::string sample;
  Texts constraints = {};
  Texts input = {};
  Texts story = {};

  DerivedFormat derive() const {
    Statement statement;
    if (!layout.empty()) statement.input.push_back({layout, true});
    for (const std::string& text : input) statement.input.push_back({text});
    for (const std::string& text : constraints) statement.constraints.push_back({text});
    for (const std::string& text : story) statement.story.push_back({text});
    statement.samples.push_back({sample, ""});
    return derive_format(statement);
  }
};

// Nothing is left over, and the format tells the legal inputs from the illegal ones.
inline void expect_exact(const Problem& problem, const Texts& legal, const Texts& illegal) {
  const DerivedFormat derived = problem.derive();
  ASSERT_TRUE(derived.source) << derived.why_not;
  SCOPED_TRACE(*derived.source);
  EXPECT_THAT(derived.left_over, testing::IsEmpty());
  const format::Format format = format::parse(*derived.source);
  const auto is_legal = [&](const std::string& input) {
    return std::holds_alternative<format::Input>(format::read(format, input));
  };
  for (const std::string& input : legal) EXPECT_TRUE(is_legal(input)) << input;
  for (const std::string& input : illegal) EXPECT_FALSE(is_legal(input)) << input;
}

}  // namespace refute::inference::clauses
