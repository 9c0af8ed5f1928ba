#include "shrinker/loop/random_edits.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "shrinker/edit/erase.h"
#include "shrinker/edit/slices.h"
#include "shrinker/passes/passes.h"

namespace refute::shrinker {

Value RandomEdits::between(Value low, Value high) {
  const std::uint64_t width =
      static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  return static_cast<Value>(static_cast<std::uint64_t>(low) +
                            (width == 0 ? random_.next() : below(width)));
}

Cell RandomEdits::any_cell(const IndexedInput& indexed) {
  return indexed.payload()[below(indexed.payload().size())];
}

Cell RandomEdits::cell_like(const IndexedInput& indexed, Cell cell) {
  return {cell.field, below(indexed.input().columns[cell.field].size())};
}

Value RandomEdits::value_for(const Editor& editor, Cell cell) {
  const IndexedInput& indexed = editor.indexed();
  const Value low = indexed.low(cell);
  const Value high = indexed.high(cell);
  const auto around = [&](Value centre, Value radius) {
    centre = std::clamp(centre, low, high);
    return between(std::max(low, minus(centre, radius)), std::min(high, plus(centre, radius)));
  };
  switch (below(8)) {
    case 0: return between(low, high);
    case 1: return one_in(3) ? low : high;
    case 2: return editor.get(cell_like(indexed, cell));
    case 3: return around(editor.get(any_cell(indexed)), 1);
    case 4:
    case 5: return around(editor.get(cell), 2);
    // As far out as the values in use, and a little further.
    default: return around(0, plus(gap(editor.get(any_cell(indexed)), 0), Value{2} << below(3)));
  }
}

void RandomEdits::change_value(Editor& editor) {
  const IndexedInput& indexed = editor.indexed();
  if (indexed.payload().empty()) return;
  const Cell cell = any_cell(indexed);
  if (one_in(6)) return editor.swap(cell, cell_like(indexed, cell));
  // Some draws give the value that is there already; a few more make that rare.
  Value value = value_for(editor, cell);
  for (int again = 0; again < 3 && value == editor.get(cell); ++again)
    value = value_for(editor, cell);
  editor.set(cell, value);
}

void RandomEdits::change_order(Editor& editor) {
  const std::vector<Track>& tracks = editor.indexed().tracks();
  if (tracks.empty()) return;
  const Track& track = tracks[below(tracks.size())];
  if (track.size < 2) return;
  const std::size_t left = below(track.size);
  swap_positions(editor, track, left, below(track.size));
}

// The passes offer these only where the result is smaller; here it need not be.
void RandomEdits::change_by_pass(Editor& editor) {
  static constexpr Moves (*passes[])(const IndexedInput&) = {change_kind, transpose_grid,
                                                             move_slice};
  Move chosen;
  rc::Seq<Step> all = steps(passes[below(std::size(passes))](editor.indexed()));
  for (std::uint64_t seen = 1; rc::Maybe<Step> step = all.next(); ++seen) {
    if (one_in(seen)) chosen = std::move(step->move);
  }
  chosen.edit ? chosen.edit(editor, 1) : change_value(editor);
}

void RandomEdits::change(Editor& editor) {
  switch (below(8)) {
    case 0: return change_order(editor);
    case 1: return change_by_pass(editor);
    default: return change_value(editor);
  }
}

Value RandomEdits::any_radius() {
  static constexpr Value kRadii[] = {1, 2, 2, 3, 4, 6, 10, 30, std::numeric_limits<Value>::max()};
  return kRadii[below(std::size(kRadii))];
}

void RandomEdits::redraw(Editor& editor) {
  const IndexedInput& indexed = editor.indexed();
  // Fields that are compared with each other need one range, so they mostly share it.
  const Value shared_radius = any_radius();
  for (FieldId field : indexed.facts().payload) {
    if (indexed.facts().is_endpoint[field]) continue;  // random ends seldom make a legal graph
    const bool at_top = one_in(12);
    const bool mixed = one_in(4);
    const Value radius = one_in(4) ? any_radius() : shared_radius;
    for (const Cell cell : indexed.cells({field})) {
      const Value centre = at_top ? indexed.high(cell) : indexed.simplest(cell);
      editor.set(cell, mixed ? value_for(editor, cell)
                             : between(std::max(indexed.low(cell), minus(centre, radius)),
                                       std::min(indexed.high(cell), plus(centre, radius))));
    }
  }
}

void RandomEdits::scatter(Editor& editor) {
  const IndexedInput& indexed = editor.indexed();
  for (const Cell cell : indexed.payload())
    editor.set(cell, between(indexed.low(cell), indexed.high(cell)));
}

bool RandomEdits::cut(Editor& editor, bool many) {
  std::vector<Track> tracks = editor.indexed().tracks();
  std::erase_if(tracks, [](const Track& track) { return track.spare == 0; });
  if (tracks.empty()) return false;
  const Track& track = tracks[below(tracks.size())];
  const std::size_t length = many ? 1 + below(track.spare) : 1;
  const std::size_t begin = below(track.size - length + 1);
  const std::vector<EraseStyle> styles = styles_of(editor.indexed(), *track.axis);
  erase(editor, track, Positions(Span{begin, begin + length}), styles[below(styles.size())]);
  return true;
}

void RandomEdits::grow(Editor& editor) {
  const std::vector<Track>& tracks = editor.indexed().tracks();
  if (tracks.empty()) return;
  const Track& track = tracks[below(tracks.size())];
  double_position(editor, track, track.size == 0 ? 0 : below(track.size));
}

}  // namespace refute::shrinker
