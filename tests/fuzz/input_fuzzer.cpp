// The bytes are an input, read under each format of tests/format/judges.
#include "tests/format/judges.h"
#include "tests/fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace refute;
  static const std::vector<format::JudgeProblem> problems = format::judge_problems();
  const std::string text(data, data + size);
  for (const format::JudgeProblem& problem : problems) fuzz::check_reading(problem.format, text);
  return 0;
}
