#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "driver/campaign/case.h"
#include "format/bounds.h"
#include "support/dice.h"

namespace refute::campaign {

// The runs of answers at which an off-by-one on one of these rising numbers would show.
std::vector<format::Range> targets_around(const std::vector<format::Value>& landmarks);

// A climb toward the answers of one target: it keeps the inputs whose answers came nearest.
class Aim {
 public:
  struct Shot {
    SharedInput input;
    format::Value answer = 0;
    std::size_t children = 0;
    std::size_t near_children = 0;  // with another answer than its own
  };
  using SharedShot = std::shared_ptr<Shot>;
  enum class Result {
    known,
    novel,
    on_target,  // and among the first few with this answer
  };

  explicit Aim(format::Range target) : target_(target) {}

  format::Range target() const { return target_; }

  // The number in this output that is nearest the target.
  std::optional<format::Value> answer_in(std::string_view output) const;

  // Takes an input that another source made, if its answer is new.
  void adopt(const SharedInput& input, format::Value answer);
  // Takes a mutant of `parent`, which may have no answer.
  Result record(Shot& parent, const SharedInput& input, std::optional<format::Value> answer,
                Dice& dice);

  // Favours near answers, and inputs whose mutants stay near. Something must have been taken.
  std::vector<SharedShot> pick(std::size_t count, Dice& dice);

  // One family of inputs may give answers all around the target, and never a certain one of them.
  // This then forgets the inputs, so that another can climb; some must be adopted again.
  void restart_if_circling();

  std::size_t mutants() const { return mutants_; }
  // How far the nearest answer is from the target.
  format::Value shortfall() const;
  // Each answer of the target has been seen.
  bool is_complete() const;
  // No near answer has been new for half as long as the climb took until then.
  bool is_stalled() const;

 private:
  format::Value distance(format::Value answer) const;
  std::vector<format::Value> nearest_first() const;

  format::Range target_;
  std::map<format::Value, std::vector<SharedShot>> shots_;
  format::Value near_ = 0;  // the distance within which most parents are picked
  std::size_t mutants_ = 0;
  std::size_t mutants_at_gain_ = 0;
  std::optional<std::size_t> mutants_at_arrival_;  // next to the target, since the last restart
  std::size_t restarts_ = 0;
  std::set<format::Value> hits_;  // the answers of the target that have been seen
};

}  // namespace refute::campaign
