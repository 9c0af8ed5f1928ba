#include "driver/problem/words.h"

#include "support/text.h"

namespace refute::problem {
namespace {

// npos unless a quotation starts at `at`. A quote that is never closed stands for itself.
std::size_t closing_quote(std::string_view command, std::size_t at) {
  const char c = command[at];
  return c == '"' || c == '\'' ? command.find(c, at + 1) : std::string::npos;
}

}  // namespace

std::vector<std::string> split_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const std::size_t close = closing_quote(command, i);
    if (close == std::string::npos) {
      words.back() += c;
    } else {
      words.back() += command.substr(i + 1, close - i - 1);
      i = close;
    }
  }
  return words;
}

bool is_macro_definition(std::string_view word) {
  const std::string name = lowercase(word.substr(0, word.find_first_of("=(")));
  return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, [](char c) {
    return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z');
  });
}

std::string mask_quoted(std::string_view command, char filler) {
  std::string masked(command);
  for (std::size_t i = 0; i < masked.size(); ++i) {
    const std::size_t close = closing_quote(masked, i);
    if (close != std::string::npos) masked.replace(i, close - i + 1, close - i + 1, filler);
  }
  return masked;
}

}  // namespace refute::problem
