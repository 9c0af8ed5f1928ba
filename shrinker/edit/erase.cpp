#include "shrinker/edit/erase.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "shrinker/edit/contraction.h"
#include "shrinker/edit/slices.h"

namespace refute::shrinker {
namespace {

using format::Reference;

class Eraser {
 public:
  Eraser(Editor& editor, const Track& track, const Positions& erased, EraseStyle style)
      : editor_(editor),
        indexed_(editor.indexed()),
        track_(track),
        erased_(erased),
        style_(style) {}

  void run() {
    const auto renumbers = [this](const Reference& reference) {
      const ReferencePolicy policy = policy_for(reference);
      return policy == ReferencePolicy::merge || policy == ReferencePolicy::drop;
    };
    const Contraction contraction =
        std::ranges::any_of(track_.axis->references, renumbers)
            ? find_contraction(editor_, track_, erased_, style_.mirrored)
            : Contraction{};
    for (const Reference& reference : track_.axis->references) {
      const ReferencePolicy policy = policy_for(reference);
      if (policy == ReferencePolicy::close_gaps) close_gaps(reference);
      if (renumbers(reference)) renumber(reference, contraction, policy);
    }
    for (const format::Graph& graph : track_.axis->graphs) tidy_edges(graph);
    for_each_list(indexed_, track_, [this](TrackList& list) { cut(list); });
    editor_.set(track_.count(), editor_.get(track_.count()) - static_cast<Value>(erased_.size()));
  }

  // One step only: two axes may point into each other.
  void erase_holders() {
    for (auto& [where, positions] : holders_) {
      const Track holder = indexed_.track(indexed_.axes().axes[where.first], where.second);
      Eraser(editor_, holder, Positions(std::move(positions)), {}).run();
    }
  }

 private:
  ReferencePolicy policy_for(const Reference& reference) const {
    if (reference.parent || (reference.endpoint && reference.own)) return ReferencePolicy::merge;
    switch (style_.policy) {
      case ReferencePolicy::drop:
        return reference.own && !reference.distinct ? ReferencePolicy::merge
                                                    : ReferencePolicy::drop;
      case ReferencePolicy::close_gaps:
        return reference.own ? ReferencePolicy::close_gaps : ReferencePolicy::merge;
      case ReferencePolicy::keep:
        if (reference.endpoint) return ReferencePolicy::merge;
        return reference.own && reference.distinct ? ReferencePolicy::close_gaps
                                                   : ReferencePolicy::keep;
      default: return ReferencePolicy::merge;
    }
  }

  void renumber(const Reference& reference, const Contraction& contraction,
                ReferencePolicy policy) {
    for_each_named(editor_, track_, reference, [&](Cell cell, std::size_t position) {
      if (erased_.contains(position)) {
        if (policy == ReferencePolicy::drop) erase_holder(reference, cell);
        if (const auto survivor = contraction.find(position); survivor != contraction.end())
          position = survivor->second;
      }
      std::size_t now = position - erased_.count_below(position);
      if (erased_.contains(position) && now > 0 && !style_.mirrored) --now;
      editor_.set(cell, static_cast<Value>(now) + reference.origin);
    });
  }

  // Gives up as many labels as there are erased positions: the highest that no survivor uses.
  void close_gaps(const Reference& reference) {
    const Span span = values_on(indexed_, track_, reference.field);
    const std::size_t skipped = track_.size - std::min(track_.size, span.size());
    std::vector<bool> used(track_.size);
    for_each_named(editor_, track_, reference, [&](Cell cell, std::size_t label) {
      if (!erased_.contains(cell.index - span.begin + skipped)) used[label] = true;
    });
    std::vector<std::size_t> unused;
    for (std::size_t label = used.size(); label-- > 0 && unused.size() < erased_.size();) {
      if (!used[label]) unused.push_back(label);
    }
    const Positions gaps(std::move(unused));
    for_each_named(editor_, track_, reference, [&](Cell cell, std::size_t label) {
      editor_.set(cell, editor_.get(cell) - static_cast<Value>(gaps.count_below(label)));
    });
  }

