#include <fmt/format.h>

#include <algorithm>

#include "driver/report/printable.h"
#include "driver/report/report.h"
#include "driver/report/terminal/sections.h"

namespace refute::report {
namespace {

struct TestCase {
  enum class Outcome { passed, failure, error, skipped };

  std::string name;
  Outcome outcome = Outcome::passed;
  std::string type;
  std::string message;
  std::string details;
  double seconds = 0;
};

TestCase test_of(const campaign::SolutionResult& result) {
  Screen screen(false);
  show_solution(screen, result, {});
  TestCase test = {result.path,
                   TestCase::Outcome::passed,
                   std::string(checker::code(result.verdict)),
                   outcome_of(result),
                   screen.text(),
                   result.max_seconds};
  if (result.is_unexpected()) {
    test.outcome = TestCase::Outcome::failure;
    if (!result.expected.empty()) test.message += " (" + expectation_of(result) + ")";
  } else if (result.verdict == checker::Verdict::ok && cases_judged(result) == 0) {
    test.outcome = TestCase::Outcome::skipped;
  }
  return test;
}

std::vector<TestCase> tests_in(const Report& report) {
  using enum TestCase::Outcome;
  std::vector<TestCase> tests(report.solutions.size());
  std::ranges::transform(report.solutions, tests.begin(), test_of);
  for (const campaign::InputCheck& input : report.inputs) {
    tests.push_back({input.path, input.legal ? passed : failure, "illegal", input.message,
                     input.legal ? "" : place_in_words(input) + ": " + input.message});
  }
  if (report.disagreement) {
    Screen screen(false);
    show_disagreement(screen, *report.disagreement);
    tests.push_back(
        {"agreement", failure, "disagreement", "the solutions disagree", screen.text()});
  }
  if (report.error) {
    tests.push_back(
        {"refute", error, "error", report.error->message, to_terminal(*report.error, {})});
  } else if (report.interrupted) {
    tests.push_back({"refute", error, "interrupted", "the run was interrupted"});
  }
  return tests;
}

std::string attribute(std::string_view bytes) { return markup_text(printable_line(bytes)); }

std::string element_of(const TestCase& test, std::string_view suite) {
  std::string body;
  if (test.outcome == TestCase::Outcome::failure || test.outcome == TestCase::Outcome::error) {
    body = fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
                       test.outcome == TestCase::Outcome::error ? "error" : "failure", test.type,
                       attribute(test.message), markup_text(test.details));
  } else if (test.outcome == TestCase::Outcome::skipped) {
    body = fmt::format("      <skipped message=\"{}\"/>\n", attribute(test.message));
  } else if (!test.details.empty()) {
    body = fmt::format("      <system-out>{}</system-out>\n", markup_text(test.details));
  }
  return fmt::format(
      "    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">\n{}    </testcase>\n", suite,
      attribute(test.name), test.seconds, body);
}

}  // namespace

std::string to_junit(const Report& report) {
  const std::vector<TestCase> tests = tests_in(report);
  const auto count = [&](TestCase::Outcome outcome) {
    return std::ranges::count(tests, outcome, &TestCase::outcome);
  };
  const std::string suite = attribute(report.problem.empty() ? "refute" : report.problem);
  const std::string totals = fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")",
                                         tests.size(), count(TestCase::Outcome::failure),
                                         count(TestCase::Outcome::error), report.seconds);
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  xml += fmt::format("<testsuites name=\"refute\" {}>\n", totals);
  xml += fmt::format("  <testsuite name=\"{}\" {} skipped=\"{}\">\n", suite, totals,
                     count(TestCase::Outcome::skipped));
  if (uses_seed(report)) {
    xml += fmt::format("    <properties><property name=\"seed\" value=\"{}\"/></properties>\n",
                       report.seed);
  }
  for (const TestCase& test : tests) xml += element_of(test, suite);
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace refute::report
