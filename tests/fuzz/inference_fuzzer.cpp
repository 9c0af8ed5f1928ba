// The bytes are examples of an input.
#include "format/parser.h"
#include "inference/infer.h"
#include "tests/fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace refute;
  constexpr std::size_t kPurposes = 3;
  const std::vector<std::string> examples = fuzz::split_texts(data, size);
  const inference::Inference inference =
      inference::infer(examples, static_cast<inference::InferredFor>(size % kPurposes));
  if (!inference.source) {
    fuzz::demand(!inference.why_not.empty(), "a refusal has a reason");
    return 0;
  }
  const format::Format inferred = format::parse(*inference.source);
  for (const std::string& example : examples) {
    fuzz::demand(std::holds_alternative<format::Input>(format::read(inferred, example)),
                 "the format reads every example");
    fuzz::check_reading(inferred, example);
  }
  return 0;
}
