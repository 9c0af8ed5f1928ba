// The bytes are a statement, in any of its forms.
#include <algorithm>

#include "format/parser.h"
#include "inference/statement/derive.h"
#include "inference/statement/judging.h"
#include "support/errors.h"
#include "support/utf8.h"
#include "tests/fuzz/properties.h"

namespace {

void check_text(std::string_view text) {
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; };
  refute::fuzz::demand(refute::is_utf8(text) && std::ranges::none_of(text, is_control),
                       "a statement is UTF-8 without control characters");
}

void check_texts(const refute::Statement& statement) {
  check_text(statement.title);
  for (const auto* part : {&statement.story, &statement.input, &statement.constraints,
                           &statement.output, &statement.remarks}) {
    for (const auto& paragraph : *part) check_text(paragraph.text);
  }
  for (const refute::Sample& sample : statement.samples) check_text(sample.input + sample.answer);
  for (const std::string& note : statement.notes) check_text(note);
  for (const std::string& label : statement.labels) check_text(label);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace refute;
  Statement statement;
  try {
    statement = read_statement({reinterpret_cast<const char*>(data), size});
  } catch (const UsageError&) {
    return 0;
  }
  check_texts(statement);
  judging_of(statement);
  const inference::DerivedFormat derived = inference::derive_format(statement);
  if (!derived.source) {
    fuzz::demand(!derived.why_not.empty(), "a refusal has a reason");
    return 0;
  }
  const format::Format parsed = format::parse(*derived.source);
  for (const Sample& sample : statement.samples) {
    fuzz::demand(std::holds_alternative<format::Input>(format::read(parsed, sample.input)),
                 "the format reads every sample");
  }
  return 0;
}
