#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refute {

// Clean text, as a judge would send it. `answer` may be empty.
struct Sample {
  std::string input;
  std::string answer;
};

// A problem statement without its markup. Formulas are plain text, the same whatever the source:
//   1 <= a_i <= 2 * 10^5   A_{i,j} != 0   |S|   N(N-1)/2   sum_{i=1}^{N} a_i   a_1, a_2, ..., a_n
// In sentences a formula or variable stands between $ signs where the source marked it (a paste
// marks nothing), and code such as `.` or `Yes` between backticks.
struct Statement {
  // One paragraph or list item. Where the Input section shows a template, as AtCoder's does, the
  // template is a paragraph of its own, with its line breaks and without $ signs.
  struct Paragraph {
    std::string text;
    bool is_template = false;
  };

  std::string title;
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;
  // In order, without subtasks' bounds, notes or the explanations of samples.
  std::vector<Paragraph> story, input, constraints, output;
  std::vector<Paragraph> remarks;  // those notes and explanations
  std::vector<Sample> samples;
  std::vector<std::string> notes;  // what was assumed, such as an exponent lost in pasting
  // What the judge says of the problem outside its text, such as BOJ's "스페셜 저지", and the
  // heading of a section on interaction.
  std::vector<std::string> labels;
};

// A page saved with its scripts and pictures takes a few megabytes.
constexpr std::size_t kMaxStatementBytes = std::size_t{16} << 20;

// From a saved page, pasted text, Markdown or LaTeX. Throws UsageError with one clear sentence.
Statement read_statement(std::string_view bytes);

}  // namespace refute
