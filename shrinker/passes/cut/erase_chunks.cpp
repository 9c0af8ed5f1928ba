#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

Moves chunks_of(const IndexedInput& indexed, const Track& track, std::size_t length) {
  const std::size_t chunks = track.alike ? 1 : (track.size + length - 1) / length;
  const std::vector<EraseStyle> styles = styles_of(indexed, *track.axis);
  return each(chunks, [=](std::size_t chunk) {
    const std::size_t end = track.size - chunk * length;
    const Positions erased(Span{end - std::min(end, length), end});
    return each(styles.size(), [=](std::size_t at) {
      return once([=, style = styles[at]](Editor& editor) { erase(editor, track, erased, style); });
    });
  });
}

}  // namespace

// Erases halves of each track, then quarters, and so on down to single slices, last ones first.
Moves erase_chunks(const IndexedInput& indexed) {
  return each_of(indexed.tracks(), [&indexed](const Track& track) {
    return each_power_of_two([=, &indexed](std::size_t length) {
      if (length > track.spare || (length > 1 && 3 * length > 2 * track.size)) return Moves{};
      return chunks_of(indexed, track, length);
    });
  });
}

}  // namespace refute::shrinker
