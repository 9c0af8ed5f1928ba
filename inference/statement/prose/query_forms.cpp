#include "inference/statement/prose/query_forms.h"

#include <algorithm>

#include "support/text.h"

namespace refute::inference::prose {
namespace {

using Type = Token::Type;

bool is_quote(const Token& token) {
  return token.is("\"") || token.is("“") || token.is("”") || token.is("'") || token.is("«") ||
         token.is("»") || token.is("‘") || token.is("’");
}

bool starts_explanation(const Token& token) {
  return token.is(":") || token.is("—") || token.is("-") || token.is("–");
}

// The 1 of "if t = 1" or "if the type is 1".
bool is_tested_value(const Tokens& tokens, std::size_t at) {
  constexpr std::size_t kMostWordsAfterCondition = 7;
  const Token& before = tokens[at - 1];
  if (tokens[at].type != Type::number || tokens[at].depth > 0 ||
      !((before.is("=") && !tokens[at - 2].is_comparison()) || before.type == Type::word)) {
    return false;
  }
  for (std::size_t back = 1; back <= kMostWordsAfterCondition; ++back) {
    if (tokens[at - back].role == Role::condition) return true;
    if (tokens[at - back].type == Type::end_of_sentence || tokens[at - back].is(",")) break;
  }
  return false;
}

}  // namespace

std::vector<QueryForm> query_forms(const Tokens& tokens) {
  std::vector<QueryForm> forms;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& lead = tokens[at];
    const Token& before = tokens[at - 1];
    const bool is_quoted = (is_quote(before) && lead.is_joined && !before.is_joined) ||
                           (lead.is_code && !before.is_code);
    const bool starts_formula = lead.is_formula && !before.is_formula && lead.type == Type::number;
    if (is_quote(lead) || !(is_quoted || lead.starts_paragraph || starts_formula)) continue;
    if (lead.text.empty() || !is_printable_ascii(lead.text[0])) continue;
    QueryForm form{.lead = lead.text};
    std::size_t end = at + 1;
    for (; !tokens[end].is_joined; ++end) {
      const Token& token = tokens[end];
      const bool is_quoted_word = is_quoted && token.type == Type::word &&
                                  token.role == Role::none && is_printable_ascii(token.text[0]) &&
                                  (token.is_code || !lead.is_code);
      if (token.type != Type::name && !is_quoted_word) break;
      form.names.push_back(mention_of(token));
    }
    const Token& after = tokens[end];
    const bool is_explained = starts_explanation(after);
    const bool is_closed = is_explained || is_quote(after) || after.is("(");
    const bool is_form = form.names.empty()
                             ? (lead.starts_paragraph || before.starts_paragraph) && is_closed
                             : is_closed || tokens[end - 1].is_code || tokens[end - 1].is_formula ||
                                   after.type == Type::end_of_sentence;
    if (is_form) forms.push_back(std::move(form));
  }
  return forms;
}

std::vector<QueryForm> conditional_forms(const Tokens& tokens) {
  std::vector<QueryForm> forms;
  bool is_open = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (is_tested_value(tokens, at)) {
      forms.push_back({.lead = token.text});
      is_open = true;
    }
    // A form has no array, though a sample may show one value for "k integers".
    if (!forms.empty() && token.type == Type::name && tokens[at + 1].role == Role::values)
      return {};
    if (!is_open || token.depth > 0) continue;
    std::vector<Mention>& names = forms.back().names;
    const bool ends_names = token.type == Type::end_of_sentence ||
                            (starts_explanation(token) && !token.is_joined) ||
                            token.role == Role::link;
    is_open = token.role != Role::condition && (names.empty() || !ends_names);
    if (token.type != Type::name || tokens[at - 1].refers() || tokens[at + 1].is("-")) continue;
    const Mention name = mention_of(token);
    if (std::ranges::count(names, name.spelling(), &Mention::spelling) == 0) names.push_back(name);
  }
  return forms;
}

}  // namespace refute::inference::prose
