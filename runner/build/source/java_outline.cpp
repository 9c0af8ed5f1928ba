#include "runner/build/source/java_outline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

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

// Of an outermost class: its name, and that of its superclass.
using Extension = std::pair<std::string_view, std::string_view>;

void add_subclasses(std::vector<std::string>& classes, const std::vector<Extension>& extensions,
                    const std::string& package) {
  for (std::size_t i = 0; i < classes.size(); ++i) {
    for (const auto& [name, superclass] : extensions) {
      std::string subclass = package + std::string(name);
      if (classes[i] == package + std::string(superclass) &&
          std::ranges::count(classes, subclass) == 0) {
        classes.push_back(std::move(subclass));
      }
    }
  }
}

}  // namespace

JavaOutline outline_java(std::string_view source) {
  const std::vector<CodeToken> tokens = code_tokens(source, Syntax::c_like);
  JavaOutline outline;
  std::vector<std::string> without_parameters;
  std::vector<std::string_view> blocks;  // the open braces: a type's name, or "" for any other
  std::vector<Extension> extensions;
  std::string_view declared;
  bool is_public = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("public")) {
      is_public = true;
    } else if (declares_type(tokens, i)) {
      declared = tokens[i + 1].text;
      if (blocks.empty() && is_public && outline.public_type.empty())
        outline.public_type = declared;
      if (blocks.empty() && spelt(tokens, i + 2, {"extends", ""})) {
        extensions.emplace_back(declared, tokens[i + 3].text);
      }
    } else if (tokens[i].is("{")) {
      blocks.push_back(declared);
      declared = {};
    } else if (tokens[i].is("}") && !blocks.empty()) {
      if (!blocks.back().empty()) is_public = false;
      blocks.pop_back();
    } else if (declares_main(tokens, i) && std::ranges::count(blocks, "") == 0) {
      if (blocks.empty()) return {.main_classes = {"Main"}};  // its types are members of that class
      auto& list = tokens[i + 3].is(")") ? without_parameters : outline.main_classes;
      list.push_back(fmt::format("{}{}", package_prefix(source), fmt::join(blocks, "$")));
    }
  }
  if (outline.main_classes.empty()) outline.main_classes = std::move(without_parameters);
  add_subclasses(outline.main_classes, extensions, package_prefix(source));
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
