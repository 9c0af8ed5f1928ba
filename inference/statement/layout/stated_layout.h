#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "inference/statement/origin.h"

// The layout of an input in its statement's own names, with slots for what the constraints say.
// Every expression, alphabet and rule here is text in the format language, over Variable::name and
// Subscript::index.
namespace refute::inference {

// Indices into StatedLayout::variables and StatedLayout::blocks. Block 0 is the whole input.
using VariableId = std::size_t;
using BlockId = std::size_t;

// A piece of a format, and the words of the statement that it came from. If the piece does not
// parse or rejects a sample, it is dropped and its words are left over.
struct Stated {
  std::string text;
  std::string words;
};

// One subscript of a variable: `p_2 ... p_N` has first "2" and last "N".
struct Subscript {
  // Its name in the format: "i", "j". It is declared if some piece mentions it. The variable's own
  // bounds may, and so may a rule in `repeat` or, for an array, a rule that names the array.
  std::string index;
  std::string first, last;
  std::string count;  // last - first + 1, simplified: "N - 1"
  // The block whose rounds it counts, as for `x_i y_i` on N lines: inside it the variable is plain
  // `x`, outside it `x` means all its values. Empty for a dimension of an array: `A[N]`, `G[H][W]`.
  std::optional<BlockId> repeat;
};

struct Variable {
  // What the samples show. The slots overrule it where the tokens allow: an alphabet or a length
  // makes "101" a string, `decimals` makes "3" a real, and bounds make a joined character a digit.
  enum class Type {
    integer,    // of any length; also where no sample has a value
    real,       // some value has a point
    character,  // every value is one character, and not all are digits; or joined: `c_1c_2...c_N`
    string,     // any other tokens, numbers with a leading zero among them
  };

  // In the format. It is unique, but for variables of different kinds of line.
  std::string name;
  // In the statement, without the subscripts that run: "A" for A_i and A_{i,j}. Where a subscript
  // is fixed it stays, without braces: "x_1" and "x_2" for `x_1 x_2`, "s_x", "A_1,2". Several
  // variables may share a spelling, as the x of `1 x` and of `2 x` do.
  std::string spelling;
  // `spelling` up to its fixed subscript, "x" for "x_1", so that a bound on x_i finds it.
  std::string stem;
  // Outermost first. Repeats of tests and of queries give none unless the template writes one. The
  // characters of a string are no subscript: `S_1 : S_H` is a string with one, and it is printed as
  // a grid if its length is fixed and its repeat holds nothing else.
  std::vector<Subscript> subscripts;
  BlockId block = 0;  // where it is declared
  Type type = Type::integer;
  bool is_packed = false;         // an array with no spaces between its values
  std::vector<std::string> seen;  // its values in all samples, in order
  // For a string, the expressions that equal its length in every sample, such as "N". They are no
  // guarantee, but tell which length the words "H rows and W columns" give.
  std::vector<std::string> seen_lengths;
  std::optional<Origin> origin;  // where the layout comes from sentences

  // Slots. Bounds are inclusive, and several on one side all hold. They may mention only what
  // StatedLayout::is_known_at allows; a relation to a later variable belongs to that one.
  std::vector<Stated> lower, upper;
  std::vector<Stated> shortest, longest;  // of a string; the same text in both fixes its length
  std::optional<Stated> alphabet;         // `"a".."z" "_"`; with " " it is the rest of the line
  std::optional<Stated> choices;          // `["Yes", "No"]` or `[1, 2, 5]`, in place of the above
  std::optional<Stated> decimals;         // of a real: "3". Its bounds need not be written so
  std::optional<Stated> width;            // of an integer that is padded with zeros: "2"
};

// One line of the format.
struct StatedLine {
  struct Item {
    std::optional<VariableId> variable;
    std::optional<BlockId> rounds;  // a repeat that stays on the line: `x_1 y_1 ... x_N y_N`
    std::string literal;            // where it is neither: the 1 of `1 x`, the colon of `HH:MM`
    bool is_joined = false;         // no space stands before it
  };

  std::vector<Item> items;
  std::optional<BlockId> block;  // in place of items: a repeat, or one kind of line
  std::string words;             // its part of the template
};

struct StatedBlock {
  enum class Type {
    input,
    tests,  // `case_1 ... case_T`
    rows,   // any other repeat: `x_1 y_1 : x_N y_N`, `query_1 ... query_Q`
    kind,   // one kind of query. Its first line is the one that starts with `|`
  };

  Type type = Type::input;
  BlockId parent = 0;
  // Of a repeat. `count` is empty if the input has none: the repeat then ends at the literal line
  // after it, or at the end of the input.
  Subscript rounds;
  std::string lead;  // of a kind: its first literal, such as "1" or "add"
  std::vector<StatedLine> lines;

  // Slots. A rule is a whole line, printed at the end of the block: `distinct A`, `tree u, v` (in
  // the parent of the edges' repeat), `sum N <= 200000` (in block 0), `require l != r`.
  std::vector<Stated> rules;
  std::optional<Stated> round_limits;  // of a repeat without a count: "1..50"
};

struct StatedLayout {
  std::vector<Variable> variables;  // in reading order
  std::vector<StatedBlock> blocks;
  // Slot: the words of each constraint that was not understood, or only in part. A variable that
  // lacks a bound, a length or an alphabet need not be listed: it is guessed and left over later.
  std::vector<std::string> left_over;

  // Also true if they are the same.
  bool encloses(BlockId outer, BlockId inner) const {
    while (inner != outer && inner != 0) inner = blocks[inner].parent;
    return inner == outer;
  }

  // Whether `earlier` has been read, in a block that is still open, when `later` is.
  bool is_known_at(VariableId earlier, VariableId later) const {
    return earlier < later && encloses(variables[earlier].block, variables[later].block);
  }
};

}  // namespace refute::inference
