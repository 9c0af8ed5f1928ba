#include "shrinker/passes/passes.h"

namespace refute::shrinker {

std::span<const Pass> all_passes() {
  static constexpr Pass passes[] = {
      {"keep_samples", Stage::cut, keep_samples},
      {"erase_long_chunks", Stage::cut, erase_long_chunks},
      {"isolate_slices", Stage::cut, isolate_slices},
      {"shorten_long", Stage::cut, shorten_long},
      {"simplify_all", Stage::cut, simplify_all},
      {"join_lists", Stage::cut, join_lists},
      {"erase_chunks", Stage::cut, erase_chunks},
      {"erase_unused_labels", Stage::cut, erase_unused_labels},
      {"lower_long", Stage::simplify, lower_long},
      {"compress_ranks", Stage::simplify, compress_ranks},
      {"simplify_runs", Stage::simplify, simplify_runs},
      {"erase_and_saturate", Stage::simplify, erase_and_saturate},
      {"merge_slices", Stage::simplify, merge_slices},
      {"change_kind", Stage::simplify, change_kind},
      {"sort_values", Stage::simplify, sort_values},
      {"shift_values", Stage::simplify, shift_values},
      {"lower_equal_values", Stage::simplify, lower_equal_values},
      {"lower_value", Stage::simplify, lower_value},
      {"contract_edge", Stage::joint, contract_edge},
      {"erase_two", Stage::joint, erase_two},
      {"erase_and_adjust", Stage::joint, erase_and_adjust},
      {"move_slice", Stage::joint, move_slice},
      {"transpose_grid", Stage::joint, transpose_grid},
      {"swap_slices", Stage::joint, swap_slices},
      {"relabel", Stage::joint, relabel},
      {"move_symbol", Stage::joint, move_symbol},
      {"move_weight", Stage::joint, move_weight},
      {"leap_value", Stage::joint, leap_value},
  };
  return passes;
}

}  // namespace refute::shrinker
