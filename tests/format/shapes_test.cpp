// Paths, sides and degrees of graphs; parent arrays; polygons and points.
#include <gtest/gtest.h>

#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

// The verdict on lines of two values, less the constraint that it names.
std::string on_pairs(std::string_view bounds, const std::string& constraint,
                     std::string_view text) {
  std::string found = verdict("repeat 1..99:\n  " + std::string(bounds) + "\n" + constraint, text);
  const std::string ending = ", which breaks '" + constraint + "'";
  return found == "legal" ? found : found.erase(found.find(ending));
}

std::string on_graph(const std::string& flags, std::string_view text) {
  return on_pairs("a, b in 1..4", "graph a, b: " + flags, text);
}

std::string on_polygon(const std::string& flags, std::string_view text) {
  return on_pairs("x, y in -4e18..4e18", "polygon x, y: " + flags, text);
}

std::string on_parents(const std::string& lines, std::string_view text) {
  return verdict("n in 1..9\n" + lines, text);
}

std::string why_refused(const std::string& source) {
  const std::string message = refusal([&] { parse(source, "f"); });
  return message.substr(0, message.find('\n'));
}

TEST(GraphPaths, FollowDirections) {
  EXPECT_EQ(on_graph("directed from 1 to 4", "2 4\n1 2"), "legal");
  EXPECT_EQ(on_graph("directed from 1 to 4", "4 2\n1 2"), "2:1: no path leads from 1 to 4");
  EXPECT_EQ(on_graph("from 1 to 4", "4 2\n1 2"), "legal");
  EXPECT_EQ(on_graph("from 3 to 3", "1 2"), "legal");
  EXPECT_EQ(on_graph("directed from 1", "1 2\n2 4\n3 4"), "3:1: no path leads from 1 to 3");
  EXPECT_EQ(on_graph("directed to 4", "1 2\n2 4\n3 4"), "legal");
  EXPECT_EQ(on_graph("directed to 4", "1 2\n1 4\n3 4"), "3:1: no path leads from 2 to 4");
  EXPECT_EQ(on_graph("strongly connected", "1 2\n2 3\n3 4\n4 2"), "4:1: no path leads from 2 to 1");
  EXPECT_EQ(on_graph("directed from 0 to 4", "1 4"), "1:1: 0 is not among the vertices 1..4");
  EXPECT_EQ(on_pairs("a, b in 1..3", "tree a, b: directed from 2", "2 1\n1 3"), "legal");
  EXPECT_EQ(on_pairs("a, b in 1..1e18", "graph a, b: from 1 to 1e18", "1 7"),
            "1:1: no path leads from 1 to 1000000000000000000");
}

TEST(GraphPaths, MayEndAtValuesReadLater) {
  const std::string source = "repeat 1: a, b in 1..3\nfrom, to in 1..3\ndag a, b: from from to to";
  EXPECT_EQ(verdict(source, "2 3\n2 3"), "legal");
  EXPECT_EQ(verdict(source, "2 3\n3 2"),
            "1:1: no path leads from 3 to 2, which breaks 'dag a, b: from from to to'");
}

TEST(GraphFlags, CheckSidesAndDegrees) {
  EXPECT_EQ(on_graph("bipartite", "1 2\n2 3\n3 4\n4 1"), "legal");
  EXPECT_EQ(on_graph("bipartite", "1 2\n2 3\n3 1"),
            "3:1: the edge 3 1 closes a cycle of odd length");
  EXPECT_EQ(on_graph("degree <= 2", "1 2\n2 3\n4 2"), "3:1: the edge 4 2 gives 2 the degree 3");
}

TEST(GraphFlags, NameTheLikelySlips) {
  const std::string edges = "n, m in 1..9\nrepeat m: a, b in 1..n\n";
  EXPECT_EQ(why_refused(edges + "graph a, b: from 1 to"),
            "f:3:22: expected a vertex, as in 'from 1 to n', found the end of the line");
  EXPECT_EQ(why_refused(edges + "graph a, b: from 1 from 2"), "f:3:20: 'from' is given twice");
  EXPECT_EQ(why_refused(edges + "dag a, b: strongly connected"),
            "f:3:1: a strongly connected graph has cycles");
  EXPECT_EQ(why_refused(edges + "repeat 2: s in 1..n\ngraph a, b: directed from s"),
            "f:4:1: 's' has no single value here, so it cannot be a limit");
  EXPECT_EQ(why_refused("n, m in 1..9\nrepeat 3: a in 1..n, b in 1..m\ngraph a, b: bipartite"),
            "f:3:1: 'bipartite' is for one numbering of all vertices; where each side has its own, "
            "'distinct a, b' is all that a simple graph needs");
}

