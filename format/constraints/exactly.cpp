#include <fmt/format.h>

#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"
#include "support/suggest.h"

namespace refute::format {
namespace {

// Of the line's tokens, where the counted value starts. It is found from the end of the line, so
// that `exactly 1 -1 in a` has no 1 - 1.
std::size_t value_start(const syntax::ConstraintLine& line, std::size_t count_start,
                        bool counts_lines) {
  const std::span<const syntax::Token> all = line.all_tokens;
  const std::size_t tail = counts_lines ? 3 : 4;  // the value, `lines` or `in NAME`, and the end
  if (all.size() <= count_start + tail || !(counts_lines || all[all.size() - 3].is("in"))) {
    line.fail(fmt::format("expected a count, a value and a name, as in: {} 1 \"I\" in board",
                          all.front().is("at") ? "at least" : "exactly"));
  }
  return all.size() - tail - (all[all.size() - tail - 1].is("-") ? 1 : 0);
}

TotalLimits parse_count(syntax::ConstraintLine& line, bool counts_lines) {
  const bool is_open = line.all_tokens.front().is("at");
  const bool is_most = is_open && line.tokens.accept("most");
  if (is_open && !is_most) line.tokens.expect("least", "or 'most'");
  const std::size_t start = is_open ? 2 : 1;
  const std::size_t end = value_start(line, start, counts_lines);
  std::vector<syntax::Token> count;
  for (std::size_t i = start; i < end; ++i) count.push_back(line.tokens.take());
  count.push_back({.where = line.all_tokens[end].where});
  syntax::Tokens tokens(line.format, count);
  const auto limit = [&] {
    if (std::ranges::count(line.format.fields, "one", &Field::name) == 0 && tokens.accept("one"))
      return number(1);
    return line.terms.integer(line.expressions(tokens).arithmetic(), "a count");
  };
  TotalLimits limits;
  (is_most ? limits.high : limits.low) = limit();
  if (!is_open && tokens.accept("..")) {
    if (tokens.at(syntax::Token::Kind::end))
      line.fail("expected an upper limit and a value; without the limit, write 'at least'");
    limits.high = limit();
  } else if (!is_open) {
    limits.high = limits.low;
  }
  if (!tokens.at(syntax::Token::Kind::end)) tokens.expected("one value to count");
  return limits;
}

// The literal tokens with which a kind of line starts.
std::string opening_of(const Format& format, BlockId kind) {
  std::string text;
  for (const auto& item : std::get<Line>(format.blocks[kind].statements.front()).items) {
    const auto* literal = std::get_if<Literal>(&item);
    if (literal == nullptr) break;
    text += (text.empty() ? "" : " ") + literal->text;
  }
  return text;
}

std::vector<const Choice*> choices_of(const Format& format) {
  std::vector<const Choice*> choices;
  for (const Block& block : format.blocks) {
    for (const Statement& statement : block.statements) {
      if (const auto* choice = std::get_if<Choice>(&statement)) choices.push_back(choice);
    }
  }
  std::ranges::sort(choices, {}, &Choice::selector);
  return choices;
}

// Makes the subject the selector of the latest choice that has such a kind, and returns the kind.
Value counted_kind(syntax::ConstraintLine& line) {
  const Format& format = line.format;
  const Location start = line.tokens.peek().where;
  std::string wanted = line.tokens.accept("-") ? "-" : "";
  wanted += line.tokens.take().text;
  const Location where = line.tokens.since(start);
  line.tokens.take();
  std::vector<Value> kinds;
  std::vector<std::string> known;
  for (const Choice* choice : choices_of(format)) {
    const Field& selector = format.fields[choice->selector];
    if (!encloses(format, line.block, selector.block) &&
        !encloses(format, selector.block, line.block)) {
      continue;
    }
    if (!kinds.empty() && selector.where.line > where.line) break;
    std::vector<Value> here;
    for (Value kind = 0; kind < std::ssize(choice->kinds); ++kind) {
      known.push_back(opening_of(format, choice->kinds[kind]));
      if ((known.back() + " ").starts_with(wanted + " ")) here.push_back(kind);
    }
    if (here.empty()) continue;
    kinds = std::move(here);
    line.constraint.fields = {choice->selector};
  }
  if (kinds.size() == 1) return kinds.front();
  if (kinds.empty()) {
    syntax::refuse(format, where, "no kind of line starts with {}{}", quote(wanted),
                   wanted.size() > 1 ? did_you_mean(wanted, known) : "");
  }
  syntax::refuse(format, where, "several kinds of line start with {}; only one can be counted",
                 quote(wanted));
}

std::string describe_lines(const Format& format, FieldId selector, Value kind, Value count) {
  const std::vector<const Choice*> choices = choices_of(format);
  const Choice* choice = *std::ranges::find(choices, selector, &Choice::selector);
  return fmt::format("{} {} with {}", count, count == 1 ? "line starts" : "lines start",
                     quote(opening_of(format, choice->kinds[kind])));
}

Value counted_value(syntax::ConstraintLine& line) {
  const syntax::Term symbol = line.expressions(line.tokens).arithmetic();
  line.tokens.expect("in", "and a name");
  line.name();
  const Field& field = line.subject();
  const Location where = symbol.expr.where;
  if (!field.holds_numbers()) {
    const std::string text =
        symbol.character.value_or(std::string(source_text(line.format, where)));
    if (const std::optional<Value> index = find_symbol(field, text)) return *index;
    syntax::refuse(line.format, where, "'{}' holds single {} of {}", field.name,
                   field.words.empty() ? "characters" : "words", spell_symbols(field));
  }
  line.terms.require_number(symbol);
  if (!symbol.constant || symbol.decimals > field.decimals) {
    syntax::refuse(line.format, where, "expected a constant that '{}' can hold", field.name);
  }
  return line.terms.finish(symbol, field.decimals).constant;
}

}  // namespace

void Exactly::parse(syntax::ConstraintLine& line) {
  const std::span<const syntax::Token> all = line.all_tokens;
  const syntax::Token& last = all[all.size() - 2];
  const bool counts_lines = (last.is("lines") || last.is("line")) && !all[all.size() - 3].is("in");
  const TotalLimits limits = parse_count(line, counts_lines);
  const Value symbol = counts_lines ? counted_kind(line) : counted_value(line);
  line.note_limits(limits);
  line.add(Exactly{line.constraint, symbol, limits}, line.column_owner());
}

std::optional<Fault> Exactly::check(const Rows& rows) const {
  const std::span<const Value> column = rows.column(0);
  const auto describe = [&](Wide total) {
    if (rows.field(0).role == Role::selector)
      return describe_lines(rows.format, fields[0], symbol, static_cast<Value>(total));
    return fmt::format("{} has {} of {}", rows.names(), static_cast<Value>(total),
                       spell(rows.field(0), symbol));
  };
  const auto amount = [&](std::size_t row) { return Wide{column[row] == symbol}; };
  return check_total(rows, limits, amount, describe);
}

}  // namespace refute::format
