#include "shrinker/edit/moves.h"

#include <algorithm>
#include <limits>

namespace refute::shrinker {
namespace {

// About how many pairs a pass tries where all would be too many: all those of 12 items.
constexpr std::size_t kPairAllowance = 144;

// A depth-first walk.
class Stepper {
 public:
  Stepper(Moves moves, Place from) : resume_(std::move(from)) {
    path_.push_back({in_turn({std::move(moves)}), 0});
  }

  rc::Maybe<Step> operator()() {
    while (!path_.empty()) {
      Level& level = path_.back();
      if (level.next >= level.moves.count) {
        path_.pop_back();
        resume_.clear();
        continue;
      }
      Moves child = level.moves.branch(level.next++);
      if (child.move.edit) {
        resume_.clear();
        return Step{std::move(child.move), place()};
      }
      const std::size_t first = path_.size() < resume_.size() ? resume_[path_.size()] : 0;
      path_.push_back({std::move(child), first});
    }
    return rc::Nothing;
  }

 private:
  struct Level {
    Moves moves;
    std::size_t next;
  };

  Place place() const {
    Place indices;
    for (const Level& level : path_) indices.push_back(level.next - 1);
    return indices;
  }

  std::vector<Level> path_;
  Place resume_;  // only the first descent follows it
};

}  // namespace

rc::Seq<Step> steps(Moves moves, Place from) {
  if (!from.empty() && from[0] > 0) return {};
  return rc::makeSeq<Stepper>(std::move(moves), std::move(from));
}

Moves once(std::function<void(Editor&)> edit) {
  return {Move{.edit = [edit = std::move(edit)](Editor& editor, Value) { edit(editor); },
               .repeats = true}};
}

Moves by_amount(Value reach, FirstGuesses guesses, std::function<void(Editor&, Value)> edit,
                std::vector<Value> hints) {
  if (reach <= 0) return {};
  return {Move{std::move(edit), reach, guesses, false, std::move(hints)}};
}

Moves each(std::size_t count, std::function<Moves(std::size_t)> branch) {
  return {Move{}, count, std::move(branch)};
}

Moves in_turn(std::vector<Moves> parts) {
  const std::size_t count = parts.size();
  return each(count, [parts = std::move(parts)](std::size_t index) { return parts[index]; });
}

Moves set_to(const IndexedInput& indexed, Cell cell, Value value) {
  if (!simpler(value, indexed.value(cell)) || value < indexed.low(cell) ||
      value > indexed.high(cell)) {
    return {};
  }
  return once([=](Editor& editor) { editor.set(cell, value); });
}

Moves some(std::size_t count, std::size_t limit, std::function<Moves(std::size_t)> branch) {
  if (count <= limit) return each(count, std::move(branch));
  return each(limit, [=, branch = std::move(branch)](std::size_t index) {
    return branch(limit == 1 ? 0 : index * (count - 1) / (limit - 1));
  });
}

Moves near_pairs(std::size_t count, std::function<Moves(std::size_t, std::size_t)> branch) {
  return each(count, [count, branch = std::move(branch)](std::size_t first) {
    const std::size_t window = std::max<std::size_t>(1, kPairAllowance / count);
    return each(std::min(window, count - first - 1),
                [=](std::size_t ahead) { return branch(first, first + ahead + 1); });
  });
}

Moves each_power_of_two(std::function<Moves(std::size_t)> branch) {
  constexpr std::size_t kPowers = std::numeric_limits<std::size_t>::digits;
  return each(kPowers, [branch = std::move(branch)](std::size_t level) {
    return branch(std::size_t{1} << (kPowers - 1 - level));
  });
}

Moves each_group(const IndexedInput& indexed, std::function<Moves(const SharedCells&)> branch) {
  return each_of(
      indexed.facts().groups, [&indexed, branch = std::move(branch)](const Group& group) {
        const auto cells = std::make_shared<const std::vector<Cell>>(indexed.cells(group));
        return cells->size() > 1 ? branch(cells) : Moves{};
      });
}

}  // namespace refute::shrinker
