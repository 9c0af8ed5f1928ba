#include <algorithm>

#include "shrinker/edit/editor.h"
#include "shrinker/edit/slices.h"

namespace refute::shrinker {
namespace {

// A bracket that alone became another kind of bracket, or no bracket, takes its partner along.
void follow_partner(Editor& editor, const Links::BracketPair& pair) {
  const auto has_changed = [&](Cell cell) {
    return editor.get(cell) != editor.indexed().value(cell);
  };
  if (has_changed(pair.opening) == has_changed(pair.closing)) return;
  const Cell changed = has_changed(pair.opening) ? pair.opening : pair.closing;
  const Value symbol = std::clamp(editor.get(changed), editor.indexed().low(changed),
                                  editor.indexed().high(changed));
  const format::Brackets& brackets = *pair.brackets;
  const bool is_bracket = brackets.direction(symbol) != 0;
  const Value opener = is_bracket ? brackets.opener_of(symbol) : symbol;
  if (opener == editor.indexed().value(pair.opening)) return;  // it was turned round
  editor.set(pair.opening, opener);
  editor.set(pair.closing, is_bracket ? brackets.partner(opener) : symbol);
}

// The lists of one length in one round lose the same places.
void erase_places(Editor& editor, ListId list, std::size_t round, const std::vector<bool>& erased) {
  const IndexedInput& indexed = editor.indexed();
  const format::List& about = indexed.axes().lists[list];
  const std::vector<std::size_t> before = editor.picks(list, round);
  const auto cut = [&](ListId id) {
    std::vector<std::size_t>& picks = editor.picks(id, round);
    if (picks.size() != before.size()) return;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < before.size(); ++at) {
      if (!erased[before[at]]) picks[kept++] = picks[at];
    }
    picks.resize(kept);
  };
  if (!about.axis) return cut(list);
  const Axis& axis = indexed.axes().axes[*about.axis];
  for (const ListId id : axis.lists) {
    const format::List& other = indexed.axes().lists[id];
    if (other.owner == about.owner && same_expression(other.extent.length, about.extent.length))
      cut(id);
  }
  const Track track =
      indexed.track(axis, indexed.enclosing(about.owner, round, indexed.block_of(axis.count)));
  TrackList lengths(indexed, track, list, round);
  const std::size_t wanted = editor.picks(list, round).size();
  Value count = std::min<Value>(editor.get(track.count()), static_cast<Value>(track.size));
  for (std::size_t steps = before.size(); steps > 0 && count > 0; --steps, --count) {
    if (lengths.length_at(count) <= wanted) break;
  }
  editor.set(track.count(), count);
}

}  // namespace

void Editor::erase_elements(const std::vector<Element>& elements) {
  std::vector<std::vector<bool>> erased(picks_.size());
  std::vector<std::pair<ListId, std::size_t>> touched;
  for (const Element element : elements) {
    const format::List& list = indexed_.axes().lists[element.list];
    erased[element.list].resize(indexed_.count_elements(element.list));
    erased[element.list][element.index] = true;
    touched.emplace_back(element.list,
                         list.body ? indexed_.enclosing(*list.body, element.index, list.owner)
                                   : indexed_.enclosing({list.field, element.index}, list.owner));
  }
  std::ranges::sort(touched);
  touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
  for (const auto& [list, round] : touched) erase_places(*this, list, round, erased[list]);
}

std::vector<bool> Editor::erased_elements(ListId list) const {
  std::vector<bool> erased(indexed_.count_elements(list));
  for (const auto& [round, picks] : picks_[list]) {
    const Span own = indexed_.elements(list, round);
    for (std::size_t index = own.begin; index < own.end; ++index) erased[index] = true;
  }
  for (const auto& [round, picks] : picks_[list]) {
    for (const std::size_t pick : picks) erased[pick] = false;
  }
  return erased;
}

void Editor::follow_links() {
  const Links& links = indexed_.links();
  for (const Links::BracketPair& pair : links.bracket_pairs) follow_partner(*this, pair);
  for (const auto& [origin, use] : links.copies) {
    if (get(use) != indexed_.value(use) || get(origin) == indexed_.value(origin)) continue;
    set(use, std::clamp(get(origin), indexed_.low(origin), indexed_.high(origin)));
  }
  std::vector<std::vector<bool>> erased(picks_.size());
  const auto is_erased = [&](Element element) {
    if (erased[element.list].empty()) erased[element.list] = erased_elements(element.list);
    return erased[element.list][element.index];
  };
  std::vector<Element> orphans;
  for (const Links::Dependence& link : links.dependences) {
    if (!is_erased(link.source) || is_erased(link.dependent)) continue;
    is_erased(link.dependent) = true;
    orphans.push_back(link.dependent);
  }
  erase_elements(orphans);
}

}  // namespace refute::shrinker
