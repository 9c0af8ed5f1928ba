#include "format/syntax/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/syntax/bag_parser.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/pieces.h"
#include "format/syntax/shorthand.h"
#include "support/suggest.h"
#include "support/text.h"

namespace refute::format::syntax {
namespace {

// Past the further names and their brackets.
Tokens& skip_to_shared_range(Tokens& ahead) {
  for (int brackets = 0; !ahead.at(Token::Kind::end); ahead.take()) {
    const Token& token = ahead.peek();
    const bool is_name = token.kind == Token::Kind::name && !token.is("in");
    if (brackets == 0 && !is_name && !token.is("[") && !token.is(",")) break;
    if (token.is("[")) ++brackets;
    if (token.is("]")) --brackets;
  }
  return ahead;
}

std::string keyword_hint(const std::string& word) {
  if (word == "for" || word == "loop" || word == "while") return "; a block starts with 'repeat'";
  if (word == "permutation") return "; write 'p[n] in 1..n', then 'distinct p'";
  if (word == "push" || word == "insert" || word == "add") return "; write 'put x into bag'";
  if (word == "pop" || word == "remove" || word == "erase") return "; write 'take from bag'";
  if (word == "unique") return "; did you mean 'distinct'?";
  std::vector<std::string> known = {"repeat"};
  for (const Keyword& keyword : constraint_keywords()) known.push_back(keyword.word);
  std::erase(known, "at");  // one edit from too many names
  known.emplace_back("repair");
  return did_you_mean(word, known);
}

// A guarantee in the words of a statement gets the line that says it.
void refuse_prose(const Format& format, Tokens tokens) {
  const auto is_string = [](const Field& field) { return !field.alphabet.empty(); };
  const auto latest = std::find_if(format.fields.rbegin(), format.fields.rend(), is_string);
  std::string string = latest == format.fields.rend() ? "s" : latest->name;
  while (!tokens.at(Token::Kind::end)) {
    const Token& word = tokens.take();
    const Token& next = tokens.peek();
    if (word.kind == Token::Kind::name && next.is("[")) string = word.text;
    if (word.is("leading") && next.kind == Token::Kind::name && next.text.starts_with("zero")) {
      refuse(
          format, joined(word.where, next.where),
          R"(a number never has leading zeros; for a string, add the line 'require {}[1] != "0"')",
          string);
    }
    if ((word.is("simple") || word.is("convex")) && next.is("polygon")) {
      refuse(format, joined(word.where, next.where),
             "name the coordinates of the corners, as in 'polygon x, y: {}'", word.text);
    }
  }
}

bool is_literal(const std::variant<FieldId, Literal>& item) {
  return std::holds_alternative<Literal>(item);
}

class LineParser {
 public:
  LineParser(Declarations& declared, Tokens& tokens, BlockId block, std::size_t depth = 0)
      : declared_(declared),
        format_(declared.format),
        tokens_(tokens),
        block_(block),
        depth_(depth) {}

  std::vector<Statement> run() {
    items();
    refuse_trailing_constraint();
    if (tokens_.peek().is("|")) {
      refuse(format_, tokens_.peek().where,
             "give each kind of line a line of its own, starting with '|'");
    }
    if (!tokens_.at(Token::Kind::end)) tokens_.expected("',' or the end of the line");
    for (FieldId id = first_field_; id < format_.fields.size(); ++id) {
      const Field& field = format_.fields[id];
      in_pieces_ |= !field.separator.empty();
      if (field.dimensions.size() == 2 && (!statements_.empty() || printed_items() > 1)) {
        refuse(format_, field.where,
               "a grid takes several lines; declare it on a line of its own{}",
               field.is_string() ? ", or add 'words' for strings that share a line" : "");
      }
    }
    if (!in_pieces_) check_readable();
    statements_.emplace_back(std::move(line_));
    if (in_pieces_) find_piece_ends(declared_, statements_);
    return std::move(statements_);
  }

 private:
  void items() {
    for (bool more = true; more;) {
      const Token& first = tokens_.peek();
      item();
      more = tokens_.accept(",") || accept_join(first);
    }
  }

