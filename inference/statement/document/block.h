#pragma once

#include <string>
#include <string_view>
#include <vector>

// What every form of a statement is first read into.
namespace refute::document {

struct Block {
  enum class Kind { paragraph, heading, preformatted, title, label };

  Kind kind = Kind::paragraph;
  std::string text;     // formulas are TeX between their delimiters, code is between backticks
  std::string literal;  // the characters alone, with their line breaks: what a sample is made of
};

using Blocks = std::vector<Block>;

// A block whose source has no markup.
inline Block block_of(Block::Kind kind, std::string_view text) {
  return {kind, std::string(text), std::string(text)};
}

// Each takes text without control characters. The first two throw UsageError past their limits.
Blocks read_html(std::string_view html);
Blocks read_markdown(std::string_view markdown);
Blocks read_latex(std::string_view latex);

}  // namespace refute::document
