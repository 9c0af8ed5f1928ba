#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/constraint.h"
#include "format/relation.h"

// A parsed format. Whatever decides an input's layout is a field, printed or not, so every length
// is an expression over earlier fields and an input is nothing but one column of values per field.
namespace refute::format {

// An index into Format::blocks. Block 0 is the whole input.
using BlockId = std::size_t;

// How many: of an array's dimension or of a repeat. `[i in 2..n]` has length n - 1 and first 2;
// `[1..100]` has as its length a Role::length field, which stands just before it.
struct Extent {
  Expr length;
  std::optional<FieldId> position;  // runs from `first` upward
  Expr first;
};

struct Positions {
  Value first = 0;
  Value count = 0;
};

// Empty if the length is negative or a position overflows.
std::optional<Positions> positions_of(const Extent& extent, std::span<const Value> current);

enum class Role {
  printed,
  length,    // the unprinted length of `s[1..100]` or `repeat 1..50`
  selector,  // which kind of line a Choice took, from 0
  position,  // the i of `p[i in 2..n]`; its column stays empty
};

constexpr std::string_view kRoundsName = "rounds";

struct GridCoordinate {
  FieldId grid;
  std::size_t dimension;
};

// A line of input that ends a repeat of unprinted length.
struct Sentinel {
  std::vector<std::string> tokens;
  bool whole_line = true;  // or else values follow the tokens
};

// Bounds and lengths mention only positions and single values that were read earlier, in the same
// block or one around it; never an array (`b[n] in 1..a` becomes a `require`). Constants are
// folded, and those of a real are scaled. All rows of a grid are equally long. A string that may
// hold spaces neither starts nor ends with one. Names need not be unique; unprinted fields are
// named "len(s)", "rounds" and "kind".
struct Field {
  std::string name;
  Role role = Role::printed;
  Expr low;  // both ends included; for characters, 0 and alphabet.size() - 1
  Expr high;
  std::string alphabet;                      // not empty: characters, printed without spaces
  int decimals = 0;                          // above 0: a real
  std::vector<Extent> dimensions;            // none, a line, or rows then columns
  std::optional<GridCoordinate> coordinate;  // of `(r, c) in board`; low and high are set too
  BlockId block = 0;
  Location where;
  std::optional<FieldId> length_of;  // of a Role::length field, unless it counts rounds
  bool spaced = false;  // characters that are printed with spaces between them after all
  std::vector<Sentinel> sentinels;  // of an unprinted number of rounds or rows
};

// One token: "0 0" is two literals, and "" is a Line with no items.
struct Literal {
  std::string text;
};

// One line of input, or the rows of a grid, which shares its Line with Role::length fields only.
struct Line {
  std::vector<std::variant<FieldId, Literal>> items;
};

// A Role::length field that counts the rounds is named in `hidden_count`, not in a Line.
struct Repeat {
  std::optional<FieldId> hidden_count;
  Extent extent;
  BlockId body;
};

// Each kind starts with a Line, and may go on. Text is read as the first kind whose Line fits.
struct Choice {
  FieldId selector;
  std::vector<BlockId> kinds;
};

using Statement = std::variant<Line, Repeat, Choice>;

struct Block {
  std::optional<BlockId> parent;
  std::vector<Statement> statements;
  std::vector<Constraint> constraints;
};

struct Format {
  std::string file;  // for messages
  std::string source;
  std::vector<Field> fields;  // in reading order
  std::vector<Block> blocks;
  std::vector<Relation> relations;
  std::optional<std::string> repair;  // the program's path, relative to the format's folder
  // A round could look like the line that ends its repeat, or one kind of line like another, in a
  // way that no constraint rules out. An input that would be read back otherwise is illegal.
  bool may_be_misread = false;
};

// The Role::length field that was declared in that bracket of the array, as in `s[1..100]`.
std::optional<FieldId> unprinted_length(const Format& format, FieldId array, std::size_t dimension);

// Whether `inner` is `outer` or lies within it.
bool encloses(const Format& format, BlockId outer, BlockId inner);

}  // namespace refute::format
