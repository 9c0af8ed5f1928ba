#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "format/format.h"

// Single values as text, and the parts of messages that reading and validating share.
namespace refute::format {

// Appends value / 10^decimals, with exactly that many decimals.
void append_number(std::string& text, Value value, int decimals);

// Appends a number, character or word as an input spells it; '?' for an index out of range.
void append_value(std::string& text, const Field& field, Value value);
std::string value_text(const Field& field, Value value);

enum class NumberFault { malformed, not_plain, too_many_decimals, too_large, wrong_width };

// The inverse of append_number, except that a real may have fewer decimals or end in more zeros.
std::variant<Value, NumberFault> parse_number(std::string_view token, int decimals);

// The same for a field, which may have a width.
std::variant<Value, NumberFault> parse_number(std::string_view token, const Field& field);

// What follows the token in a message, as in "not an integer".
std::string explain_number(NumberFault fault, const Field& field);

// For a message: the characters or words that a field can take.
std::string spell_symbols(const Field& field);

// For a message: its name, or what an unprinted field stands for.
std::string message_name(const Field& field);

// For a message: a number, or a character or word in quotes.
std::string spell(const Field& field, Value value);

// For a message: in double quotes, cut short if long, and with unprintable bytes escaped.
std::string quote(std::string_view text);

// What the format says at `where`; empty for what was not written there.
std::string_view source_text(const Format& format, Location where);

// "is 7, above its upper bound n = 5". `current` is what the bounds are evaluated on.
std::string explain_bounds(const Format& format, FieldId id, Value value,
                           std::span<const Value> current);

}  // namespace refute::format
