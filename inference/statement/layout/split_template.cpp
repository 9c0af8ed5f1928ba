#include <algorithm>
#include <set>
#include <utility>

#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

// A 9 by 9 grid that is written out in full stays well below this, and folding is quick up to it.
constexpr std::size_t kMostItems = 300;
constexpr std::string_view kEllipses[] = {"..", "…", "⋯", "⋮", "⋱", "︙", "：", "‥", "・", "·"};

bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

std::vector<std::string> split_at_commas(std::string_view text) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char c : text) {
    depth += static_cast<int>(c == '{' || c == '(') - static_cast<int>(c == '}' || c == ')');
    if (c == ',' && depth == 0) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

class TemplateSplitter {
 public:
  TemplateSplitter(std::string_view text, bool commas_are_literal)
      : rest_(text), commas_are_literal_(commas_are_literal) {}

  std::optional<Pattern> split() && {
    while (!rest_.empty()) {
      start_ = rest_.data();
      if (!take_item() || items_.size() > kMostItems) return std::nullopt;
    }
    return std::move(items_);
  }

 private:
  char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::size_t length_of(bool (*belongs)(char), std::size_t from = 0) const {
    while (belongs(peek(from))) ++from;
    return from;
  }

  void add(Node::Type type, std::string_view text, std::vector<std::string> subscripts = {}) {
    items_.push_back(
        {.type = type,
         .text = std::string(text),
         .subscripts = std::move(subscripts),
         .words = std::string(type == Node::Type::variable ? std::string_view(start_, rest_.data())
                                                           : text),
         .before = {std::exchange(gap_, Gap::none)}});
  }

  bool take_item() {
    const char c = peek();
    if (is_space(c) || c == '$' || (c == ',' && !commas_are_literal_)) {
      if (c != '$') gap_ = std::max(gap_, c == '\n' ? Gap::line : Gap::space);
      take(1);
    } else if (c == '`') {
      take(1);
      for (const std::string_view token : split_tokens(take(rest_.find('`')))) {
        if (token.data() > start_ + 1) gap_ = std::max(gap_, Gap::space);
        if (!is_plain_text(token)) return false;
        add(Node::Type::literal, token);
      }
      take(1);
    } else if (take_dots()) {
      return true;
    } else if (is_letter(c) || (c == '|' && is_letter(peek(1)))) {
      take_variable();
    } else if (is_digit(c) || (c == '-' && is_digit(peek(1)) && gap_ != Gap::none)) {
      add(Node::Type::literal, take(length_of(is_digit, 1)));
    } else if (is_printable_ascii(c) && c != '\\' && c != '_') {
      add(Node::Type::literal, take(1));
    } else {
      return false;
    }
    return true;
  }

  // A lone colon or point keeps its text, since it is a literal unless it folds.
  bool take_dots() {
    const auto* ellipsis =
        std::ranges::find_if(kEllipses, [&](std::string_view e) { return rest_.starts_with(e); });
    const bool is_lone = ellipsis == std::end(kEllipses);
    if (is_lone && peek() != ':' && peek() != '.') return false;
    const std::string_view text = take(is_lone ? 1 : ellipsis->size());
    if (!items_.empty() && items_.back().is(Node::Type::dots)) {
      items_.back().text.clear();
      items_.back().before.written =
          std::max(items_.back().before.written, std::exchange(gap_, Gap::none));
    } else {
      add(Node::Type::dots, is_lone ? text : "");
    }
    return true;
  }

  // What follows a `_` or `^`.
  std::string_view take_script() {
    if (peek() == '{') {
      std::size_t end = 1;
      for (int depth = 1; end < rest_.size(); ++end) {
        depth += static_cast<int>(rest_[end] == '{') - static_cast<int>(rest_[end] == '}');
        if (depth == 0) break;
      }
      return take(end + 1).substr(1, end - 1);
    }
    if (peek() == '?') return take(1);
    std::size_t length = length_of(is_digit(peek()) ? is_digit : is_letter);
    if (length > 1 && peek(length) == '_' && !is_digit(peek())) --length;  // x_Ny_N
    const bool has_offset =
        (peek(length) == '-' || peek(length) == '+') && is_digit(peek(length + 1));
    return take(has_offset ? length_of(is_digit, length + 1) : length);
  }

  void take_variable() {
    const std::size_t bar = peek() == '|' ? 1 : 0;
    std::size_t length = length_of(is_alphanumeric, bar);
    if (bar > 0 && peek(length) == '|') ++length;
    std::string stem(take(length));
    std::vector<std::string> subscripts;
    while (peek() == '_' || peek() == '^' || peek() == '\'' || peek() == '[') {
      const char mark = take(1)[0];
      if (mark == '[') {
        subscripts.emplace_back(take(rest_.find(']')));
        take(1);
      } else if (mark == '_') {
        for (std::string& part : split_at_commas(take_script()))
          subscripts.push_back(std::move(part));
      } else {
        stem += mark;
        if (mark == '^') stem += take_script();
      }
    }
    add(Node::Type::variable, stem, std::move(subscripts));
  }

  std::string_view rest_;
  bool commas_are_literal_;
  const char* start_ = nullptr;  // of the item being read
  Gap gap_ = Gap::line;
  Pattern items_;
};

// Pasting flattens `A_1 ... A_{N-1}` to `A1 ... AN-1`, or to `A 1 ... A N-1`.
std::string with_subscripts_restored(std::string_view text) {
  const std::vector<std::string_view> tokens = split_tokens(text);
  std::set<std::string_view> flattened;
  std::set<std::string_view> apart;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::size_t letters = std::ranges::find_if_not(tokens[i], is_letter) - tokens[i].begin();
    if (letters == 0) continue;
    if (letters < tokens[i].size()) {
      if (is_digit(tokens[i][letters])) flattened.insert(tokens[i].substr(0, letters));
    } else if (i + 1 < tokens.size() && is_digit(tokens[i + 1][0])) {
      apart.insert(tokens[i]);
    }
  }
  std::string result;
  const char* end = text.data();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    result.append(end, tokens[i].data());
    std::string_view stem = tokens[i];
    std::string_view subscript;
    if (apart.contains(stem) && i + 1 < tokens.size()) {
      subscript = tokens[++i];
    } else if (tokens.size() <= kMostItems) {
      for (const std::string_view known : flattened) {
        if (!tokens[i].starts_with(known)) continue;
        stem = known;
        subscript = tokens[i].substr(known.size());
      }
    }
    result += stem;
    if (!subscript.empty()) result.append("_{").append(subscript).append("}");
    end = tokens[i].data() + tokens[i].size();
  }
  return result;
}

