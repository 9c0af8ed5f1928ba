#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "format/expression.h"

namespace refute::generators {

// What a program's source mentions.
struct Clues {
  std::vector<std::string> words;        // names in lower case, and single symbols
  std::vector<format::Value> constants;  // each once
  bool is_python = false;
  bool multiplies_without_modulus = false;

  bool has_word(std::initializer_list<std::string_view> any) const {
    return std::ranges::any_of(
        any, [&](std::string_view word) { return std::ranges::find(words, word) != words.end(); });
  }

  // Whether some name holds one of `parts`, and none of `but`.
  bool has_part(std::initializer_list<std::string_view> parts,
                std::initializer_list<std::string_view> but = {}) const {
    return std::ranges::any_of(words, [&](const std::string& word) {
      const auto holds = [&](std::string_view part) { return word.find(part) != word.npos; };
      return std::ranges::any_of(parts, holds) && std::ranges::none_of(but, holds);
    });
  }
};

}  // namespace refute::generators
