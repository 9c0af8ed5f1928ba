#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/spelling.h"
#include "format/syntax/lines.h"

namespace refute::format::syntax {
namespace {

void parse_words(const Format& format, Tokens& tokens, Field& field) {
  do {
    const Token& word = tokens.expect(Token::Kind::string, "a word in quotes");
    require_printable(format, word);
    if (word.text.empty() || word.text.find(' ') != std::string::npos) {
      refuse(format, word.where, "a list holds single tokens; give a phrase a kind of line, '|'");
    }
    if (tokens.peek().is("..")) {
      refuse(format, word.where, R"(a range of characters has no brackets, as in "a".."z")");
    }
    if (!find_symbol(field, word.text)) field.words.push_back(word.text);
  } while (field.words.size() < kMaxListed && tokens.accept(","));
  field.high.constant = std::ssize(field.words) - 1;
}

void parse_numbers(const Declarations& declared, Tokens& tokens, Field& field) {
  std::vector<std::pair<Term, Term>> ranges;
  do {
    Term low = declared.expressions(tokens).arithmetic();
    Term high = tokens.accept("..") ? declared.expressions(tokens).arithmetic() : low;
    field.decimals = std::max({field.decimals, low.decimals, high.decimals});
    ranges.emplace_back(std::move(low), std::move(high));
  } while (ranges.size() < kMaxListed && tokens.accept(","));
  const Terms terms(declared.format);
  const auto extend = [&](Expr& bound, Expr::Op op, const Expr& end) {
    declared.refuse_overflow(end);
    // One that is never the furthest is left out, so that `[-1, 1..n]` still ends at n.
    const Range old = range_of(bound, declared.ranges());
    const Range added = range_of(end, declared.ranges());
    const bool is_high = op == Expr::Op::max;
    if (field.listed.size() == 1 || (is_high ? added.low >= old.high : added.high <= old.low)) {
      bound = end;
    } else if (is_high ? added.high > old.low : added.low < old.high) {
      bound = combine(op, bound, end);
    }
  };
  for (const auto& [low, high] : ranges) {
    const ListedRange& listed = field.listed.emplace_back(
        ListedRange{terms.finish(low, field.decimals), terms.finish(high, field.decimals)});
    extend(field.low, Expr::Op::min, listed.low);
    extend(field.high, Expr::Op::max, listed.high);
  }
}

// Statements write the range 1..100 as [1, 100], while [4, 7] and [-1, 1] are lists.
bool looks_like_interval(const Declarations& declared, const Field& field) {
  constexpr Wide kWideGap = 9;
  const auto is_one_number = [](const ListedRange& listed) {
    return same_expression(listed.low, listed.high);
  };
  return field.listed.size() == 2 && std::ranges::all_of(field.listed, is_one_number) &&
         Wide{range_of(field.listed[1].low, declared.ranges()).high} -
                 range_of(field.listed[0].low, declared.ranges()).low >=
             kWideGap;
}

}  // namespace

void parse_value_list(const Declarations& declared, Tokens& tokens, Field& field) {
  const Format& format = declared.format;
  const Token& opening = tokens.take();
  const Token& first = tokens.peek();
  if (first.kind == Token::Kind::name && !declared.find(first.text) && !tokens.peek(1).is("(")) {
    refuse(
        format, first.where,
        R"(unknown name '{}'; words go in quotes, as in ["YES", "NO"], and letters are "a".."z")",
        first.text);
  }
  if (first.kind == Token::Kind::string) {
    parse_words(format, tokens, field);
  } else {
    parse_numbers(declared, tokens, field);
  }
  if (tokens.peek().is(",")) {
    refuse(format, tokens.peek().where, "a list has at most {} entries", kMaxListed);
  }
  tokens.expect(opening.is("[") ? "]" : "}", "to close the list");
  if (opening.is("[") && looks_like_interval(declared, field)) {
    refuse(format, tokens.since(opening.where),
           "write {0}..{1} for the range, or {{{0}, {1}}} for just these two numbers",
           source_text(format, field.listed[0].low.where),
           source_text(format, field.listed[1].low.where));
  }
  if (field.listed.size() == 1) field.listed.clear();
}

}  // namespace refute::format::syntax
