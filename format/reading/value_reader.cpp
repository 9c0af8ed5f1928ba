#include "format/reading/value_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/listed.h"
#include "format/long_integer.h"
#include "format/spelling.h"

namespace refute::format {
namespace {

std::string_view take_value(Scanner& scanner, const Field& field) {
  if (field.ends_before.empty()) return scanner.take_token();
  return field.fixed_length > 0 ? scanner.take_piece(field.fixed_length)
                                : scanner.take_piece_before(field.ends_before);
}

std::string_view take_string(Scanner& scanner, const Field& field) {
  const bool has_spaces = field.alphabet.find(' ') != std::string::npos;
  return has_spaces ? scanner.take_rest_of_line() : take_value(scanner, field);
}

}  // namespace

ValueReader::ValueReader(const Format& format, std::string_view text)
    : scanner(text), current(format.fields.size()), format_(format) {
  input.columns.resize(format.fields.size());
}

std::string ValueReader::expected(std::string_view what) const {
  if (scanner.at_end()) return fmt::format("expected {}, found the end of the input", what);
  if (scanner.at_line_end()) return fmt::format("expected {}, found the end of the line", what);
  return fmt::format("expected {}, found {}", what, quote(scanner.peek_token()));
}

std::string ValueReader::label(FieldId id) const {
  const Field& field = format_.fields[id];
  std::string text = message_name(field);
  if (field.dimensions.size() == 2 && grid_row) text += fmt::format("[{}]", *grid_row);
  if (!field.dimensions.empty() && cell_) text += fmt::format("[{}]", *cell_);
  return text;
}

bool ValueReader::literal(const Literal& literal) {
  if (literal.is_join()) {
    if (gap_ == Gap::space) gap_ = Gap::none;
    return true;
  }
  Scanner ahead = scanner;
  const std::size_t length = literal.is_touched ? literal.text.size() : std::string::npos;
  if (ahead.take_piece(length) != literal.text) {
    return fail(scanner.offset(), [&] { return expected(quote(literal.text)); });
  }
  if (!start_piece()) return false;
  scanner = ahead;
  return true;
}

bool ValueReader::literals(std::span<const Literal> parts) {
  return std::ranges::all_of(parts, [this](const Literal& part) { return literal(part); });
}

bool ValueReader::check_gap() {
  const Gap gap = std::exchange(gap_, Gap::space);
  if (gap == Gap::any || scanner.at_line_end() || scanner.inside_token() == (gap == Gap::none)) {
    return true;
  }
  return fail(scanner.offset(), [&] {
    return fmt::format("expected {} space before {}", gap == Gap::none ? "no" : "a",
                       quote(scanner.peek_token()));
  });
}

bool ValueReader::ends_here(FieldId count, Value rounds) const {
  const Field& field = format_.fields[count];
  return (scanner.at_line_end() || scanner.at_one_of(field.ends_before)) &&
         (rounds > 0 || current_bounds(field, current).low == 0);
}

bool ValueReader::open_row(FieldId id, FieldId length) {
  const Field& field = format_.fields[id];
  if (field.is_string()) {
    const Value measured = ends_here(length, 0) ? 0 : measure_row(id, 0);
    if (measured == 0 && !ends_here(length, 0)) {
      return fail(scanner.offset(), [&] { return expected(field.name); });
    }
    return unprinted(length, measured, scanner.offset()) && row(id);
  }
  const Range bounds = current_bounds(field, current);
  return open_rounds(length, field.separator, [&](Value label) {
    cell_ = label;
    return token_value(id, bounds);
  });
}

bool ValueReader::long_integer(FieldId id) {
  const Field& field = format_.fields[id];
  const std::size_t offset = scanner.offset();
  if (!start_piece()) return false;
  const std::string_view text = take_value(scanner, field);
  if (text.empty()) return fail(offset, [&] { return expected(field.name); });
  if (const auto fault = long_fault({format_, input.columns, current}, id, text)) {
    return fail(offset, [&] { return field.name + " " + *fault; });
  }
  return unprinted(field.dimensions[0].length.field, std::ssize(text), offset) &&
         std::ranges::all_of(text, [&](char c) {
           const Value symbol = long_symbol(c);
           return store(id, symbol, {symbol, symbol}, offset);
         });
}

bool ValueReader::scalar(FieldId id) {
  return token_value(id, current_bounds(format_.fields[id], current));
}

bool ValueReader::unprinted(FieldId id, Value value, std::size_t offset) {
  return store(id, value, current_bounds(format_.fields[id], current), offset);
}

std::optional<Positions> ValueReader::positions(const Extent& extent) {
  const std::optional<Positions> found = positions_of(extent, current);
  if (found) return found;
  fail(scanner.offset(), [&] {
    return fmt::format("the length {} is negative or overflows",
                       source_text(format_, extent.length.where));
  });
  return std::nullopt;
}

Value ValueReader::measure_row(FieldId id, std::size_t items_after) const {
  const Field& field = format_.fields[id];
  // A string counts no tokens unless it must: a line may hold very many strings.
  const bool is_string = field.is_string();
  const std::size_t tokens = is_string && items_after == 0 ? 1 : scanner.tokens_left_on_line();
  if (tokens <= items_after) return 0;
  Scanner ahead = scanner;
  return static_cast<Value>(is_string ? take_string(ahead, field).size() : tokens - items_after);
}

bool ValueReader::row(FieldId id) {
  const Field& field = format_.fields[id];
  const Extent& extent = field.dimensions.back();
  const std::optional<Positions> cells = positions(extent);
  if (!cells) return false;
  if (field.is_string()) return cells->count == 0 || string(id, cells->count);
  Range bounds = current_bounds(field, current);
  for (Value i = 0; i < cells->count; ++i) {
    cell_ = extent.position ? cells->first + i : i + 1;
    if (extent.position) {
      current[*extent.position] = cells->first + i;
      bounds = current_bounds(field, current);
    }
    if (i > 0 && !field.separator.empty() && !literals(field.separator)) return false;
    if (!token_value(id, bounds)) return false;
  }
  return true;
}

bool ValueReader::string(FieldId id, Value length) {
  const Field& field = format_.fields[id];
  const std::size_t offset = scanner.offset();
  cell_.reset();
  if (scanner.at_line_end()) return fail(offset, [&] { return expected(label(id)); });
  if (!start_piece()) return false;
  const std::string_view text =
      field.ends_before.empty() ? take_string(scanner, field) : scanner.take_piece(length);
  if (std::ssize(text) != length) {
    return fail(offset, [&] {
      const bool width_was_guessed =
          field.dimensions.size() == 2 && unprinted_length(format_, id, 1);
      return fmt::format("{} has length {}, not {}{}", label(id), text.size(), length,
                         width_was_guessed ? "; rows of different lengths need a 'repeat'" : "");
    });
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    cell_ = static_cast<Value>(i + 1);
    if (!character(id, text[i], offset + i)) return false;
  }
  return true;
}

bool ValueReader::token_value(FieldId id, Range bounds) {
  const Field& field = format_.fields[id];
  const std::size_t offset = scanner.offset();
  if (!start_piece()) return false;
  const std::string_view token = take_value(scanner, field);
  if (token.empty()) return fail(offset, [&] { return expected(label(id)); });
  const auto refuse = [&](const std::string& why) {
    return fmt::format("{} is {}, {}", label(id), quote(token), why);
  };
  if (!field.alphabet.empty()) {
    if (token.size() == 1) return character(id, token[0], offset);
    return fail(offset, [&] { return refuse("not a single character"); });
  }
  if (!field.words.empty()) {
    if (const auto word = find_symbol(field, token)) return store(id, *word, bounds, offset);
    return fail(offset, [&] { return refuse("not one of " + spell_symbols(field)); });
  }
  const std::variant<Value, NumberFault> number = parse_number(token, field);
  if (const Value* value = std::get_if<Value>(&number)) {
    constexpr Range kNothing{1, 0};
    return store(id, *value, holds_listed(field, {*value, *value}, current) ? bounds : kNothing,
                 offset);
  }
  return fail(offset, [&] { return refuse(explain_number(std::get<NumberFault>(number), field)); });
}

bool ValueReader::character(FieldId id, char c, std::size_t offset) {
  const std::string& alphabet = format_.fields[id].alphabet;
  const auto symbol = static_cast<Value>(alphabet.find(c));
  if (symbol >= 0) return store(id, symbol, {symbol, symbol}, offset);
  return fail(offset, [&] {
    return fmt::format("{} is {}, not one of {}", label(id), quote({&c, 1}), quote(alphabet));
  });
}

bool ValueReader::store(FieldId id, Value value, Range bounds, std::size_t offset) {
  if (value < bounds.low || value > bounds.high) {
    return fail(offset,
                [&] { return label(id) + " " + explain_bounds(format_, id, value, current); });
  }
  if (++stored_ > kMaxInputValues) {
    return fail(offset,
                [] { return fmt::format("the input has over {} values", kMaxInputValues); });
  }
  std::vector<Value>& column = input.columns[id];
  if (sought && sought->field == id && sought->index == column.size()) sought_offset = offset;
  column.push_back(value);
  current[id] = value;
  return true;
}

}  // namespace refute::format
