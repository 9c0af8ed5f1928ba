#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Each number goes to the bound on its own side of zero.
void saturate(Editor& editor, const Group& fields) {
  const IndexedInput& indexed = editor.indexed();
  for (const Cell cell : indexed.cells(fields)) {
    const bool down = indexed.value(cell) < 0 || indexed.high(cell) <= 0;
    editor.set(cell, down ? indexed.low(cell) : indexed.high(cell));
  }
}

}  // namespace

// Makes the numbers as large as they may be and erases slices: an overflow needs the fewest then.
Moves erase_and_saturate(const IndexedInput& indexed) {
  return each_of(indexed.facts().groups, [&indexed](const Group& fields) {
    if (!indexed.facts().is_quantity[fields.front()] || indexed.holds_only_ranks(fields))
      return Moves{};
    return each_of(indexed.tracks(), [&fields](const Track& track) {
      const auto edit = [&fields, track](Editor& editor, Value amount) {
        saturate(editor, fields);
        erase(editor, track,
              Positions(Span{track.size - static_cast<std::size_t>(amount), track.size}));
      };
      return by_amount(static_cast<Value>(track.spare), FirstGuesses::cautious, edit);
    });
  });
}

}  // namespace refute::shrinker
