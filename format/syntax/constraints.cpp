#include "format/syntax/constraints.h"

#include <algorithm>
#include <array>

#include "format/syntax/constraints/constraint_line.h"

namespace refute::format::syntax {
namespace {

struct Keyword {
  std::string_view word;
  void (*parse)(ConstraintLine&);
};

constexpr auto kKeywords = std::to_array<Keyword>({{"distinct", parse_distinct},
                                                   {"sorted", parse_sorted},
                                                   {"sum", parse_sum},
                                                   {"exactly", parse_exactly},
                                                   {"tree", parse_tree},
                                                   {"graph", parse_graph},
                                                   {"require", parse_require}});

const Keyword* find_keyword(const Token& token) {
  return std::ranges::find_if(kKeywords,
                              [&](const Keyword& keyword) { return token.is(keyword.word); });
}

}  // namespace

bool is_constraint_keyword(const Token& token) { return find_keyword(token) != kKeywords.end(); }

void parse_constraint(Format& format, std::span<const Token> line, BlockId block) {
  ConstraintLine parsed(format, line, block);
  find_keyword(parsed.tokens.take())->parse(parsed);
  parsed.tokens.expect_end();
}

}  // namespace refute::format::syntax