  void tidy_edges(const format::Graph& graph) {
    const Reference& end = reference_to(*track_.axis, graph.fields[0]);
    const bool is_ordered =
        format::mentions(indexed_.format().fields[graph.fields[1]].low, end.field);
    const auto was_erased = [&](Cell cell) {
      const auto named = position_named(track_, end, indexed_.value(cell));
      return named && erased_.contains(*named);
    };
    std::set<std::tuple<std::size_t, Value, Value>> seen;
    for (const auto& [from, to] : edges_of(indexed_, track_, graph)) {
      const auto was = position_named(track_, end, indexed_.value(from));
      if (policy_for(end) == ReferencePolicy::drop && (was_erased(from) || was_erased(to)))
        continue;
      if (is_ordered && editor_.get(from) > editor_.get(to)) editor_.swap(from, to);
      Value first = editor_.get(from);
      Value second = editor_.get(to);
      if (!graph.directed && first > second) std::swap(first, second);
      const bool old_loop =
          indexed_.value(from) == indexed_.value(to) && was && !erased_.contains(*was);
      if ((first == second && !old_loop) ||
          (graph.simple && !seen.emplace(holder_round(end, from), first, second).second)) {
        erase_holder(end, from);
      }
    }
  }

  std::size_t holder_round(const Reference& reference, Cell cell) const {
    if (!reference.holder) return 0;
    return indexed_.enclosing(cell, indexed_.axes().lists[*reference.holder].owner);
  }

  // Marks the element that holds a reference for erasure.
  void erase_holder(const Reference& reference, Cell cell) {
    if (!reference.holder) return;
    const format::List& holder = indexed_.axes().lists[*reference.holder];
    const std::size_t round = holder_round(reference, cell);
    const std::size_t element = holder.body ? indexed_.enclosing(cell, *holder.body) : cell.index;
    const Span elements = indexed_.elements(*reference.holder, round);
    if (reference.own) {
      auto& offsets = reference.endpoint ? edge_holders_[elements.size()]
                                         : own_holders_[{*reference.holder, round}];
      offsets.push_back(element - elements.begin);
    } else if (holder.axis && holder.extent.length.op == format::Expr::Op::field) {
      const BlockId home = indexed_.block_of(holder.extent.length.field);
      holders_[{*holder.axis, indexed_.enclosing(cell, home)}].push_back(element - elements.begin);
    }
  }

  Positions offsets_to_cut(TrackList& list) const {
    if (const auto own = own_holders_.find({list.list, list.round}); own != own_holders_.end()) {
      return Positions(own->second);
    }
    const auto edges = edge_holders_.find(list.elements.size());
    if (edges != edge_holders_.end()) return Positions(edges->second);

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
    std::vector<std::size_t>& picks = editor_.picks(list.list, list.round);
    std::erase_if(picks,
                  [&](std::size_t pick) { return offsets.contains(pick - list.elements.begin); });
    // The first of n vertices has no parent entry; when it goes, so does that of the new first.
    const std::size_t wanted = list.length_at(track_.size - erased_.size());
    if (!style_.mirrored && picks.size() > wanted) {
      picks.erase(picks.begin(), picks.end() - static_cast<std::ptrdiff_t>(wanted));
    }
  }

  using Offsets = std::vector<std::size_t>;

  Editor& editor_;
  const IndexedInput& indexed_;
  const Track& track_;
  const Positions& erased_;
  EraseStyle style_;
  std::map<std::pair<format::AxisId, std::size_t>, Offsets> holders_;
  std::map<std::pair<ListId, std::size_t>, Offsets> own_holders_;
  std::map<std::size_t, Offsets> edge_holders_;  // by length: weights may be a list of their own
};

}  // namespace

std::vector<EraseStyle> styles_of(const IndexedInput& indexed, const Axis& axis) {
  const auto any = [&](auto test) { return std::ranges::any_of(axis.references, test); };
  std::vector<EraseStyle> styles;
  if (any([](const Reference& r) { return r.own && !r.parent && !r.endpoint; })) {
    styles.push_back({ReferencePolicy::close_gaps});
  }
  if (any([](const Reference& r) { return r.holder && (!r.own || r.distinct); })) {
    styles.push_back({ReferencePolicy::drop});
  }
  const bool stays_connected = std::ranges::any_of(axis.graphs, [](const format::Graph& graph) {
    return (graph.connected || graph.promises_paths()) && !graph.is_tree;
  });
  styles.insert(stays_connected ? styles.begin() : styles.end(), {ReferencePolicy::merge});
  if (any([](const Reference& r) { return !r.parent && !r.endpoint; })) {
    styles.push_back({ReferencePolicy::keep});
  }
  const bool uneven = std::ranges::any_of(axis.lists, [&](ListId id) {
    return indexed.axes().lists[id].extent.length.op != format::Expr::Op::field;
  });
  if (uneven || !axis.references.empty()) styles.push_back({ReferencePolicy::merge, true});
  return styles;
}

void erase(Editor& editor, const Track& track, const Positions& positions, EraseStyle style) {
  Eraser eraser(editor, track, positions, style);
  eraser.run();
  eraser.erase_holders();
}

}  // namespace refute::shrinker
