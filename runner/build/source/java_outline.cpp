#include "runner/build/source/java_outline.h"

#include <fmt/format.h>

#include <algorithm>

#include "runner/build/source/lexer.h"

namespace refute::runner {
namespace {

bool declares_type(const std::vector<CodeToken>& tokens, std::size_t at) {
  if (at + 2 >= tokens.size() || tokens[at + 1].kind != CodeToken::Kind::word) return false;
  const CodeToken& keyword = tokens[at];
  if (keyword.is("record")) return tokens[at + 2].is("(") || tokens[at + 2].is("<");
  const bool class_literal = at > 0 && tokens[at - 1].is(".");
  return !class_literal && (keyword.is("class") || keyword.is("interface") || keyword.is("enum"));
}

// Takes String[] in any spelling, or nothing.
bool declares_main(const std::vector<CodeToken>& tokens, std::size_t at) {
  if (!spelt(tokens, at, {"void", "main", "("})) return false;
  bool of_strings = false;
  bool of_many = false;
  std::size_t i = at + 3;
  for (; i < tokens.size() && !tokens[i].is(")"); ++i) {
    if (tokens[i].is(",")) return false;
    of_strings |= tokens[i].is("String");
    of_many |= tokens[i].is("[") || spelt(tokens, i, {".", "."});
  }
  return i == at + 3 || (of_strings && of_many);
}

std::string binary_name(const std::vector<std::string_view>& nesting) {
  return nesting.empty() ? "Main" : fmt::to_string(fmt::join(nesting, "$"));
}

}  // namespace

JavaOutline outline_java(std::string_view source) {
  const std::vector<CodeToken> tokens = code_tokens(source, Syntax::c_like);
  JavaOutline outline;
  std::vector<std::string> without_parameters;
  std::vector<std::string_view> blocks;  // the open braces: a type's name, or "" for any other
  std::string_view declared;
  bool is_public = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("public")) {
      is_public = true;
    } else if (declares_type(tokens, i)) {
      declared = tokens[i + 1].text;
      if (blocks.empty() && is_public && outline.public_type.empty())
        outline.public_type = declared;
    } else if (tokens[i].is("{")) {
      blocks.push_back(declared);
      declared = {};
    } else if (tokens[i].is("}") && !blocks.empty()) {
      if (!blocks.back().empty()) is_public = false;
      blocks.pop_back();
    } else if (declares_main(tokens, i) && std::ranges::count(blocks, "") == 0) {
      auto& list = tokens[i + 3].is(")") ? without_parameters : outline.main_classes;
      list.push_back(package_prefix(source) + binary_name(blocks));
    }
  }
  if (outline.main_classes.empty()) outline.main_classes = std::move(without_parameters);
  return outline;
}

std::string package_prefix(std::string_view source) {
  const std::vector<CodeToken> tokens = code_tokens(source, Syntax::c_like);
  std::string prefix;
  auto token = std::ranges::find(tokens, "package", &CodeToken::text);
  while (tokens.end() - token >= 2 && (prefix.empty() || token->is("."))) {
    prefix.append(token[1].text).append(".");
    token += 2;
  }
  return prefix;
}

}  // namespace refute::runner
