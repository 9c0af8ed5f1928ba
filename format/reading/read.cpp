#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/bags/bags.h"
#include "format/checks/fault.h"
#include "format/limits.h"
#include "format/reading/value_reader.h"
#include "format/relations/defined_length.h"
#include "format/spelling.h"
#include "support/encoding.h"

namespace refute::format {
namespace {

// Rounds and rows that take nothing from the text, beyond one for each of its bytes. Without a
// limit, a count of 1e18 empty arrays would be read for ever.
constexpr std::size_t kSpareEmptyRounds = std::size_t{1} << 20;

bool stands_at(Scanner scanner, const Sentinel& sentinel) {
  const auto comes_next = [&](const std::string& token) { return scanner.take_token() == token; };
  return std::ranges::all_of(sentinel.tokens, comes_next) &&
         (!sentinel.whole_line || scanner.at_line_end());
}

bool ends_repetition(const Scanner& scanner, const Field& count) {
  const auto stands_here = [&](const Sentinel& sentinel) { return stands_at(scanner, sentinel); };
  return scanner.at_end() || std::ranges::any_of(count.sentinels, stands_here);
}

Violation violation_at(std::string_view text, std::size_t offset, std::string message) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1, offset - line_start + 1,
          std::move(message)};
}

// Follows a format's blocks, and decides how many rounds and which kinds of line a text holds.
class LayoutReader {
 public:
  LayoutReader(const Format& format, ValueReader& values, std::size_t bytes)
      : format_(format),
        values_(values),
        scanner_(values.scanner),
        bags_(format),
        empty_rounds_left_(bytes + kSpareEmptyRounds) {}

  bool run() {
    if (!block(0)) return false;
    while (scanner_.at_line_end() && !scanner_.at_end()) scanner_.next_line();
    return scanner_.at_end() || expect("the end of the input");
  }

  std::optional<Cell> blamed;  // the value that a step of a bag failed on

 private:
  bool expect(std::string_view what) {
    return values_.fail(scanner_.offset(), [&] { return values_.expected(what); });
  }

  bool block(BlockId id, std::size_t from = 0) {
    return std::ranges::all_of(
        std::span(format_.blocks[id].statements).subspan(from), [this](const Statement& statement) {
          return std::visit([this](const auto& s) { return this->take(s); }, statement);
        });
  }

  bool take(const BagStep& step) {
    if (step.size) return values_.unprinted(*step.size, bags_.size(step.bag), scanner_.offset());
    const ReadSoFar read{values_.input, values_.current};
    const std::optional<BagFailure> failure = bags_.perform(step, read);
    if (!failure) return true;
    // A kind that fails only here came nearer than one whose line does not fit.
    return values_.fail(values_.quiet ? scanner_.offset() + 1 : line_start_, [&] {
      Fault fault = bags_.explain(step, read, *failure);
      blamed = fault.place;
      return std::move(fault.message);
    });
  }

  bool take(const Line& line) {
    if (!std::exchange(continues_, line.continues)) {
      line_start_ = scanner_.offset();
      values_.start_line(line.in_pieces);
    }
    for (std::size_t i = 0; i < line.items.size(); ++i) {
      const FieldId* id = std::get_if<FieldId>(&line.items[i]);
      if (id == nullptr) {
        if (!values_.literal(std::get<Literal>(line.items[i]))) return false;
      } else if (format_.fields[*id].dimensions.size() == 2) {
        return grid(*id);
      } else if (!item(*id, std::span(line.items).subspan(i + 1))) {
        return false;
      }
    }
    return line.continues || end_line(line_start_);
  }