  // A literal that has a space on that side keeps it, as in `"(" ~ x in 1..9 ~ ", " ~ y in 1..9`.
  bool accept_join(const Token& previous) {
    const Location where = tokens_.peek().where;
    if (!tokens_.accept("~")) return false;
    const auto text_of = [&](const Token& token) -> std::string_view {
      if (token.kind != Token::Kind::string) return {};
      if (token.text.empty()) refuse(format_, where, "an empty literal cannot be joined");
      return token.text;
    };
    if (text_of(previous).ends_with(' ') || text_of(tokens_.peek()).starts_with(' ')) return true;
    line_.items.emplace_back(Literal{});
    in_pieces_ = true;
    return true;
  }

  void item() {
    // Only before any field, or `n in 1..200,000` would be a field and the literal 000.
    const bool may_be_bare = statements_.empty() && std::ranges::all_of(line_.items, is_literal);
    const bool is_bare = tokens_.at(Token::Kind::number) &&
                         (tokens_.peek(1).is(",") || tokens_.peek(1).kind == Token::Kind::end);
    if (tokens_.at(Token::Kind::string) || (is_bare && may_be_bare)) {
      literal(tokens_.take());
    } else if (is_bare) {
      tokens_.expected("a name", "; a number has no commas, and a literal token goes in quotes");
    } else if (tokens_.peek().is("(")) {
      const Location bracket = tokens_.take().where;
      if (tokens_.peek(1).is(",") && tokens_.peek(3).is(")")) return cell();
      rounds(bracket);
    } else {
      fields();
    }
  }

  void refuse_trailing_constraint() const {
    if (find_constraint_keyword(tokens_.peek()) == nullptr || starts_field(tokens_)) return;
    refuse(format_, tokens_.peek().where,
           "a constraint goes on a line of its own, as in 'distinct a'");
  }

  void literal(const Token& token) {
    require_printable(format_, token);
    for (const std::string_view word : split_tokens(token.text)) {
      line_.items.emplace_back(Literal{std::string(word)});
    }
  }

  void cell() {
    const Token& row = tokens_.expect(Token::Kind::name, "a name for the row");
    tokens_.expect(",", "between the row and the column");
    const Token& column = tokens_.expect(Token::Kind::name, "a name for the column");
    tokens_.expect(")", "after the row and the column");
    tokens_.expect("in", "and a grid");
    const Token& name = tokens_.expect(Token::Kind::name, "the name of a grid");
    const FieldId grid = declared_.resolve(name, Use::shape);
    if (format_.fields[grid].dimensions.size() != 2) {
      refuse(format_, name.where, "'{0}' is not a grid, such as {0}[n][m]", name.text);
    }
    for (const std::size_t dimension : {0, 1}) {
      const Token& coordinate = dimension == 0 ? row : column;
      line_.items.emplace_back(
          declared_.declare({.name = coordinate.text,
                             .low = {.constant = 1},
                             .high = format_.fields[grid].dimensions[dimension].length,
                             .coordinate = GridCoordinate{grid, dimension},
                             .block = block_,
                             .where = coordinate.where}));
    }
  }

  // `(x, y in 1..9)[n]`. The count is parsed first, since it is read first.
  void rounds(Location bracket) {
    Tokens after = tokens_;
    for (int open = 1; open > 0; after.take()) {
      if (after.at(Token::Kind::end)) after.expected("')' to close the '('");
      open += after.peek().is("(") ? 1 : after.peek().is(")") ? -1 : 0;
    }
    after.expect("[", "and the number of rounds, as in '(x, y in 1..9)[n]'");
    const FieldId first = format_.fields.size();
    ParsedExtent parsed = parse_extent(declared_, after, block_, std::string(kRoundsName));
    after.expect("]", "after the number of rounds");
    Repeat repeat = open_rounds(std::move(parsed), bracket);
    repeat.separator = accept_separator(format_, after);
    const FieldId first_inside = format_.fields.size();
    LineParser inner(declared_, tokens_, repeat.body, depth_ + 1);
    inner.items();
    if (!tokens_.peek().is(")")) tokens_.expected("',' or ')'");
    if (format_.fields.size() == first_inside) refuse(format_, bracket, "this repeats no value");
    while (&tokens_.peek() != &after.peek()) tokens_.take();
    inner.continue_line();
    close_rounds(std::move(repeat), std::move(inner.statements_), first);
  }

