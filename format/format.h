#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/bag_step.h"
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
  bag_size,  // `len(bag)` where a BagStep measures it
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

// One token: "0 0" is two literals, and "" is a Line with no items. One with no text is a join,
// `~`: it takes the place of the space between its neighbours.
struct Literal {
  std::string text;
  bool is_touched = false;  // something may follow it without a space

  bool is_join() const { return text.empty(); }
};

// One entry of `[-1, 1..n]`, or `2..100 step 2`.
struct ListedRange {
  Expr low;
  Expr high;
  Value step = 1;
};

// Compares a long integer with `offset`, plus the earlier long integer `base` if there is one.
struct LongRelation {
  enum class Comparison { at_least, at_most, differs };

  Comparison comparison = Comparison::at_least;
  std::optional<FieldId> base;
  Expr offset;
  Location where;
};

// The bounds of an integer that may not fit in a Value. Its field is the string that spells it, of
// an unprinted length; an array of them is a Repeat within the line.
struct LongRange {
  std::string low;  // in decimal; both ends included
  std::string high;
  std::vector<LongRelation> relations;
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
  std::vector<std::string> words;   // not empty: a value is an index into these
  std::vector<ListedRange> listed;  // not empty: the only numbers within its bounds that it takes
  std::optional<LongRange> long_range;
  std::size_t width = 0;           // a shorter number is padded with zeros
  std::vector<Literal> separator;  // between the values of a row, where a space is not all
  // In a Line that is in pieces: a value, or what an unprinted length counts, ends before one of
  // these characters. A value that may hold them too has a fixed length.
  std::string ends_before;
  std::size_t fixed_length = 0;

  bool holds_numbers() const { return alphabet.empty() && words.empty(); }
  bool is_string() const { return !alphabet.empty() && !dimensions.empty() && !spaced; }
};

// One line of input, or the rows of a grid, which shares its Line with Role::length fields only.
struct Line {
  std::vector<std::variant<FieldId, Literal>> items;
  // The next statement is on the same line. Rounds that share a line are a Repeat between two
  // Lines, and all but the last Line continue.
  bool continues = false;
  bool in_pieces = false;  // it has joins, separators or rounds, so an item need not be a token
};

// A Role::length field that counts the rounds is named in `hidden_count`, not in a Line.
struct Repeat {
  std::optional<FieldId> hidden_count;
  Extent extent;
  BlockId body;
  bool within_line = false;
  std::vector<Literal> separator;  // between rounds within a line, where a space is not all
};

// Each kind starts with a Line, and may go on. Text is read as the first kind whose Line fits.
struct Choice {
  FieldId selector;
  std::vector<BlockId> kinds;
};

using Statement = std::variant<Line, Repeat, Choice, BagStep>;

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
  std::vector<Bag> bags;
  std::optional<std::string> repair;  // the program's path, relative to the format's folder
  // A round could look like the line that ends its repeat, or one kind of line like another, in a
  // way that no constraint rules out. An input that would be read back otherwise is illegal.
  bool may_be_misread = false;
};

// The Role::length field that was declared in that bracket of the array, as in `s[1..100]`.
std::optional<FieldId> unprinted_length(const Format& format, FieldId array, std::size_t dimension);

// The value that stands for that character or word of the field.
std::optional<Value> find_symbol(const Field& field, std::string_view text);

// Whether `inner` is `outer` or lies within it.
bool encloses(const Format& format, BlockId outer, BlockId inner);

}  // namespace refute::format
