#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "driver/report/html/figures.h"
#include "driver/report/html/svg.h"

namespace refute::report {
namespace {

// In pixels.
constexpr double kCellSide = 34;
constexpr double kDigitWidth = 8.5;
constexpr double kRulerSide = 18;
constexpr double kBadgeHeight = 13;

constexpr std::size_t kPointersPerBadge = 2;  // no more fit across a cell

Point cell_size(const GridFigure& grid) {
  std::size_t longest = 1;
  for (const auto& row : grid.rows) {
    for (const GridCell& cell : row) longest = std::max(longest, cell.text.size());
  }
  return {std::max(kCellSide, kDigitWidth * static_cast<double>(longest + 1)), kCellSide};
}

void draw_cell(Svg& svg, const GridCell& cell, Point corner, Point size) {
  svg.rectangle(corner, size, fmt::format("cell shade{}", cell.shade));
  if (cell.pointers.empty()) return svg.text(corner + size * 0.5, cell.text, "value");
  const std::string label = cell.pointers.size() > kPointersPerBadge
                                ? fmt::format("{},..", cell.pointers.front())
                                : fmt::format("{}", fmt::join(cell.pointers, ","));
  const Point inset = {2, 2};
  const Point badge = {size.x - 2 * inset.x, kBadgeHeight};
  svg.rectangle(corner + inset, size - inset * 2, "pointed");
  svg.rectangle(corner + inset, badge, "badge");
  svg.text(corner + inset + badge * 0.5, "#" + label, "pointer");
  svg.text(corner + Point{size.x, size.y + kBadgeHeight} * 0.5, cell.text, "value");
}

}  // namespace

std::string draw(const GridFigure& grid) {
  const Point size = cell_size(grid);
  const Point origin = {grid.is_array ? 1 : kRulerSide, kRulerSide};
  const auto corner = [&](std::size_t row, std::size_t column) {
    return origin + Point{size.x * static_cast<double>(column), size.y * static_cast<double>(row)};
  };
  const std::size_t columns = grid.rows.front().size();
  Svg svg;
  for (std::size_t column = 0; column < columns; ++column) {
    svg.text({corner(0, column).x + size.x / 2, kRulerSide / 2},
             std::to_string(grid.first_column + static_cast<format::Value>(column)), "ruler");
  }
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    if (!grid.is_array) {
      svg.text({kRulerSide / 2, corner(row, 0).y + size.y / 2}, std::to_string(row + 1), "ruler");
    }
    for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
      draw_cell(svg, grid.rows[row][column], corner(row, column), size);
    }
  }
  return svg.element(corner(grid.rows.size(), columns) + Point{1, 1},
                     fmt::format("{}, {} by {}", grid.name, grid.rows.size(), columns));
}

}  // namespace refute::report
