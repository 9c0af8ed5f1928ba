// Statements in Markdown mix it with HTML and TeX, so it is rewritten as HTML, its formulas kept.
#include <algorithm>

#include "inference/statement/document/block.h"
#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/lines.h"
#include "support/text.h"

namespace refute::document {
namespace {

// Bounds the search for the end of a link, a tag or emphasis, and so keeps the time linear.
constexpr std::size_t kLongestSpan = 1000;

std::string escaped_html(std::string_view text) {
  std::string html;
  for (const char c : text) html += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
  return html;
}

// The length of the tag that starts the text. `a<b and c>d` has none.
std::size_t tag_length(std::string_view text) {
  if (text[0] != '<') return 0;
  const std::size_t start = char_at(text, 1) == '/' ? 2 : 1;
  const std::size_t end =
      end_of_run(text, start, [](char c) { return is_alphanumeric(c) || c == '-'; });
  const std::size_t close = text.find('>');
  if (!is_lower(char_at(text, start)) || close == std::string_view::npos) return 0;
  const std::string_view rest = trim(text.substr(end, close - end));
  const bool is_tag = rest.empty() || rest == "/" || contains(rest, "=\"") || contains(rest, "='");
  return is_tag && !contains(rest.substr(0, rest.find('=')), "<") ? close + 1 : 0;
}

// Converters escape these even inside a formula, where a backslash before them means nothing else.
std::string formula_as_html(std::string_view formula) {
  std::string html;
  for (std::size_t i = 0; i < formula.size(); ++i) {
    if (formula[i] == '\\' && is_one_of(char_at(formula, i + 1), "_*")) continue;
    html += formula[i] == '<' && tag_length(formula.substr(i)) <= 3 ? "&lt;" : formula.substr(i, 1);
  }
  return html;
}

std::string inline_html(std::string_view line) {
  std::string html;
  char emphasis = 0;  // the mark that is open
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view rest = line.substr(at, kLongestSpan);
    const char c = rest[0], before = char_at(line, at - 1), next = char_at(rest, 1);
    const auto upto = [&](std::string_view end) { return rest.find(end, 1) + 1; };  // 0 if absent
    std::size_t length = 1;
    if (const std::size_t formula = formula_length(line.substr(at))) {
      html += formula_as_html(line.substr(at, length = formula));
    } else if (c == '<' && tag_length(rest) > 0) {
      html += rest.substr(0, length = tag_length(rest));
    } else if (c == '`' && upto("`") > 0) {
      html += escaped_html(rest.substr(0, length = upto("`")));
    } else if (c == '\\' && is_one_of(next, "_*#.+-!<>|~")) {
      html += escaped_html(rest.substr(1, 1));
      length = 2;
    } else if (c == '!' && next == '[' && upto("](") > 0 && upto(")") > upto("](")) {
      length = upto(")");
    } else if (c == '[' && upto("](") > 0 && upto("](") == upto("]") && upto(")") > upto("]") &&
               contains(rest.substr(upto("]"), upto(")") - upto("]")), "/")) {
      html += escaped_html(rest.substr(1, upto("]") - 2));
      length = upto(")");
    } else if (c == '*' && next == '*' && !(is_digit(before) && is_digit(char_at(rest, 2)))) {
      length = 2;
    } else if (c == emphasis && !is_space(before) && !is_alphanumeric(next)) {
      emphasis = 0;
    } else if (is_one_of(c, "*_") && (at == 0 || is_one_of(before, " (")) && is_letter(next) &&
               upto(rest.substr(0, 1)) > 0) {
      emphasis = c;
    } else {
      html += c == '<' && next != '!' ? "&lt;" : rest.substr(0, 1);
    }
    at += length;
  }
  return html;
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(std::string_view markdown) : lines_(split_lines(markdown)) {}

  std::string html() {
    while (next_ < lines_.size()) write_line(lines_[next_++]);
    return std::move(html_);
  }

 private:
  void write_fence(std::string_view opening) {
    const std::string_view info = trim(opening.substr(opening.find_last_of("`~") + 1));
    // Some archives name their samples only so: ```input1
    if (info.starts_with("input") || info.starts_with("output")) {
      html_ += "<h2>Sample " + escaped_html(info) + "</h2>";
    }
    html_ += "<pre>\n";
    while (next_ < lines_.size() && !trim(lines_[next_++]).starts_with(opening.substr(0, 3))) {
      html_ += escaped_html(lines_[next_ - 1]) + '\n';
    }
    html_ += "</pre>";
  }

  void write_quote() {
    std::string text;
    bool is_template = true;
    for (--next_; next_ < lines_.size() && lines_[next_].starts_with('>'); ++next_) {
      const std::string_view line = trim(lines_[next_].substr(1));
      is_template = is_template && !is_prose(line);
      text += inline_html(line) + '\n';
    }
    html_ += is_template ? "<pre>" + text + "</pre>" : "<p>" + text + "</p>";
  }

  void write_table_row(std::string_view row) {
    if (row.find_first_not_of("|-: ") == std::string_view::npos) return;
    std::string cells(row);
    std::ranges::replace(cells, '|', '\t');
    html_ += "<p>" + inline_html(cells) + "</p>";
  }

  void write_line(std::string_view source) {
    const std::string_view line = trim(source);
    const std::size_t hashes = end_of_run(line, 0, [](char c) { return c == '#'; });
    const bool has_words =
        std::ranges::any_of(line, [](char c) { return is_letter(c) || !is_ascii(c); });
    const std::size_t pre_start = line.rfind("<pre"), pre_end = line.rfind("</pre>");
    if (is_in_pre_ || pre_start != std::string_view::npos) {
      html_.append(source) += '\n';
      is_in_pre_ = pre_end == std::string_view::npos ||
                   (pre_start != std::string_view::npos && pre_start > pre_end);
    } else if (line.starts_with("```") || line.starts_with("~~~")) {
      write_fence(line);
    } else if (line.empty() || (line.size() > 2 && line.find_first_not_of("-=") == line.npos)) {
      html_ += "<p></p>";
    } else if (hashes > 0 && has_words && !is_one_of(char_at(line, hashes), ".")) {
      html_ += "<h2>" + inline_html(line.substr(hashes)) + "</h2>";
    } else if (source.starts_with('>')) {
      write_quote();
    } else if (line.starts_with("| ") && line.ends_with('|')) {
      write_table_row(line);
    } else if (const std::size_t bullet = bullet_length(line); bullet > 0 && has_words) {
      html_ += "<p>" + inline_html(line.substr(bullet)) + '\n';
    } else if (line.starts_with("**") && (line.ends_with("**") || line.ends_with("**:"))) {
      html_ += "<p>" + inline_html(line) + "</p>";
    } else {
      html_ += inline_html(source) + '\n';
    }
  }

  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  bool is_in_pre_ = false;
  std::string html_;
};

}  // namespace

Blocks read_markdown(std::string_view markdown) {
  return read_html(MarkdownWriter(markdown).html());
}

}  // namespace refute::document
