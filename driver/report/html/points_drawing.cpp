#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "driver/report/html/figures.h"
#include "driver/report/html/svg.h"

namespace refute::report {
namespace {

// In pixels.
constexpr double kPlaneSide = 280;
constexpr double kLongestUnit = 70;
constexpr double kShortestRuledUnit = 12;
constexpr double kDotRadius = 3.5;
constexpr double kLabelRise = 12;
constexpr double kLabelLetterWidth = 7;
constexpr double kPlaneMargin = 22;
// Past this ratio of its sides a figure would look like a line, so each axis gets its own scale.
constexpr double kMostElongation = 12;
constexpr std::size_t kMostLabelled = 16;

// From the lower left corner of all. Subtracting first keeps small figures far out apart.
std::vector<Point> offsets_of(const PointsFigure& plane) {
  format::Point corner = plane.points[0].exact;
  for (const FigurePoint& point : plane.points)
    corner = {std::min(corner.x, point.exact.x), std::min(corner.y, point.exact.y)};
  std::vector<Point> offsets;
  offsets.reserve(plane.points.size());
  for (const FigurePoint& point : plane.points) {
    offsets.push_back({static_cast<double>(format::Wide{point.exact.x} - corner.x),
                       static_cast<double>(format::Wide{point.exact.y} - corner.y) /
                           std::pow(10, plane.finer_y)});
  }
  return offsets;
}

}  // namespace

std::string draw(const PointsFigure& plane) {
  std::vector<Point> places = offsets_of(plane);
  const Point extent{std::ranges::max(places, {}, &Point::x).x,
                     std::ranges::max(places, {}, &Point::y).y};
  const auto unit_for = [](double length) {
    return kPlaneSide / std::max(length, kPlaneSide / kLongestUnit);
  };
  const auto [narrow, wide] = std::minmax(extent.x, extent.y);
  const bool to_scale = narrow == 0 || wide <= kMostElongation * narrow;
  const Point unit{unit_for(to_scale ? wide : extent.x), unit_for(to_scale ? wide : extent.y)};
  const bool labelled = places.size() <= kMostLabelled;
  Point margin{kPlaneMargin, kPlaneMargin};
  for (const FigurePoint& point : plane.points) {
    if (labelled)
      margin.x =
          std::max(margin.x, kLabelLetterWidth * static_cast<double>(point.label.size()) / 2);
  }
  const auto placed = [&](Point offset) {
    return margin + Point{offset.x * unit.x, (extent.y - offset.y) * unit.y};
  };
  std::ranges::transform(places, places.begin(), placed);
  Svg svg;
  if (plane.is_polygon) svg.polygon(places, "outline");
  if (std::min(unit.x, unit.y) >= kShortestRuledUnit) {
    for (int x = 0; x <= extent.x; ++x) {
      for (int y = 0; y <= extent.y; ++y) svg.circle(placed({1.0 * x, 1.0 * y}), 1, "arrow");
    }
  }
  // The first vertex is a ring and the second is larger than the rest, to show the direction.
  for (std::size_t i = 0; i < places.size(); ++i) {
    const bool first = plane.is_polygon && i == 0;
    svg.circle(places[i], plane.is_polygon && i < 2 ? 1.5 * kDotRadius : kDotRadius,
               first ? "vertex" : "badge");
  }
  for (std::size_t i = 0; i < places.size() && labelled; ++i)
    svg.text(places[i] - Point{0, kLabelRise}, plane.points[i].label, "weight");
  const Point size = placed({extent.x, 0}) + margin;
  if (!to_scale) svg.text({size.x / 2, size.y - kPlaneMargin / 3}, "not to scale", "ruler");
  return svg.element(size, fmt::format("{}, {} {}", plane.name, places.size(),
                                       plane.is_polygon ? "vertices" : "points"));
}

}  // namespace refute::report
