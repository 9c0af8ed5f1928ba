#include "inference/statement/prose/descriptions.h"

#include <algorithm>

#include "support/text.h"

namespace refute::inference::prose {
namespace {

using Type = Token::Type;
using Form = Mention::Form;
using Weight = Mention::Weight;

// As in "n distinct space-separated positive integers".
constexpr std::size_t kMostWordsBeforeNoun = 7;
// As in "the next 2 * n - 1 lines".
constexpr std::size_t kMostTokensInCount = 12;

std::vector<std::string> parts_of(std::string_view subscript) {
  std::vector<std::string> parts(1);
  for (const char c : subscript) {
    // a_{i1} is a_{i,1}.
    const bool follows_index = (parts.back() == "i" || parts.back() == "j") && c != '+' && c != '-';
    if (c == ',' || follows_index) parts.emplace_back();
    if (c != ',') parts.back() += c;
  }
  return parts;
}

bool runs(const std::string& part) {
  return !part.empty() && std::string_view("ijk").find(part[0]) != std::string_view::npos;
}

// A paste has lost the subscripts of `a1, a2, ..., an`.
Token with_subscript(Token token, std::string_view stem) {
  if (token.subscript.empty() && token.text.starts_with(stem)) {
    token.subscript = token.text.substr(stem.size());
    token.text = stem;
  }
  return token;
}

// Reads `a_1, a_2, ..., a_n` if it starts at `at`, and moves `at` to its last token.
bool take_sequence(const Tokens& tokens, std::size_t& at, Mention& mention) {
  const std::string stem = tokens[at].text.substr(0, tokens[at].text.find_first_of("0123456789"));
  const Token first = with_subscript(tokens[at], stem);
  if (first.subscript.empty()) return false;
  const auto is_element = [&](std::size_t i) { return tokens[i].text.starts_with(stem); };
  const auto is_separator = [&](std::size_t i) {
    return tokens[i].is(",") || tokens[i].is_comparison();
  };
  std::size_t end = at + 1;
  while (is_separator(end) || (tokens[end].type == Type::name && is_element(end))) ++end;
  if (tokens[end].type != Type::dots) return false;
  for (++end; is_separator(end) || tokens[end].role == Role::conjunction;) ++end;
  if (!is_element(end)) return false;
  const std::vector<std::string> from = parts_of(first.subscript);
  const std::vector<std::string> to = parts_of(with_subscript(tokens[end], stem).subscript);
  mention = {.stem = stem, .form = Form::sequence, .first = from.back(), .last = to.back()};
  if (from.size() == to.size() && from.back() == to.back()) {
    mention.first = from.front();
    mention.last = to.front();
  }
  at = end;
  return true;
}

// The end of the arithmetic expression that starts at `start`, or `start` if there is none.
std::size_t end_of_expression(const Tokens& tokens, std::size_t start) {
  std::size_t end = start;
  int depth = 0;
  bool wants_operand = true;
  for (std::size_t i = start; i < start + kMostTokensInCount; ++i) {
    const Token& token = tokens[i];
    const bool may_start = wants_operand || (token.is_joined && token.type != Type::number);
    if ((token.type == Type::name || token.type == Type::number) && may_start) {
      wants_operand = false;
    } else if ((token.is("(") || token.is("{")) && may_start) {
      ++depth;
      wants_operand = true;
    } else if ((token.is(")") || token.is("}")) && depth > 0 && !wants_operand) {
      --depth;
    } else if (!wants_operand && (token.is("+") || token.is("-") || token.is("*") ||
                                  token.is("/") || token.is("^"))) {
      wants_operand = true;
    } else {
      break;
    }
    if (depth == 0 && !wants_operand) end = i + 1;
  }
  return end;
}

std::string text_of(const Tokens& tokens, std::size_t start, std::size_t end) {
  if (tokens[start].is("(") && tokens[end - 1].is(")") &&
      end_of_expression(tokens, start + 1) == end - 1) {
    return text_of(tokens, start + 1, end - 1);
  }
  std::string text;
  for (std::size_t i = start; i < end; ++i) {
    const Token& token = tokens[i];
    if (token.type == Type::name) {
      text += mention_of(token).spelling();
    } else {
      text += token.is("{") ? "(" : token.is("}") ? ")" : token.text;
    }
  }
  return text;
}

// What an expression that ends before `at` counts: line, values, characters or none.
Role counted_at(const Tokens& tokens, std::size_t at) {
  // "N(1 <= N <= 100)개"
  if (tokens[at].is("(")) {
    const int depth = tokens[at].depth;
    std::size_t end = at + 1;
    while (tokens[end].depth > depth) ++end;
    if (tokens[end + 1].role == Role::pieces) at = end + 1;
  }
  if (tokens[at].role == Role::pieces) {
    return tokens[at + 1].role == Role::line ? Role::line : Role::values;
  }
  for (std::size_t i = at; i <= at + kMostWordsBeforeNoun; ++i) {
    const Token& token = tokens[i];
    if (token.role == Role::line || token.role == Role::values || token.role == Role::characters) {
      return token.role;
    }
    const bool is_adjective = token.type == Type::word && is_printable_ascii(token.text[0]) &&
                              (token.role == Role::none || token.role == Role::order);
    if (!is_adjective && !(i > at && token.is("-") && token.is_joined)) break;
  }
  return Role::none;
}

// Whether "the second line", "the next n lines" or "N+2번째 줄에" starts at `at`.
bool names_line(const Tokens& tokens, std::size_t at) {
  const std::size_t after = end_of_expression(tokens, at);
  if (after > at && tokens[after].role == Role::position && tokens[after + 1].role == Role::line) {
    for (std::size_t i = at; i < after; ++i) {
      if (runs(tokens[i].text)) return false;
    }
    return tokens[after + 2].role != Role::up_to;
  }
  if (tokens[at].role != Role::order) return false;
  return counted_at(tokens, end_of_expression(tokens, at + 1)) == Role::line;
}

class Describer {
 public:
  explicit Describer(const Tokens& tokens) : tokens_(tokens) {}

