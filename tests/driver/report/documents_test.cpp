#include <gtest/gtest.h>

#include <algorithm>
#include <pugixml.hpp>

#include "driver/report/html/figures.h"
#include "driver/report/printable.h"
#include "format/parser.h"
#include "support/errors.h"
#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

std::string compact_json(const Report& report) {
  std::string json = to_json(report);
  std::erase_if(json, [](char c) { return c == ' ' || c == '\n'; });
  return json;
}

TEST(JsonReport, HasTheDocumentedKeys) {
  Report report = test_report({failing("a", "1\n"), passing("b")});
  report.seed = 7;
  const std::string json = compact_json(report);
  for (const char* part :
       {R"({"schema":1,)", R"("seed":7,"seconds":0.0)", R"("path":"a")", R"("verdict":"WA")",
        R"("cases":7)", R"("failure":{"input":"1\n","expected":"kraj1\n","actual":"R.\n")",
        R"("shrink":{"runs":0,"finished":false)", R"("failure":null)",
        R"("groups":[{"solutions":["a"],"example":"a"}])"}) {
    EXPECT_PRED2(holds, json, part);
  }
  EXPECT_FALSE(holds(json, R"("error")"));
  EXPECT_PRED2(holds, compact_json({{.error = campaign::Error{"no"}}}),
               R"("error":{"message":"no","input":null)");
}

TEST(JsonReport, EachResultNamesItsCommandAndKeepsItsParts) {
  using namespace campaign;
  const RunInfo run = {.problem = "sums"};
  const Verdicts verdicts = {.skipped_files = 4};
  const std::vector<std::pair<Result, std::vector<std::string>>> expected = {
      {StressResult{run, verdicts, Coverage{9}, Disagreement{"1"}},
       {"stress", R"(skipped_files":4,"coverage":{"inputs":9)", R"(disagreement":{"input":"1")"}},
      {TestResult{run, verdicts}, {"test", R"(skipped_files":4,"inputs":[],"files":[])"}},
      {ShrinkResult{run, verdicts, InputCheck{"a.in"}}, {"shrink", R"(4,"inputs":[{"path":"a.in)"}},
      {DistillResult{run, verdicts, Coverage{9}, Distilled{{}, {"a"}}},
       {"distill", R"(4,"coverage":{"inputs":9)", R"(uncaught":["a"])"}},
      {GenerateResult{run, {"1.in"}, "7"}, {"generate", R"(files":["1.in"],"generated":"7")"}},
      {ValidateResult{run, {{"a.in"}}}, {"validate", R"(inputs":[{"path":"a.in)"}}};
  for (const auto& [result, parts] : expected) {
    const std::string json = compact_json(report_of(result));
    EXPECT_PRED2(holds, json, R"("command":")" + parts[0] + R"(","problem":"sums")");
    for (const std::string& part : parts) EXPECT_PRED2(holds, json, part);
  }
}

TEST(JsonReport, ReadsBackWhateverTheBytes) {
  const Report report = full_report(kHostile);
  const std::string json = to_json(report);
  EXPECT_TRUE(
      std::ranges::all_of(json, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  Report read = from_json(json, "r.json");
  EXPECT_EQ(to_json(read), json);
  EXPECT_EQ(to_html(read), to_html(report));
  EXPECT_EQ(failure_of(read.solutions.at(0)).actual, kHostile);
  EXPECT_EQ(read.seed, report.seed);
}

TEST(JsonReport, RefusesWhatIsNotAReport) {
  for (const std::string& text : std::vector<std::string>{
           "a.cpp: no failure", "[]", "{}", R"({"schema": 2})", R"({"schema": 1, "solutions": [)",
           R"({"schema": 1, "solutions": 3})", R"({"schema": 1, "seed": "x"})",
           R"({"schema": 1, "command": "fly"})",
           R"({"schema": 1, "solutions": [{"verdict": "AC"}]})",
           R"({"schema": 1, "bytes": {"/nowhere": "zz"}})", std::string(100'000, '[')}) {
    EXPECT_THROW(from_json(text, "r.json"), UsageError) << text.substr(0, 60);
  }
}

TEST(Junit, OnlyWhatFailsTheRunIsAFailure) {
  Report report =
      test_report({failing("a", "1\n"), failing("b", "1\n"), passing("c"), passing("d")});
  report.solutions[1].expected = report.solutions[3].expected = {Verdict::wrong_answer};
  const std::string xml = to_junit(report);
  EXPECT_PRED2(holds, xml, R"(<testsuite name="sums" tests="4" failures="2" errors="0")");
  EXPECT_PRED2(holds, xml, R"(<failure type="WA" message="wrong answer">a: wrong answer)");
  EXPECT_PRED2(holds, xml,
               R"x(<failure type="OK" message="no failure in 100 cases (expected WA)">)x");
}

TEST(Junit, AnyBytesStayText) {
  const std::string xml = to_junit(full_report(kHostile));
  EXPECT_EQ(printable(xml), xml);
  EXPECT_PRED2(holds, xml, "\\x1b[2J&lt;/pre&gt;&lt;script&gt;&amp;\"]]&gt;");
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(xml.c_str()));
  EXPECT_FALSE(document.select_node("//script"));
  const pugi::xml_node test = document.select_node("//testcase").node();
  EXPECT_EQ(test.attribute("name").value(), printable(kHostile));
  EXPECT_PRED2(holds, test.child_value("failure"), "\ngot\n" + printable(kHostile) + "\n");
}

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