  // An unprinted length is read with its array.
  bool item(FieldId id, std::span<const std::variant<FieldId, Literal>> after) {
    const Field& field = format_.fields[id];
    if (field.role == Role::length) return true;
    if (field.dimensions.empty()) return values_.scalar(id);
    if (field.long_range) return values_.long_integer(id);
    if (const std::optional<FieldId> length = unprinted_length(format_, id, 0)) {
      if (values_.in_pieces()) return values_.open_row(id, *length);
      const auto tokens_after = std::ranges::count_if(after, [this](const auto& other) {
        const FieldId* other_id = std::get_if<FieldId>(&other);
        return other_id == nullptr || format_.fields[*other_id].role == Role::printed;
      });
      const bool may_be_empty = current_bounds(format_.fields[*length], values_.current).low == 0;
      const bool is_one_token = field.is_string() && !may_be_empty;
      const Value measured = values_.measure_row(id, is_one_token ? 0 : tokens_after);
      if (!values_.unprinted(*length, measured, scanner_.offset())) return false;
    }
    return values_.row(id);
  }

  // Judges often leave out a line that holds nothing, so that is forgiven.
  bool end_line(std::size_t start) {
    if (!scanner_.at_line_end()) return scanner_.offset() == start || expect("the end of the line");
    scanner_.next_line();
    return true;
  }

  bool grid(FieldId id) {
    const Extent& rows = format_.fields[id].dimensions[0];
    const std::optional<FieldId> height = unprinted_length(format_, id, 0);
    if (const std::optional<FieldId> width = unprinted_length(format_, id, 1)) {
      const bool has_rows = height ? !ends_repetition(scanner_, format_.fields[*height])
                                   : evaluate(rows.length, values_.current) != 0;
      const Value measured = has_rows ? values_.measure_row(id, 0)
                                      : current_bounds(format_.fields[*width], values_.current).low;
      if (!values_.unprinted(*width, measured, scanner_.offset())) return false;
    }
    return repeat(rows, height, [&](Value label) {
      const std::size_t start = scanner_.offset();
      values_.grid_row = label;
      values_.start_line(values_.in_pieces());
      return values_.row(id) && end_line(start);
    });
  }

  bool take(const Repeat& statement) {
    const auto body = [&](Value) { return block(statement.body); };
    if (!statement.within_line) return repeat(statement.extent, statement.hidden_count, body);
    if (statement.hidden_count) {
      return values_.open_rounds(*statement.hidden_count, statement.separator, body);
    }
    std::span<const Literal> separator;
    return repeat(statement.extent, std::nullopt, [&](Value label) {
      return values_.literals(std::exchange(separator, statement.separator)) && body(label);
    });
  }

  template <class Body>
  bool repeat(const Extent& extent, std::optional<FieldId> hidden_count, Body body) {
    if (hidden_count) {
      const Relation* definition = definition_of(format_, *hidden_count);
      if (definition == nullptr) return repeat_to_sentinel(*hidden_count, body);
      const Value count = defined_length(*definition, values_.input, values_.current).value_or(0);
      if (!values_.unprinted(*hidden_count, count, scanner_.offset())) return false;
    }
    const std::optional<Positions> rounds = values_.positions(extent);
    if (!rounds) return false;
    for (Value i = 0; i < rounds->count; ++i) {
      if (extent.position) values_.current[*extent.position] = rounds->first + i;
      if (!round(body, extent.position ? rounds->first + i : i + 1)) return false;
    }
    return true;
  }

  template <class Body>
  bool repeat_to_sentinel(FieldId id, Body body) {
    const Field& field = format_.fields[id];
    const Value most = current_bounds(field, values_.current).high;
    for (Value count = 0;; ++count) {
      if (ends_repetition(scanner_, field)) return values_.unprinted(id, count, scanner_.offset());
      if (count >= most) {
        return values_.fail(scanner_.offset(), [&] {
          return fmt::format("{} is above its upper bound {}", message_name(field), most);
        });
      }
      if (!round(body, count + 1)) return false;
    }
  }

  template <class Body>
  bool round(Body body, Value label) {
    const std::size_t start = scanner_.offset();
    if (!body(label)) return false;
    if (scanner_.offset() != start || empty_rounds_left_-- > 0) return true;
    return values_.fail(start, [] { return "a count is far larger than the input"; });
  }

