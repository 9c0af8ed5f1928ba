#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "shrinker/edit/editor.h"

// How the positions of a track map to the elements of its lists and the values that name them.
namespace refute::shrinker {

// One list of a track, in one round of its owner.
class TrackList {
 public:
  TrackList(const IndexedInput& indexed, const Track& track, ListId id, std::size_t owner_round);

  // How long the list would be with this count. Position p owns the elements from length_at(p) up
  // to length_at(p + 1), which covers n, n - 1 and 2 * n alike.
  std::size_t length_at(std::size_t count);

  ListId list;
  std::size_t round;
  Span elements;

 private:
  const format::Expr& length_;
  FieldId count_;
  std::vector<Value> context_;  // empty where the length is just the count
};

void for_each_list(const IndexedInput& indexed, const Track& track,
                   const std::function<void(TrackList&)>& visit);

// The indices of a field's column that belong to the same round as the track.
Span values_on(const IndexedInput& indexed, const Track& track, FieldId field);

// The position that a value names, unless it is out of range, as a 0 for "none" is.
std::optional<std::size_t> position_named(const Track& track, const format::Reference& reference,
                                          Value value);

// Calls `visit(cell, position)` for each value of the reference that names a position by now.
template <typename Visit>
void for_each_named(const Editor& editor, const Track& track, const format::Reference& reference,
                    const Visit& visit) {
  const Span span = values_on(editor.indexed(), track, reference.field);
  for (Cell cell{reference.field, span.begin}; cell.index < span.end; ++cell.index) {
    if (const auto position = position_named(track, reference, editor.get(cell)))
      visit(cell, *position);
  }
}

// The payload in one slice: field by field, in the same order for every position.
std::vector<Cell> cells_of_slice(const IndexedInput& indexed, const Track& track,
                                 std::size_t position);

// Exchanges two slices, and the references to them.
void swap_positions(Editor& editor, const Track& track, std::size_t left, std::size_t right);

// Points the references to one position at another.
void redirect(Editor& editor, const Track& track, std::size_t from, std::size_t to);

// The same axis in the next round of the repeat that holds it.
std::optional<Track> next_sibling(const IndexedInput& indexed, const Track& track);

// Copies slices of one track to the end of a sibling.
void append_slices(Editor& editor, const Track& to, const Track& from, Span positions);

// Puts a copy of a slice after it.
void double_position(Editor& editor, const Track& track, std::size_t position);

}  // namespace refute::shrinker