TEST(ParentArray, TakesItsRootFromTheBounds) {
  EXPECT_EQ(on_parents("p[i in 2..n] in 1..n\ntree p", "4\n4 1 1"), "legal");
  EXPECT_EQ(on_parents("p[n - 1] in 0..n - 1\ntree p", "4\n0 3 0"), "legal");
  EXPECT_EQ(on_parents("p[i in 1..n - 1] in 1..n\ntree i, p", "3\n3 1"), "legal");
  EXPECT_EQ(on_parents("p[n] in 1..n\ntree p", "3\n2 2 1"), "legal");
  EXPECT_EQ(on_parents("p[n] in -1..n - 1\ntree p", "3\n1 -1 0"), "legal");
  EXPECT_EQ(on_parents("p[n] in 0..n\nforest p", "3\n0 1 0"), "legal");
  EXPECT_EQ(on_parents("p[n] in 0..n\ntree p", "3\n0 1 0"),
            "2:5: 3 is a second root, after 1, which breaks 'tree p'");
  EXPECT_EQ(on_parents("p[n] in -1..n\ntree p", "2\n-1 0"),
            "2:4: the parent of 2 is 0, and there is no such vertex, which breaks 'tree p'");
  EXPECT_EQ(on_parents("repeat i in 2..n: p in 1..n\ntree i, p", "3\n3\n2"),
            "3:1: 3 is its own ancestor, which breaks 'tree i, p'");
  EXPECT_EQ(
      why_refused("n in 1..9\np[n] in 1..100\ntree p"),
      "f:3:1: name the two ends of an edge, as in 'tree a, b', or an array of parents, such as "
      "'p[i in 2..n] in 1..n', or 'p[n] in 0..n' where 0 marks the root");
}

TEST(Polygon, NamesItsFlaw) {
  EXPECT_EQ(on_polygon("simple", "0 0\n1 0"), "2:1: there are fewer than 3 vertices");
  EXPECT_EQ(on_polygon("simple", "0 0\n2 0\n1 0"), "1:1: the outline doubles back at (0, 0)");
  EXPECT_EQ(on_polygon("simple", "0 0\n1 1\n1 0\n0 1"),
            "3:1: the edge from (1, 0) to (0, 1) meets the edge from (0, 0) to (1, 1)");
  EXPECT_EQ(on_polygon("simple", "0 0\n2 0\n1 1\n2 2\n0 2\n1 1"),
            "6:1: the vertex (1, 1) appears again");
  EXPECT_EQ(on_polygon("convex", "0 0\n3 0\n1 1\n0 3"),
            "3:1: the angle at (1, 1) is over 180 degrees");
  EXPECT_EQ(on_polygon("convex", "0 0\n0 1\n1 0"), "1:1: the vertices run clockwise");
  EXPECT_EQ(on_polygon("simple clockwise", "0 0\n1 0\n0 1"),
            "1:1: the vertices run counterclockwise");
  EXPECT_EQ(on_polygon("convex clockwise or counterclockwise", "0 0\n0 1\n1 0"), "legal");
  const std::string flat = "0 0\n1 0\n2 0\n0 1";
  EXPECT_EQ(on_polygon("convex", flat),
            "2:1: the vertex (1, 0) is on the line through its neighbours");
  EXPECT_EQ(on_polygon("simple strictly", flat), on_polygon("convex", flat));
  EXPECT_EQ(on_polygon("convex collinear", flat), "legal");
  EXPECT_EQ(on_polygon("simple", flat), "legal");
}

TEST(Polygon, IsExactAtTheLargestCoordinates) {
  const std::string ends =
      "-4000000000000000000 -4000000000000000000\n"
      "4000000000000000000 3999999999999999999\n";
  EXPECT_EQ(on_polygon("convex", ends + "3999999999999999999 3999999999999999999"), "legal");
  EXPECT_EQ(on_polygon("convex", ends + "3999999999999999999 3999999999999999998"),
            "1:1: the vertices run clockwise");
  EXPECT_EQ(why_refused("repeat 3: x, y in 0..5e18\npolygon x, y"),
            "f:2:1: 'x' may pass 4e18, the limit for a coordinate");
  EXPECT_EQ(why_refused("x, y in 0..5\npolygon x, y"),
            "f:2:1: the points must be one in each round of a 'repeat', or in two arrays");
}

TEST(Noncollinear, NamesTheThreePoints) {
  const auto on_points = [](std::string_view text) {
    return on_pairs("x, y in 0..9", "noncollinear x, y", text);
  };
  EXPECT_EQ(on_points("0 0\n5 0\n4 2\n1 7"), "legal");
  EXPECT_EQ(on_points("0 0\n5 0\n4 2\n2 1"),
            "4:1: (2, 1) is on the line through (0, 0) and (4, 2)");
  EXPECT_EQ(on_points("1 1\n1 1"), "2:1: the point (1, 1) appears again");
}

}  // namespace
}  // namespace refute::format
