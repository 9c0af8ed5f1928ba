#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "driver/campaign/search/corpus.h"
#include "driver/campaign/search/recipes.h"
#include "driver/campaign/search/reference_pace.h"
#include "driver/campaign/search/rota.h"
#include "driver/campaign/search/round.h"
#include "driver/campaign/search/size_ladder.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// Decides what to try next, from what the reference has said so far. Clocks enter into it only
// where runs are slow: they then thin out the costly sources.
class Planner {
 public:
  // `layout` may be null where there are generator programs.
  Planner(Workbench& bench, const Layout* layout, std::optional<double> budget_seconds);

  // Ends the present round.
  Round next_round();

  // Takes in an input of the present round, in the recipes' order, and settles its worth.
  void learn(Draft& draft);

  // The same for an input that has been seen before, and is not run again.
  void learn_repeat(const Draft& draft);

  // Time that went into the present round.
  void charge(double seconds) { seen_.seconds += seconds; }

  // How long the reference may take on an input of the present round.
  double time_allowed(std::size_t input_bytes) const;

  // Whether the reference has been kept from some of the format's inputs.
  bool is_held_back() const;

  const Corpus& corpus() const { return corpus_; }

 private:
  struct RoundSeen {
    std::size_t recipes = 0;
    std::size_t inputs = 0;
    std::size_t novel = 0;
    std::size_t cheap = 0;
    std::size_t values = 0;
    std::size_t beyond_reference = 0;
    RungResult rung;
    double seconds = 0;
  };

  void close_round();
  bool is_opening() const;
  Rota::Shares shares() const;
  bool is_late() const;
  double seconds_spent() const;
  double seconds_to_share() const;
  double time_share(Source source) const;
  Round plan(Source source);
  Round plan_small();
  Round plan_mutants(Source source);
  Round plan_ladder();
  Round plan_large();
  Round plan_programs();
  Recipes::Scale scale(std::size_t size, bool for_reference = true) const;
  std::size_t middling_size(Source source);
  Dice& dice(Source source) { return dice_[static_cast<std::size_t>(source)]; }

  Workbench& bench_;
  const Layout* layout_;
  std::optional<double> budget_seconds_;
  std::optional<Recipes> recipes_;
  std::vector<format::Value> landmarks_;
  ReferencePace pace_;
  SizeLadder ladder_;
  Corpus corpus_;
  Rota rota_;
  std::vector<Dice> dice_;
  bool traces_ = false;

  Source source_ = Source::small;
  std::size_t size_ = 0;
  RoundSeen seen_;
  std::array<double, kSources> seconds_{};
  std::size_t inputs_ = 0;
  std::size_t recipes_used_ = 0;
  std::size_t ladder_variants_ = 0;
  std::size_t large_variants_ = 0;
  std::size_t large_values_ = 0;
  std::uint32_t program_runs_ = 0;
};

}  // namespace refute::campaign
