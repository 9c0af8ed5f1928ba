#include "driver/report/terminal/screen.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "driver/report/text/printable.h"
#include "support/text.h"
#include "support/utf8.h"

namespace refute::report {
namespace {

constexpr std::size_t kLabelWidth = 8;  // "warning" and a space
// One long path should not push every other row off the screen.
constexpr std::size_t kWidestColumn = 64;

std::string_view colour_code(Tone tone) {
  switch (tone) {
    case Tone::strong: return "1";
    case Tone::faint: return "2";
    case Tone::good: return "1;32";
    case Tone::bad: return "1;31";
    case Tone::warning: return "33";
    case Tone::marked: return "1;4";
    case Tone::plain: break;
  }
  return "";
}

std::vector<std::size_t> column_widths(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = display_width(printable_line(row[i].text));
      widths[i] = std::max(widths[i], std::min(width, kWidestColumn));
    }
  }
  return widths;
}

}  // namespace

void Screen::write(std::string_view text, Tone tone) {
  if (text.empty()) return;
  if (gap_due_) text_ += '\n';
  gap_due_ = false;
  if (colour_ && tone != Tone::plain) {
    text_ += fmt::format("\x1b[{}m{}\x1b[0m", colour_code(tone), text);
  } else {
    text_ += text;
  }
}

void Screen::line(const Row& parts, std::string_view message) {
  for (const Cell& part : parts) write(printable_line(part.text), part.tone);
  if (message.ends_with('\n')) message.remove_suffix(1);
  write(printable(message));
  write("\n");
}

void Screen::section(std::string_view heading, const Excerpt& excerpt) {
  paragraph();
  line({{std::string(heading), Tone::strong},
        {excerpt.extent ? " (" + *excerpt.extent + ")" : "", Tone::faint}});
  if (excerpt.text().empty()) write("(nothing)", Tone::faint);
  write(excerpt.before);
  write(excerpt.marked, Tone::marked);
  write(excerpt.after);
  write("\n");
  paragraph();
}

void Screen::details(const std::vector<Detail>& details) {
  for (const Detail& fact : details) {
    const Tone tone = fact.is_warning ? Tone::warning : Tone::plain;
    std::string label = fact.label;
    const std::string text = printable(fact.text);
    for (const std::string_view part : split_lines(text)) {
      write(fmt::format("{:{}} ", label, kLabelWidth - 1), fact.is_warning ? tone : Tone::faint);
      write(part, tone);
      write("\n");
      label.clear();
    }
  }
}

void Screen::table(const std::vector<Row>& rows) {
  const std::vector<std::size_t> widths = column_widths(rows);
  for (const Row& row : rows) {
    std::size_t owed = 0;  // spaces, written only if something follows them
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] == 0) continue;
      const std::string text = printable_line(row[i].text);
      const std::size_t padding = widths[i] - std::min(widths[i], display_width(text));
      if (row[i].is_number) owed += padding;
      if (!text.empty()) {
        write(std::string(std::exchange(owed, 0), ' '));
        write(text, row[i].tone);
      }
      owed += (row[i].is_number ? 0 : padding) + 2;
    }
    write("\n");
  }
}

}  // namespace refute::report
