#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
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
// A loop is a smaller circle that its vertex partly hides, with the label just beyond it.
constexpr double kLoopDistance = kVertexRadius + 4;
constexpr double kLoopRadius = kVertexRadius - 3;
constexpr double kLoopLabelDistance = 2.7 * kVertexRadius;
// How far along an edge its label is: short of the middle, where the diameters of a ring all cross.
constexpr double kLabelPosition = 0.38;
constexpr double kLabelBend = 0.47;  // the share of its bend that the curve has there

// Leaves stand side by side, and each vertex above the middle of its children.
std::vector<Point> places_in_tree(const GraphFigure& tree) {
  std::vector<Point> places(tree.vertices);
  std::vector<bool> placed(tree.vertices);
  double next_leaf = 0;
  const std::function<void(std::size_t, double)> place = [&](std::size_t vertex, double y) {
    if (placed[vertex]) return;
    placed[vertex] = true;
    const double left = next_leaf;
    for (const FigureEdge& edge : tree.edges) {
      if (edge.from == vertex) place(edge.to, y + kVertexSpacing);
      if (edge.to == vertex) place(edge.from, y + kVertexSpacing);
    }
    if (next_leaf == left) next_leaf += kVertexSpacing;
    places[vertex] = {(left + next_leaf - kVertexSpacing) / 2, y};
  };
  for (const std::size_t root : tree.roots) place(root, 0);
  for (std::size_t root = 0; root < tree.vertices; ++root) place(root, 0);
  return places;
}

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
  svg.circle(vertex + outward * kLoopDistance, kLoopRadius, "edge");
  return vertex + outward * kLoopLabelDistance;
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
    svg.polygon({tip, base + wing, base - wing}, "arrow");
  }
  return low * (1 - kLabelPosition) + high * kLabelPosition + bend * kLabelBend;
}

}  // namespace

std::string draw(const GraphFigure& graph) {
  std::vector<Point> places =
      graph.is_tree ? places_in_tree(graph) : places_on_ring(graph.vertices);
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
