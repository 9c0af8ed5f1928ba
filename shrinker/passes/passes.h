#pragma once

#include <span>
#include <string_view>

#include "shrinker/edit/moves.h"

namespace refute::shrinker {

enum class Stage {
  cut,       // removes values, in few runs
  simplify,  // lowers them
  joint,     // changes two things at once, in many runs: only when the others are stuck
};

struct Pass {
  std::string_view name;
  Stage stage;
  Moves (*moves)(const IndexedInput&);  // they refer to the input
};

// In the order in which they run.
std::span<const Pass> all_passes();

// Each is described in its own file.
Moves isolate_slices(const IndexedInput& indexed);
Moves simplify_all(const IndexedInput& indexed);
Moves join_lists(const IndexedInput& indexed);
Moves erase_chunks(const IndexedInput& indexed);
Moves erase_unused_labels(const IndexedInput& indexed);

Moves compress_ranks(const IndexedInput& indexed);
Moves simplify_runs(const IndexedInput& indexed);
Moves erase_and_saturate(const IndexedInput& indexed);
Moves merge_slices(const IndexedInput& indexed);
Moves change_kind(const IndexedInput& indexed);
Moves sort_values(const IndexedInput& indexed);
Moves shift_values(const IndexedInput& indexed);
Moves lower_equal_values(const IndexedInput& indexed);
Moves lower_value(const IndexedInput& indexed);

Moves contract_edge(const IndexedInput& indexed);
Moves erase_two(const IndexedInput& indexed);
Moves erase_and_adjust(const IndexedInput& indexed);
Moves move_slice(const IndexedInput& indexed);
Moves transpose_grid(const IndexedInput& indexed);
Moves swap_slices(const IndexedInput& indexed);
Moves relabel(const IndexedInput& indexed);
Moves move_symbol(const IndexedInput& indexed);
Moves move_weight(const IndexedInput& indexed);
Moves leap_value(const IndexedInput& indexed);

}  // namespace refute::shrinker
