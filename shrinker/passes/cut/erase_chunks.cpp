#include <algorithm>
#include <limits>

#include "shrinker/edit/erase.h"
#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Chunk lengths are numbered from the longest possible, so that a place outlives a success.
constexpr std::size_t kChunkLengths = std::numeric_limits<std::size_t>::digits;

Moves chunks_of(const IndexedInput& indexed, const Track& track, std::size_t length) {
  const std::size_t chunks = track.alike ? 1 : (track.size + length - 1) / length;
  return each(chunks, [=, &indexed](std::size_t chunk) {
    const std::size_t end = track.size - chunk * length;
    return erasures(indexed, track, Positions(Span{end - std::min(end, length), end}));
  });
}

}  // namespace

// Erases halves of each track, then quarters, and so on down to single slices, last ones first.
Moves erase_chunks(const IndexedInput& indexed) {
  return each_track(indexed, [&indexed](const Track& track) {
    return each(kChunkLengths, [=, &indexed](std::size_t level) {
      const std::size_t length = std::size_t{1} << (kChunkLengths - 1 - level);
      if (length > track.spare || (length > 1 && 3 * length > 2 * track.size)) return Moves{};
      return chunks_of(indexed, track, length);
    });
  });
}

}  // namespace refute::shrinker
