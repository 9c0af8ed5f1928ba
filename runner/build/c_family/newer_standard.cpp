#include "runner/build/c_family/newer_standard.h"

#include <algorithm>

namespace refute::runner {
namespace {

// The program's own `ranges` would have to be declared, by a use without `::` after it.
bool has_own_ranges(const SourceFile& file) {
  if (!mentions(file.text, "ranges") && !mentions(file.text, "views")) return false;
  const std::vector<CodeToken> tokens = code_tokens(file.text, Syntax::c_like);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (!tokens[i].is("ranges") && !tokens[i].is("views")) continue;
    const bool is_used = spelt(tokens, i + 1, {":", ":"}) && !tokens[i - 1].is("namespace");
    if (!is_used && !spelt(tokens, i - 1, {"<", "", ">"})) return true;
  }
  return mentions(file.text, "range/v3");
}

std::vector<CodeToken> unconditional_code(std::string_view text) {
  const std::vector<CodeToken> all = code_tokens(text, Syntax::c_like);
  std::vector<CodeToken> tokens;
  int depth = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (spelt(all, i, {"#", ""}) && all[i + 1].text.starts_with("if")) ++depth;
    if (spelt(all, i, {"#", "endif"})) --depth;
    if (depth == 0) tokens.push_back(all[i]);
  }
  return without_directives(tokens);
}

}  // namespace

bool needs_cpp20(const std::vector<SourceFile>& files) {
  const std::vector<CodeToken> tokens = unconditional_code(files.front().text);
  // A macro such as debug(...) may drop what is in its parentheses.
  std::vector<bool> may_be_macro;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const CodeToken& before = tokens[i - 1];
    if (tokens[i].is("(")) {
      may_be_macro.push_back(before.kind == CodeToken::Kind::word && !before.is("for") &&
                             !before.is("if") && !before.is("while"));
    }
    if (tokens[i].is(")") && !may_be_macro.empty()) may_be_macro.pop_back();
    if (std::ranges::count(may_be_macro, true) > 0) continue;
    if (spelt(tokens, i, {"<", "=", ">"})) return true;
    if (spelt(tokens, i, {"ranges", ":", ":"}) || spelt(tokens, i, {"views", ":", ":"})) {
      return std::ranges::none_of(files, has_own_ranges);
    }
  }
  return false;
}

}  // namespace refute::runner
