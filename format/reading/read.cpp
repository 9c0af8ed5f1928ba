#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/input.h"
#include "format/limits.h"
#include "format/reading/layout.h"
#include "support/encoding.h"

namespace refute::format {
namespace {

std::variant<Input, Violation> read_decoded(const Format& format, std::string_view text) {
  std::variant<Input, Violation> result = read_layout(format, text);
  const Input* input = std::get_if<Input>(&result);
  if (input == nullptr) return result;
  if (std::optional<Fault> fault = find_broken_constraint(format, *input)) {
    return locate(format, text, std::move(*fault));
  }
  return result;
}

}  // namespace

std::variant<Input, Violation> read(const Format& format, std::string_view text) {
  if (text.size() > kMaxInputBytes) {
    return Violation{.message = fmt::format("the input is over {} MB", kMaxInputBytes >> 20)};
  }
  const bool is_clean =
      std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; });
  return is_clean ? read_decoded(format, text) : read_decoded(format, clean_text(text));
}

}  // namespace refute::format
