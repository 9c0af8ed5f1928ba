#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "shrinker/edit/erase.h"
#include "shrinker/edit/moves.h"
#include "shrinker/edit/slices.h"

namespace refute::shrinker {

enum class Stage {
  cut,       // removes values, in few runs
  simplify,  // lowers them
  joint,     // changes two things at once, in many runs: only when the others are stuck
};

// The moves refer to the input.
using PassMoves = Moves(const IndexedInput& indexed);

struct Pass {
  std::string_view name;
  Stage stage;
  PassMoves* moves;
};

// In the order in which they run.
std::span<const Pass> all_passes();

// From this many slices on, what a run costs matters more than how many runs there are.
constexpr std::size_t kVeryLongTrack = 4096;

inline std::size_t longest_track(const IndexedInput& indexed) {
  const std::vector<Track>& tracks = indexed.tracks();
  return tracks.empty() ? 0 : std::ranges::max(tracks, {}, &Track::size).size;
}

// Each is described in its own file.
PassMoves keep_samples, erase_long_chunks, isolate_slices, simplify_all, join_lists, erase_chunks,
    erase_unused_labels, shorten_long;
PassMoves compress_ranks, simplify_runs, erase_and_saturate, merge_slices, change_kind, sort_values,
    shift_values, lower_equal_values, lower_value, lower_long;
PassMoves contract_edge, erase_two, erase_and_adjust, move_slice, transpose_grid, swap_slices,
    relabel, move_symbol, move_weight, leap_value;

}  // namespace refute::shrinker