  std::vector<Description> run() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      note_word(at);
      if (tokens_[at].is_code) continue;
      if (!take_count(at) && tokens_[at].type == Type::name) take_name(at);
    }
    return std::move(all_);
  }

 private:
  Description& current() { return all_.back(); }

  void start_description(std::size_t at) {
    if (is_fresh_) return;
    all_.push_back({.begin = tokens_[at].begin});
    is_fresh_ = true;
    has_introduced_ = is_explaining_ = is_later_ = false;
  }

  void note_word(std::size_t at) {
    const Token& token = tokens_[at];
    if (token.type == Type::end_of_sentence) {
      is_fresh_ = is_explaining_ = false;
      is_later_ = has_introduced_;
    }
    if (token.depth > 0) return;
    if (token.is(",") && current().names_a_line) is_fresh_ = false;
    if (has_introduced_ && (token.is(":") || token.is("—") || token.is("–") ||
                            (token.is("-") && !token.is_joined && !token.is_formula))) {
      is_explaining_ = true;
    }
    const Token& before = tokens_[at - 1];
    const bool starts_clause =
        before.type == Type::end_of_sentence || before.is(",") || before.role == Role::conjunction;
    const bool starts_test = token.role == Role::each_test && current().line_counts.empty() &&
                             (starts_clause || tokens_[at - 2].type == Type::end_of_sentence);
    const bool is_new_line = names_line(tokens_, at);
    if (is_new_line || starts_test || (starts_clause && token.role == Role::then))
      start_description(at);
    current().names_a_line |= is_new_line;
    current().is_about_tests |= token.role == Role::tests || token.role == Role::each_test;
    current().is_about_text |= token.role == Role::text || token.role == Role::characters;
  }

  // If a count or a position starts at `at`, moves `at` to its last token.
  bool take_count(std::size_t& at) {
    const std::size_t end = end_of_expression(tokens_, at);
    if (end == at || tokens_[at - 1].is_comparison()) return false;
    Role counted = counted_at(tokens_, end);
    if (tokens_[at - 1].role == Role::length) counted = Role::characters;
    if (counted == Role::none && tokens_[end].role != Role::position) return false;
    const std::string count = text_of(tokens_, at, end);
    if (count != "1" && tokens_[at].depth == 0) {
      if (counted == Role::line) {
        if (has_introduced_ || !current().line_counts.empty()) start_description(at);
        current().line_counts.push_back(count);
        is_fresh_ = false;
      }
      if (counted == Role::values) current().value_counts.push_back(count);
      if (counted == Role::characters) current().lengths.push_back(count);
    }
    for (; at < end; ++at) {
      if (tokens_[at].type == Type::name) {
        current().mentioned.insert(mention_of(tokens_[at]).spelling());
      }
    }
    --at;
    return true;
  }

  bool is_introduced(std::size_t start, std::size_t last) const {
    const Token& before = tokens_[start - 1];
    const Token& after = tokens_[last + 1];
    const auto is_operator = [](const Token& token) {
      return token.is_comparison() || token.is("+") || token.is("*") || token.is("^") ||
             token.is("|");
    };
    const bool is_in_tuple = before.is("(") ? after.is(",") : before.is(",") && is_tuple_open_;
    return (tokens_[start].depth == 0 || is_in_tuple) && !is_explaining_ && !is_operator(before) &&
           !is_operator(after) && !before.refers() && after.role != Role::owner;
  }

  void take_name(std::size_t& at) {
    const std::size_t start = at;
    Mention mention = mention_of(tokens_[at]);
    take_sequence(tokens_, at, mention);
    current().mentioned.insert(mention.spelling());
    const bool introduces = is_introduced(start, at);
    is_tuple_open_ = introduces && tokens_[start].depth > 0;
    if (introduces) {
      mention.weight = is_later_ ? Weight::later : Weight::introduced;
      has_introduced_ = true;
      is_fresh_ = false;
    }
    add(std::move(mention));
  }

  void add(Mention mention) {
    std::vector<Mention>& names = current().names;
    const auto same = std::ranges::find_if(names, [&](const Mention& earlier) {
      return earlier.stem == mention.stem &&
             (earlier.fixed == mention.fixed || earlier.form == Form::sequence ||
              (mention.fixed.empty() && mention.weight == Weight::referred));
    });
    if (same == names.end()) {
      names.push_back(std::move(mention));
    } else if (mention.weight < same->weight) {
      names.erase(same);
      names.push_back(std::move(mention));
    } else if (mention.form > same->form && mention.fixed == same->fixed) {
      mention.weight = same->weight;
      *same = std::move(mention);
    }
  }

  const Tokens& tokens_;
  std::vector<Description> all_{1};
  bool is_fresh_ = true;  // the description has only begun, so a further cue belongs to it
  bool has_introduced_ = false;
  bool is_later_ = false;
  bool is_explaining_ = false;  // after the dash of "an integer n - the length of a"
  bool is_tuple_open_ = false;
};

}  // namespace

Mention mention_of(const Token& token) {
  Mention mention{.stem = token.text};
  for (const std::string& part : parts_of(token.subscript)) {
    if (runs(part)) {
      mention.form = Form::indexed;
    } else {
      mention.fixed += part;
    }
  }
  return mention;
}

std::vector<Description> describe(const Tokens& tokens) { return Describer(tokens).run(); }

}  // namespace refute::inference::prose
