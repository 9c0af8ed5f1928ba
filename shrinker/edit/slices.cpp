#include "shrinker/edit/slices.h"

#include <algorithm>
#include <utility>

namespace refute::shrinker {
namespace {

// Offsets in the list of the elements that a position owns.
Span owned_by(TrackList& list, std::size_t position) {
  const std::size_t end = std::min(list.length_at(position + 1), list.elements.size());
  return {std::min(list.length_at(position), end), end};
}

void add_cells_of_element(const IndexedInput& indexed, const TrackList& list, std::size_t offset,
                          std::vector<Cell>& cells) {
  const format::List& about = indexed.axes().lists[list.list];
  const std::size_t element = list.elements.begin + offset;
  if (about.body) {
    for (FieldId field : indexed.facts().payload) {
      if (!encloses(indexed.format(), *about.body, indexed.block_of(field))) continue;
      const Span span = indexed.values(field, *about.body, element);
      for (std::size_t index = span.begin; index < span.end; ++index) {
        cells.push_back({field, index});
      }
    }
    return;
  }
  const std::vector<ListId>& dimensions = indexed.axes().lists_of_field[about.field];
  if (dimensions.size() == 1) return cells.push_back({about.field, element});
  const Span grid = indexed.values(about.field, about.owner, list.round);
  const std::size_t width = indexed.elements(dimensions[1], list.round).size();
  const std::size_t across = indexed.elements(dimensions[1 - about.dimension], list.round).size();
  for (std::size_t step = 0; step < across; ++step) {
    const std::size_t at = about.dimension == 0 ? element * width + step : step * width + element;
    if (at < grid.size()) cells.push_back({about.field, grid.begin + at});
  }
}

template <typename Map>
void map_references(Editor& editor, const Track& track, const Map& map) {
  for (const format::Reference& reference : track.axis->references) {
    for_each_named(editor, track, reference, [&](Cell cell, std::size_t position) {
      editor.set(cell, static_cast<Value>(map(position)) + reference.origin);
    });
  }
}

}  // namespace

TrackList::TrackList(const IndexedInput& indexed, const Track& track, ListId id,
                     std::size_t owner_round)
    : list(id),
      round(owner_round),
      elements(indexed.elements(id, owner_round)),
      length_(indexed.axes().lists[id].extent.length),
      count_(track.axis->count) {
  if (length_.op != format::Expr::Op::field) {
    context_ = indexed.context(indexed.axes().lists[id].owner, round);
  }
}

std::size_t TrackList::length_at(std::size_t count) {
  if (context_.empty()) return count;
  context_[count_] = static_cast<Value>(count);
  return static_cast<std::size_t>(
      std::max<Value>(0, format::evaluate(length_, context_).value_or(0)));
}

void for_each_list(const IndexedInput& indexed, const Track& track,
                   const std::function<void(TrackList&)>& visit) {
  for (ListId id : track.axis->lists) {
    const Span rounds = indexed.rounds(indexed.axes().lists[id].owner,
                                       indexed.block_of(track.axis->count), track.round);
    for (std::size_t round = rounds.begin; round < rounds.end; ++round) {
      TrackList list(indexed, track, id, round);
      visit(list);
    }
  }
}

Span values_on(const IndexedInput& indexed, const Track& track, FieldId field) {
  return indexed.values(field, indexed.block_of(track.axis->count), track.round);
}

std::optional<std::size_t> position_named(const Track& track, const format::Reference& reference,
                                          Value value) {
  if (value < reference.origin) return std::nullopt;
  const auto position = static_cast<std::size_t>(value - reference.origin);
  return position < track.size ? std::optional(position) : std::nullopt;
}

std::vector<Cell> cells_of_slice(const IndexedInput& indexed, const Track& track,
                                 std::size_t position) {
  std::vector<Cell> cells;
  for_each_list(indexed, track, [&](TrackList& list) {
    const Span owned = owned_by(list, position);
    for (std::size_t offset = owned.begin; offset < owned.end; ++offset) {
      add_cells_of_element(indexed, list, offset, cells);
    }
  });
  return cells;
}

void swap_positions(Editor& editor, const Track& track, std::size_t left, std::size_t right) {
  // The edges of a tree are as many as its vertices less one, but belong to none of them.
  const auto holds_edges = [&](ListId id) {
    return std::ranges::any_of(track.axis->references, [&](const format::Reference& reference) {
      return reference.endpoint && reference.holder == id;
    });
  };
  for_each_list(editor.indexed(), track, [&](TrackList& list) {
    const Span ours = owned_by(list, left);
    const Span theirs = owned_by(list, right);
    std::vector<std::size_t>& picks = editor.picks(list.list, list.round);
    if (holds_edges(list.list) || std::max(ours.end, theirs.end) > picks.size()) return;
    for (std::size_t step = 0; step < std::min(ours.size(), theirs.size()); ++step) {
      std::swap(picks[ours.begin + step], picks[theirs.begin + step]);
    }
  });
  map_references(editor, track, [&](std::size_t position) {
    return position == left ? right : position == right ? left : position;
  });
}

void redirect(Editor& editor, const Track& track, std::size_t from, std::size_t to) {
  map_references(editor, track, [&](std::size_t named) { return named == from ? to : named; });
}

std::optional<Track> next_sibling(const IndexedInput& indexed, const Track& track) {
  const std::optional<ListId> repeat =
      indexed.axes().list_of_block[indexed.block_of(track.axis->count)];
  if (!repeat || track.axis->lists.empty()) return std::nullopt;
  const BlockId owner = indexed.axes().lists[*repeat].owner;
  const Span rounds = indexed.elements(*repeat, indexed.enclosing(track.count(), owner));
  if (track.round + 1 == rounds.end) return std::nullopt;
  return indexed.track(*track.axis, track.round + 1);
}

void append_slices(Editor& editor, const Track& to, const Track& from, Span positions) {
  const IndexedInput& indexed = editor.indexed();
  for (ListId id : to.axis->lists) {
    const format::List& list = indexed.axes().lists[id];
    const bool is_grid = !list.body && indexed.axes().lists_of_field[list.field].size() == 2;
    if (is_grid || list.owner != indexed.block_of(to.axis->count)) continue;
    TrackList source(indexed, from, id, from.round);
    const std::size_t end = std::min(source.length_at(positions.end), source.elements.size());
    for (std::size_t offset = source.length_at(positions.begin); offset < end; ++offset) {
      editor.picks(id, to.round).push_back(source.elements.begin + offset);
    }
  }
  editor.set(to.count(), plus(editor.get(to.count()), static_cast<Value>(positions.size())));
}

void double_position(Editor& editor, const Track& track, std::size_t position) {
  for_each_list(editor.indexed(), track, [&](TrackList& list) {
    const Span owned = owned_by(list, position);
    std::vector<std::size_t>& picks = editor.picks(list.list, list.round);
    if (owned.end > picks.size()) return;
    const auto at = [&](std::size_t offset) { return picks.begin() + std::ptrdiff_t(offset); };
    const std::vector<std::size_t> copy(at(owned.begin), at(owned.end));
    picks.insert(at(owned.end), copy.begin(), copy.end());
  });
  map_references(editor, track, [&](std::size_t named) { return named + (named > position); });
  editor.set(track.count(), plus(editor.get(track.count()), 1));
}

}  // namespace refute::shrinker
