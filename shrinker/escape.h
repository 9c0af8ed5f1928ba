#pragma once

#include <cstddef>
#include <optional>

#include "shrinker/jolts.h"
#include "shrinker/trials.h"

namespace refute::shrinker {

// The search for a smaller input once every pass is stuck. A walker wanders among failing inputs
// of about the best size and cuts from wherever it stands, and Callbacks::propose gives unrelated
// inputs. Only what is smaller than the best replaces it.
class Escape {
 public:
  Escape(Trials& trials, const Callbacks& callbacks, PassStatistics& statistics);

  // Whether the best input changed. Each size has one allowance of runs.
  bool improve();

 private:
  std::size_t allowance();
  bool fails_on_any_values();

  void attempt();
  void propose();
  void wander();
  void grow();
  void cut_and_change();
  void cut_and_redraw();

  void change_and_try(const Scene& from);
  // Whether it fails; the walker then stands on it.
  bool try_input(std::optional<format::Input> input);

  Trials& trials_;
  const Callbacks& callbacks_;
  PassStatistics& statistics_;
  Jolts jolts_;
  ScenePtr walker_;
  std::size_t proposals_ = 0;
  std::optional<std::size_t> searched_size_;
};

}  // namespace refute::shrinker
