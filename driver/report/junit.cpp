#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "driver/report/report.h"
#include "driver/report/terminal/sections.h"
#include "driver/report/text/printable.h"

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
  } else if (result.verdict == checker::Verdict::ok && cases_with_verdict(result) == 0) {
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

// XML has no way to hold most control characters, so every text is made printable first.
void set_attribute(pugi::xml_node element, const char* name, const auto& value) {
  element.append_attribute(name) = printable_line(fmt::to_string(value)).c_str();
}

void set_time(pugi::xml_node element, double seconds) {
  set_attribute(element, "time", fmt::format("{:.3f}", seconds));
}

void add_test(pugi::xml_node suite, const TestCase& test) {
  using enum TestCase::Outcome;
  pugi::xml_node element = suite.append_child("testcase");
  set_attribute(element, "classname", suite.attribute("name").value());
  set_attribute(element, "name", test.name);
  set_time(element, test.seconds);
  if (test.outcome == failure || test.outcome == error) {
    const pugi::xml_node fault = element.append_child(test.outcome == error ? "error" : "failure");
    set_attribute(fault, "type", test.type);
    set_attribute(fault, "message", test.message);
    fault.text() = printable(test.details).c_str();
  } else if (test.outcome == skipped) {
    set_attribute(element.append_child("skipped"), "message", test.message);
  } else if (!test.details.empty()) {
    element.append_child("system-out").text() = printable(test.details).c_str();
  }
}

}  // namespace

std::string to_junit(const Report& report) {
  using enum TestCase::Outcome;
  const std::vector<TestCase> tests = tests_in(report);
  const auto count = [&](TestCase::Outcome outcome) {
    return std::ranges::count(tests, outcome, &TestCase::outcome);
  };
  const auto add_totals = [&](pugi::xml_node element, std::string_view name) {
    set_attribute(element, "name", name);
    set_attribute(element, "tests", tests.size());
    set_attribute(element, "failures", count(failure));
    set_attribute(element, "errors", count(error));
    set_time(element, report.seconds);
    return element;
  };
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set_attribute(declaration, "version", "1.0");
  set_attribute(declaration, "encoding", "UTF-8");
  pugi::xml_node suite = add_totals(
      add_totals(document.append_child("testsuites"), "refute").append_child("testsuite"),
      report.problem.empty() ? "refute" : report.problem);
  set_attribute(suite, "skipped", count(skipped));
  if (uses_seed(report)) {
    const pugi::xml_node seed = suite.append_child("properties").append_child("property");
    set_attribute(seed, "name", "seed");
    set_attribute(seed, "value", report.seed);
  }
  for (const TestCase& test : tests) add_test(suite, test);
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace refute::report
