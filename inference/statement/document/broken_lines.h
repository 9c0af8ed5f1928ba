#pragma once

#include <string>
#include <string_view>
#include <vector>

// A browser copies a rendered formula as several lines, and often twice.
namespace refute::document {

constexpr std::string_view kZeroWidthSpace = "\u200B";

struct PastedLine {
  std::string text;
  std::size_t origin = 0;  // the first of the pasted lines that it was made of
};

using PastedLines = std::vector<PastedLine>;

// KaTeX puts each subscript, superscript and part of a fraction on a line of its own. These
// become TeX, and no zero-width space is left.
PastedLines with_scripts_joined(const PastedLines& lines);

// Removes the MathML that precedes each formula, one symbol a line. Gives how many formulas of
// several symbols had it.
std::size_t remove_symbol_lines(PastedLines& lines);

// MathJax may give nothing but one symbol a line. Of two numbers in a row, the second is an
// exponent.
PastedLines with_symbols_joined(const PastedLines& lines);

// Joins the pieces of each paragraph. KaTeX starts a line at each formula; MathJax ends one there.
PastedLines with_pieces_joined(const PastedLines& lines, bool breaks_before_formulas);

}  // namespace refute::document
