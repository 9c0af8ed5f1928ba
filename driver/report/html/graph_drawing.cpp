#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "driver/report/html/figures.h"
#include "driver/report/html/svg.h"

namespace refute::report {
namespace {

// In pixels.
constexpr double kVertexRadius = 13;
constexpr double kVertexSpacing = 58;
constexpr double kRingSpacing = 90;  // wider, since edges and their labels fill a ring
constexpr double kGraphMargin = 44;  // room for a loop and its label
constexpr double kParallelBend = 36;
constexpr double kArrowLength = 9;

// Leaves stand side by side, and each vertex above the middle of its children.
class TreePlacer {
 public:
  explicit TreePlacer(const GraphFigure& tree)
      : neighbours_(tree.vertices), places_(tree.vertices), placed_(tree.vertices) {
    for (const FigureEdge& edge : tree.edges) {
      neighbours_[edge.from].push_back(edge.to);
      neighbours_[edge.to].push_back(edge.from);
    }
    for (std::size_t root = 0; root < tree.vertices; ++root) {
      if (!placed_[root]) place(root, 0);
    }
  }

  const std::vector<Point>& places() const { return places_; }

 private:
  void place(std::size_t vertex, double y) {
    placed_[vertex] = true;
    const double left = next_leaf_;
    for (const std::size_t child : neighbours_[vertex]) {
      if (!placed_[child]) place(child, y + kVertexSpacing);
    }
    if (next_leaf_ == left) next_leaf_ += kVertexSpacing;
    places_[vertex] = {(left + next_leaf_ - kVertexSpacing) / 2, y};
  }

  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<Point> places_;
  std::vector<bool> placed_;
  double next_leaf_ = 0;
};

std::vector<Point> places_on_ring(std::size_t vertices) {
  const double step = 2 * std::numbers::pi / static_cast<double>(vertices);
  const double radius = std::max(kVertexSpacing, kRingSpacing / step);
  std::vector<Point> places(vertices);
  for (std::size_t i = 0; i < vertices; ++i) {
    const double angle = step * static_cast<double>(i);
    places[i] = Point{-std::cos(angle), -std::sin(angle)} * radius;
  }
  return places;
}

// Moves the points to within a margin of the origin, and returns the size that holds them.
Point fit_to_margins(std::vector<Point>& places) {
  const auto [left, right] = std::ranges::minmax(places, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Point::y);
  const Point margin = {kGraphMargin, kGraphMargin};
  for (Point& place : places) place = place - Point{left.x, top.y} + margin;
  return Point{right.x - left.x, bottom.y - top.y} + margin * 2;
}

Point direction_of(Point vector) { return vector * (1 / std::hypot(vector.x, vector.y)); }

Point perpendicular(Point vector) { return {-vector.y, vector.x}; }

// Both return where the label goes. `repeat` counts the earlier edges between the same vertices.
Point draw_loop(Svg& svg, Point vertex, int repeat) {
  const double angle = repeat * std::numbers::pi / 2;
  const Point outward = {std::sin(angle), -std::cos(angle)};
  svg.circle(vertex + outward * (kVertexRadius + 4), kVertexRadius - 3, "edge");
  return vertex + outward * (2.7 * kVertexRadius);
}

Point draw_edge(Svg& svg, const FigureEdge& edge, const std::vector<Point>& places, int repeat,
                bool directed) {
  const Point low = places[std::min(edge.from, edge.to)];
  const Point high = places[std::max(edge.from, edge.to)];
  const int lane = repeat % 2 == 0 ? -repeat / 2 : (repeat + 1) / 2;
  const Point bend = perpendicular(direction_of(high - low)) * (lane * kParallelBend);
  const Point control = (low + high) * 0.5 + bend;
  svg.curve(low, control, high, "edge");
  if (directed) {
    const Point back = direction_of(control - places[edge.to]);
    const Point tip = places[edge.to] + back * kVertexRadius;
    const Point base = tip + back * kArrowLength;
    const Point wing = perpendicular(back) * (kArrowLength / 2);
    svg.triangle(tip, base + wing, base - wing, "arrow");
  }
  // Short of the middle, where the diameters of a ring all cross.
  return low * 0.62 + high * 0.38 + bend * 0.47;
}

}  // namespace

std::string draw(const GraphFigure& graph) {
  std::vector<Point> places =
      graph.is_tree ? TreePlacer(graph).places() : places_on_ring(graph.vertices);
  const Point size = fit_to_margins(places);
  Svg svg;
  std::map<std::pair<std::size_t, std::size_t>, int> drawn;
  std::vector<Point> labels;
  for (const FigureEdge& edge : graph.edges) {
    const int repeat = drawn[std::minmax(edge.from, edge.to)]++;
    labels.push_back(edge.from == edge.to ? draw_loop(svg, places[edge.from], repeat)
                                          : draw_edge(svg, edge, places, repeat, graph.directed));
  }
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (!graph.edges[i].label.empty()) svg.text(labels[i], graph.edges[i].label, "weight");
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    svg.circle(places[i], kVertexRadius, "vertex");
    svg.text(places[i], std::to_string(graph.first_vertex + static_cast<format::Value>(i)),
             "value");
  }
  return svg.element(size, fmt::format("{}, {} vertices and {} edges", graph.name, graph.vertices,
                                       graph.edges.size()));
}

}  // namespace refute::report
