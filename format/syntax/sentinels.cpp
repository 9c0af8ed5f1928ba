#include "format/syntax/sentinels.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "format/bounds.h"
#include "format/reading/value_reader.h"
#include "format/relations/defined_length.h"
#include "format/spelling.h"
#include "format/syntax/tokens.h"

namespace refute::format::syntax {
namespace {

// The lines that can come first in a stretch of a format.
using Openings = std::vector<const Line*>;

// The first statement that is more than a step of a bag, if any is.
const Statement& first_statement(const Block& block) {
  const auto is_step = [](const Statement& each) { return std::holds_alternative<BagStep>(each); };
  return *std::find_if_not(block.statements.begin(), block.statements.end() - 1, is_step);
}

void add_openings(const Format& format, const Statement& statement, Openings& lines) {
  if (const auto* line = std::get_if<Line>(&statement)) {
    lines.push_back(line);
  } else if (const auto* repeat = std::get_if<Repeat>(&statement)) {
    add_openings(format, first_statement(format.blocks[repeat->body]), lines);
  } else if (const auto* choice = std::get_if<Choice>(&statement)) {
    for (const BlockId kind : choice->kinds) {
      add_openings(format, format.blocks[kind].statements.front(), lines);
    }
  }
}

std::optional<Sentinel> sentinel_of(const Line& line) {
  Sentinel sentinel;
  for (const auto& item : line.items) {
    const auto* literal = std::get_if<Literal>(&item);
    sentinel.whole_line = literal != nullptr && !literal->is_touched;
    if (!sentinel.whole_line) break;
    sentinel.tokens.push_back(literal->text);
  }
  if (line.continues) sentinel.whole_line = false;
  if (sentinel.tokens.empty() && !sentinel.whole_line) return std::nullopt;
  return sentinel;
}

// Whether each kind starts with a literal of its own.
bool opens_distinctly(const Format& format, const Choice& choice) {
  std::set<std::string> seen;
  return std::ranges::all_of(choice.kinds, [&](BlockId kind) {
    const Line& line = std::get<Line>(format.blocks[kind].statements.front());
    const auto* literal = std::get_if<Literal>(&line.items.front());
    return literal != nullptr && !literal->is_touched && seen.insert(literal->text).second;
  });
}

// If not, no harm is done when its line is read as that of another kind.
bool is_more_than_a_line(const Format& format, BlockId kind) {
  const auto is_about_kind = [&](const Constraint& constraint) {
    const std::vector<FieldId>& fields = base_of(constraint).fields;
    return !fields.empty() && format.fields[fields.front()].block == kind;
  };
  const auto constrains_kind = [&](const Block& block) {
    return std::ranges::any_of(block.constraints, is_about_kind);
  };
  return format.blocks[kind].statements.size() > 1 || !format.blocks[kind].constraints.empty() ||
         std::ranges::any_of(format.blocks, constrains_kind);
}

Expr or_differs(const std::optional<Expr>& earlier, FieldId id, Value value) {
  const Expr here = combine(Expr::Op::not_equal, value_of(id), number(value));
  return earlier ? combine(Expr::Op::either, *earlier, here) : here;
}

class SentinelFinder {
 public:
  explicit SentinelFinder(Format& format) : format_(format), ranges_(declared_ranges(format)) {}

  // `after` can follow the block. Goes backward, to know what can follow each statement.
  void block(BlockId id, Openings after) {
    const std::vector<Statement>& statements = format_.blocks[id].statements;
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement) {
      std::visit([&](const auto& s) { this->visit(s, after); }, *statement);
      if (std::holds_alternative<BagStep>(*statement)) continue;
      if (!std::holds_alternative<Repeat>(*statement)) after.clear();
      add_openings(format_, *statement, after);
    }
  }

 private:
  void visit(const Line& line, const Openings& after) {
    const FieldId* id = line.items.empty() ? nullptr : std::get_if<FieldId>(&line.items.back());
    if (id == nullptr || format_.fields[*id].dimensions.size() != 2) return;
    const std::optional<FieldId> rows = unprinted_length(format_, *id, 0);
    if (!rows || definition_of(format_, *rows) != nullptr) return;
    set_sentinels(format_.fields[*rows], after);
    if (!after.empty() || may_be_empty(format_.fields[*id])) mark_ambiguous();
  }

  void visit(const BagStep& /*step*/, const Openings& /*after*/) {}

  void visit(const Choice& choice, const Openings& after) {
    for (const BlockId kind : choice.kinds) block(kind, after);
    const auto matters = [this](BlockId kind) { return is_more_than_a_line(format_, kind); };
    if (!opens_distinctly(format_, choice) && std::ranges::any_of(choice.kinds, matters))
      mark_ambiguous();
  }