  Repeat open_rounds(ParsedExtent parsed, Location where) {
    if (depth_ == kMaxNestingInLine) {
      refuse(format_, where, "rounds nest at most {} deep within a line", kMaxNestingInLine);
    }
    const BlockId body = declared_.add_block(block_, where);
    if (parsed.extent.position) format_.fields[*parsed.extent.position].block = body;
    return {parsed.hidden_length, std::move(parsed.extent), body, true};
  }

  void close_rounds(Repeat repeat, std::vector<Statement> body, FieldId first_field) {
    format_.blocks[repeat.body].statements = std::move(body);
    declared_.close_scope(first_field);
    continue_line();
    statements_.emplace_back(std::move(repeat));
    in_pieces_ = true;
  }

  void continue_line() {
    line_.continues = true;
    statements_.emplace_back(std::exchange(line_, {}));
  }

  // `w[n][1..9] in "ab" words` is `(w[1..9] in "ab")[n]`, and so is an array of long integers.
  void one_in_each_round(BoundParser& bounds, Field field, FieldId first) {
    ParsedExtent parsed{std::move(field.dimensions.front())};
    field.dimensions.erase(field.dimensions.begin());
    const Expr& count = parsed.extent.length;
    if (count.op == Expr::Op::field && count.field >= first) parsed.hidden_length = count.field;
    Repeat repeat = open_rounds(std::move(parsed), field.where);
    repeat.separator = std::exchange(field.separator, {});
    field.block = repeat.body;
    for (FieldId id = first; id < format_.fields.size(); ++id) {
      Field& part = format_.fields[id];
      const bool counts = id == repeat.hidden_count;
      if (!counts) part.block = repeat.body;
      if (part.role != Role::length) continue;
      part.name = fmt::format("{}({})", counts ? "count" : "len", field.name);
    }
    Line round{.continues = true};
    declare_in(round, bounds, std::move(field), first);
    close_rounds(std::move(repeat), {std::move(round)}, first);
  }

  // With the unprinted lengths that were declared for it, from `first` on.
  void declare_in(Line& line, BoundParser& bounds, Field field, FieldId first) {
    const BlockId block = field.block;
    const FieldId id = declare_field(declared_, bounds, std::move(field));
    for (FieldId index = first; index < id; ++index) {
      Field& part = format_.fields[index];
      if (part.role != Role::length || part.block != block) continue;
      part.length_of = id;
      line.items.emplace_back(index);
    }
    line.items.emplace_back(id);
    declared_.close_positions(first);
  }

  // `x, y in 1..n` gives both the same range: each parses it for itself.
  void fields() {
    const FieldId first = format_.fields.size();
    Field field = name_and_shape();
    Tokens ahead = tokens_;
    Tokens& range = tokens_.peek().is(",") ? skip_to_shared_range(ahead) : tokens_;
    if (!range.accept("in")) {
      range.expected(fmt::format("'in' and the range of '{}'", field.name),
                     keyword_hint(field.name));
    }
    BoundParser bounds(declared_, range);
    const bool has_words = !declared_.bags->parse_member(range, field) &&
                           parse_domain(declared_, bounds, range, field);
    if (field.long_range && field.dimensions.size() == 2) {
      refuse(format_, field.where, "long integers make no grid; put one row in a 'repeat'");
    }
    if (has_words || (field.long_range && !field.dimensions.empty())) {
      one_in_each_round(bounds, std::move(field), first);
    } else {
      declare_in(line_, bounds, std::move(field), first);
    }
    declared_.bags->parse_exclusions(range);
  }

