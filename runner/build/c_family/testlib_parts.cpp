#include "runner/build/c_family/testlib_parts.h"

#include <algorithm>
#include <span>
#include <vector>

#include "runner/build/source/lexer.h"

namespace refute::runner {
namespace {

using CodeSpan = std::span<const CodeToken>;

bool is_one_of(const CodeToken& token, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, token.text) != spellings.end();
}

// One declaration outside any braces.
struct TopDeclaration {
  CodeSpan tokens;
  CodeSpan head;         // up to the body, the value or the semicolon
  std::size_t name = 0;  // in the head
  bool is_function = false;

  bool head_has(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(head, [&](const auto& token) { return is_one_of(token, words); });
  }
  bool has_body() const { return tokens[head.size()].is("{"); }
  bool is_member() const { return name > 0 && is_one_of(head[name - 1], {":", "~"}); }
  // A specialisation, which starts `template <>`, is none.
  bool is_template() const { return head.size() > 2 && head_has({"template"}) && !head[2].is(">"); }
};

// The one that `tokens` start with; nothing if it does not end.
std::optional<TopDeclaration> first_declaration(CodeSpan tokens) {
  TopDeclaration found;
  std::optional<std::size_t> head_size;
  std::optional<std::size_t> name;
  int depth = 0;
  int angles = 0;  // before the name
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const CodeToken& token = tokens[i];
    if (!name && !head_size) angles += token.is("<") ? 1 : token.is(">") ? -1 : 0;
    if (depth == 0 && angles == 0 && !head_size && i > 0) {
      if (!name && token.is("operator")) {
        name = i;
        found.is_function = true;
      } else if (!name && is_one_of(token, {"(", "["}) && !tokens[i - 1].is("__attribute__")) {
        name = i - 1;
        found.is_function = token.is("(");
      }
      const bool starts_value = token.is("=") && !found.is_function;
      if (starts_value || is_one_of(token, {"{", ";"})) head_size = i;
    }
    depth += is_one_of(token, {"(", "{"}) ? 1 : is_one_of(token, {")", "}"}) ? -1 : 0;
    if (depth == 0 && (token.is(";") || (token.is("}") && found.is_function))) {
      found.tokens = tokens.first(i + 1);
      found.head = tokens.first(head_size.value_or(0));
      found.name = name.value_or(std::max<std::size_t>(found.head.size(), 1) - 1);
      return found;
    }
  }
  return std::nullopt;
}

class TestlibSplitter {
 public:
  explicit TestlibSplitter(std::string_view text)
      : text_(text), parts_{std::string(text), std::string(text)} {}

  std::optional<TestlibParts> split() && {
    const std::vector<CodeToken> tokens = without_directives(code_tokens(text_, Syntax::c_like));
    for (CodeSpan rest = tokens; !rest.empty();) {
      const auto declaration = first_declaration(rest);
      // Each part would have its own copy of what a namespace keeps private.
      if (!declaration || (declaration->head_has({"namespace"}) && declaration->has_body())) {
        return std::nullopt;
      }
      divide(*declaration);
      rest = rest.subspan(declaration->tokens.size());
    }
    std::ranges::reverse(variables_);
    for (const std::size_t offset : variables_) parts_.header.insert(offset, "extern ");
    return std::move(parts_);
  }

 private:
  void divide(const TopDeclaration& declaration) {
    const auto& [tokens, head, name, is_function] = declaration;
    for (const CodeToken& token : head) {
      if (!token.is("static")) continue;
      blank(parts_.library, {&token, 1});
      blank(parts_.header, {&token, 1});
    }
    if (head.empty() || declaration.is_template() ||
        declaration.head_has({"inline", "constexpr", "typedef", "using", "extern"})) {
      return;
    }
    const CodeSpan definition = tokens.subspan(head.size());
    if (is_one_of(head.front(), {"class", "struct", "enum", "union"})) {
      const bool defines_variable = declaration.has_body() && !tokens.last(2).front().is("}");
      if (defines_variable) variables_.push_back(offset_of(head.front()));
    } else if (declaration.is_member()) {
      blank(parts_.header, tokens);
    } else if (is_function || !declaration.head_has({"const"}) || declaration.head_has({"*"})) {
      blank(parts_.header, definition);
      parts_.header[offset_of(definition.back())] = ';';
      if (!is_function) variables_.push_back(offset_of(head.front()));
    }
  }

  std::size_t offset_of(const CodeToken& token) const { return token.text.data() - text_.data(); }

  void blank(std::string& part, CodeSpan tokens) const {
    for (const CodeToken& token : tokens) {
      const std::span bytes(&part[offset_of(token)], token.text.size());
      std::ranges::replace_if(
          bytes, [](char c) { return c != '\n'; }, ' ');
    }
  }

  std::string_view text_;
  TestlibParts parts_;
  std::vector<std::size_t> variables_;  // where their declarations start
};

}  // namespace

std::optional<TestlibParts> split_testlib(std::string_view text) {
  return TestlibSplitter(text).split();
}

}  // namespace refute::runner
