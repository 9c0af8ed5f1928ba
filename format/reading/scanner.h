#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "support/text.h"

namespace refute::format {

// A position in a text, moved by tokens within a line. Cheap to copy, to look ahead or go back.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {
    while (!text_.empty() && is_space(text_.back())) text_.remove_suffix(1);
    skip_blanks();
  }

  // Always at a token or a piece of one, a line feed or the end of the text.
  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == text_.size(); }
  bool at_line_end() const { return at_end() || text_[offset_] == '\n'; }

  // Empty at the end of a line.
  std::string_view take_token() {
    return take_while([](std::size_t, char) { return true; });
  }

  // The next `length` characters of the token, or all that it has.
  std::string_view take_piece(std::size_t length) {
    return take_while([&](std::size_t taken, char) { return taken < length; });
  }

  // The next character of the token, and those after it up to one of `ends`.
  std::string_view take_piece_before(std::string_view ends) {
    return take_while([&](std::size_t taken, char next) {
      return taken == 0 || std::find(ends.begin(), ends.end(), next) == ends.end();
    });
  }

  bool at_one_of(std::string_view characters) const {
    return !at_end() && characters.find(text_[offset_]) != std::string_view::npos;
  }

  bool inside_token() const {
    return offset_ > 0 && !at_line_end() && !is_space(text_[offset_ - 1]);
  }

  std::string_view peek_token() const { return Scanner(*this).take_token(); }

  std::string_view take_rest_of_line() {
    const std::size_t start = offset_;
    offset_ = std::min(text_.find('\n', start), text_.size());
    return trim(text_.substr(start, offset_ - start));
  }

  std::size_t tokens_left_on_line() const {
    std::size_t count = 0;
    for (Scanner ahead = *this; !ahead.at_line_end(); ahead.take_token()) ++count;
    return count;
  }

  // Only at the end of a line.
  void next_line() {
    if (!at_end()) ++offset_;
    skip_blanks();
  }

 private:
  template <class Goes>
  std::string_view take_while(Goes goes_on) {
    const std::size_t start = offset_;
    while (!at_end() && !is_space(text_[offset_]) && goes_on(offset_ - start, text_[offset_]))
      ++offset_;
    const std::string_view taken = text_.substr(start, offset_ - start);
    skip_blanks();
    return taken;
  }

  void skip_blanks() {
    while (!at_line_end() && is_space(text_[offset_])) ++offset_;
  }

  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace refute::format