  Field name_and_shape() {
    refuse_trailing_constraint();
    if (tokens_.peek().is("in")) tokens_.expected("a name");
    const Token& name = tokens_.expect(Token::Kind::name, "a name");
    Field field{.name = name.text, .block = block_, .where = name.where};
    while (tokens_.peek().is("[")) {
      const Location bracket = tokens_.take().where;
      if (field.dimensions.size() == 2) {
        refuse(format_, bracket, "an array has at most two dimensions; put a grid in a 'repeat'");
      }
      const std::string length_name =
          fmt::format("len({}{})", name.text, field.dimensions.empty() ? "" : "[]");
      if (tokens_.peek().is("i") && tokens_.peek(1).is("]") && !declared_.find("i")) {
        refuse(format_, tokens_.peek().where, "the brackets hold the length, as in '{}[n]'",
               name.text);
      }
      const FieldId first = format_.fields.size();
      field.dimensions.push_back(parse_extent(declared_, tokens_, block_, length_name).extent);
      tokens_.expect("]", "after the length");
      refuse_ragged(field, first, tokens_.since(bracket));
    }
    return field;
  }

  void refuse_ragged(const Field& field, FieldId first_of_bracket, Location where) const {
    const std::optional<FieldId> row = field.dimensions.front().position;
    if (field.dimensions.size() != 2 || !row) return;
    const auto depends_on_row = [&](const Field& part) {
      return mentions(part.low, *row) || mentions(part.high, *row);
    };
    if (mentions(field.dimensions[1].length, *row) ||
        std::ranges::any_of(std::span(format_.fields).subspan(first_of_bracket), depends_on_row)) {
      refuse(format_, where,
             "the rows of a grid are equally long; put one row in 'repeat i in 1..n:'");
    }
  }

  // Whether it always prints exactly one token.
  bool is_one_token(const Field& field) const {
    return field.dimensions.empty() ||
           (field.is_string() && range_of(field.dimensions[0].length, declared_.ranges()).low > 0);
  }

  bool is_printed(const std::variant<FieldId, Literal>& item) const {
    return is_literal(item) || format_.fields[std::get<FieldId>(item)].role == Role::printed;
  }

  std::size_t printed_items() const {
    return std::ranges::count_if(line_.items,
                                 [this](const auto& item) { return is_printed(item); });
  }

  // Refuses a line of tokens that could be printed but not read back.
  void check_readable() const {
    const Field* open_ended = nullptr;
    for (const auto& item : line_.items) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id == nullptr || !is_printed(item)) continue;
      const Field& field = format_.fields[*id];
      const bool takes_rest =
          &item == &line_.items.back() && !field.dimensions.empty() && !field.spaced;
      if (field.alphabet.find(' ') != std::string::npos && (!takes_rest || open_ended != nullptr)) {
        refuse(format_, field.where, "only a string at the end of a line can hold spaces");
      }
      if (is_one_token(field)) continue;
      if (open_ended != nullptr) {
        refuse(format_, field.where,
               "nothing tells where '{}' ends and '{}' starts; give each a line", open_ended->name,
               field.name);
      }
      if (unprinted_length(format_, *id, 0)) open_ended = &field;
    }
  }

  Declarations& declared_;
  Format& format_;
  Tokens& tokens_;
  BlockId block_;
  std::size_t depth_;  // of the rounds around it, within the line
  FieldId first_field_ = format_.fields.size();
  std::vector<Statement> statements_;  // before `line_`
  Line line_;
  bool in_pieces_ = false;
};

}  // namespace

bool starts_field(const Tokens& tokens) {
  const Token& second = tokens.peek(1);
  return second.is("in") || second.is("[") || second.is(",");
}

Line parse_line(Declarations& declared, Tokens& tokens, BlockId block) {
  refuse_prose(declared.format, tokens);
  const std::vector<Token> expanded = expand_shorthand(declared, tokens);
  Tokens plain(declared.format, expanded);
  std::vector<Statement> parts = LineParser(declared, plain, block).run();
  std::vector<Statement>& statements = declared.format.blocks[block].statements;
  statements.insert(statements.end(), parts.begin(), parts.end() - 1);
  return std::get<Line>(std::move(parts.back()));
}

}  // namespace refute::format::syntax
