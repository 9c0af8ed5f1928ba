#include "format/parser.h"

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/syntax/bag_parser.h"
#include "format/syntax/bound_parser.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/lines.h"
#include "format/syntax/sentinels.h"
#include "support/encoding.h"

namespace refute::format {
namespace syntax {
namespace {

// Follows the indentation, and hands each line to the parser of its kind.
class BlockParser {
 public:
  explicit BlockParser(Format& format)
      : format_(format), declared_(format), lines_(tokenize(format)), bags_(declared_, lines_) {
    declared_.bags = &bags_;
  }

  void run() {
    format_.blocks.emplace_back();
    if (!lines_.empty()) statements(0, lines_.front().indent);
    if (next_ < lines_.size()) refuse_indent();
    const auto is_step = [](const Statement& each) {
      return std::holds_alternative<BagStep>(each);
    };
    if (std::ranges::all_of(format_.blocks[0].statements, is_step)) {
      refuse(format_, {}, "the format describes no input; start with a line such as 'n in 1..100'");
    }
    bags_.finish();
    add_picking_bounds(declared_);
    for (const auto& [line, block] : constraints_) parse_constraint(format_, line, block);
    find_sentinels(format_);
  }

 private:
  [[noreturn]] void refuse_indent() const {
    const bool has_tabs = format_.source.find("\n\t") != std::string::npos;
    refuse(format_, lines_[next_].tokens.front().where,
           "this indentation matches no block; only the lines under 'repeat' or '|' "
           "are indented{}",
           has_tabs ? ", and a tab counts as 4 spaces" : "");
  }

  void statements(BlockId block, int indent) {
    bool after_kind = false;
    while (next_ < lines_.size() && lines_[next_].indent >= indent) {
      if (lines_[next_].indent > indent) refuse_indent();
      const SourceLine& line = lines_[next_++];
      Tokens tokens(format_, line.tokens);
      const bool is_kind = tokens.peek().is("|");
      if (is_kind) {
        kind(tokens, block, indent, after_kind);
      } else {
        statement(line, tokens, block);
      }
      after_kind = is_kind;
    }
  }

  void statement(const SourceLine& line, Tokens& tokens, BlockId block) {
    const Token& first = tokens.peek();
    const bool is_keyword = !starts_field(tokens);
    if (is_keyword && first.is("repeat")) return repeat(line, tokens, block);
    bags_.measure_for(line.tokens, block);
    if (is_keyword && first.is("repair")) {
      repair(tokens);
    } else if (is_keyword && find_constraint_keyword(first) != nullptr) {
      if (constraints_.size() == kMaxConstraints) {
        refuse(format_, first.where, "a format has at most {} constraints", kMaxConstraints);
      }
      constraints_.emplace_back(line.tokens, block);
    } else {
      line_or_step(tokens, block);
    }
  }

  void line_or_step(Tokens& tokens, BlockId block) {
    if (BagParser::starts_step(tokens)) return bags_.parse_step(tokens, block);
    add(block, parse_line(declared_, tokens, block));
    bags_.finish_line();
  }

  void add(BlockId block, Statement statement) {
    format_.blocks[block].statements.push_back(std::move(statement));
  }

  BlockId open_block(BlockId parent, Location where) {
    if (++depth_ > kMaxNesting) refuse(format_, where, "blocks nest at most {} deep", kMaxNesting);
    return declared_.add_block(parent, where);
  }

  // Reads the lines that are indented further than `indent`.
  void close_block(BlockId block, int indent, FieldId first_field) {
    if (next_ < lines_.size() && lines_[next_].indent > indent)
      statements(block, lines_[next_].indent);
    declared_.close_scope(first_field);
    --depth_;
  }

  void repeat(const SourceLine& line, Tokens& tokens, BlockId block) {
    const Location keyword = tokens.take().where;
    const auto colon = std::ranges::find_if(line.tokens, [](const Token& t) { return t.is(":"); });
    bags_.measure_for({line.tokens.begin(), colon}, block);
    const FieldId first_field = format_.fields.size();
    ParsedExtent parsed = parse_extent(declared_, tokens, block, std::string(kRoundsName));
    if (parsed.hidden_length) format_.fields[*parsed.hidden_length].where = tokens.since(keyword);
    tokens.expect(":", "after the count");
    const BlockId body = open_block(block, keyword);
    if (parsed.extent.position) format_.fields[*parsed.extent.position].block = body;
    bags_.measured.clear();
    bags_.measure_for({colon, line.tokens.end()}, body);
    if (!tokens.at(Token::Kind::end)) line_or_step(tokens, body);
    close_block(body, line.indent, first_field);
    bags_.measured.clear();
    if (format_.blocks[body].statements.empty()) {
      refuse(format_, keyword, "this repeats nothing; indent the lines of input that belong to it");
    }
    add(block, Repeat{parsed.hidden_length, std::move(parsed.extent), body});
  }

  // Whether that line belongs to a choice that has begun at this indentation.
  bool continues(std::size_t at, int indent) const {
    return at < lines_.size() && (lines_[at].indent > indent ||
                                  (lines_[at].indent == indent && lines_[at].tokens[0].is("|")));
  }

  // Before the kind is chosen, so that a size can rule kinds out.
  void measure_for_choice(BlockId block, int indent) {
    for (std::size_t at = next_ - 1; continues(at, indent); ++at)
      bags_.measure_for(lines_[at].tokens, block);
  }

  void kind(Tokens& tokens, BlockId block, int indent, bool continues_choice) {
    const Location bar = tokens.take().where;
    if (!continues_choice) {
      measure_for_choice(block, indent);
      add(block, Choice{declared_.declare(
                     {.name = "kind", .role = Role::selector, .block = block, .where = bar})});
    }
    const FieldId first_field = format_.fields.size();
    const BlockId body = open_block(block, bar);
    const std::set<BagId> measured = bags_.measured;
    add(body, parse_line(declared_, tokens, body));
    const Line& line = std::get<Line>(format_.blocks[body].statements.front());
    if (line.items.empty()) {
      refuse(format_, bar,
             line.continues ? "a kind of line cannot start with words or rounds"
                            : "a kind of line cannot be blank");
    }
    bags_.finish_line();
    close_block(body, indent, first_field);
    bags_.measured = continues(next_, indent) ? measured : std::set<BagId>{};
    auto& choice = std::get<Choice>(format_.blocks[block].statements.back());
    format_.fields[choice.selector].high.constant = std::ssize(choice.kinds);
    choice.kinds.push_back(body);
  }

  void repair(Tokens& tokens) {
    const Location keyword = tokens.take().where;
    if (format_.repair) refuse(format_, keyword, "a format has only one repair program");
    if (!tokens.at(Token::Kind::string) || tokens.peek().text.empty())
      tokens.expected("the program's path in quotes");
    format_.repair = tokens.take().text;
    tokens.expect_end();
  }

  Format& format_;
  Declarations declared_;
  std::vector<SourceLine> lines_;
  BagParser bags_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  // Parsed last, as they may name fields further down.
  std::vector<std::pair<std::span<const Token>, BlockId>> constraints_;
};

}  // namespace
}  // namespace syntax

Format parse(std::string_view source, std::string file) {
  Format format{.file = std::move(file)};
  if (source.size() > kMaxFormatBytes) {
    syntax::refuse(format, {}, "a format has at most {} bytes; is this the right file?",
                   kMaxFormatBytes);
  }
  format.source = decode_text(source);
  syntax::BlockParser(format).run();
  return format;
}

}  // namespace refute::format
