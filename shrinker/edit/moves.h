#pragma once

#include <rapidcheck/Seq.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "shrinker/edit/amount_search.h"
#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// An edit, or a family of edits that go further as `amount` grows from 1 to `reach`.
struct Move {
  std::function<void(Editor&, Value amount)> edit;
  Value reach = 1;
  FirstGuesses guesses = FirstGuesses::bold;
  bool repeats = false;      // after a success, its place holds a new move worth trying
  std::vector<Value> hints;  // for the AmountSearch
};

// The moves of a pass, as a lazy tree. A place in the tree keeps its meaning while the input
// shrinks, so after a success the pass goes on from there instead of starting again.
struct Moves {
  Move move;  // a leaf if this has an edit
  std::size_t count = 0;
  std::function<Moves(std::size_t)> branch;
};

using Place = std::vector<std::size_t>;

struct Step {
  Move move;
  Place place;
};

// The moves in order, from a place on. Stepping only builds closures and edits nothing, because
// rc::Seq would swallow the exception of a broken edit.
rc::Seq<Step> steps(Moves moves, Place from = {});

Moves once(std::function<void(Editor&)> edit);
Moves by_amount(Value reach, FirstGuesses guesses, std::function<void(Editor&, Value)> edit,
                std::vector<Value> hints = {});
Moves each(std::size_t count, std::function<Moves(std::size_t)> branch);
Moves in_turn(std::vector<Moves> parts);

// Nothing, unless the value is simpler than the cell's and within its bounds.
Moves set_to(const IndexedInput& indexed, Cell cell, Value value);

// At most `limit` of the indices below `count`, evenly spread.
Moves some(std::size_t count, std::size_t limit, std::function<Moves(std::size_t)> branch);

// Pairs of indices, the lesser first: all of them among few, only neighbours among many.
Moves near_pairs(std::size_t count, std::function<Moves(std::size_t, std::size_t)> branch);

// `items` must outlive the moves.
template <typename Items, typename Branch>
Moves each_of(const Items& items, Branch branch) {
  return each(std::size(items), [&items, branch](std::size_t at) { return branch(items[at]); });
}

// Downward from the greatest possible, so that a place outlives a success.
Moves each_power_of_two(std::function<Moves(std::size_t)> branch);

// The cells of each group that has several. They live as long as the returned moves and their
// edits.
using SharedCells = std::shared_ptr<const std::vector<Cell>>;
Moves each_group(const IndexedInput& indexed, std::function<Moves(const SharedCells&)> branch);

}  // namespace refute::shrinker
