#include "driver/report/html/svg.h"

#include <fmt/format.h>

#include "driver/report/text/printable.h"

namespace refute::report {
namespace {

std::string coordinates(Point point) { return fmt::format("{:.1f},{:.1f}", point.x, point.y); }

}  // namespace

void Svg::rectangle(Point corner, Point size, std::string_view style) {
  shapes_ += fmt::format(R"(<rect class="{}" x="{:g}" y="{:g}" width="{:g}" height="{:g}"/>)",
                         style, corner.x, corner.y, size.x, size.y);
}

void Svg::circle(Point centre, double radius, std::string_view style) {
  shapes_ += fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{:g}"/>)", style,
                         centre.x, centre.y, radius);
}

void Svg::curve(Point from, Point control, Point to, std::string_view style) {
  shapes_ += fmt::format(R"(<path class="{}" d="M{} Q{} {}"/>)", style, coordinates(from),
                         coordinates(control), coordinates(to));
}

void Svg::polygon(const std::vector<Point>& corners, std::string_view style) {
  std::string points;
  for (const Point corner : corners) points += (points.empty() ? "" : " ") + coordinates(corner);
  shapes_ += fmt::format(R"(<polygon class="{}" points="{}"/>)", style, points);
}

void Svg::text(Point centre, std::string_view words, std::string_view style) {
  shapes_ += fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, centre.x,
                         centre.y, markup_text(words));
}

std::string Svg::element(Point size, std::string_view description) const {
  return fmt::format(
      R"(<svg role="img" aria-label="{2}" width="{0:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">{3}</svg>)",
      size.x, size.y, markup_text(description), shapes_);
}

}  // namespace refute::report
