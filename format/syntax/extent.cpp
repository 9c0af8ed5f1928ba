#include <fmt/format.h>

#include <utility>

#include "format/syntax/lines.h"

namespace refute::format::syntax {
namespace {

Extent parse_positions(Draft& draft, Tokens& tokens, BlockId block) {
  const Terms terms(draft.format);
  const Token& name = tokens.take();
  tokens.take();
  Term first = draft.expressions(tokens).arithmetic();
  tokens.expect("..", "between the first position and the last");
  Term last = draft.expressions(tokens).arithmetic();
  Field position{.name = name.text,
                 .role = Role::position,
                 .low = terms.integer(first, "a position"),
                 .high = terms.integer(last, "a position"),
                 .block = block,
                 .where = name.where};
  Term length =
      first.constant && fits_value(1 - *first.constant)
          ? terms.plus(std::move(last), static_cast<Value>(1 - *first.constant))
          : terms.plus(terms.binary(Expr::Op::subtract, std::move(last), std::move(first)), 1);
  Extent extent{.length = terms.integer(std::move(length), "a length"), .first = position.low};
  extent.length.where = tokens.since(name.where);
  extent.position = draft.declare(std::move(position));
  return extent;
}

ParsedExtent parse_length(Draft& draft, Tokens& tokens, BlockId block, const std::string& name) {
  const Terms terms(draft.format);
  Expr least = terms.integer(draft.expressions(tokens).arithmetic(), "a length");
  if (!tokens.accept("..")) return {{std::move(least)}};
  Expr most = terms.integer(draft.expressions(tokens).arithmetic(), "a length");
  const Range range = range_of(least, draft.ranges());
  if (range.high < 0) refuse(draft.format, least.where, "a length cannot be negative");
  if (range.low < 0) least = {.op = Expr::Op::max, .operands = {least, {}}, .where = least.where};
  const Location where = joined(least.where, most.where);
  const FieldId id = draft.declare({.name = name,
                                    .role = Role::length,
                                    .low = std::move(least),
                                    .high = std::move(most),
                                    .block = block,
                                    .where = where});
  return {{terms.field(id, where).expr}, id};
}

}  // namespace

ParsedExtent parse_extent(Draft& draft, Tokens& tokens, BlockId block,
                          const std::string& length_name) {
  const bool has_position = tokens.at(Token::Kind::name) && tokens.peek(1).is("in");
  ParsedExtent parsed = has_position ? ParsedExtent{parse_positions(draft, tokens, block)}
                                     : parse_length(draft, tokens, block, length_name);
  const Expr& length = parsed.extent.length;
  draft.refuse_overflow(length);
  if (range_of(length, draft.ranges()).high < 0)
    refuse(draft.format, length.where, "a length cannot be negative");
  return parsed;
}

}  // namespace refute::format::syntax
