#include "shrinker/draft.h"

#include <numeric>
#include <utility>

#include "shrinker/fit.h"
#include "shrinker/mend.h"

namespace refute::shrinker {

Draft::Draft(const Scene& scene)
    : scene_(scene),
      values_(scene.input()),
      was_set_(values_.columns.size()),
      transposed_(values_.columns.size()),
      picks_(scene.axes().lists.size()) {}

void Draft::set(Cell cell, Value value) {
  values_.columns[cell.field][cell.index] = value;
  was_set_[cell.field] = true;
}

void Draft::swap(Cell left, Cell right) {
  const Value kept = get(left);
  set(left, get(right));
  set(right, kept);
}

std::vector<std::size_t>& Draft::picks(ListId list, std::size_t round) {
  const auto [entry, is_new] = picks_[list].try_emplace(round);
  if (is_new) {
    const Span own = scene_.elements(list, round);
    entry->second.resize(own.size());
    std::iota(entry->second.begin(), entry->second.end(), own.begin);
  }
  return entry->second;
}

const std::vector<std::size_t>* Draft::changed_picks(ListId list, std::size_t round) const {
  const auto entry = picks_[list].find(round);
  return entry == picks_[list].end() ? nullptr : &entry->second;
}

std::optional<format::Input> Draft::settle() const {
  std::optional<format::Input> input = fit(*this);
  if (!input || !format::validate(scene_.format(), *input)) return input;
  if (!can_mend(scene_.format())) return std::nullopt;

  const Scene fitted(scene_.plan(), std::move(*input));
  Draft mended(fitted);
  mend(mended, *this);
  input = fit(mended);
  if (input && format::validate(scene_.format(), *input)) return std::nullopt;
  return input;
}

}  // namespace refute::shrinker