// `a_{11} ... a_{HW}` has two subscripts where `A_1 ... A_{2N}` has one, and it starts so.
void part_subscripts(Pattern& items) {
  std::set<std::string> met;
  std::set<std::string> doubled;
  for (Node& item : items) {
    if (item.subscripts.size() != 1) continue;
    const std::string script(trim(item.subscripts[0]));
    if (met.insert(item.text).second) {
      for (const std::string_view start : {"11", "12", "00", "01", "10", "1 1"}) {
        if (script == start) doubled.insert(item.text);
      }
    }
    if (!doubled.contains(item.text) || script.size() < 2) continue;
    const bool has_offset = script.size() > 3 && (script[1] == '-' || script[1] == '+');
    const std::size_t first = script[0] == '(' ? script.find(')') + 1 : has_offset ? 3 : 1;
    item.subscripts = {script.substr(0, first), script.substr(first)};
  }
}

}  // namespace

std::optional<Pattern> split_template(std::string_view text, bool commas_are_literal) {
  std::optional<Pattern> items = TemplateSplitter(text, commas_are_literal).split();
  if (items && text.find_first_of("_[") == std::string_view::npos &&
      std::ranges::any_of(*items, [](const Node& item) {
        return item.is(Node::Type::dots) && item.before.written != Gap::none;
      })) {
    items = TemplateSplitter(with_subscripts_restored(text), commas_are_literal).split();
  }
  if (items) part_subscripts(*items);
  return items;
}

}  // namespace refute::inference::templates
