#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "format/input.h"

namespace refute::fuzz {

inline void demand(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", property);
  std::abort();
}

// The fuzzer's bytes as one or more texts, parted by a '$'.
inline std::vector<std::string> split_texts(const std::uint8_t* data, std::size_t size) {
  std::vector<std::string> texts(1);
  for (std::size_t i = 0; i < size; ++i) {
    if (data[i] == '$') {
      texts.emplace_back();
    } else {
      texts.back() += static_cast<char>(data[i]);
    }
  }
  return texts;
}

// A text is refused with a reason, or else it is legal and its clean form reads back unchanged.
inline void check_reading(const format::Format& format, std::string_view text) {
  const auto result = format::read(format, text);
  if (const auto* violation = std::get_if<format::Violation>(&result)) {
    demand(!violation->message.empty(), "a refusal has a reason");
    return;
  }
  const auto& input = std::get<format::Input>(result);
  demand(!format::validate(format, input), "what is read is legal");
  const std::string clean = format::print(format, input);
  const auto again = format::read(format, clean);
  demand(std::holds_alternative<format::Input>(again), "the clean form can be read");
  demand(format::print(format, std::get<format::Input>(again)) == clean,
         "the clean form is stable");
}

}  // namespace refute::fuzz