  void visit(const Repeat& repeat, const Openings& after) {
    if (repeat.within_line) return;
    const Statement& first = first_statement(format_.blocks[repeat.body]);
    Openings round;
    add_openings(format_, first, round);
    if (repeat.hidden_count && definition_of(format_, *repeat.hidden_count) == nullptr) {
      Field& count = format_.fields[*repeat.hidden_count];
      if (std::holds_alternative<BagStep>(first))
        refuse(format_, count.where, "these rounds print nothing, so their number must be read");
      set_sentinels(count, after);
      if (std::holds_alternative<Repeat>(first)) mark_ambiguous();
      for (const Line* line : round) keep_apart(*line, count);
    }
    round.insert(round.end(), after.begin(), after.end());
    block(repeat.body, std::move(round));
  }

  void set_sentinels(Field& count, const Openings& after) const {
    for (const Line* line : after) {
      std::optional<Sentinel> sentinel = sentinel_of(*line);
      if (!sentinel) {
        refuse(format_, count.where,
               "nothing tells where this ends; follow it with a literal line such as \"0\", or "
               "read its count first");
      }
      count.sentinels.push_back(std::move(*sentinel));
    }
  }

  bool may_be_empty(const Field& field) const {
    return std::ranges::any_of(field.dimensions, [this](const Extent& extent) {
      return range_of(extent.length, ranges_).low <= 0;
    });
  }

  // The value with which the field would start a line with this token, if it can.
  std::optional<Value> value_for(FieldId id, const std::string& token) const {
    const Field& field = format_.fields[id];
    if (!field.words.empty()) return find_symbol(field, token);
    if (!field.alphabet.empty()) {
      const bool fits = token.find_first_not_of(field.alphabet) == std::string::npos &&
                        (token.size() == 1 || !field.dimensions.empty());
      return fits ? std::optional<Value>(field.alphabet.find(token[0])) : std::nullopt;
    }
    const std::variant<Value, NumberFault> number = parse_number(token, field);
    const Value* value = std::get_if<Value>(&number);
    if (value == nullptr || *value < ranges_[id].low || *value > ranges_[id].high)
      return std::nullopt;
    return *value;
  }

  void keep_apart(const Line& line, const Field& count) {
    const auto is_blank = [this](const auto& item) {
      const FieldId* id = std::get_if<FieldId>(&item);
      return id != nullptr &&
             (format_.fields[*id].role != Role::printed || may_be_empty(format_.fields[*id]));
    };
    if (std::ranges::all_of(line.items, is_blank)) mark_ambiguous();
    for (const Sentinel& sentinel : count.sentinels) {
      if (line.in_pieces) {
        keep_pieces_apart(line, sentinel, count.where);
      } else {
        keep_apart(line, sentinel, count.where);
      }
    }
  }

  // Forbids the values that the sentinel would be read as. Reading back finds any other likeness.
  void keep_pieces_apart(const Line& line, const Sentinel& sentinel, Location where) {
    mark_ambiguous();
    const std::string text = fmt::format("{}", fmt::join(sentinel.tokens, " "));
    ValueReader values(format_, text);
    values.start_line(true);
    std::optional<Expr> differs;
    BlockId owner = 0;
    for (const auto& item : line.items) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id == nullptr) {
        if (!values.literal(std::get<Literal>(item))) return;
        continue;
      }
      const Field& field = format_.fields[*id];
      if (field.role != Role::printed || !field.dimensions.empty() || !values.scalar(*id)) return;
      differs = or_differs(differs, *id, values.current[*id]);
      owner = field.block;
    }
    if (!differs || line.continues || !values.scanner.at_end()) return;
    format_.blocks[owner].constraints.push_back(Require{{.where = where}, *differs});
  }

  // Where a line of single values could spell the sentinel, a `require` forbids those values.
  void keep_apart(const Line& line, const Sentinel& sentinel, Location where) {
    std::optional<Expr> differs;
    BlockId owner = 0;
    std::size_t matched = 0;
    for (const auto& item : line.items) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id != nullptr && format_.fields[*id].role != Role::printed) continue;
      const bool is_array = id != nullptr && !format_.fields[*id].dimensions.empty();
      if (is_array && may_be_empty(format_.fields[*id])) return mark_ambiguous();
      if (matched == sentinel.tokens.size()) {
        if (sentinel.whole_line) return;
        break;
      }
      const std::string& token = sentinel.tokens[matched++];
      if (id == nullptr) {
        if (std::get<Literal>(item).text != token) return;
        continue;
      }
      const std::optional<Value> value = value_for(*id, token);
      if (!value) return;
      if (is_array) return mark_ambiguous();
      differs = or_differs(differs, *id, *value);
      owner = format_.fields[*id].block;
    }
    if (matched < sentinel.tokens.size()) return;
    if (!differs)
      refuse(format_, where, "a round of this repeat starts like the line that ends it");
    format_.blocks[owner].constraints.push_back(Require{{.where = where}, *differs});
  }

  void mark_ambiguous() { format_.may_be_misread = true; }

  Format& format_;
  std::vector<Range> ranges_;
};

}  // namespace

void find_sentinels(Format& format) { SentinelFinder(format).block(0, {}); }

}  // namespace refute::format::syntax
