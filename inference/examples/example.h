#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "format/expression.h"

namespace refute::inference {

using format::Value;

struct ExampleToken {
  enum class Kind : std::uint8_t {
    integer,
    real,
    digits,  // would not be printed back as it stands: a leading zero, or too long for a Value
    word,
  };

  std::string_view text;
  Value value = 0;  // of a real, with its point left out
  int decimals = 0;
  Kind kind = Kind::word;
};

using TextLine = std::span<const ExampleToken>;

bool only_letters(std::string_view text);

enum class BlankLines { kept, dropped };

// An input cut into lines and tokens. It refers to the text, which must outlive it.
class Example {
 public:
  Example(std::string_view text, BlankLines blank_lines);

  // Up to the last that is not blank.
  std::size_t line_count() const { return starts_.size() - 2; }
  std::size_t token_count() const { return tokens_.size(); }

  // Line number line_count() is blank, since an empty array at the very end leaves no trace.
  TextLine line(std::size_t number) const {
    return TextLine(tokens_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }

 private:
  std::vector<ExampleToken> tokens_;
  std::vector<std::size_t> starts_;
};

}  // namespace refute::inference
