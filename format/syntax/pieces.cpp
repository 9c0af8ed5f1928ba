#include "format/syntax/pieces.h"

#include <algorithm>
#include <utility>

#include "format/spelling.h"

namespace refute::format::syntax {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::string united(std::string characters, std::string_view more) {
  for (const char c : more) {
    if (characters.find(c) == std::string::npos) characters += c;
  }
  return characters;
}

bool overlap(std::string_view left, std::string_view right) {
  return left.find_first_of(right) != std::string_view::npos;
}

// The characters with which the rest of a line can start.
struct Rest {
  std::string any;
  std::string touching;             // with no space before them
  const Field* optional = nullptr;  // comes first, may be empty, and has a space after it

  Rest operator|(const Rest& other) const {
    return {united(any, other.any), united(touching, other.touching),
            optional != nullptr ? optional : other.optional};
  }
};

// How a single value or a string is spelled.
struct PieceShape {
  std::string first;
  std::string later;
  std::size_t length = 0;  // if always the same
};

// Goes backward through a line.
class PieceFinder {
 public:
  explicit PieceFinder(Declarations& declared) : declared_(declared), format_(declared.format) {}

  Rest before(std::span<Statement> statements, Rest rest) {
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement) {
      if (auto* repeat = std::get_if<Repeat>(&*statement)) {
        const auto round = [&](const Rest& after) {
          return before(format_.blocks[repeat->body].statements, after);
        };
        const auto is_inside = [&](const Field& field) {
          return field.role == Role::printed && encloses(format_, repeat->body, field.block);
        };
        const auto named = std::ranges::find_if(format_.fields, is_inside);
        rest = before_repetition(*named, repeat->extent, repeat->hidden_count, repeat->separator,
                                 round, rest);
        continue;
      }
      Line& line = std::get<Line>(*statement);
      line.in_pieces = true;
      for (auto item = line.items.rbegin(); item != line.items.rend(); ++item) {
        rest = std::visit([&](auto& each) { return this->before(each, rest); }, *item);
      }
    }
    return rest;
  }

 private:
  Rest before(Literal& literal, const Rest& rest) const {
    if (!literal.is_join()) {
      literal.is_touched = !rest.touching.empty();
      return {literal.text.substr(0, 1)};
    }
    if (rest.optional != nullptr) {
      refuse(format_, rest.optional->where,
             "'{}' may be empty, so after a '~' it needs another '~' or the end of the line",
             rest.optional->name);
    }
    return {rest.any, rest.any};
  }

  Rest before(FieldId id, const Rest& rest) {
    Field& field = format_.fields[id];
    if (field.role != Role::printed) return rest;
    if (overlap(field.alphabet, " ") && (!field.is_string() || !rest.any.empty())) {
      refuse(format_, field.where, "only a string at the end of a line can hold spaces");
    }
    if (field.dimensions.empty()) return before_piece(field, rest);
    const Extent& extent = field.dimensions.back();
    const std::optional<FieldId> count = unprinted_length(format_, id, field.dimensions.size() - 1);
    if (count && field.dimensions.size() == 2) {
      refuse(format_, field.where, "a grid with a separator needs a known width; use a 'repeat'");
    }
    if (!field.is_string()) {
      const auto value = [&](const Rest& after) { return before_piece(field, after); };
      return before_repetition(field, extent, count, field.separator, value, rest);
    }
    if (!count) {
      field.ends_before = rest.touching;
      return unless_empty(field, extent, {field.alphabet}, rest);
    }
    if (may_be_empty(extent)) end_count(field, *count, field.alphabet, rest);
    return unless_empty(field, extent, before_piece(field, rest), rest);
  }

  template <class Round>
  Rest before_repetition(const Field& named, const Extent& extent, std::optional<FieldId> count,
                         std::vector<Literal>& separator, Round round, const Rest& rest) {
    Rest more = round(rest);
    if (round(Rest{"\n", "\n"}).any.find('\n') != std::string::npos) {
      refuse(format_, named.where, "'{}' may be empty, so its rounds could not be told apart",
             named.name);
    }
    const std::string opening = more.any;
    for (auto part = separator.rbegin(); part != separator.rend(); ++part)
      more = before(*part, more);
    if (count) end_count(named, *count, may_be_empty(extent) ? more.any + opening : more.any, rest);
    return unless_empty(named, extent, round(rest | more), rest);
  }

  void end_count(const Field& named, FieldId count, std::string_view further, const Rest& rest) {
    if (overlap(further, rest.any)) {
      refuse(format_, named.where,
             "nothing tells where '{}' ends; read its length first, or end the line with it",
             named.name);
    }
    format_.fields[count].ends_before = rest.any;
  }

  Rest unless_empty(const Field& named, const Extent& extent, const Rest& filled,
                    const Rest& rest) const {
    if (!may_be_empty(extent)) return filled;
    Rest either = filled | rest;
    if (rest.any.size() > rest.touching.size()) either.optional = &named;
    return either;
  }

  bool may_be_empty(const Extent& extent) const {
    return range_of(extent.length, declared_.ranges()).low <= 0;
  }

  Rest before_piece(Field& field, const Rest& rest) const {
    const PieceShape shape = shape_of(field);
    field.ends_before = rest.touching;
    field.fixed_length = overlap(shape.later, rest.touching) ? shape.length : 0;
    if (overlap(shape.later, rest.touching) && shape.length == 0) {
      refuse(format_, field.where,
             "nothing tells where '{}' ends, since {} could belong to it or follow it; put a "
             "literal between, or give it {}",
             field.name, quote(shape.later.substr(shape.later.find_first_of(rest.touching), 1)),
             field.holds_numbers() ? "a 'width'" : "one length");
    }
    return {shape.first};
  }

  PieceShape shape_of(const Field& field) const {
    if (field.long_range) return {field.alphabet, std::string(kDigits)};
    if (field.is_string()) return {field.alphabet, field.alphabet};
    if (!field.alphabet.empty()) return {field.alphabet, "", 1};
    if (!field.words.empty()) {
      PieceShape shape{.length = field.words[0].size()};
      for (const std::string& word : field.words) {
        shape = {united(shape.first, word.substr(0, 1)), united(shape.later, word.substr(1)),
                 word.size() == shape.length ? shape.length : 0};
      }
      return shape;
    }
    const Range range = declared_range(field, declared_.ranges());
    const std::size_t length = value_text(field, range.low).size();
    const bool is_fixed =
        length == value_text(field, range.high).size() && (range.low >= 0 || range.high < 0);
    const std::string digits(kDigits);
    return {range.low < 0 ? digits + "-" : digits, field.decimals > 0 ? digits + "." : digits,
            is_fixed ? length : 0};
  }

  Declarations& declared_;
  Format& format_;
};

}  // namespace

void find_piece_ends(Declarations& declared, std::span<Statement> line) {
  PieceFinder(declared).before(line, {});
}

}  // namespace refute::format::syntax
