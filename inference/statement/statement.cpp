#include "inference/statement/statement.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/header.h"
#include "inference/statement/document/lost_scripts.h"
#include "inference/statement/document/paste.h"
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

// No statement shows a sample of so many lines.
constexpr std::ptrdiff_t kMostLines = 500'000;
// Only a page carries scripts and pictures.
constexpr std::size_t kMostPlainBytes = std::size_t{1} << 20;
// Ten times the longest statement.
constexpr std::size_t kMostTextBytes = std::size_t{256} << 10;

[[noreturn]] void refuse_file(std::string_view kind) {
  throw UsageError(fmt::format(
      "the statement is {}; paste its text into a file, or save its page as HTML", kind));
}

[[noreturn]] void refuse_size(std::string_view limit) {
  throw UsageError(fmt::format("the statement has more than {}; give one problem alone", limit));
}

std::string text_of(std::string_view bytes) {
  if (bytes.size() > kMaxStatementBytes)
    refuse_size(fmt::format("{} MB", kMaxStatementBytes >> 20));
  if (bytes.starts_with("%PDF")) refuse_file("a PDF");
  for (const std::string_view start : {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "RIFF"}) {
    if (bytes.starts_with(start)) refuse_file("an image");
  }
  if (bytes.starts_with("{\\rtf")) refuse_file("rich text");
  if (contains(bytes.substr(0, 1000), "multipart/related")) refuse_file("a web archive");
  std::string text = decode_source(bytes).text;
  if (contains(text, std::string_view("\0\0", 2))) refuse_file("not a text file");
  if (trim(text).empty()) throw UsageError("the statement is empty");
  if (std::ranges::count(text, '\n') > kMostLines) refuse_size(fmt::format("{} lines", kMostLines));
  return text;
}

Blocks blocks_of(std::string_view text, Form form) {
  if (form != Form::html && text.size() > kMostPlainBytes) {
    refuse_size(fmt::format("{} MB and is no saved page", kMostPlainBytes >> 20));
  }
  if (form == Form::paste) return read_pasted_lines(text);
  const std::string visible = visible_text(text);
  if (form == Form::html) return read_html(visible);
  return form == Form::markdown ? read_markdown(visible) : read_latex(visible);
}

void check_length(const std::vector<Section>& sections, Form form) {
  std::size_t bytes = 0;
  for (const Section& section : sections) {
    for (const Block& block : section.blocks) {
      const bool may_be_data = form == Form::paste || block.kind == Block::Kind::preformatted;
      if (!is_sample_role(section.role) || !may_be_data) bytes += trim(block.text).size() + 1;
    }
  }
  if (bytes > kMostTextBytes) refuse_size(fmt::format("{} KB of text", kMostTextBytes >> 10));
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
    } else if (section.role == Role::sample_pair ||
               (section.role == Role::examples &&
                std::ranges::count(blocks, Block::Kind::preformatted, &Block::kind) == 2)) {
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
  const std::string text = text_of(bytes);
  const Form form = form_of(text);
  Blocks blocks = blocks_of(text, form);
  Statement statement;
  take_header(blocks, statement);
  std::vector<Section> sections = split_sections(std::move(blocks));
  check_length(sections, form);
  if (form == Form::paste) assemble_pasted_lines(sections, statement.notes);
  add_text(sections, statement);
  add_samples(sections, statement);
  if (statement.input.empty() && statement.constraints.empty() && statement.output.empty() &&
      statement.samples.empty()) {
    throw UsageError(
        "the statement holds no problem: it has no Input or Output section and no sample");
  }
  if (form == Form::paste ||
      (form == Form::markdown && !contains(text, "$") && !contains(text, "</p>"))) {
    restore_exponents(statement);
  }
  restore_subscripts(statement);
  return statement;
}

}  // namespace refute
