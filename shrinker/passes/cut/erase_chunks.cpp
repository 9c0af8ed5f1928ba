#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

// Where more chunks than this must stay, shorter ones will seldom go either.
constexpr std::size_t kMostLongChunks = 32;

Moves chunks_of(const Track& track, std::size_t length, const std::vector<EraseStyle>& styles) {
  if (length > track.spare || (length > 1 && 3 * length > 2 * track.size)) return {};
  const std::size_t chunks = track.alike ? 1 : (track.size + length - 1) / length;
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
      return chunks_of(track, length, styles_of(indexed, *track.axis));
    });
  });
}

// The same for very long tracks, which take turns. Each round about halves the cost of a run,
// where bisecting one track would pay for all the others every time.
Moves erase_long_chunks(const IndexedInput& indexed) {
  if (longest_track(indexed) < kVeryLongTrack) return {};
  return each_power_of_two([&indexed](std::size_t length) {
    return each_of(indexed.tracks(), [=, &indexed](const Track& track) {
      if (track.size < kVeryLongTrack || track.size > kMostLongChunks * length) return Moves{};
      // Values within the count may be no references, and the fault may need them as they are.
      std::vector<EraseStyle> styles = styles_of(indexed, *track.axis);
      styles.erase(
          std::remove_if(styles.begin() + 1, styles.end(),
                         [](EraseStyle style) { return style.policy != ReferencePolicy::keep; }),
          styles.end());
      return chunks_of(track, length, styles);
    });
  });
}

}  // namespace refute::shrinker
