// The constraints on points in the plane: Polygon and Noncollinear.
#include <fmt/format.h>

#include "format/bounds.h"
#include "format/checks/rows.h"
#include "format/geometry/outline.h"
#include "format/limits.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"

namespace refute::format {
namespace {

// Returns the block that has one list of points in each round, however far out this is written.
BlockId parse_coordinates(syntax::ConstraintLine& line, std::string_view example) {
  line.names();
  if (line.constraint.fields.size() != 2)
    line.fail(fmt::format("name the two coordinates of a point, as in '{}'", example));
  const std::vector<Range> ranges = declared_ranges(line.format);
  for (const FieldId id : line.constraint.fields) {
    const Field& field = line.format.fields[id];
    if (!field.alphabet.empty())
      line.fail(fmt::format("coordinates are numbers, and '{}' is not", field.name));
    if (ranges[id].low < -kMaxCoordinate || ranges[id].high > kMaxCoordinate) {
      line.fail(fmt::format("'{}' may pass 4e18{}, the limit for a coordinate", field.name,
                            field.decimals > 0 ? " once its point is dropped" : ""));
    }
  }
  const Field& x = line.subject();
  if (x.dimensions.size() == 1) return x.block;
  if (!x.dimensions.empty() || syntax::extent_of_rounds(line.format, x.block) == nullptr) {
    line.fail("the points must be one in each round of a 'repeat', or in two arrays");
  }
  return line.format.blocks[x.block].parent.value_or(0);
}

}  // namespace

void Polygon::parse(syntax::ConstraintLine& line) {
  const BlockId owner = parse_coordinates(line, "polygon x, y: convex");
  const std::set<std::string> given =
      line.flags({"convex", "simple", "clockwise", "counterclockwise", "collinear", "strictly"},
                 [&](const syntax::Token& flag) {
                   if (flag.text.ends_with("clockwise")) line.tokens.accept("or");
                 });
  if (given.contains("collinear") && given.contains("strictly")) {
    line.fail("'collinear' allows three vertices in a row on one line, and 'strictly' forbids it");
  }
  Polygon polygon{line.constraint};
  polygon.convex = given.contains("convex");
  polygon.strictly = given.contains("strictly") || (polygon.convex && !given.contains("collinear"));
  if (given.contains("clockwise")) {
    polygon.direction = given.contains("counterclockwise") ? 0 : -1;
  } else if (given.contains("counterclockwise") || polygon.convex) {
    polygon.direction = 1;
  }
  line.add(std::move(polygon), owner);
}

std::optional<Fault> Polygon::check(const Rows& rows) const {
  const std::optional<OutlineFlaw> flaw =
      find_flaw(points_of(rows.column(0), rows.column(1)), *this);
  if (!flaw) return std::nullopt;
  const auto at_vertex = [&](std::string_view before, std::string_view after) {
    return rows.fault(flaw->vertex,
                      fmt::format("{}{}{}", before, rows.values(flaw->vertex), after));
  };
  const auto edge = [&](std::size_t from) {
    return fmt::format("the edge from {} to {}", rows.values(from),
                       rows.values((from + 1) % rows.size));
  };
  using enum OutlineFlaw::Kind;
  switch (flaw->kind) {
    case too_few: return rows.fault(rows.size - 1, "there are fewer than 3 vertices");
    case repeated: return at_vertex("the vertex ", " appears again");
    case doubles_back: return at_vertex("the outline doubles back at ", "");
    case straight: return at_vertex("the vertex ", " is on the line through its neighbours");
    case touches:
      return rows.fault(flaw->vertex, edge(flaw->vertex) + " meets " + edge(flaw->other));
    case dented: return at_vertex("the angle at ", " is over 180 degrees");
    case reversed: break;
  }
  return rows.fault(
      0, direction > 0 ? "the vertices run clockwise" : "the vertices run counterclockwise");
}

void Noncollinear::parse(syntax::ConstraintLine& line) {
  const BlockId owner = parse_coordinates(line, "noncollinear x, y");
  line.add(Noncollinear{line.constraint}, owner);
}

std::optional<Fault> Noncollinear::check(const Rows& rows) const {
  if (rows.size > kMaxNoncollinearPoints) {
    return rows.fault(
        kMaxNoncollinearPoints,
        fmt::format("there are over {} points, too many to check", kMaxNoncollinearPoints));
  }
  const Points points = points_of(rows.column(0), rows.column(1));
  for (std::size_t row = 0; row < rows.size; ++row) {
    const std::optional<IndexPair> pair =
        pair_in_line_with(points[row], std::span(points).first(row));
    if (!pair) continue;
    if (pair->first == pair->second)
      return rows.fault(row, fmt::format("the point {} appears again", rows.values(row)));
    return rows.fault(row, fmt::format("{} is on the line through {} and {}", rows.values(row),
                                       rows.values(pair->first), rows.values(pair->second)));
  }
  return std::nullopt;
}

}  // namespace refute::format
