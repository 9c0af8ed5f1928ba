#include <algorithm>
#include <utility>
#include <variant>

#include "format/listed.h"
#include "shrinker/edit/editor.h"

namespace refute::shrinker {
namespace {

// Where in the unedited input a round or an element comes from. Padding comes from nowhere.
using OldIndex = std::optional<std::size_t>;

class Fitter {
 public:
  explicit Fitter(const Editor& editor)
      : editor_(editor),
        indexed_(editor.indexed()),
        format_(indexed_.format()),
        current_(format_.fields.size()) {
    output_.columns.resize(current_.size());
    for (FieldId id = 0; id < current_.size(); ++id) {
      const std::size_t size = indexed_.input().columns[id].size();
      output_.columns[id].reserve(size);
      room_ += 2 * size;
    }
  }

  std::optional<format::Input> run() && {
    if (!block(0, 0)) return std::nullopt;
    return std::move(output_);
  }

 private:
  bool block(BlockId id, OldIndex round) {
    return std::ranges::all_of(format_.blocks[id].statements, [&](const auto& statement) {
      return std::visit([&](const auto& kind) { return visit(kind, round); }, statement);
    });
  }

  bool visit(const format::Line& line, OldIndex round) {
    return std::ranges::all_of(line.items, [&](const auto& item) {
      const auto* id = std::get_if<FieldId>(&item);
      return id == nullptr || field(*id, round);
    });
  }

  bool visit(const format::Repeat& repeat, OldIndex round) {
    if (repeat.hidden_count && !field(*repeat.hidden_count, round)) return false;
    const ListId list = indexed_.axes().list_of_block[repeat.body].value_or(0);
    return along(list, list, round, [&](OldIndex element) { return block(repeat.body, element); });
  }

  bool visit(const format::BagStep& step, OldIndex round) {
    if (step.action == format::BagStep::Action::put_range && grows_far(step.values[1], round))
      return false;
    return !step.size || put(*step.size, round);
  }

  // A range takes as long to put into a bag as an array of its values.
  bool grows_far(const format::Expr& last, OldIndex round) const {
    return std::ranges::any_of(format::mentioned_fields(last), [&](FieldId id) {
      const std::vector<Value>& old = indexed_.input().columns[id];
      const Value before = old.empty() ? 0 : old[std::min(round.value_or(0), old.size() - 1)];
      return editor_.was_set(id) && current_[id] > plus(before, kLeastRoom);
    });
  }

  bool visit(const format::Choice& choice, OldIndex round) {
    if (!field(choice.selector, round)) return false;
    const BlockId kind = choice.kinds[static_cast<std::size_t>(current_[choice.selector])];
    if (!round) return block(kind, {});

    const BlockId owner = format_.fields[choice.selector].block;
    const BlockId was = choice.kinds[indexed_.value({choice.selector, *round})];
    const std::size_t old_round = indexed_.rounds(was, owner, *round).begin;
    if (kind == was) return block(kind, old_round);
    carry_values(was, old_round);
    const bool fits = block(kind, {});
    carried_.clear();
    return fits;
  }

  // A line that changes its kind hands on its values, in order.
  void carry_values(BlockId kind, std::size_t round) {
    for (FieldId id = format_.fields.size(); id-- > 0;) {
      if (format_.fields[id].block != kind) continue;
      const Span old = indexed_.values(id, kind, round);
      for (std::size_t index = old.end; index-- > old.begin;) {
        carried_.push_back(editor_.get({id, index}));
      }
    }
  }

  bool field(FieldId id, OldIndex round) {
    const std::vector<ListId>& lists = indexed_.axes().lists_of_field[id];
    if (lists.empty()) return put(id, round);
    if (lists.size() == 1) {
      return along(lists[0], lists[0], round, [&](OldIndex element) { return put(id, element); });
    }
    const Span old = round ? indexed_.values(id, format_.fields[id].block, *round) : Span{};
    const std::size_t width = round ? indexed_.elements(lists[1], *round).size() : 0;
    const std::size_t turn = editor_.is_transposed(id) ? 1 : 0;
    return along(lists[0], lists[turn], round, [&](OldIndex row) {
      return along(lists[1], lists[1 - turn], round, [&](OldIndex column) {
        if (!row || !column) return put(id, {});
        const std::size_t offset = turn == 0 ? *row * width + *column : *column * width + *row;
        return put(id, offset < old.size() ? OldIndex(old.begin + offset) : OldIndex());
      });
    });
  }

  bool put(FieldId id, OldIndex index) {
    const format::Range bounds = format::current_bounds(format_.fields[id], current_);
    if (bounds.low > bounds.high) return false;
    Value wanted = 0;
    if (index) {
      wanted = editor_.get({id, *index});
    } else if (!carried_.empty()) {
      wanted = carried_.back();
      carried_.pop_back();
    }
    current_[id] = format::round_to_listed(
        format_.fields[id], std::clamp(wanted, bounds.low, bounds.high), bounds, current_);
    output_.columns[id].push_back(current_[id]);
    return true;
  }

  // Goes through the new length of `list`, taking elements from `from_list`.
  template <typename Element>
  bool along(ListId list, ListId from_list, OldIndex round, const Element& element) {
    const format::Extent& extent = indexed_.axes().lists[list].extent;
    const std::optional<format::Positions> wanted = format::positions_of(extent, current_);
    if (!wanted) return false;

    const Span own = round ? indexed_.elements(from_list, *round) : Span{};
    const std::vector<std::size_t>* picks =
        round ? editor_.changed_picks(from_list, *round) : nullptr;
    const std::size_t available = picks != nullptr ? picks->size() : own.size();
    for (std::size_t at = 0; at < static_cast<std::size_t>(wanted->count); ++at) {
      OldIndex old_index;
      if (at < available) {
        old_index = picks != nullptr ? (*picks)[at] : own.begin + at;
      } else if (room_-- == 0) {
        return false;
      }
      if (extent.position) current_[*extent.position] = wanted->first + static_cast<Value>(at);
      if (!element(old_index)) return false;
    }
    return true;
  }

  // Padding that even the smallest input may take, such as a new row of a grid.
  static constexpr std::size_t kLeastRoom = 256;

  const Editor& editor_;
  const IndexedInput& indexed_;
  const format::Format& format_;
  std::vector<Value> current_;
  std::vector<Value> carried_;  // the next is at the back
  std::size_t room_ = kLeastRoom;
  format::Input output_;
};

}  // namespace

std::optional<format::Input> Editor::fit() const { return Fitter(*this).run(); }

}  // namespace refute::shrinker
