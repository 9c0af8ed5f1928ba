#include <utility>

#include "format/syntax/bound_parser.h"
#include "format/syntax/lines.h"

namespace refute::format::syntax {
namespace {

Extent parse_positions(Declarations& declared, Tokens& tokens, BlockId block) {
  const Terms terms(declared.format);
  const Token& name = tokens.take();
  tokens.take();
  Term first = declared.expressions(tokens).arithmetic();
  tokens.expect("..", "between the first position and the last");
  Term last = declared.expressions(tokens).arithmetic();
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
  extent.position = declared.declare(std::move(position));
  return extent;
}

ParsedExtent parse_length(Declarations& declared, Tokens& tokens, BlockId block,
                          const std::string& name) {
  const Terms terms(declared.format);
  const Field unprinted{.name = name, .role = Role::length, .block = block};
  if (const std::optional<FieldId> id =
          BoundParser(declared, tokens).parse_length(tokens, unprinted))
    return {{terms.field(*id, declared.format.fields[*id].where).expr}, id};
  Expr least = terms.integer(declared.expressions(tokens).arithmetic(), "a length");
  if (!tokens.accept("..")) return {{std::move(least)}};
  Expr most = terms.integer(declared.expressions(tokens).arithmetic(), "a length");
  const Range range = range_of(least, declared.ranges());
  if (range.high < 0) refuse(declared.format, least.where, "a length cannot be negative");
  if (range.low < 0) least = {.op = Expr::Op::max, .operands = {least, {}}, .where = least.where};
  const Location where = joined(least.where, most.where);
  const FieldId id = declared.declare({.name = name,
                                       .role = Role::length,
                                       .low = std::move(least),
                                       .high = std::move(most),
                                       .block = block,
                                       .where = where});
  return {{terms.field(id, where).expr}, id};
}

}  // namespace

ParsedExtent parse_extent(Declarations& declared, Tokens& tokens, BlockId block,
                          const std::string& length_name) {
  const bool has_position = tokens.at(Token::Kind::name) && tokens.peek(1).is("in");
  ParsedExtent parsed = has_position ? ParsedExtent{parse_positions(declared, tokens, block)}
                                     : parse_length(declared, tokens, block, length_name);
  const Expr& length = parsed.extent.length;
  declared.refuse_overflow(length);
  if (range_of(length, declared.ranges()).high < 0)
    refuse(declared.format, length.where, "a length cannot be negative");
  return parsed;
}

}  // namespace refute::format::syntax
