#include "inference/statement/statement.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/header.h"
#include "inference/statement/document/sections.h"
#include "support/encoding.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute {
namespace document {
namespace {

enum class Form { html, markdown, latex, paste };

Form form_of(std::string_view text) {
  const std::string start = lowercase(trim(text).substr(0, 2000));
  if (start.starts_with('<') && (contains(start, "<html") || contains(start, "<!doctype"))) {
    return Form::html;
  }
  for (const std::string_view line : split_lines(text)) {
    const bool is_heading =
        (line.starts_with('#') || line.starts_with("**")) && role_of_heading(line).has_value();
    if (is_heading || line.starts_with("```")) return Form::markdown;
  }
  const auto has_any = [&](std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return contains(text, mark); });
  };
  if (has_any({"</p>", "</div>", "</pre>", "</h2>", "</h3>", "</P>", "</PRE>"})) return Form::html;
  if (has_any({"\\section", "\\subsection", "\\problemname", "\\InputFile"})) return Form::latex;
  return Form::paste;
}

Blocks blocks_of(std::string_view text, Form form) {
  if (form == Form::html) return read_html(text);
  if (form == Form::markdown) return read_markdown(text);
  if (form == Form::latex) return read_latex(text);
  Blocks lines;
  for (const std::string_view line : split_lines(text)) {
    lines.push_back(block_of(Block::Kind::paragraph, line));
  }
  return lines;
}

void add_paragraphs(std::span<const Block> blocks, std::vector<Statement::Paragraph>& paragraphs) {
  for (const Block& block : blocks) {
    const bool is_template = block.kind == Block::Kind::preformatted;
    std::string text = is_template ? plain_template(block.text) : plain_sentence(block.text);
    if (!text.empty()) paragraphs.push_back({std::move(text), is_template});
  }
}

std::string sample_text(const Block& block) {
  const std::string_view text = block.literal;
  return clean_text(text.substr(std::min(text.find_first_not_of('\n'), text.size())));
}

// Inputs and outputs may alternate, or all the outputs may follow all the inputs.
void add_samples(const std::vector<Section>& sections, Statement& statement) {
  std::size_t answered = 0;
  for (const Section& section : sections) {
    std::span<const Block> blocks = section.blocks;
    const auto take_data = [&] {
      // A sentence may introduce the data.
      auto data = std::ranges::find(blocks, Block::Kind::preformatted, &Block::kind);
      if (data == blocks.end()) data = blocks.begin();
      if (data == blocks.end()) return std::string();
      blocks = {data + 1, blocks.end()};
      return sample_text(*data);
    };
    if (section.role == Role::sample_input) {
      statement.samples.push_back({take_data(), ""});
    } else if (section.role == Role::sample_output && answered < statement.samples.size()) {
      statement.samples[answered++].answer = take_data();
    } else if (section.role == Role::sample_pair) {
      while (std::ranges::count(blocks.first(std::min<std::size_t>(2, blocks.size())),
                                Block::Kind::preformatted, &Block::kind) == 2) {
        statement.samples.push_back({take_data(), take_data()});
        answered = statement.samples.size();
      }
    } else if (section.role != Role::remarks && section.role != Role::examples) {
      continue;
    }
    add_paragraphs(blocks, statement.remarks);
  }
  std::erase_if(statement.samples, [](const Sample& sample) { return trim(sample.input).empty(); });
}

void add_text(const std::vector<Section>& sections, Statement& statement) {
  for (const Section& section : sections) {
    if (section.role == Role::story && statement.input.empty()) statement.story.clear();
    if (section.role == Role::interaction) statement.labels.push_back(section.heading);
    if (section.role == Role::preamble || section.role == Role::story) {
      add_paragraphs(section.blocks, statement.story);
    } else if (section.role == Role::input) {
      add_paragraphs(section.blocks, statement.input);
    } else if (section.role == Role::constraints) {
      add_paragraphs(section.blocks, statement.constraints);
    } else if (section.role == Role::output || section.role == Role::interaction) {
      add_paragraphs(section.blocks, statement.output);
    }
  }
  // Some archives repeat the other sections in the story.
  std::set<std::string_view> elsewhere;
  for (const auto* part : {&statement.input, &statement.output}) {
    for (const Statement::Paragraph& paragraph : *part) elsewhere.insert(paragraph.text);
  }
  while (!statement.story.empty() && elsewhere.contains(statement.story.back().text)) {
    statement.story.pop_back();
  }
}

}  // namespace
}  // namespace document

Statement read_statement(std::string_view bytes) {
  using namespace document;
  const std::string text = visible_text(decode_source(bytes).text);
  const Form form = form_of(text);
  Blocks blocks = blocks_of(text, form);
  Statement statement;
  take_header(blocks, statement);
  std::vector<Section> sections = split_sections(std::move(blocks));
  add_text(sections, statement);
  add_samples(sections, statement);
  return statement;
}

}  // namespace refute
