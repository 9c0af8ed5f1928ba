#include <gtest/gtest.h>

#include "driver/report/html/figures.h"
#include "driver/report/text/printable.h"
#include "format/parser.h"
#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

TEST(Html, AnyBytesStayText) {
  const std::string html = to_html(full_report(kHostile));
  EXPECT_EQ(printable(html), html);
  EXPECT_FALSE(holds(html, "</pre><script>"));
  EXPECT_PRED2(holds, html, "\\x1b[2J&lt;/pre&gt;&lt;script&gt;&amp;&quot;]]&gt;");
}

template <class Shape>
std::vector<Shape> shapes_in(std::string_view format_source, std::string_view input) {
  std::vector<Shape> shapes;
  for (const Figure& figure : figures_in(format::parse(format_source), input)) {
    if (const auto* shape = std::get_if<Shape>(&figure)) shapes.push_back(*shape);
  }
  return shapes;
}

std::string edges_of(const GraphFigure& graph) {
  std::string text;
  for (const FigureEdge& edge : graph.edges) {
    text += std::to_string(edge.from) + "-" + std::to_string(edge.to) + "(" + edge.label + ")";
  }
  return text;
}

TEST(Figures, EachGridHasItsOwnPointers) {
  const auto grids = shapes_in<GridFigure>(
      "repeat 2:\n  n in 1..3\n  g[n][2] in \".#\"\n  repeat 2:\n    (r, c) in g\n",
      "1\n.#\n1 1\n1 1\n2\n..\n#.\n1 2\n2 1\n");
  ASSERT_EQ(grids.size(), 2U);
  EXPECT_EQ(grids[0].rows.at(0).at(0).pointers, (std::vector<std::size_t>{1, 2}));
  const GridCell& wall = grids[1].rows.at(1).at(0);
  EXPECT_EQ(wall.text, "#");
  EXPECT_EQ(wall.shade, 1U);
  EXPECT_EQ(wall.pointers, std::vector<std::size_t>{2});
}

TEST(Figures, GraphsKeepTheirWeightsAndLoneVertices) {
  const auto graphs = shapes_in<GraphFigure>(
      "repeat 2:\n  n in 1..9, m in 0..9\n  repeat m:\n    u in 1..n, v in 1..n, w in -1.00..1.00\n"
      "  graph u, v: directed\n",
      "1 0\n4 3\n1 2 -0.05\n2 1 1.00\n3 3 0.50\n");
  ASSERT_EQ(graphs.size(), 2U);
  EXPECT_EQ(graphs[1].vertices, 4U);
  EXPECT_EQ(edges_of(graphs[1]), "0-1(-0.05)1-0(1.00)2-2(0.50)");
  EXPECT_PRED2(holds, draw(graphs[1]), "class=\"arrow\"");
  for (const GraphFigure& graph : graphs) EXPECT_FALSE(holds(draw(graph), "nan"));
}

TEST(Figures, AParentArrayIsATree) {
  const auto trees = shapes_in<GraphFigure>("n in 1..9\np[i in 2..n] in 1..i - 1\n", "4\n1 1 3\n");
  ASSERT_EQ(trees.size(), 1U);
  EXPECT_TRUE(trees[0].is_tree);
  EXPECT_EQ(edges_of(trees[0]), "0-1()0-2()2-3()");
}

TEST(Figures, NoneForAnIllegalOrALargeInput) {
  const format::Format strings = format::parse("s[1..1000] in \"ab\"\n");
  EXPECT_EQ(figures_in(strings, "abba\n").size(), 1U);
  EXPECT_TRUE(figures_in(strings, "xyz\n").empty());
  EXPECT_TRUE(figures_in(strings, std::string(500, 'a')).empty());
}

}  // namespace
}  // namespace refute::report
