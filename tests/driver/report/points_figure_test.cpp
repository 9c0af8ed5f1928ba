#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "driver/report/html/figures.h"
#include "format/parser.h"

namespace refute::report {
namespace {

using testing::HasSubstr;

std::vector<PointsFigure> planes_in(std::string_view source, std::string_view input) {
  std::vector<PointsFigure> planes;
  for (const Figure& figure : figures_in(format::parse(source), input)) {
    if (const auto* plane = std::get_if<PointsFigure>(&figure)) planes.push_back(*plane);
  }
  return planes;
}

TEST(PointsFigure, DrawsAPolygonWithYUpwards) {
  const auto planes =
      planes_in("repeat 3: a, b in 0..1e18\npolygon a, b: convex",
                "999999999999999999 0\n1000000000000000000 0\n999999999999999999 1");
  ASSERT_EQ(planes.size(), 1U);
  EXPECT_THAT(draw(planes[0]),
              HasSubstr(R"(class="outline" points="77.0,92.0 147.0,92.0 77.0,22.0")"));
}

TEST(PointsFigure, KnowsCoordinatesByTheirNames) {
  const auto planes =
      planes_in("repeat 2:\n  repeat 2: px, py in -1.0..1.0", "0 0.5\n1 1\n-1 0\n0 0");
  ASSERT_EQ(planes.size(), 2U);
  EXPECT_FALSE(planes[0].is_polygon);
  EXPECT_EQ(planes[0].points.at(0).label, "0.0, 0.5");
  EXPECT_EQ(planes_in("x[2] in 0..9\ny[2] in 0..9", "1 2\n3 4").size(), 1U);
  EXPECT_TRUE(planes_in("repeat 2: l, r in 0..9", "1 2\n3 4").empty());
  EXPECT_TRUE(planes_in("repeat 2: x, y in 1..3\ntree x, y", "1 2\n2 3").empty());
  EXPECT_TRUE(
      planes_in("n in 2..9\na[n] in 1..9\nrepeat 2: x, y in 1..n", "2\n1 1\n1 2\n2 2").empty());
}

TEST(PointsFigure, SaysWhenAThinFigureIsStretched) {
  const auto planes = planes_in("repeat 3: x, y in 0..1000\npolygon x, y", "0 0\n1000 0\n0 1");
  EXPECT_THAT(draw(planes.at(0)), HasSubstr("not to scale"));
}

TEST(ParentArrayFigure, HangsFromTheMarkedRoot) {
  const auto figures = figures_in(format::parse("p[3] in 0..3\ntree p"), "2 0 2");
  const auto& tree = std::get<GraphFigure>(figures.back());
  EXPECT_EQ(tree.vertices, 3U);
  EXPECT_EQ(tree.roots, std::vector<std::size_t>{1});
  EXPECT_EQ(tree.edges.size(), 2U);
}

}  // namespace
}  // namespace refute::report
