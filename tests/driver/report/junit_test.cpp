#include <gtest/gtest.h>

#include <pugixml.hpp>

#include "driver/report/text/printable.h"
#include "tests/driver/report/reports.h"

namespace refute::report {
namespace {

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

}  // namespace
}  // namespace refute::report
