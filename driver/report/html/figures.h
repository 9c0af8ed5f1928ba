#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/format.h"
#include "format/geometry/point.h"

// What there is to draw in an input, found through its format.
namespace refute::report {

struct GridCell {
  std::string text;
  std::size_t shade = 0;  // 0 for the simplest value, and for values too many to colour
  std::vector<std::size_t>
      pointers;  // which of the pairs that point into the grid do so here, from 1
};

// A grid, or an array or string as its only row.
struct GridFigure {
  std::string name;
  std::vector<std::vector<GridCell>> rows;
  bool is_array = false;
  format::Value first_column = 1;
};

struct FigureEdge {
  std::size_t from = 0;  // from 0
  std::size_t to = 0;
  std::string label;  // the other values of its line
};

struct GraphFigure {
  std::string name;
  format::Value first_vertex = 1;
  std::size_t vertices = 0;
  std::vector<FigureEdge> edges;
  bool is_tree = false;
  bool directed = false;
  std::vector<std::size_t> roots;  // a tree without one hangs from its first vertex
};

struct FigurePoint {
  format::Point exact;  // as the input holds it
  std::string label;
};

// Points in the plane, or the vertices of a polygon.
struct PointsFigure {
  std::string name;
  std::vector<FigurePoint> points;
  bool is_polygon = false;
  int finer_y = 0;  // how many more decimals y has than x
};

using Figure = std::variant<GridFigure, GraphFigure, PointsFigure>;

// Those that are small enough to read; none if the format does not read the text.
std::vector<Figure> figures_in(const format::Format& format, std::string_view text);

// Each gives one <svg> element, which page.css colours.
std::string draw(const GridFigure& grid);
std::string draw(const GraphFigure& graph);
std::string draw(const PointsFigure& plane);

}  // namespace refute::report
