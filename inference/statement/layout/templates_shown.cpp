#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "inference/statement/layout/find_templates.h"
#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

using Texts = std::vector<std::string>;

// `query_i` and `case_i` are words, where `op_i` and `RX_i` are variables.
constexpr std::size_t kShortestPartName = 4;
// A query that is longer than this is not written within a sentence.
constexpr std::size_t kLongestInlineKind = 80;
// No statement shows more templates, or lists more kinds of query.
constexpr std::size_t kMostTemplates = 30;
// "Type 1: " may stand before the query that a list item is about.
constexpr std::size_t kLongestLabel = 16;

// Beside its formulas, as in `Round $s$ Two`.
constexpr std::size_t kMostWordsInTemplate = 2;

std::string_view lead_of(std::string_view text) {
  text = trim(text);
  text = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
  if (text.starts_with('`')) text = text.substr(1, text.find('`', 1) - 1);
  return text;
}

bool starts_with_literal(std::string_view text) {
  text = trim(text);
  return !text.empty() && !is_letter(text[0]) && text[0] != '|';
}

// `add x` starts with the word itself.
std::string with_literal_lead(std::string_view text) {
  text = trim(text);
  if (starts_with_literal(text)) return std::string(text);
  const std::string_view lead = lead_of(text);
  return fmt::format("`{}`{}", lead, text.substr(lead.size()));
}

// The stems of the runs that may stand for another template, words before letters.
Texts part_names(std::string_view text) {
  std::optional<Pattern> pattern = split_template(text, false);
  if (!pattern || !fold_runs(*pattern)) return {};
  Texts words;
  Texts letters;
  for (const Node& node : *pattern) {
    if (!node.is_run_of_one_variable()) continue;
    if (node.body[0].text.size() >= kShortestPartName) {
      words.push_back(node.body[0].text);
    } else if (&node == &pattern->back()) {
      letters.push_back(node.body[0].text);
    }
  }
  return words.empty() ? letters : words;
}

// One template may list the kinds, a line each.
Texts as_kinds(const Texts& templates) {
  Texts kinds;
  for (const std::string& text : templates) {
    const std::vector<std::string_view> lines = split_lines(trim(text));
    if (templates.size() == 1 && std::ranges::all_of(lines, starts_with_literal)) {
      kinds.assign(lines.begin(), lines.end());
    } else {
      kinds.push_back(text);
    }
  }
  return kinds;
}

// Finds queries such as `1 x` in sentences.
class InlineKinds {
 public:
  explicit InlineKinds(std::span<const std::string> samples) {
    for (const std::string& sample : samples) {
      for (const std::string_view line : split_lines(sample)) {
        leads_.insert(lead_of(line));
        if (lead_of(line) == line) whole_lines_.insert(line);
      }
    }
  }

  Texts in(const std::vector<Statement::Paragraph>& paragraphs) {
    kinds_.clear();
    for (const Statement::Paragraph& paragraph : paragraphs) {
      if (!paragraph.is_template) {
        search(paragraph.text);
        continue;
      }
      for (const std::string& kind : as_kinds({paragraph.text})) consider(kind, true);
    }
    const auto is_numbered = [](const std::string& kind) { return is_digit(lead_of(kind)[0]); };
    if (std::ranges::count_if(kinds_, is_numbered) > 1)
      std::erase_if(kinds_, std::not_fn(is_numbered));
    return kinds_;
  }

 private:
  void search(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon < text.find_first_of("`$")) {
      // A paste marks nothing.
      if (leads_.contains(lead_of(text.substr(0, colon))) || is_digit(text[0]))
        consider(text.substr(0, colon), true);
    }
    bool is_first = true;
    for (std::size_t start = 0;
         (start = text.find_first_of("`$", start)) != std::string_view::npos;) {
      const bool is_item = is_first && (start == 0 || (colon < start && start <= kLongestLabel));
      const bool is_code = text[start] == '`';
      std::string span;
      // `1` $x$ $y$ is one query.
      while (start < text.size() && (text[start] == '`' || text[start] == '$')) {
        const std::size_t end = std::min(text.find(text[start], start + 1), text.size());
        span.append(text.substr(start + 1, end - start - 1)).append(" ");
        start = std::min(text.find_first_not_of(' ', end + 1), text.size());
      }
      const bool is_heading = text.substr(start).starts_with(':');
      if (is_code || is_heading || split_tokens(span).size() > 1)
        consider(span, is_item && (is_code || is_heading));
      is_first = false;
    }
  }

  // A query that no sample has is believed only where it heads an item of a list.
  void consider(std::string_view text, bool heads_item) {
    text = trim(text);
    const std::string_view lead = lead_of(text);
    if (lead.empty() || text.size() > kLongestInlineKind || kinds_.size() == kMostTemplates) return;
    if (!heads_item && !(lead == text ? whole_lines_ : leads_).contains(lead)) return;
    const std::string_view values = text.substr(std::min(text.find_first_of(" \n"), text.size()));
    const std::optional<Pattern> items = split_template(values, false);
    if (!items || std::ranges::count(*items, Node::Type::literal, &Node::type) > 0) return;
    const std::string kind = fmt::format("`{}`{}", lead, values);
    const auto known = std::ranges::find(kinds_, lead, lead_of);
    if (known == kinds_.end()) {
      kinds_.push_back(kind);
    } else if (split_tokens(*known).size() == 1 && !whole_lines_.contains(lead)) {
      *known = kind;
    }
  }

  std::set<std::string_view> leads_;        // the first tokens of the samples' lines
  std::set<std::string_view> whole_lines_;  // those that are a line of their own
  Texts kinds_;
};

