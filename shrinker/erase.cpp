#include "shrinker/erase.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "shrinker/heirs.h"
#include "shrinker/slices.h"

namespace refute::shrinker {
namespace {

using format::Reference;

class Eraser {
 public:
  Eraser(Draft& draft, const Track& track, const Positions& erased, Style style)
      : draft_(draft), scene_(draft.scene()), track_(track), erased_(erased), style_(style) {}

  void run() {
    const Heirs heirs = find_heirs(draft_, track_, erased_, style_.mirrored);
    for (const Reference& reference : track_.axis->references) {
      const Fate fate = fate_of(reference);
      if (fate == Fate::close_gaps) close_gaps(reference);
      if (fate == Fate::merge || fate == Fate::drop) renumber(reference, heirs, fate);
    }
    for (const format::Constraint& graph : track_.axis->graphs) tidy_edges(graph);
    for_each_list(scene_, track_, [this](TrackList& list) { cut(list); });
    draft_.set(track_.count(), draft_.get(track_.count()) - static_cast<Value>(erased_.size()));
    erase_holders();
  }

 private:
  Fate fate_of(const Reference& reference) const {
    if (reference.parent || (reference.endpoint && reference.own)) return Fate::merge;
    switch (style_.fate) {
      case Fate::drop: return reference.own && !reference.distinct ? Fate::merge : Fate::drop;
      case Fate::close_gaps: return reference.own ? Fate::close_gaps : Fate::merge;
      case Fate::keep:
        if (reference.endpoint) return Fate::merge;
        return reference.own && reference.distinct ? Fate::close_gaps : Fate::keep;
      default: return Fate::merge;
    }
  }

  void renumber(const Reference& reference, const Heirs& heirs, Fate fate) {
    const Span span = values_on(scene_, track_, reference.field);
    for (Cell cell{reference.field, span.begin}; cell.index < span.end; ++cell.index) {
      const std::optional<std::size_t> named = position_named(track_, reference, draft_.get(cell));
      if (!named) continue;
      std::size_t position = *named;
      if (erased_.contains(position)) {
        if (fate == Fate::drop) doom(reference, cell);
        if (const auto heir = heirs.find(position); heir != heirs.end()) position = heir->second;
      }
      std::size_t now = position - erased_.count_below(position);
      if (erased_.contains(position) && now > 0 && !style_.mirrored) --now;
      draft_.set(cell, static_cast<Value>(now) + reference.origin);
    }
  }

  // Gives up as many labels as there are erased positions: the highest that no survivor uses.
  void close_gaps(const Reference& reference) {
    const Span span = values_on(scene_, track_, reference.field);
    const std::size_t skipped = track_.size - std::min(track_.size, span.size());
    std::vector<bool> used(track_.size);
    for (Cell cell{reference.field, span.begin}; cell.index < span.end; ++cell.index) {
      const auto named = position_named(track_, reference, draft_.get(cell));
      if (named && !erased_.contains(cell.index - span.begin + skipped)) used[*named] = true;
    }
    std::vector<std::size_t> unused;
    for (std::size_t label = used.size(); label-- > 0 && unused.size() < erased_.size();) {
      if (!used[label]) unused.push_back(label);
    }
    const Positions gaps(std::move(unused));
    for (Cell cell{reference.field, span.begin}; cell.index < span.end; ++cell.index) {
      if (const auto named = position_named(track_, reference, draft_.get(cell))) {
        draft_.set(cell, draft_.get(cell) - static_cast<Value>(gaps.count_below(*named)));
      }
    }
  }

  void tidy_edges(const format::Constraint& graph) {
    const Reference& end = reference_to(*track_.axis, graph.fields[0]);
    const bool is_ordered =
        format::mentions(scene_.format().fields[graph.fields[1]].low, end.field);
    std::set<std::tuple<std::size_t, Value, Value>> seen;
    for (const auto& [from, to] : edges_of(scene_, track_, graph)) {
      const auto was = position_named(track_, end, scene_.value(from));
      if (fate_of(end) == Fate::drop && touches_erased(end, from, to)) continue;
      if (is_ordered && draft_.get(from) > draft_.get(to)) draft_.swap(from, to);
      Value first = draft_.get(from);
      Value second = draft_.get(to);
      if (!graph.directed && first > second) std::swap(first, second);
      const bool old_loop =
          scene_.value(from) == scene_.value(to) && was && !erased_.contains(*was);
      if ((first == second && !old_loop) ||
          (graph.simple && !seen.emplace(holder_round(end, from), first, second).second)) {
        doom(end, from);
      }
    }
  }

