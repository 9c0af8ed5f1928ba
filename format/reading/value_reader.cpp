#include "format/reading/value_reader.h"

#include <fmt/format.h>

#include "format/limits.h"
#include "format/spelling.h"

namespace refute::format {
namespace {

bool is_string(const Field& field) { return !field.alphabet.empty() && !field.spaced; }

std::string_view take_string(Scanner& scanner, const Field& field) {
  const bool has_spaces = field.alphabet.find(' ') != std::string::npos;
  return has_spaces ? scanner.take_rest_of_line() : scanner.take_token();
}

std::string explain_number(NumberFault fault, const Field& field) {
  switch (fault) {
    case NumberFault::not_plain: return "but a number has no leading zero or plus sign";
    case NumberFault::too_many_decimals:
      return fmt::format("with more decimals than the {} of its bounds", field.decimals);
    case NumberFault::too_large: return "which does not fit in 64 bits";
    default: return field.decimals == 0 ? "not an integer" : "not a decimal number";
  }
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
  if (scanner.peek_token() != literal.text) {
    return fail(scanner.offset(), [&] { return expected(quote(literal.text)); });
  }
  scanner.take_token();
  return true;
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
  const std::size_t tokens = scanner.tokens_left_on_line();
  if (tokens <= items_after) return 0;
  const Field& field = format_.fields[id];
  Scanner ahead = scanner;
  return static_cast<Value>(is_string(field) ? take_string(ahead, field).size()
                                             : tokens - items_after);
}

bool ValueReader::row(FieldId id) {
  const Field& field = format_.fields[id];
  const Extent& extent = field.dimensions.back();
  const std::optional<Positions> cells = positions(extent);
  if (!cells) return false;
  if (is_string(field)) return cells->count == 0 || string(id, cells->count);
  Range bounds = current_bounds(field, current);
  for (Value i = 0; i < cells->count; ++i) {
    cell_ = extent.position ? cells->first + i : i + 1;
    if (extent.position) {
      current[*extent.position] = cells->first + i;
      bounds = current_bounds(field, current);
    }
    if (!token_value(id, bounds)) return false;
  }
  return true;
}

bool ValueReader::string(FieldId id, Value length) {
  const Field& field = format_.fields[id];
  const std::size_t offset = scanner.offset();
  cell_.reset();
  if (scanner.at_line_end()) return fail(offset, [&] { return expected(label(id)); });
  const std::string_view text = take_string(scanner, field);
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
  const std::string_view token = scanner.take_token();
  if (token.empty()) return fail(offset, [&] { return expected(label(id)); });
  const auto refuse = [&](const std::string& why) {
    return fmt::format("{} is {}, {}", label(id), quote(token), why);
  };
  if (!field.alphabet.empty()) {
    if (token.size() == 1) return character(id, token[0], offset);
    return fail(offset, [&] { return refuse("not a single character"); });
  }
  const std::variant<Value, NumberFault> number = parse_number(token, field.decimals);
  if (const Value* value = std::get_if<Value>(&number)) return store(id, *value, bounds, offset);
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
