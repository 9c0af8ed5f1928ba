#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "inference/statement/document/words.h"

namespace refute::document {

// What a section is for. The preamble is what stands before the first heading.
enum class Role {
  preamble,
  story,
  input,
  constraints,
  output,
  interaction,
  examples,
  sample_input,
  sample_output,
  sample_pair,  // an input and its output, side by side
  remarks,
  other,
};

constexpr bool is_sample_role(Role role) {
  return role == Role::examples || role == Role::sample_input || role == Role::sample_output ||
         role == Role::sample_pair;
}

const WordTable& heading_table();

// What the table says of a whole line, whatever its case, numbers and punctuation. Empty if
// nothing.
std::string_view meaning_of_line(std::string_view line);

// None if the line is no heading.
std::optional<Role> role_of_heading(std::string_view line);

}  // namespace refute::document