  bool touches_erased(const Reference& end, Cell from, Cell to) const {
    return std::ranges::any_of(std::array{from, to}, [&](Cell cell) {
      const auto named = position_named(track_, end, scene_.value(cell));
      return named && erased_.contains(*named);
    });
  }

  std::size_t holder_round(const Reference& reference, Cell cell) const {
    if (!reference.holder) return 0;
    return scene_.enclosing(cell, scene_.axes().lists[*reference.holder].owner);
  }

  // Marks the element that holds a reference for erasure.
  void doom(const Reference& reference, Cell cell) {
    if (!reference.holder) return;
    const format::List& holder = scene_.axes().lists[*reference.holder];
    const std::size_t round = holder_round(reference, cell);
    const std::size_t element = holder.body ? scene_.enclosing(cell, *holder.body) : cell.index;
    const Span elements = scene_.elements(*reference.holder, round);
    if (reference.own) {
      auto& offsets = reference.endpoint ? doomed_edges_[elements.size()]
                                         : doomed_own_[{*reference.holder, round}];
      offsets.push_back(element - elements.begin);
    } else if (holder.axis && holder.extent.length.op == format::Expr::Op::field) {
      const BlockId home = scene_.format().fields[holder.extent.length.field].block;
      doomed_[{*holder.axis, scene_.enclosing(cell, home)}].push_back(element - elements.begin);
    }
  }

  Positions offsets_to_cut(TrackList& list) const {
    if (const auto own = doomed_own_.find({list.list, list.round}); own != doomed_own_.end()) {
      return Positions(own->second);
    }
    const auto edges = doomed_edges_.find(list.elements.size());
    if (edges != doomed_edges_.end()) return Positions(edges->second);

    const std::size_t size = list.elements.size();
    const auto offset_of = [&](std::size_t position) {
      if (!style_.mirrored) return std::min(size, list.length_at(position));
      return size - std::min(size, list.length_at(track_.size - position));
    };
    Positions offsets;
    for (const Span span : erased_.spans())
      offsets.add({offset_of(span.begin), offset_of(span.end)});
    return offsets;
  }

  void cut(TrackList& list) {
    const Positions offsets = offsets_to_cut(list);
    std::vector<std::size_t>& picks = draft_.picks(list.list, list.round);
    std::erase_if(picks,
                  [&](std::size_t pick) { return offsets.contains(pick - list.elements.begin); });
    // The first of n vertices has no parent entry; when it goes, so does that of the new first.
    const std::size_t wanted = list.length_at(track_.size - erased_.size());
    if (!style_.mirrored && picks.size() > wanted) {
      picks.erase(picks.begin(), picks.end() - static_cast<std::ptrdiff_t>(wanted));
    }
  }

  void erase_holders() {
    if (!cascades_) return;
    for (auto& [where, positions] : doomed_) {
      const Track holder = scene_.track(scene_.axes().axes[where.first], where.second);
      const Positions members(std::move(positions));
      Eraser next(draft_, holder, members, {});
      next.cascades_ = false;
      next.run();
    }
  }

  using Offsets = std::vector<std::size_t>;

  Draft& draft_;
  const Scene& scene_;
  const Track& track_;
  const Positions& erased_;
  Style style_;
  bool cascades_ = true;  // one step only: two axes may point into each other
  std::map<std::pair<format::AxisId, std::size_t>, Offsets> doomed_;
  std::map<std::pair<ListId, std::size_t>, Offsets> doomed_own_;
  std::map<std::size_t, Offsets> doomed_edges_;  // by length: weights may be a list of their own
};

}  // namespace

std::vector<Style> styles_of(const Scene& scene, const Axis& axis) {
  const auto any = [&](auto test) { return std::ranges::any_of(axis.references, test); };
  std::vector<Style> styles;
  if (any([](const Reference& r) { return r.own && !r.parent && !r.endpoint; })) {
    styles.push_back({Fate::close_gaps});
  }
  if (any([](const Reference& r) { return r.holder && (!r.own || r.distinct); })) {
    styles.push_back({Fate::drop});
  }
  const bool stays_connected = std::ranges::any_of(axis.graphs, &format::Constraint::connected);
  styles.insert(stays_connected ? styles.begin() : styles.end(), {Fate::merge});
  if (any([](const Reference& r) { return !r.parent && !r.endpoint; })) {
    styles.push_back({Fate::keep});
  }
  const bool uneven = std::ranges::any_of(axis.lists, [&](ListId id) {
    return scene.axes().lists[id].extent.length.op != format::Expr::Op::field;
  });
  if (uneven || !axis.references.empty()) styles.push_back({Fate::merge, true});
  return styles;
}

void erase(Draft& draft, const Track& track, const Positions& positions, Style style) {
  Eraser(draft, track, positions, style).run();
}

}  // namespace refute::shrinker
