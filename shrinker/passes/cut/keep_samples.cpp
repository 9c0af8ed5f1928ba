#include <algorithm>
#include <array>
#include <numeric>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Each sample is this many times the last. All together cost less than a run of the whole input.
constexpr std::size_t kGrowth = 4;
constexpr std::size_t kSmallestSample = 2;
constexpr std::size_t kLeastShrinkage = 16;

using Kept = std::vector<std::size_t>;
using Sampler = Kept (*)(const IndexedInput&, const Track&, std::size_t count);

// The fields with one value in each slice.
std::vector<std::span<const Value>> columns_on(const IndexedInput& indexed, const Track& track) {
  std::vector<std::span<const Value>> columns;
  for (const ListId id : track.axis->lists) {
    const format::List& list = indexed.axes().lists[id];
    for (const FieldId field : indexed.facts().payload) {
      if (list.body ? indexed.block_of(field) != *list.body : field != list.field) continue;
      const Span span = values_on(indexed, track, field);
      if (span.size() == track.size)
        columns.push_back(
            std::span(indexed.input().columns[field]).subspan(span.begin, span.size()));
    }
  }
  return columns;
}

Kept ends(const IndexedInput&, const Track& track, std::size_t count) {
  Kept kept;
  for (std::size_t i = 0; i < count / 2; ++i) kept.insert(kept.end(), {i, track.size - 1 - i});
  return kept;
}

Kept evenly_spread(const IndexedInput&, const Track& track, std::size_t count) {
  Kept kept;
  for (std::size_t i = 0; i < count; ++i) kept.push_back(i * (track.size - 1) / (count - 1));
  return kept;
}

Kept extremes(const IndexedInput& indexed, const Track& track, std::size_t count) {
  Kept kept = ends(indexed, track, kSmallestSample);
  Kept order(track.size);
  for (const std::span<const Value> column : columns_on(indexed, track)) {
    std::iota(order.begin(), order.end(), 0);
    const auto by_value = [&](std::size_t at) { return std::pair(column[at], at); };
    const auto middle = order.begin() + static_cast<std::ptrdiff_t>(count / 2);
    std::ranges::nth_element(order, middle, std::less{}, by_value);
    kept.insert(kept.end(), order.begin(), middle);
    std::ranges::nth_element(order, middle, std::greater{}, by_value);
    kept.insert(kept.end(), order.begin(), middle);
  }
  return kept;
}

// The least values that recur anywhere in the input, so that two lists keep the same ones.
Kept repeats(const IndexedInput& indexed, const Track& track, std::size_t count) {
  std::vector<Value> all;
  for (const Cell cell : indexed.payload()) all.push_back(indexed.value(cell));
  std::ranges::sort(all);
  std::vector<Value> recurring;
  for (std::size_t i = 1; i < all.size() && recurring.size() < count; ++i) {
    if (all[i] == all[i - 1]) recurring.push_back(all[i]);
  }
  Kept kept = ends(indexed, track, kSmallestSample);
  for (const std::span<const Value> column : columns_on(indexed, track)) {
    for (std::size_t at = 0, taken = 0; at < column.size() && taken < 2 * count; ++at) {
      if (!std::ranges::binary_search(recurring, column[at])) continue;
      kept.push_back(at);
      ++taken;
    }
  }
  return kept;
}

constexpr std::array<Sampler, 4> kSamplers = {extremes, evenly_spread, ends, repeats};

Positions all_but(Kept kept, std::size_t size) {
  std::ranges::sort(kept);
  kept.push_back(size);
  Positions rest;
  std::size_t next = 0;
  for (const std::size_t at : kept) {
    if (at > next) rest.add({next, at});
    next = at + 1;
  }
  return rest;
}

void keep_sample(Editor& editor, Sampler sampler, std::size_t count) {
  const IndexedInput& indexed = editor.indexed();
  for (const Track& track : indexed.tracks()) {
    if (track.size < kLeastShrinkage * count) continue;
    const Positions erased = all_but(sampler(indexed, track, count), track.size);
    if (erased.size() <= track.spare)
      erase(editor, track, erased, styles_of(indexed, *track.axis).front());
  }
}

}  // namespace

// Of a very long input, keeps a few slices of every track at once, then ever more. Most faults need
// no particular slice, or only outstanding ones; and a slow reference can answer nothing larger.
Moves keep_samples(const IndexedInput& indexed) {
  const std::size_t longest = longest_track(indexed);
  if (longest < kVeryLongTrack) return {};
  std::vector<Moves> samples;
  for (std::size_t count = kSmallestSample; kLeastShrinkage * count <= longest; count *= kGrowth) {
    for (const Sampler sampler : kSamplers)
      samples.push_back(once([=](Editor& editor) { keep_sample(editor, sampler, count); }));
  }
  return in_turn(std::move(samples));
}

}  // namespace refute::shrinker
