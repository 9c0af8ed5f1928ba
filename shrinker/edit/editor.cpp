#include "shrinker/edit/editor.h"

#include <numeric>
#include <utility>

namespace refute::shrinker {

Editor::Editor(const IndexedInput& indexed)
    : indexed_(indexed),
      values_(indexed.input()),
      was_set_(values_.columns.size()),
      transposed_(values_.columns.size()),
      picks_(indexed.axes().lists.size()) {}

void Editor::set(Cell cell, Value value) {
  values_.columns[cell.field][cell.index] = value;
  was_set_[cell.field] = true;
}

void Editor::swap(Cell left, Cell right) {
  const Value kept = get(left);
  set(left, get(right));
  set(right, kept);
}

std::vector<std::size_t>& Editor::picks(ListId list, std::size_t round) {
  const auto [entry, is_new] = picks_[list].try_emplace(round);
  if (is_new) {
    const Span own = indexed_.elements(list, round);
    entry->second.resize(own.size());
    std::iota(entry->second.begin(), entry->second.end(), own.begin);
  }
  return entry->second;
}

const std::vector<std::size_t>* Editor::changed_picks(ListId list, std::size_t round) const {
  const auto entry = picks_[list].find(round);
  return entry == picks_[list].end() ? nullptr : &entry->second;
}

std::optional<format::Input> Editor::settle() const {
  if (indexed_.links().empty()) return settle_constraints();
  Editor linked = *this;
  linked.follow_links();
  return linked.settle_constraints();
}

std::optional<format::Input> Editor::settle_constraints() const {
  std::optional<format::Input> input = fit();
  const auto is_settled = [&] { return !input || !format::validate(indexed_.format(), *input); };
  const auto restores = [&](const auto& restore) {
    const IndexedInput fitted(indexed_.facts(), std::move(*input));
    Editor restored(fitted);
    restore(restored);
    input = restored.fit();
    return is_settled();
  };
  const auto constraints = [this](Editor& editor) { editor.restore_constraints(*this); };
  const auto bags = [](Editor& editor) { editor.restore_bags(); };
  if (is_settled() || (!indexed_.facts().restorable.empty() && restores(constraints))) return input;
  // What is erased may leave a repeat too short, and its padding needs mending in turn.
  for (int turn = 0; turn < 2 && !indexed_.format().bags.empty(); ++turn) {
    if (restores(bags)) return input;
  }
  return input ? indexed_.facts().relations.restore(std::move(*input)) : std::nullopt;
}

}  // namespace refute::shrinker
