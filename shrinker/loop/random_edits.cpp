#include "shrinker/loop/random_edits.h"

#include <algorithm>
#include <vector>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {

constexpr std::uint64_t kSwapOneIn = 6;    // of changes; a new value helps more than a new order
constexpr std::uint64_t kAtTopOneIn = 12;  // of redrawn fields; only overflows need the upper bound
constexpr std::uint64_t kOwnWayOneIn = 4;  // of redrawn fields; most must stay comparable

Value RandomEdits::between(Value low, Value high) {
  const std::uint64_t width = generators::span_of({low, high}) + 1;
  return generators::above(low, width == 0 ? random_.next() : below(width));
}

Value RandomEdits::around(const IndexedInput& indexed, Cell cell, Value centre, Value radius) {
  const format::Range bounds = indexed.bounds(cell.field)[cell.index];
  const Wide middle = generators::clamp_to(bounds, centre);
  const auto [low, high] = generators::cut_to(bounds, middle - radius, middle + radius);
  return between(low, high);
}

Cell RandomEdits::cell_like(const IndexedInput& indexed, Cell cell) {
  return {cell.field, below(indexed.input().columns[cell.field].size())};
}

Value RandomEdits::value_for(const Editor& editor, Cell cell) {
  const IndexedInput& indexed = editor.indexed();
  switch (below(8)) {
    case 0: return between(indexed.low(cell), indexed.high(cell));
    case 1: return one_in(3) ? indexed.low(cell) : indexed.high(cell);
    case 2: return editor.get(cell_like(indexed, cell));
    case 3: return around(indexed, cell, editor.get(pick(indexed.payload())), 1);
    case 4:
    case 5: return around(indexed, cell, editor.get(cell), 2);
    // As far out as the values in use, and a little further.
    default:
      return around(indexed, cell, 0,
                    plus(gap(editor.get(pick(indexed.payload())), 0), Value{2} << below(3)));
  }
}

void RandomEdits::change_value(Editor& editor) {
  const IndexedInput& indexed = editor.indexed();
  if (indexed.payload().empty()) return;
  const Cell cell = pick(indexed.payload());
  if (one_in(kSwapOneIn)) return editor.swap(cell, cell_like(indexed, cell));
  // Some draws give the value that is there already; a few more make that rare.
  Value value = value_for(editor, cell);
  for (int again = 0; again < 3 && value == editor.get(cell); ++again)
    value = value_for(editor, cell);
  editor.set(cell, value);
}

void RandomEdits::change_order(Editor& editor) {
  const std::vector<Track>& tracks = editor.indexed().tracks();
  if (tracks.empty()) return;
  const Track track = pick(tracks);
  if (track.size < 2) return;
  const std::size_t left = below(track.size);
  swap_positions(editor, track, left, below(track.size));
}

// The passes offer these only where the result is smaller; here it need not be.
void RandomEdits::change_by_pass(Editor& editor) {
  static constexpr PassMoves* passes[] = {change_kind, transpose_grid, move_slice};
  Move chosen;
  rc::Seq<Step> all = steps(pick(passes)(editor.indexed()));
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

void RandomEdits::redraw(Editor& editor) {
  const IndexedInput& indexed = editor.indexed();
  // Mostly small, so that values meet; the last leaves the whole range open.
  static constexpr Value kRadii[] = {1, 2, 2, 3, 4, 6, 10, 30, generators::kGreatestValue};
  // Fields that are compared with each other need one range, so they mostly share it.
  const Value shared_radius = pick(kRadii);
  for (FieldId field : indexed.facts().payload) {
    if (indexed.facts().is_endpoint[field]) continue;  // random ends seldom make a legal graph
    const bool at_top = one_in(kAtTopOneIn);
    const bool mixed = one_in(kOwnWayOneIn);
    const Value radius = one_in(kOwnWayOneIn) ? pick(kRadii) : shared_radius;
    for (const Cell cell : indexed.cells({field})) {
      const Value centre = at_top ? indexed.high(cell) : indexed.simplest(cell);
      editor.set(cell, mixed ? value_for(editor, cell) : around(indexed, cell, centre, radius));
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
  const Track track = pick(tracks);
  const std::size_t length = many ? 1 + below(track.spare) : 1;
  const std::size_t begin = below(track.size - length + 1);
  const EraseStyle style = pick(styles_of(editor.indexed(), *track.axis));
  erase(editor, track, Positions(Span{begin, begin + length}), style);
  return true;
}

void RandomEdits::grow(Editor& editor) {
  const std::vector<Track>& tracks = editor.indexed().tracks();
  if (tracks.empty()) return;
  const Track track = pick(tracks);
  double_position(editor, track, track.size == 0 ? 0 : below(track.size));
}

}  // namespace refute::shrinker
