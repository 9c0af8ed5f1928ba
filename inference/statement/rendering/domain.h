#pragma once

#include <string>
#include <vector>

#include "inference/statement/layout/stated_layout.h"

namespace refute::inference::rendering {

// What a variable may be, from its slots and, where one is empty, from its values in the samples.
struct Domain {
  std::string values;  // what follows `in`: `1..N`, `"a".."z"`
  std::string length;  // of a string: `N`, `1..100`; empty for a number or a character
  bool has_fixed_length = false;
  bool is_text = false;
  std::vector<std::string> words;      // that it came from
  std::vector<std::string> left_over;  // what was guessed, and slots that could not be used
};

Domain domain_of(const StatedLayout& layout, VariableId id);

}  // namespace refute::inference::rendering
