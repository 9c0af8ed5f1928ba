#include "inference/examples/table/column_types.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "inference/examples/table/joins.h"
#include "support/text.h"

namespace refute::inference {
namespace {

// From this many digits on, only zeros and ones, or a length that equals a count, is no accident.
constexpr std::size_t kTellingDigits = 4;

bool all_tokens(const Column& column, bool (*test)(const ExampleToken&)) {
  return std::ranges::all_of(column.tokens,
                             [&](const ExampleToken* token) { return test(*token); });
}

bool is_integer_token(const ExampleToken& token) {
  return token.kind == ExampleToken::Kind::integer;
}
bool is_number_token(const ExampleToken& token) { return token.kind <= ExampleToken::Kind::real; }
bool is_unsigned(const ExampleToken& token) { return !token.text.starts_with('-'); }

// Taken for a string, a number like 1e-07 or -0.1234567890123456789 would shrink into nonsense.
bool is_any_number(const ExampleToken& token) {
  return token.text.find_first_not_of("0123456789.-+e") == token.text.npos &&
         token.text.find_first_of("0123456789") <= 1;
}

std::vector<Value> text_lengths(const Column& column) {
  std::vector<Value> lengths;
  for (std::size_t round = 0; round + 1 < column.starts.size(); ++round) {
    const bool empty = column.starts[round] == column.starts[round + 1];
    lengths.push_back(empty ? 0 : std::ssize(column.tokens[column.starts[round]]->text));
  }
  return lengths;
}

// Of the counts that give the lengths, the first that has no other job, or else the nearest.
std::optional<Length> printed_length(const Table& table, ColumnId id,
                                     const std::vector<Value>& lengths) {
  const ScopeId scope = table.columns[id].scope;
  for (const Form form : {Form::same, Form::less_one, Form::twice, Form::plus_one}) {
    std::optional<Length> found;
    for (const ColumnId count : table.known_before(id)) {
      if (table.columns[count].measures && form != Form::same) continue;
      const Length length{form, count};
      const auto gives = [&](Value value, Value expected) {
        return length.evaluate([&](ColumnId) { return std::optional(value); }) == expected;
      };
      if (!std::ranges::equal(table.seen_from(scope, count), lengths, gives)) continue;
      if (!found || (table.sizes_something(found->x) && !table.columns[count].measures))
        found = length;
    }
    if (found) return found;
  }
  return std::nullopt;
}

// Moves on a keypad never use some digit, and bits use two. Many different numbers use all ten.
bool avoids_digits(const Column& column) {
  constexpr std::size_t kTellingNumbers = 30;
  std::set<char> digits;
  std::set<std::string_view> unround;  // not a digit followed by zeros
  for (const ExampleToken* token : column.tokens) {
    digits.insert(token->text.begin(), token->text.end());
    if (digits.size() == 10) return false;
    const bool telling =
        token->text.size() >= kTellingDigits && token->text.find_last_not_of('0') > 0;
    if (telling && unround.size() < kTellingNumbers) unround.insert(token->text);
  }
  return unround.size() >= (*digits.rbegin() == '1' ? 2 : kTellingNumbers);
}

bool is_digit_string(const Table& table, const Column& column, const std::vector<Value>& lengths,
                     const std::optional<Length>& length) {
  const auto [shortest, longest] = std::ranges::minmax(lengths);
  const bool telling = longest >= Value{kTellingDigits};
  if (telling && all_tokens(column, is_unsigned) && avoids_digits(column)) return true;
  if (!length || length->form != Form::same || longest < 2 || !all_tokens(column, is_unsigned)) {
    return false;
  }
  const Column& count = table.columns[length->x];
  const bool tracks = shortest < longest && lengths.size() >= kTellingDigits;
  if (count.step == column.step || count.role == Column::Role::position) return tracks;
  return tracks || !table.sizes_something(length->x) || (telling && column.scope != count.scope);
}

void make_text(Table& table, ColumnId id, const std::vector<Value>& lengths,
               std::optional<Length> length) {
  table.columns[id].type = Column::Type::text;
  if (std::ranges::all_of(lengths, [](Value each) { return each == 1; })) return;
  if (!length) {
    length = Length{Form::same, table.columns.size()};
    table.columns.push_back({.role = Column::Role::length,
                             .scope = table.columns[id].scope,
                             .step = table.columns[id].step,
                             .measures = id});
  }
  table.columns[id].length = length;
}

bool is_character(const ExampleToken& token) { return token.text.size() == 1; }

bool is_natural_number(const ExampleToken& token) {
  return std::ranges::all_of(token.text, is_digit) && (token.text[0] != '0' || token.text == "0");
}

bool has_only_letters(const ExampleToken& token) { return only_letters(token.text); }

// Short strings over two letters all recur too, but then most that could occur do.
bool is_vocabulary(const Column& column) {
  constexpr double kUnseenPerSeen = 4;
  const auto words = closed_set<std::string_view>(
      column.tokens, [](const ExampleToken* token) { return token->text; });
  if (!words || all_tokens(column, is_character)) return false;
  std::set<char> symbols;
  double longest = 0;
  for (const std::string_view word : *words) {
    symbols.insert(word.begin(), word.end());
    longest = std::max(longest, static_cast<double>(word.size()));
  }
  return symbols.size() > 2 && std::pow(static_cast<double>(symbols.size()), longest) >=
                                   kUnseenPerSeen * static_cast<double>(words->size());
}

// Like the AM of 12:30 AM.
bool is_unit(const Table& table, ColumnId id) {
  constexpr std::size_t kMostUnits = 4;
  const Column& column = table.columns[id];
  if (id == 0 || table.columns[id - 1].type != Column::Type::joined ||
      table.columns[id - 1].step != column.step || !all_tokens(column, has_only_letters)) {
    return false;
  }
  std::set<std::string_view> units;
  for (const ExampleToken* token : column.tokens) units.insert(token->text);
  return units.size() <= kMostUnits;
}

// For tokens that are not all numbers which fit a Value. Digits that a count measures are a string.
std::optional<Column::Type> whole_token_type(const Table& table, ColumnId id, bool is_measured) {
  const Column& column = table.columns[id];
  if (column.tokens.size() + 1 < column.starts.size() && !column.length) return std::nullopt;
  const auto joins = joins_of(column);
  const bool may_be_bits = all_tokens(column, [](const ExampleToken& token) {
    return token.text.find_first_not_of("01") == token.text.npos;
  });
  if (joins && (joins->parts.size() > 1 || !(is_measured || may_be_bits)))
    return Column::Type::joined;
  if (is_unit(table, id)) return Column::Type::listed;
  if (is_measured) return std::nullopt;
  if (all_tokens(column, is_natural_number) && !avoids_digits(column))
    return Column::Type::long_integer;
  if (!all_tokens(column, is_any_number) && is_vocabulary(column)) return Column::Type::listed;
  return std::nullopt;
}

bool choose_array_of_words(Table& table, ColumnId id) {
  Column& column = table.columns[id];
  const bool counted = column.length->form == Form::constant ||
                       table.columns[column.length->x].role != Column::Role::length;
  if (all_tokens(column, is_character)) {
    column.type = Column::Type::spaced;
  } else if (const auto type = whole_token_type(table, id, false)) {
    column.type = *type;
  } else if (all_tokens(column, is_any_number)) {
    return false;
  } else {
    column.type = counted ? Column::Type::words : Column::Type::sentence;
  }
  return true;
}

void number_tokens(Column& column) {
  std::map<std::string_view, Value> numbers;
  for (const ExampleToken* token : column.tokens)
    column.values.push_back(numbers.try_emplace(token->text, std::ssize(numbers)).first->second);
}

bool append_scaled(const ExampleToken& token, int decimals, std::vector<Value>& values) {
  Value value = token.value;
  for (int missing = decimals - token.decimals; missing > 0; --missing) {
    if (__builtin_mul_overflow(value, 10, &value)) return false;
  }
  values.push_back(value);
  return is_number_token(token) && token.decimals <= decimals;
}

}  // namespace

bool choose_type(Table& table, ColumnId id) {
  Column& column = table.columns[id];
  if (column.tokens.empty()) return false;
  const bool integers = all_tokens(column, is_integer_token);
  if (!integers && all_tokens(column, is_number_token)) {
    column.type = Column::Type::real;
    for (const ExampleToken* token : column.tokens) {
      column.decimals = std::max(column.decimals, token->decimals);
    }
    return true;
  }
  if (column.length) return integers || choose_array_of_words(table, id);

  const std::vector<Value> lengths = text_lengths(column);
  const std::optional<Length> length = printed_length(table, id, lengths);
  if (integers && (table.sizes_something(id) || !is_digit_string(table, column, lengths, length))) {
    return true;
  }
  if (const auto type = integers ? std::nullopt : whole_token_type(table, id, length.has_value())) {
    column.type = *type;
    return true;
  }
  const bool unreadable_number = all_tokens(column, is_any_number) && !length &&
                                 std::ranges::any_of(column.tokens, [](const ExampleToken* token) {
                                   return token->kind == ExampleToken::Kind::real;
                                 });
  if (unreadable_number) return false;
  make_text(table, id, lengths, length);
  return true;
}

bool convert_tokens(Column& column) {
  if (column.has_whole_tokens()) {
    number_tokens(column);
    return true;
  }
  if (!column.has_characters()) {
    column.values.reserve(column.tokens.size());
    return std::ranges::all_of(column.tokens, [&](const ExampleToken* token) {
      return append_scaled(*token, column.decimals, column.values);
    });
  }
  std::size_t token = 0;
  for (std::size_t& start : column.starts) {
    for (const std::size_t first = token; token < start; ++token) {
      if (column.type == Column::Type::sentence && token > first) column.values.push_back(' ');
      const std::string_view text = column.tokens[token]->text;
      column.values.insert(column.values.end(), text.begin(), text.end());
    }
    start = column.values.size();
  }
  return true;
}

}  // namespace refute::inference
