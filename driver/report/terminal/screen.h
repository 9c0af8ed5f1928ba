#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/report/text/excerpt.h"
#include "driver/report/text/wording.h"

namespace refute::report {

enum class Tone { plain, strong, faint, good, bad, warning, marked };

struct Cell {
  std::string text;
  Tone tone = Tone::plain;
  bool is_number = false;  // set against the right edge of its column
};

using Row = std::vector<Cell>;

// Text for a terminal, in paragraphs. It makes printable whatever it is given.
class Screen {
 public:
  explicit Screen(bool colour) : colour_(colour) {}

  // What is written next comes after an empty line, unless it is the first thing.
  void paragraph() { gap_due_ = !text_.empty(); }

  // `message` follows the parts, and may go on over further lines.
  void line(const Row& parts, std::string_view message = "");

  // A heading, and the text bare under it, so that it can be pasted.
  void section(std::string_view heading, const Excerpt& excerpt);

  void details(const std::vector<Detail>& details);
  void table(const std::vector<Row>& rows);

  const std::string& text() const { return text_; }

 private:
  void write(std::string_view text, Tone tone = Tone::plain);

  bool colour_;
  bool gap_due_ = false;
  std::string text_;
};

}  // namespace refute::report
