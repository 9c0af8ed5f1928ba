#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <sstream>

#include "format/parser.h"
#include "generators/generator.h"
#include "support/hash.h"
#include "tests/quality/subject.h"

// What the tests of graphs and of polygons share.
namespace refute::quality {

// Fresh inputs, worst cases, mutants and all that the shrinker tries must be legal by `is_legal`,
// which reads the printed text.
inline void expect_only_legal_text(const std::string& source,
                                   const std::function<bool(std::istream&)>& is_legal) {
  SCOPED_TRACE(source);
  const format::Format format = format::parse(source);
  const generators::Generator generator(format);
  const auto check = [&](const format::Input& input) {
    std::istringstream text(format::print(format, input));
    EXPECT_TRUE(is_legal(text)) << text.str();
    return hash64(text.str(), 0) % 3 == 0;
  };
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const generators::Scale scale{.size = 2 + seed};
    const auto input = seed % 2 == 0 ? generator.fresh(scale)(rc::Random(seed)).value()
                                     : generator.worst_case(seed / 2, rc::Random(seed), scale);
    if (!input) FAIL() << "no input for seed " << seed;
    check(*input);
    if (const auto mutant = generator.mutate(*input, *input, rc::Random(seed), scale))
      check(*mutant);
    if (seed == 10 || seed == 11) shrinker::shrink(format, *input, {.fails = check});
  }
}

// Of 20 seeds.
inline int times_least(const Subject& subject,
                       const std::function<bool(const std::string&)>& is_simplest = {}) {
  int reached = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Outcome outcome = find_and_shrink(subject, seed).value_or(Outcome{});
    reached += outcome.values == subject.least_values && (!is_simplest || is_simplest(outcome.text))
                   ? 1
                   : 0;
  }
  return reached;
}

inline std::vector<format::Input> worst_cases_of(const format::Format& format, std::size_t size) {
  const generators::Generator generator(format);
  std::vector<format::Input> inputs;
  for (std::size_t variant = 0; variant < 14; ++variant) {
    if (auto input = generator.worst_case(variant, rc::Random(1), {size})) inputs.push_back(*input);
  }
  return inputs;
}

// Each worst case that fails shrinks to the least size, in few runs.
inline void expect_large_inputs_to_shrink(const Subject& subject, std::size_t size,
                                          std::size_t most_runs) {
  const format::Format format = format::parse(subject.format);
  int failing = 0;
  for (const format::Input& input : worst_cases_of(format, size)) {
    if (!subject.fails({format, input}) || ++failing > 4) continue;
    const Outcome outcome = shrink_text(subject, format::print(format, input), 1);
    EXPECT_EQ(outcome.values, subject.least_values) << subject.name << '\n'
                                                    << outcome.text.substr(0, 200);
    EXPECT_LE(outcome.shrunk.runs, most_runs) << subject.name;
  }
  EXPECT_GT(failing, 0) << subject.name;
}

}  // namespace refute::quality
