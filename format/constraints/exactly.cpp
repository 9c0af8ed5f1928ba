#include <fmt/format.h>

#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"

namespace refute::format {
namespace {

// Where it ends is found from the end of the line, so that `exactly 1 -1 in a` has no 1 - 1.
TotalLimits parse_count(syntax::ConstraintLine& line) {
  constexpr std::size_t kShortest = 6;  // exactly, count, value, in, name and the end
  const std::span<const syntax::Token> all = line.all_tokens;
  if (all.size() < kShortest || !all[all.size() - 3].is("in")) {
    line.fail("expected a count, a value and a name, as in: exactly 1 \"I\" in board");
  }
  const std::size_t value_start = all.size() - (all[all.size() - 5].is("-") ? 5 : 4);
  std::vector<syntax::Token> count;
  for (std::size_t i = 1; i < value_start; ++i) count.push_back(line.tokens.take());
  count.push_back({.where = all[value_start].where});
  syntax::Tokens tokens(line.format, count);
  const auto limit = [&] {
    return line.terms.integer(line.expressions(tokens).arithmetic(), "a count");
  };
  TotalLimits limits{.low = limit()};
  limits.high = tokens.accept("..") ? limit() : limits.low;
  if (!tokens.at(syntax::Token::Kind::end)) tokens.expected("one value to count");
  return limits;
}

Value counted_value(const syntax::ConstraintLine& line, const syntax::Term& symbol) {
  const Field& field = line.subject();
  const Location where = symbol.expr.where;
  if (!field.alphabet.empty()) {
    const std::string text =
        symbol.character.value_or(std::string(source_text(line.format, where)));
    const std::size_t index = text.size() == 1 ? field.alphabet.find(text) : std::string::npos;
    if (index != std::string::npos) return static_cast<Value>(index);
    syntax::refuse(line.format, where, "'{}' holds single characters of {}", field.name,
                   quote(field.alphabet));
  }
  line.terms.require_number(symbol);
  if (!symbol.constant || symbol.decimals > field.decimals) {
    syntax::refuse(line.format, where, "expected a constant that '{}' can hold", field.name);
  }
  return line.terms.finish(symbol, field.decimals).constant;
}

}  // namespace

void Exactly::parse(syntax::ConstraintLine& line) {
  const TotalLimits limits = parse_count(line);
  const syntax::Term symbol = line.expressions(line.tokens).arithmetic();
  line.tokens.expect("in", "and a name");
  line.name();
  line.note_limits(limits);
  line.add(Exactly{line.constraint, counted_value(line, symbol), limits}, line.column_owner());
}

std::optional<Fault> Exactly::check(const Rows& rows) const {
  const std::span<const Value> column = rows.column(0);
  const auto describe = [&](Wide total) {
    return fmt::format("{} has {} of {}", rows.names(), static_cast<Value>(total),
                       spell(rows.field(0), symbol));
  };
  const auto amount = [&](std::size_t row) { return Wide{column[row] == symbol}; };
  return check_total(rows, limits, amount, describe);
}

}  // namespace refute::format
