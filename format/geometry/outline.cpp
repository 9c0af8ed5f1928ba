#include "format/geometry/outline.h"

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <set>

namespace refute::format {
namespace {

// Shamos and Hoey's sweep: the first two edges that touch are neighbours on the sweep line by then.
// Points are ordered by x and then y, as if that line leant a little. No edge may double back.
class OutlineSweep {
 public:
  explicit OutlineSweep(std::span<const Point> outline)
      : outline_(outline), places_(outline.size()) {}

  std::optional<OutlineFlaw> run() && {
    std::vector<std::pair<Point, std::size_t>> stops(outline_.size());
    for (std::size_t i = 0; i < stops.size(); ++i) stops[i] = {outline_[i], i};
    std::ranges::stable_sort(stops, [](const auto& a, const auto& b) { return a.first < b.first; });
    for (std::size_t i = 1; i < stops.size(); ++i) {
      if (stops[i].first == stops[i - 1].first)
        return OutlineFlaw{OutlineFlaw::Kind::repeated, stops[i].second};
    }
    for (std::size_t i = 0; i < stops.size() && !flaw_; ++i) pass(stops[i].second);
    return flaw_;
  }

 private:
  struct Segment {
    Point left;
    Point right;
    std::size_t edge;  // the one after that vertex
  };

  // One segment may take the place of another in the set, where the order stays the same.
  struct Slot {
    mutable Segment segment;

    bool operator<(const Slot& other) const {
      const Segment& a = segment;
      const Segment& b = other.segment;
      return a.left < b.left ? side_of(b, a) > 0 : side_of(a, b) < 0;
    }
  };

  using Place = std::pmr::set<Slot>::iterator;

  // 1 if the segment that starts later is above the other one, and -1 if below.
  static int side_of(const Segment& later, const Segment& earlier) {
    const int side = turn(earlier.left, earlier.right, later.left);
    return side != 0 ? side : turn(earlier.left, earlier.right, later.right);
  }

  std::size_t after(std::size_t vertex) const {
    return vertex + 1 == outline_.size() ? 0 : vertex + 1;
  }

  Segment segment(std::size_t edge) const {
    const auto [left, right] = std::minmax(outline_[edge], outline_[after(edge)]);
    return {left, right, edge};
  }

  void pass(std::size_t vertex) {
    const Segment in = segment((vertex == 0 ? outline_.size() : vertex) - 1);
    const Segment out = segment(vertex);
    const bool in_ends = in.right == outline_[vertex];
    const bool out_ends = out.right == outline_[vertex];
    if (in_ends && out_ends) {
      remove(in);
      remove(out);
    } else if (in_ends || out_ends) {
      const auto place = places_[in_ends ? in.edge : out.edge];
      place->segment = in_ends ? out : in;
      settle(place, place->segment);
    } else {
      const auto place = crossed_.insert({in}).first;
      settle(place, in);
      if (!flaw_) settle(crossed_.insert(place, {out}), out);
    }
  }

  // The place holds another segment if the two overlap.
  void settle(Place place, const Segment& added) {
    places_[added.edge] = place;
    if (place->segment.edge != added.edge) compare(place->segment, added);
    if (place != crossed_.begin()) compare(std::prev(place)->segment, added);
    if (++place != crossed_.end()) compare(place->segment, added);
  }

  void remove(const Segment& ended) {
    const auto above = crossed_.erase(places_[ended.edge]);
    if (above != crossed_.begin() && above != crossed_.end())
      compare(std::prev(above)->segment, above->segment);
  }

  // Both reach the sweep line, so they overlap if they are on one line.
  void compare(const Segment& a, const Segment& b) {
    if (after(a.edge) == b.edge || after(b.edge) == a.edge) return;
    if (turn(a.left, a.right, b.left) * turn(a.left, a.right, b.right) > 0 ||
        turn(b.left, b.right, a.left) * turn(b.left, b.right, a.right) > 0) {
      return;
    }
    flaw_ = {OutlineFlaw::Kind::touches, std::max(a.edge, b.edge), std::min(a.edge, b.edge)};
  }

  std::span<const Point> outline_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::set<Slot> crossed_{&memory_};  // by the sweep line, from the bottom up
  std::vector<Place> places_;              // by edge
  std::optional<OutlineFlaw> flaw_;
};

}  // namespace

int direction_of(std::span<const Point> outline) {
  return turn_at(outline, std::min_element(outline.begin(), outline.end()) - outline.begin());
}

std::optional<OutlineFlaw> find_flaw(std::span<const Point> outline, const Polygon& polygon) {
  using enum OutlineFlaw::Kind;
  const std::size_t size = outline.size();
  if (size < 3) return OutlineFlaw{too_few};
  const int direction = direction_of(outline);
  std::optional<std::size_t> dent;
  std::size_t leftmost = 0;  // vertices that come before both of their neighbours
  for (std::size_t at = 0; at < size; ++at) {
    const std::size_t next = at + 1 == size ? 0 : at + 1;
    const Point before = outline[(at == 0 ? size : at) - 1];
    if (outline[at] == before) return OutlineFlaw{repeated, at == 0 ? size - 1 : at};
    if (outline[at] == outline[next]) return OutlineFlaw{repeated, std::max(at, next)};
    const int bend = turn(before, outline[at], outline[next]);
    const bool returns = (outline[at] < before) == (outline[at] < outline[next]);
    if (bend == 0 && returns) return OutlineFlaw{doubles_back, at};
    if (bend == 0 && polygon.strictly) return OutlineFlaw{straight, at};
    if (bend == -direction && !dent) dent = at;
    if (returns && outline[at] < before) ++leftmost;
  }
  // An outline that turns one way and goes round once is convex, and so simple.
  if (dent || leftmost > 1) {
    if (std::optional<OutlineFlaw> flaw = OutlineSweep(outline).run()) return flaw;
  }
  if (dent && polygon.convex) return OutlineFlaw{dented, *dent};
  if (polygon.direction == -direction) return OutlineFlaw{reversed};
  return std::nullopt;
}

}  // namespace refute::format
