#pragma once

#include <gtest/gtest.h>

#include "generators/attacks/hack.h"
#include "tests/generators/samples.h"

namespace refute::generators {

// The inputs of the likely hacks for such a source, each checked to be legal.
struct Hacked {
  Hacked(std::string_view format_source, const Clues& clues, std::size_t most = SIZE_MAX)
      : subject(format_source) {
    for (const Hack& hack : subject.generator.hacks(clues)) {
      if (!hack.likely || samples.size() == most) continue;
      auto input = subject.generator.hostile(hack, rc::Random(samples.size()), {kFullSize});
      if (!input) continue;
      const Sample& made = samples.emplace_back(Sample{&subject.format, std::move(*input)});
      EXPECT_FALSE(format::validate(subject.format, made.input)) << hack.name;
    }
  }

  template <class Work>
  std::size_t most(const Work& work) const {
    std::size_t greatest = 0;
    for (const Sample& sample : samples) greatest = std::max<std::size_t>(greatest, work(sample));
    return greatest;
  }

  Subject subject;
  std::vector<Sample> samples;
};

}  // namespace refute::generators
