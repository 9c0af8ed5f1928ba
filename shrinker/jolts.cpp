#include "shrinker/jolts.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "shrinker/erase.h"
#include "shrinker/passes/passes.h"
#include "shrinker/slices.h"

namespace refute::shrinker {

Value Jolts::between(Value low, Value high) {
  const std::uint64_t width =
      static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  return static_cast<Value>(static_cast<std::uint64_t>(low) +
                            (width == 0 ? random_.next() : below(width)));
}

Cell Jolts::any_cell(const Scene& scene) { return scene.payload()[below(scene.payload().size())]; }

Cell Jolts::cell_like(const Scene& scene, Cell cell) {
  return {cell.field, below(scene.input().columns[cell.field].size())};
}

Value Jolts::value_for(const Draft& draft, Cell cell) {
  const Scene& scene = draft.scene();
  const Value low = scene.low(cell);
  const Value high = scene.high(cell);
  const auto around = [&](Value centre, Value radius) {
    centre = std::clamp(centre, low, high);
    return between(std::max(low, minus(centre, radius)), std::min(high, plus(centre, radius)));
  };
  switch (below(8)) {
    case 0: return between(low, high);
    case 1: return one_in(3) ? low : high;
    case 2: return draft.get(cell_like(scene, cell));
    case 3: return around(draft.get(any_cell(scene)), 1);
    case 4:
    case 5: return around(draft.get(cell), 2);
    // As far out as the values in use, and a little further.
    default: return around(0, plus(gap(draft.get(any_cell(scene)), 0), Value{2} << below(3)));
  }
}

void Jolts::change_value(Draft& draft) {
  const Scene& scene = draft.scene();
  if (scene.payload().empty()) return;
  const Cell cell = any_cell(scene);
  if (one_in(6)) return draft.swap(cell, cell_like(scene, cell));
  // Some draws give the value that is there already; a few more make that rare.
  Value value = value_for(draft, cell);
  for (int again = 0; again < 3 && value == draft.get(cell); ++again)
    value = value_for(draft, cell);
  draft.set(cell, value);
}

void Jolts::change_order(Draft& draft) {
  const std::vector<Track>& tracks = draft.scene().tracks();
  if (tracks.empty()) return;
  const Track& track = tracks[below(tracks.size())];
  if (track.size < 2) return;
  const std::size_t left = below(track.size);
  swap_positions(draft, track, left, below(track.size));
}

// The passes offer these only where the result is smaller; here it need not be.
void Jolts::change_by_pass(Draft& draft) {
  static constexpr Moves (*passes[])(const Scene&) = {change_kind, transpose_grid, move_slice};
  Move chosen;
  rc::Seq<Step> all = steps(passes[below(std::size(passes))](draft.scene()));
  for (std::uint64_t seen = 1; rc::Maybe<Step> step = all.next(); ++seen) {
    if (one_in(seen)) chosen = std::move(step->move);
  }
  chosen.edit ? chosen.edit(draft, 1) : change_value(draft);
}

void Jolts::change(Draft& draft) {
  switch (below(8)) {
    case 0: return change_order(draft);
    case 1: return change_by_pass(draft);
    default: return change_value(draft);
  }
}

Value Jolts::any_radius() {
  static constexpr Value kRadii[] = {1, 2, 2, 3, 4, 6, 10, 30, std::numeric_limits<Value>::max()};
  return kRadii[below(std::size(kRadii))];
}

void Jolts::redraw(Draft& draft) {
  const Scene& scene = draft.scene();
  // Fields that are compared with each other need one range, so they mostly share it.
  const Value shared_radius = any_radius();
  for (FieldId field : scene.plan().payload) {
    if (scene.plan().is_endpoint[field]) continue;  // random ends seldom make a legal graph
    const bool at_top = one_in(12);
    const bool mixed = one_in(4);
    const Value radius = one_in(4) ? any_radius() : shared_radius;
    for (const Cell cell : scene.cells({field})) {
      const Value centre = at_top ? scene.high(cell) : scene.simplest(cell);
      draft.set(cell, mixed ? value_for(draft, cell)
                            : between(std::max(scene.low(cell), minus(centre, radius)),
                                      std::min(scene.high(cell), plus(centre, radius))));
    }
  }
}

void Jolts::scatter(Draft& draft) {
  const Scene& scene = draft.scene();
  for (const Cell cell : scene.payload())
    draft.set(cell, between(scene.low(cell), scene.high(cell)));
}

bool Jolts::cut(Draft& draft, bool many) {
  std::vector<Track> tracks = draft.scene().tracks();
  std::erase_if(tracks, [](const Track& track) { return track.spare == 0; });
  if (tracks.empty()) return false;
  const Track& track = tracks[below(tracks.size())];
  const std::size_t length = many ? 1 + below(track.spare) : 1;
  const std::size_t begin = below(track.size - length + 1);
  const std::vector<Style> styles = styles_of(draft.scene(), *track.axis);
  erase(draft, track, Positions(Span{begin, begin + length}), styles[below(styles.size())]);
  return true;
}

void Jolts::grow(Draft& draft) {
  const std::vector<Track>& tracks = draft.scene().tracks();
  if (tracks.empty()) return;
  const Track& track = tracks[below(tracks.size())];
  double_position(draft, track, track.size == 0 ? 0 : below(track.size));
}

}  // namespace refute::shrinker
