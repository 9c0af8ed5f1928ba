// The bytes are a format, and perhaps inputs for it.
#include "format/bounds.h"
#include "format/parser.h"
#include "support/errors.h"
#include "tests/fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace refute;
  std::vector<std::string> texts = fuzz::split_texts(data, size);
  texts.insert(texts.end(), {"1\n1\n", "2 1\n1 2\n0\n"});
  try {
    format::Format parsed = format::parse(texts[0]);
    for (const format::Range range : format::declared_ranges(parsed)) {
      fuzz::demand(range.low <= range.high, "no range is empty");
    }
    for (std::size_t i = 1; i < texts.size(); ++i) fuzz::check_reading(parsed, texts[i]);
    if (!parsed.fields.empty()) format::cap_field(parsed, parsed.fields.back().name, 3);
  } catch (const UsageError& error) {
    fuzz::demand(std::string_view(error.what()).starts_with("input.format"),
                 "errors name the file");
  }
  return 0;
}
