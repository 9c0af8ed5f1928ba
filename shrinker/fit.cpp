#include "shrinker/fit.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "format/bounds.h"

namespace refute::shrinker {
namespace {

// Where in the scene a round or an element comes from. Padding comes from nowhere.
using Source = std::optional<std::size_t>;

class Fitter {
 public:
  explicit Fitter(const Draft& draft)
      : draft_(draft),
        scene_(draft.scene()),
        format_(scene_.format()),
        current_(format_.fields.size()) {
    output_.columns.resize(current_.size());
    for (FieldId id = 0; id < current_.size(); ++id) {
      const std::size_t size = scene_.input().columns[id].size();
      output_.columns[id].reserve(size);
      room_ += 2 * size;
    }
  }

  std::optional<format::Input> run() && {
    if (!block(0, 0)) return std::nullopt;
    return std::move(output_);
  }

 private:
  bool block(BlockId id, Source round) {
    return std::ranges::all_of(format_.blocks[id].statements, [&](const auto& statement) {
      return std::visit([&](const auto& kind) { return visit(kind, round); }, statement);
    });
  }

  bool visit(const format::Line& line, Source round) {
    return std::ranges::all_of(line.items, [&](const auto& item) {
      const auto* id = std::get_if<FieldId>(&item);
      return id == nullptr || field(*id, round);
    });
  }

  bool visit(const format::Repeat& repeat, Source round) {
    if (repeat.hidden_count && !field(*repeat.hidden_count, round)) return false;
    return along(scene_.axes().list_of_block[repeat.body].value_or(0), round,
                 [&](Source element) { return block(repeat.body, element); });
  }

  bool visit(const format::Choice& choice, Source round) {
    if (!field(choice.selector, round)) return false;
    const BlockId kind = choice.kinds[static_cast<std::size_t>(current_[choice.selector])];
    if (!round) return block(kind, {});

    const BlockId owner = format_.fields[choice.selector].block;
    const BlockId was = choice.kinds[scene_.value({choice.selector, *round})];
    const std::size_t old_round = scene_.rounds(was, owner, *round).begin;
    if (kind == was) return block(kind, old_round);
    inherit(was, old_round);
    const bool fits = block(kind, {});
    inherited_.clear();
    return fits;
  }

  // A line that changes its kind hands on its values, in order.
  void inherit(BlockId kind, std::size_t round) {
    for (FieldId id = format_.fields.size(); id-- > 0;) {
      if (format_.fields[id].block != kind) continue;
      const Span old = scene_.values(id, kind, round);
      for (std::size_t index = old.end; index-- > old.begin;) {
        inherited_.push_back(draft_.get({id, index}));
      }
    }
  }

  bool field(FieldId id, Source round) {
    const std::vector<ListId>& lists = scene_.axes().lists_of_field[id];
    if (lists.empty()) return put(id, round);
    if (lists.size() == 1) {
      return along(lists[0], round, [&](Source element) { return put(id, element); });
    }
    const Span old = round ? scene_.values(id, format_.fields[id].block, *round) : Span{};
    const std::size_t width = round ? scene_.elements(lists[1], *round).size() : 0;
    const std::size_t turn = draft_.is_transposed(id) ? 1 : 0;
    return along(lists[0], lists[turn], round, [&](Source row) {
      return along(lists[1], lists[1 - turn], round, [&](Source column) {
        if (!row || !column) return put(id, {});
        const std::size_t offset = turn == 0 ? *row * width + *column : *column * width + *row;
        return put(id, offset < old.size() ? Source(old.begin + offset) : Source());
      });
    });
  }

  bool put(FieldId id, Source index) {
    const format::Range bounds = format::current_bounds(format_.fields[id], current_);
    if (bounds.low > bounds.high) return false;
    Value wanted = 0;
    if (index) {
      wanted = draft_.get({id, *index});
    } else if (!inherited_.empty()) {
      wanted = inherited_.back();
      inherited_.pop_back();
    }
    current_[id] = std::clamp(wanted, bounds.low, bounds.high);
    output_.columns[id].push_back(current_[id]);
    return true;
  }

  template <typename Element>
  bool along(ListId list, Source round, const Element& element) {
    return along(list, list, round, element);
  }

  // Goes through the new length of `list`, taking elements from `donor`.
  template <typename Element>
  bool along(ListId list, ListId donor, Source round, const Element& element) {
    const format::Extent& extent = scene_.axes().lists[list].extent;
    const std::optional<format::Positions> wanted = format::positions_of(extent, current_);
    if (!wanted) return false;

    const Span own = round ? scene_.elements(donor, *round) : Span{};
    const std::vector<std::size_t>* picks = round ? draft_.changed_picks(donor, *round) : nullptr;
    const std::size_t available = picks != nullptr ? picks->size() : own.size();
    for (std::size_t at = 0; at < static_cast<std::size_t>(wanted->count); ++at) {
      Source source;
      if (at < available) {
        source = picks != nullptr ? (*picks)[at] : own.begin + at;
      } else if (room_-- == 0) {
        return false;
      }
      if (extent.position) current_[*extent.position] = wanted->first + static_cast<Value>(at);
      if (!element(source)) return false;
    }
    return true;
  }

  // Padding that even the smallest input may take, such as a new row of a grid.
  static constexpr std::size_t kLeastRoom = 256;

  const Draft& draft_;
  const Scene& scene_;
  const format::Format& format_;
  std::vector<Value> current_;
  std::vector<Value> inherited_;  // the next is at the back
  std::size_t room_ = kLeastRoom;
  format::Input output_;
};

}  // namespace

std::optional<format::Input> fit(const Draft& draft) { return Fitter(draft).run(); }

}  // namespace refute::shrinker
