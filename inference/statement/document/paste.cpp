#include "inference/statement/document/paste.h"

#include <algorithm>
#include <span>

#include "inference/statement/document/broken_lines.h"
#include "inference/statement/document/characters.h"
#include "inference/statement/document/lines.h"
#include "inference/statement/document/repeated_formulas.h"
#include "inference/statement/document/sentence.h"
#include "support/text.h"

namespace refute::document {
namespace {

// Explanations are looked for in no more of a sample's lines, which may be many.
constexpr std::size_t kMostExplainedLines = 5000;

using LineBlocks = std::span<const Block>;

bool is_blank(const Block& line) { return trim(line.text).empty(); }

LineBlocks without_blank_ends(LineBlocks lines) {
  while (!lines.empty() && is_blank(lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && is_blank(lines.back())) lines = lines.first(lines.size() - 1);
  return lines;
}

Block data_block(LineBlocks lines) {
  std::string text;
  for (const Block& line : without_blank_ends(lines)) text += visible_text(line.text) + '\n';
  return block_of(Block::Kind::preformatted, text);
}

PastedLines numbered_lines(LineBlocks blocks) {
  PastedLines lines;
  for (const Block& block : blocks) lines.push_back({with_plain_letters(block.text), lines.size()});
  return lines;
}

bool could_be_template(std::string_view line) {
  const bool ends_sentence = (line.ends_with('.') && !line.ends_with("..")) ||
                             (line.ends_with(':') && line.size() > 1) || line.ends_with("。");
  return !is_prose(line) && !ends_sentence && !contains(line, "≤") && !contains(line, "<") &&
         !contains(line, "\\le") && !contains(line, "≦");
}

// Formulas that touch are copied as lines, but C_{1,1} C_{1,2} ... C_{1,W} are one row.
void append_template_line(std::string& lines, std::string_view line) {
  const std::size_t comma = line.find(',');
  const std::string_view row = line.substr(0, comma + 1);
  std::size_t start = lines.rfind('\n') + 1;
  const bool follows_dots = start > 1 && contains("... … ⋯", std::string_view(lines).substr(start));
  const std::size_t dots = start;
  if (follows_dots) start = lines.rfind('\n', start - 2) + 1;
  const bool is_same_row = contains(row, "_{") && !contains(line, " ") &&
                           lines.compare(start, row.size(), row) == 0 &&
                           lines.find(' ', start) == std::string::npos;
  if (is_same_row && follows_dots) lines.erase(dots - 1, 1);
  lines.append(is_same_row ? "" : "\n").append(line);
}

class PasteAssembler {
 public:
  explicit PasteAssembler(const std::vector<Section>& sections) {
    for (const Section& section : sections) {
      if (is_sample_role(section.role)) continue;
      PastedLines lines = with_scripts_joined(numbered_lines(section.blocks));
      for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string& text = lines[i].text;
        repeats_formulas_ = repeats_formulas_ || has_repeated_relation(text);
        has_lone_relations_ |= text == "≤";
        if (section.role != Role::remarks) description_ += text + '\n';
        const bool is_cut =
            text.size() > 2 && text.ends_with(' ') && is_lower(text[text.size() - 2]);
        if (is_cut && i + 1 < lines.size() && !lines[i + 1].text.empty()) ++cut_sentences_;
      }
      has_symbol_lines_ |= remove_symbol_lines(lines) > 0;
      if (section.role != Role::output) continue;
      for (const PastedLine& line : lines) {
        has_long_output_ |= Sentence(line.text).says("several lines");
      }
    }
  }

  void assemble(Section& section, std::vector<std::string>& notes) {
    const Blocks source = std::move(section.blocks);
    LineBlocks lines = without_blank_ends(source);
    section.blocks.clear();
    if (section.role == Role::sample_input) {
      section.blocks = {data_block(lines)};
      last_input_ = section.blocks[0].text;
      return;
    }
    if (section.role == Role::sample_output) {
      const std::size_t size = answer_size(lines);
      section.blocks = {data_block(lines.first(size))};
      lines = lines.subspan(size);
    } else if (section.role == Role::sample_pair) {
      lines = split_pair(lines, section, notes);
    }
    // The last line may be the rest of a formula, which is one space.
    if (!lines.empty()) lines = {lines.data(), source.data() + source.size()};
    add_paragraphs(lines, section);
  }

 private:
  PastedLines paragraphs_of(LineBlocks blocks) const {
    PastedLines lines = numbered_lines(blocks);
    if (has_lone_relations_ && !has_symbol_lines_) return with_symbols_joined(lines);
    lines = with_scripts_joined(lines);
    if (has_symbol_lines_) remove_symbol_lines(lines);
    lines = with_pieces_joined(lines, has_symbol_lines_ || cut_sentences_ > 1);
    for (PastedLine& line : lines) {
      if (repeats_formulas_) line.text = with_single_formulas(line.text);
    }
    return lines;
  }

  void add_paragraphs(LineBlocks lines, Section& section) const {
    bool is_in_template = false;
    for (const PastedLine& line : paragraphs_of(lines)) {
      std::string_view text = trim(line.text);
      if (text.empty()) continue;
      const bool is_template = section.role == Role::input && could_be_template(text);
      if (is_template && is_in_template) {
        append_template_line(section.blocks.back().text, text);
        continue;
      }
      if (!is_template) text.remove_prefix(bullet_length(text));
      section.blocks.push_back(
          block_of(is_template ? Block::Kind::preformatted : Block::Kind::paragraph, text));
      is_in_template = is_template;
    }
  }

  bool is_explanation(std::string_view line, std::string_view first_line) const {
    const std::vector<std::string_view> words = split_tokens(line);
    if (words.empty()) return false;
    const auto is_word = [](std::string_view word) {
      return word.size() > 1 && is_letter(word[0]) && is_lower(word[1]);
    };
    const bool ends_sentence = is_one_of(line.back(), ".:,") &&
                               !first_line.ends_with(line.back()) &&
                               line.find_first_of(" =<>") != std::string_view::npos &&
                               std::ranges::any_of(line, is_alphanumeric);
    if (contains(line, "_{") || contains(line, "^{")) return !contains(first_line, "{");
    const std::vector<std::string_view> first_words = split_tokens(first_line);
    if (!ends_sentence && first_words.size() > 1 && is_word(first_words[0])) return false;
    if (!is_prose(line) && !ends_sentence && std::ranges::count_if(words, is_word) < 2)
      return false;
    // The output may be words too: those of its first line, of the input or of the statement.
    if (contains(description_, line) || first_line.starts_with(words[0])) return false;
    return ends_sentence || !contains(last_input_, words[0]);
  }

  // How many of the lines precede the explanation.
  std::size_t answer_size(LineBlocks lines) const {
    if (lines.size() < 2 || lines.size() > kMostExplainedLines) return lines.size();
    const std::string_view first = trim(lines[0].text);
    if (is_prose(first)) {
      return static_cast<std::size_t>(std::ranges::find_if(lines, is_blank) - lines.begin());
    }
    // A line of numbers is no piece of a sentence, even if it ends with a space.
    Blocks rest(lines.begin() + 1, lines.end());
    for (Block& line : rest) {
      const bool is_numbers = line.text.find_first_not_of("0123456789 -") == std::string::npos;
      if (is_numbers && split_tokens(line.text).size() > 1)
        line.text = std::string(trim(line.text));
    }
    for (const PastedLine& paragraph : paragraphs_of(rest)) {
      if (is_explanation(trim(paragraph.text), first)) return paragraph.origin + 1;
    }
    return lines.size();
  }

  // Gives the lines after the sample.
  LineBlocks split_pair(LineBlocks lines, Section& section, std::vector<std::string>& notes) {
    const auto has_tab = [](const Block& line) { return contains(line.text, "\t"); };
    if (lines.empty()) return lines;
    if (has_tab(lines[0]) && (lines.size() == 1 || has_tab(lines[1]))) {  // in two columns
      std::string input, answer;
      for (; !lines.empty() && !is_blank(lines[0]); lines = lines.subspan(1)) {
        const std::string text = visible_text(lines[0].text);
        const std::size_t tab = std::min(text.find('\t'), text.size());
        input += text.substr(0, tab) + '\n';
        answer.append(trim(text.substr(tab))) += '\n';
      }
      section.blocks = {block_of(Block::Kind::preformatted, input),
                        block_of(Block::Kind::preformatted, answer)};
      return lines;
    }
    const std::size_t size = answer_size(lines);
    const LineBlocks both = without_blank_ends(lines.first(size));
    auto cut = std::ranges::find_if(both, has_tab);
    if (cut == both.end()) cut = std::ranges::find_if(both, is_blank);
    Blocks input(both.begin(), cut), answer(cut, both.end());
    if (!answer.empty() && has_tab(answer[0])) {
      std::string& text = answer[0].text;
      input.push_back(block_of(Block::Kind::paragraph, text.substr(0, text.find('\t'))));
      text.erase(0, text.find('\t') + 1);
    } else if (answer.empty() && (input.size() == 2 || (input.size() > 2 && !has_long_output_))) {
      answer = {input.back()};
      input.pop_back();
      if (input.size() > 1)
        notes.push_back("took the last line of \"" + section.heading + "\" for the output");
    } else if (answer.empty()) {
      notes.push_back("left out \"" + section.heading +
                      "\": put an empty line between its input and its output");
      return lines.subspan(size);
    }
    section.blocks = {data_block(input), data_block(answer)};
    return lines.subspan(size);
  }

  bool has_symbol_lines_ = false;  // before the glyphs of each formula
  bool has_lone_relations_ = false;
  bool repeats_formulas_ = false;
  bool has_long_output_ = false;
  int cut_sentences_ = 0;  // lines that end after a word and a space, as before KaTeX's formulas
  std::string description_;
  std::string last_input_;
};

}  // namespace

Blocks read_pasted_lines(std::string_view text) {
  Blocks lines;
  for (std::string_view line : split_lines(text)) {
    std::string visible;
    for (std::size_t at = 0; (at = line.find(kZeroWidthSpace)) != std::string_view::npos;) {
      visible.append(visible_text(line.substr(0, at))).append(kZeroWidthSpace);
      line.remove_prefix(at + kZeroWidthSpace.size());
    }
    lines.push_back(block_of(Block::Kind::paragraph, visible + visible_text(line)));
  }
  return lines;
}

void assemble_pasted_lines(std::vector<Section>& sections, std::vector<std::string>& notes) {
  PasteAssembler assembler(sections);
  for (Section& section : sections) assembler.assemble(section, notes);
}

}  // namespace refute::document
