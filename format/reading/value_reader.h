#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/bounds.h"
#include "format/input.h"
#include "format/reading/scanner.h"

namespace refute::format {

// Takes the items of a line from a text and adds them to an Input. Each function that returns
// false or nothing has left the reason in `failure`.
class ValueReader {
 public:
  // Something at an offset of the text.
  struct Note {
    std::size_t offset = 0;
    std::string message;
  };

  ValueReader(const Format& format, std::string_view text);

  bool literal(const Literal& literal);
  bool literals(std::span<const Literal> parts);
  bool scalar(FieldId id);
  // With its length.
  bool long_integer(FieldId id);
  // An array of unprinted length in a line that is in pieces, with that length.
  bool open_row(FieldId id, FieldId length);
  // An array, or one row of a grid, whose last dimension is known.
  bool row(FieldId id);
  // The length of the row that comes next, where `items_after` tokens follow it on the line.
  Value measure_row(FieldId id, std::size_t items_after) const;
  // Adds an unprinted value, which is blamed on `offset` if out of bounds.
  bool unprinted(FieldId id, Value value, std::size_t offset);
  std::optional<Positions> positions(const Extent& extent);

  // Calls `body` with 1, 2, ... for each round that the line holds, and adds how many there were.
  template <class Body>
  bool open_rounds(FieldId count, std::span<const Literal> separator, Body body) {
    const std::size_t start = scanner.offset();
    Value rounds = 0;
    for (; !ends_here(count, rounds); ++rounds) {
      if ((rounds > 0 && !literals(separator)) || !body(rounds + 1)) return false;
    }
    return unprinted(count, rounds, start);
  }

  void start_line(bool in_pieces) {
    in_pieces_ = in_pieces;
    gap_ = Gap::any;
  }
  bool in_pieces() const { return in_pieces_; }

  // `explain` is not called while `quiet`.
  template <class Explain>
  bool fail(std::size_t offset, Explain explain) {
    failure.offset = offset;
    if (!quiet) failure.message = explain();
    return false;
  }

  // "expected WHAT, found ...", at the scanner.
  std::string expected(std::string_view what) const;

  Scanner scanner;
  Input input;
  std::vector<Value> current;
  Note failure;
  bool quiet = false;
  std::optional<Value> grid_row;  // the label of the row being read, for messages
  std::optional<Cell> sought;     // a value whose offset is wanted
  std::size_t sought_offset = 0;

 private:
  // What must stand before the next piece.
  enum class Gap { any, space, none };

  bool start_piece() { return !in_pieces_ || check_gap(); }
  bool check_gap();
  bool ends_here(FieldId count, Value rounds) const;
  bool token_value(FieldId id, Range bounds);
  bool string(FieldId id, Value length);
  bool character(FieldId id, char c, std::size_t offset);
  bool store(FieldId id, Value value, Range bounds, std::size_t offset);
  std::string label(FieldId id) const;

  const Format& format_;
  std::optional<Value> cell_;  // the label of the array's value being read
  std::size_t stored_ = 0;
  bool in_pieces_ = false;
  Gap gap_ = Gap::any;
};

}  // namespace refute::format
