#pragma once

#include <string>
#include <string_view>

#include "format/input.h"
#include "format/parser.h"
#include "support/errors.h"

namespace refute::format {

// The whole message of the UsageError that `action` throws, or "accepted".
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "accepted";
}

// "LINE:COLUMN: message" of a format that does not parse.
inline std::string complaint(std::string_view source) {
  const std::string error = refusal([&] { parse(source); });
  return error.substr(0, error.find('\n')).substr(error.find(':') + 1);
}

// "legal", or "LINE:COLUMN: message".
inline std::string verdict(const Format& format, std::string_view text) {
  const auto result = read(format, text);
  if (const auto* wrong = std::get_if<Violation>(&result)) {
    return std::to_string(wrong->line) + ":" + std::to_string(wrong->column) + ": " +
           wrong->message;
  }
  const std::optional<Violation> disagreement = validate(format, std::get<Input>(result));
  return disagreement ? "read, but not valid: " + disagreement->message : "legal";
}

inline std::string verdict(std::string_view source, std::string_view text) {
  return verdict(parse(source), text);
}

// The clean form of a text, or else its verdict.
inline std::string reprinted(std::string_view source, std::string_view text) {
  const Format format = parse(source);
  const std::string found = verdict(format, text);
  return found == "legal" ? print(format, std::get<Input>(read(format, text))) : found;
}

}  // namespace refute::format