  bool take(const Choice& choice) {
    const std::size_t start = scanner_.offset();
    std::size_t nearest = 0;
    std::size_t furthest = start;
    for (std::size_t kind = 0; kind < choice.kinds.size(); ++kind) {
      if (const std::size_t done = attempt(choice.kinds[kind]); done > 0) {
        return values_.unprinted(choice.selector, static_cast<Value>(kind), start) &&
               block(choice.kinds[kind], done);
      }
      if (values_.failure.offset > furthest) {
        furthest = values_.failure.offset;
        nearest = kind;
      }
    }
    if (furthest == start) return expect(openings(choice));
    return block(choice.kinds[nearest]);
  }

  const Line& first_line(BlockId kind) const {
    return std::get<Line>(format_.blocks[kind].statements.front());
  }

  // Takes the kind's line and the steps that follow it, and counts them; or else changes nothing.
  std::size_t attempt(BlockId kind) {
    const std::vector<Statement>& statements = format_.blocks[kind].statements;
    const Line& line = first_line(kind);
    const std::size_t mark = bags_.mark();
    const Scanner start = scanner_;
    std::vector<std::vector<Value>>& columns = values_.input.columns;
    column_sizes_.clear();
    for (const auto& item : line.items) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id != nullptr) column_sizes_.emplace_back(*id, columns[*id].size());
    }
    values_.quiet = true;
    bool fits = take(line);
    std::size_t done = 1;
    for (; fits && done < statements.size(); ++done) {
      const auto* step = std::get_if<BagStep>(&statements[done]);
      if (step == nullptr || step->size) break;
      fits = take(*step);
    }
    values_.quiet = false;
    if (fits) return done;
    bags_.rewind(mark);
    scanner_ = start;
    continues_ = false;
    for (const auto& [id, size] : column_sizes_) columns[id].resize(size);
    return 0;
  }

  // How each kind of line starts.
  std::string openings(const Choice& choice) const {
    std::string text;
    for (const BlockId kind : choice.kinds) {
      if (!text.empty()) text += kind == choice.kinds.back() ? " or " : ", ";
      const auto& first = first_line(kind).items.front();
      const Literal* literal = std::get_if<Literal>(&first);
      text += literal != nullptr ? quote(literal->text)
                                 : "a legal " + format_.fields[std::get<FieldId>(first)].name;
    }
    return text;
  }

  const Format& format_;
  ValueReader& values_;
  Scanner& scanner_;
  Bags bags_;
  std::size_t empty_rounds_left_;
  std::size_t line_start_ = 0;
  bool continues_ = false;                                     // the line that was taken last
  std::vector<std::pair<FieldId, std::size_t>> column_sizes_;  // kept only to reuse its memory
};

// The fault with its line and column in `text`, which can be read up to there.
Violation locate(const Format& format, std::string_view text, Fault fault) {
  if (!fault.place) return {.message = std::move(fault.message)};
  ValueReader values(format, text);
  values.sought = fault.place;
  LayoutReader(format, values, text.size()).run();
  return violation_at(text, values.sought_offset, std::move(fault.message));
}

}  // namespace

std::variant<Input, Violation> read_layout(const Format& format, std::string_view text) {
  ValueReader values(format, text);
  LayoutReader reader(format, values, text.size());
  if (reader.run()) return std::move(values.input);
  if (reader.blamed)
    return locate(format, text, {std::move(values.failure.message), reader.blamed});
  return violation_at(text, values.failure.offset, std::move(values.failure.message));
}

std::variant<Input, Violation> read(const Format& format, std::string_view text) {
  if (text.size() > kMaxInputBytes) {
    return Violation{.message = fmt::format("the input is over {} MB", kMaxInputBytes >> 20)};
  }
  std::string cleaned;
  if (!is_plain_text(text)) text = cleaned = clean_text(text);
  std::variant<Input, Violation> result = read_layout(format, text);
  if (const Input* input = std::get_if<Input>(&result)) {
    std::optional<Fault> fault = find_broken_constraint(format, *input);
    if (fault) return locate(format, text, std::move(*fault));
  }
  return result;
}

}  // namespace refute::format
