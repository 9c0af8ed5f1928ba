// The LaTeX of Kattis and Polygon packages. Commands within a sentence are left to plain_sentence.
#include <algorithm>

#include "inference/statement/document/block.h"
#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/headings.h"
#include "support/text.h"

namespace refute::document {
namespace {

class LatexReader {
 public:
  explicit LatexReader(std::string_view latex) : rest_(latex) {
    const std::size_t body = latex.find("\\begin{document}");
    if (body != std::string_view::npos && !contains(latex.substr(0, body), "\\problemname")) {
      rest_.remove_prefix(body);
    }
  }

  Blocks blocks() {
    while (!rest_.empty()) step();
    end_paragraph();
    return std::move(blocks_);
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_until(std::string_view end) {
    const std::string_view taken = take(rest_.find(end));
    take(end.size());
    return taken;
  }

  std::string_view take_argument() {
    const std::size_t start = end_of_run(rest_, 0, [](char c) { return is_one_of(c, " \n%"); });
    if (char_at(rest_, start) != '{') return {};
    take(start + 1);
    std::size_t end = 0;
    for (int depth = 1; end < rest_.size(); ++end) {
      if (rest_[end] == '\\') {
        ++end;
      } else if ((depth += rest_[end] == '{' ? 1 : rest_[end] == '}' ? -1 : 0) == 0) {
        break;
      }
    }
    const std::string_view argument = take(end);
    take(1);
    return argument;
  }

  void skip_options() {
    if (rest_.starts_with('[')) take_until("]");
  }

  void end_paragraph() {
    if (!trim(paragraph_).empty()) blocks_.push_back(block_of(Block::Kind::paragraph, paragraph_));
    paragraph_.clear();
  }

  void add(Block::Kind kind, std::string_view text) {
    end_paragraph();
    blocks_.push_back(block_of(kind, text));
  }

  // Polygon's \exmp{INPUT}{ANSWER}.
  void read_example() {
    for (const char* heading : {"Sample Input", "Sample Output"}) {
      std::string_view data = take_argument();
      take_prefix(data, "%");
      add(Block::Kind::heading, heading);
      add(Block::Kind::preformatted, data);
    }
  }

  void read_environment() {
    const std::string name(take_argument());
    end_paragraph();
    skip_options();
    if (name == "problem") {  // the title, two files, the time and the memory
      add(Block::Kind::title, take_argument());
      take_argument();
      take_argument();
      add(Block::Kind::paragraph, "Time limit: " + std::string(take_argument()));
      add(Block::Kind::paragraph, "Memory limit: " + std::string(take_argument()));
    } else if (name == "verbatim" || name == "lstlisting") {
      add(Block::Kind::preformatted, take_until("\\end{" + name + '}'));
    } else if (name == "figure" || name == "wrapfigure" || name == "tikzpicture" ||
               name == "comment") {
      take_until("\\end{" + name + '}');
    } else if (name.starts_with("equation") || name.starts_with("align")) {
      paragraph_ = "\\(" + std::string(take_until("\\end{" + name + '}')) + "\\)";
    } else if (name == "tabular") {
      take_argument();
    }
  }

  void read_command() {
    const std::string_view name = take(std::max<std::size_t>(2, end_of_run(rest_, 1, is_letter)));
    if (name == "\\begin") {
      read_environment();
    } else if (name == "\\end" || name == "\\item" || name == "\\\\") {
      if (name == "\\end") take_argument();
      end_paragraph();
    } else if (name.ends_with("section") || name == "\\paragraph") {
      take_prefix(rest_, "*");
      add(Block::Kind::heading, take_argument());
    } else if (name == "\\problemname" || name == "\\title") {
      add(Block::Kind::title, take_argument());
    } else if (name == "\\InputFile" || name == "\\OutputFile") {
      add(Block::Kind::heading, name == "\\InputFile" ? "Input" : "Output");
    } else if (is_upper(char_at(name, 1)) && role_of_heading(name)) {  // \Examples, \Note, \Scoring
      add(Block::Kind::heading, name.substr(1));
    } else if (name == "\\exmp") {
      read_example();
    } else if (name == "\\illustration" || name == "\\exmpfile" || name == "\\includegraphics") {
      skip_options();
      while (rest_.starts_with('{')) take_argument();
    } else if (name == "\\verb" && !rest_.empty() && is_ascii(rest_[0])) {
      const std::string_view delimiter = take(1);
      paragraph_ += '`' + std::string(take_until(delimiter)) + '`';
    } else {
      paragraph_ += name;
    }
  }

  void step() {
    if (const std::size_t formula = formula_length(rest_)) {
      paragraph_ += take(formula);
    } else if (rest_[0] == '\\') {
      read_command();
    } else if (rest_[0] == '%') {
      take_until("\n");
    } else if (take_prefix(rest_, "``") || take_prefix(rest_, "''")) {
      paragraph_ += '"';
    } else if (take_prefix(rest_, "---")) {
      paragraph_ += "—";
    } else if (take_prefix(rest_, "\n")) {
      paragraph_ += ' ';
      take(end_of_run(rest_, 0, [](char c) { return c == ' ' || c == '\t'; }));
      if (rest_.starts_with('\n')) end_paragraph();
    } else {
      const char c = take(1)[0];
      paragraph_ += c == '~' || c == '&' ? ' ' : c == '`' ? '\'' : c;
    }
  }

  std::string_view rest_;
  std::string paragraph_;
  Blocks blocks_;
};

}  // namespace

Blocks read_latex(std::string_view latex) { return LatexReader(latex).blocks(); }

}  // namespace refute::document
