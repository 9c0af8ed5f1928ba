#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Bisection costs log n runs for each slice that must stay. Where many must, halving is cheaper.
constexpr std::size_t kMostIsolated = 6;
constexpr std::size_t kLeastToIsolate = 8;

}  // namespace

// Bisects for the longest stretch that can go from the end, keeps the slice before it, and goes on
// from there. A fault that needs k of n slices takes about k log n runs.
Moves isolate_slices(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    if (track.size < kLeastToIsolate) return Moves{};
    const EraseStyle style = styles_of(indexed, *track.axis).front();
    return each(kMostIsolated, [=](std::size_t kept) {
      const std::size_t end = track.size - kept;
      const auto reach = static_cast<Value>(std::min(end, track.spare));
      return by_amount(reach, FirstGuesses::bold, [=](Editor& editor, Value amount) {
        erase(editor, track, Positions(Span{end - static_cast<std::size_t>(amount), end}), style);
      });
    });
  });
}

}  // namespace refute::shrinker
