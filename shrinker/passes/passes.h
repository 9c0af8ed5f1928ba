#pragma once

#include <span>
#include <string_view>

#include "shrinker/moves.h"

namespace refute::shrinker {

enum class Stage {
  cut,       // removes values, in few runs
  simplify,  // lowers them
  joint,     // changes two things at once, in many runs: only when the others are stuck
};

struct Pass {
  std::string_view name;
  Stage stage;
  Moves (*moves)(const Scene&);  // they refer to the scene
};

// In the order in which they run.
std::span<const Pass> all_passes();

// Each is described in its own file.
Moves isolate_slices(const Scene& scene);
Moves simplify_all(const Scene& scene);
Moves join_lists(const Scene& scene);
Moves erase_chunks(const Scene& scene);
Moves erase_unused_labels(const Scene& scene);

Moves compress_ranks(const Scene& scene);
Moves simplify_runs(const Scene& scene);
Moves erase_and_saturate(const Scene& scene);
Moves merge_slices(const Scene& scene);
Moves change_kind(const Scene& scene);
Moves sort_values(const Scene& scene);
Moves shift_values(const Scene& scene);
Moves lower_equal_values(const Scene& scene);
Moves lower_value(const Scene& scene);

Moves contract_edge(const Scene& scene);
Moves erase_two(const Scene& scene);
Moves erase_and_adjust(const Scene& scene);
Moves move_slice(const Scene& scene);
Moves transpose_grid(const Scene& scene);
Moves swap_slices(const Scene& scene);
Moves relabel(const Scene& scene);
Moves move_symbol(const Scene& scene);
Moves move_weight(const Scene& scene);
Moves leap_value(const Scene& scene);

}  // namespace refute::shrinker