// A scraper may leave of a template only its formulas, side by side: `$N$$A_1$...$A_N$`.
std::optional<std::string> as_template(const Statement::Paragraph& paragraph) {
  if (paragraph.is_template) return paragraph.text;
  std::string text;
  std::string outside;
  char mark = '\0';
  for (const char c : paragraph.text) {
    if (c == mark || (mark == '\0' && (c == '$' || c == '`'))) {
      mark = mark == '\0' ? c : '\0';
      if (mark != '\0' && (text.ends_with('$') || text.ends_with('`'))) text += ' ';
      outside += ' ';
    } else if (mark == '\0' && c != '.' && c != ':') {
      outside += c;
    }
    if (c == '_' && text.ends_with("$ $")) text.resize(text.size() - 3);  // $query$$_1$
    text += c;
  }
  const bool is_sentence = split_tokens(outside).size() > kMostWordsInTemplate ||
                           text.find_first_of("<=>") != std::string::npos ||
                           (!trim(outside).empty() && (text.ends_with('.') || text.ends_with(':')));
  const bool is_marked = text.find('$') != std::string::npos || std::ranges::all_of(text, is_digit);
  if (is_sentence || !is_marked || !split_template(text, false)) return std::nullopt;
  return text;
}

class Combiner {
 public:
  Combiner(const Statement& statement, std::span<const std::string> samples)
      : statement_(statement), samples_(samples) {}

  std::vector<InputTemplate> combine(const Texts& shown) && {
    const Texts later(shown.begin() + 1, shown.end());
    add_with_parts({shown[0]}, shown[0], later);
    if (!later.empty()) {
      const std::string_view count = trim(shown[0]);
      if (count == lead_of(count)) {
        const std::string tests = fmt::format("{0}\ncase_1\n:\ncase_{{{0}}}", count);
        add_with_parts({tests}, tests, later);
      }
      if (std::ranges::all_of(shown, starts_with_literal)) add_kinds({"input"}, "input", shown);
      std::string joined = shown[0];
      for (auto next = later.begin(); next != later.end() && !starts_with_literal(*next); ++next) {
        joined += '\n' + *next;
        add_with_parts({joined}, joined, {next + 1, later.end()});
        if (next + 1 == later.end()) found_.push_back({joined});
      }
    }
    found_.push_back({shown[0]});
    return std::move(found_);
  }

 private:
  void add_kinds(const InputTemplate& outer, const std::string& name, const Texts& kinds) {
    if (kinds.empty()) return;
    for (const bool has_leads : {true, false}) {
      InputTemplate whole = outer;
      for (const std::string& kind : kinds)
        whole.parts.push_back({name, has_leads ? with_literal_lead(kind) : kind});
      found_.push_back(std::move(whole));
      if (std::ranges::all_of(kinds, starts_with_literal)) break;
    }
  }

  // `text` is the template that was last added to `outer`; the later ones say what it repeats.
  void add_with_parts(const InputTemplate& outer, const std::string& text, const Texts& later) {
    const Texts names = part_names(text);
    if (names.empty() || outer.parts.size() > 1) return;
    if (names.size() > 1 && names.size() == later.size()) {
      InputTemplate whole = outer;
      for (std::size_t i = 0; i < names.size(); ++i) whole.parts.push_back({names[i], later[i]});
      found_.push_back(std::move(whole));
    }
    const std::string& name = names.back();
    if (!later.empty() && !starts_with_literal(later[0])) {
      InputTemplate whole = outer;
      whole.parts.push_back({name, later[0]});
      add_with_parts(whole, later[0], {later.begin() + 1, later.end()});
      if (later.size() == 1) found_.push_back(std::move(whole));
    }
    add_kinds(outer, name, as_kinds(later));
    if (name.size() < kShortestPartName) return;
    InlineKinds kinds(samples_);
    for (const auto* section : {&statement_.input, &statement_.story})
      add_kinds(outer, name, kinds.in(*section));
  }

  const Statement& statement_;
  std::span<const std::string> samples_;
  std::vector<InputTemplate> found_;
};

}  // namespace

std::vector<InputTemplate> templates_shown(const Statement& statement,
                                           std::span<const std::string> samples) {
  Texts shown;
  for (const Statement::Paragraph& paragraph : statement.input) {
    std::optional<std::string> text = as_template(paragraph);
    if (!text || shown.size() == kMostTemplates) continue;
    std::erase(*text, '$');
    shown.push_back(std::move(*text));
  }
  if (shown.empty()) return {};
  return Combiner(statement, samples).combine(shown);
}

}  // namespace refute::inference::templates
