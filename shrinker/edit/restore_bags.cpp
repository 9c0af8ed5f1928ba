#include <algorithm>
#include <limits>

#include "format/bags/bags.h"
#include "format/walk.h"
#include "shrinker/edit/editor.h"

namespace refute::shrinker {
namespace {

using format::BagStep;
using format::Cursor;

// Goes through an input that it changes. A value that is wrongly in a bag, or not in it, gets
// another. A round that cannot be mended so is given up, and what it did to the bags is undone.
class BagRestorer : public format::Visitor {
 public:
  BagRestorer(const IndexedInput& indexed, format::Input& input)
      : indexed_(indexed),
        format_(indexed.format()),
        input_(input),
        bags_(format_),
        rounds_(format_.blocks.size()),
        unused_(format_.fields.size(), std::numeric_limits<Value>::min()) {}

  bool enter(BlockId block, const Cursor&) {
    if (const std::optional<ListId> list = indexed_.axes().list_of_block[block])
      open_.push_back({{*list, rounds_[block]++}, bags_.mark()});
    return true;
  }

  bool leave(BlockId block, const Cursor& cursor) {
    for (const format::Constraint& constraint : format_.blocks[block].constraints) {
      const auto* require = std::get_if<format::Require>(&constraint);
      if (require != nullptr && require->fields.empty() && mentions_size(require->test) &&
          format::evaluate(require->test, cursor.current).value_or(0) == 0) {
        give_up_round();
      }
    }
    if (!indexed_.axes().list_of_block[block]) return true;
    if (open_.back().is_given_up) {
      bags_.rewind(open_.back().mark);
      given_up.push_back(open_.back().element);
    }
    open_.pop_back();
    return true;
  }

  // The next fitting clamps it, unless the true size of a bag leaves it no value.
  bool value(FieldId id, std::size_t, const Cursor& cursor) {
    const format::Range bounds = format::current_bounds(format_.fields[id], cursor.current);
    if (bounds.low > bounds.high) give_up_round();
    return true;
  }

  bool step(const BagStep& step, const Cursor& cursor) {
    if (step.size) input_.columns[*step.size][cursor.taken[*step.size]] = bags_.size(step.bag);
    const format::ReadSoFar read{input_, cursor.current, cursor.taken};
    const format::StepEntries entries(format_, step, read);
    for (std::size_t row = 0; row < entries.size(); ++row) {
      const auto succeeds = [&] {
        const std::optional<format::Entry> entry = entries[row];
        return entry && !bags_.perform(step, *entry);
      };
      if (succeeds()) continue;
      if (step.action == BagStep::Action::lacks) {
        const std::optional<Cell> cell = entries.cell(row, step.values.size() - 1);
        if (cell && move_to_unused(*cell, bags_[step.bag].size(), succeeds)) continue;
      } else if (step.searches() && bags_.size(step.bag) > 0) {
        move_to_latest(step, entries, row);
        if (succeeds()) continue;
      }
      give_up_round();
    }
    return true;
  }

  std::vector<Element> given_up;

 private:
  struct Round {
    Element element;
    std::size_t mark;
    bool is_given_up = false;
  };

  void give_up_round() {
    if (!open_.empty()) open_.back().is_given_up = true;
  }

  bool mentions_size(const format::Expr& expr) const {
    if (expr.op == format::Expr::Op::field)
      return format_.fields[expr.field].role == format::Role::bag_size;
    return std::ranges::any_of(expr.operands,
                               [&](const auto& part) { return mentions_size(part); });
  }

  void move_to_latest(const BagStep& step, const format::StepEntries& entries, std::size_t row) {
    const format::BagContents& bag = bags_[step.bag];
    for (std::size_t place = 0; place < step.values.size(); ++place) {
      if (const std::optional<Cell> cell = entries.cell(row, place))
        input_.columns[cell->field][cell->index] = bag.entry(bag.latest())[place];
    }
  }

  // Each search goes on where the last one ended, round the range, and a long one is given up.
  template <class Succeeds>
  bool move_to_unused(Cell cell, std::size_t taken, const Succeeds& succeeds) {
    constexpr std::size_t kMostTries = 64;
    Value& next = unused_[cell.field];
    for (std::size_t tries = std::min(taken + 1, kMostTries); tries > 0; --tries) {
      next = next < indexed_.simplest(cell) ? indexed_.simplest(cell)
             : next < indexed_.high(cell)   ? next + 1
                                            : indexed_.simplest(cell);
      input_.columns[cell.field][cell.index] = next;
      if (succeeds()) return true;
    }
    return false;
  }

  const IndexedInput& indexed_;
  const format::Format& format_;
  format::Input& input_;
  format::Bags bags_;
  std::vector<Round> open_;
  std::vector<std::size_t> rounds_;  // by block
  std::vector<Value> unused_;        // by field
};

}  // namespace

void Editor::restore_bags() {
  BagRestorer restorer(indexed_, values_);
  format::walk(indexed_.format(), values_, restorer);
  erase_elements(restorer.given_up);
}

}  // namespace refute::shrinker
