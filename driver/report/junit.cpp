#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "driver/report/report.h"
#include "driver/report/terminal/sections.h"
#include "driver/report/text/printable.h"

namespace refute::report {
namespace {

// XML has no way to hold most control characters, so every text is made printable first.
void set_attribute(pugi::xml_node element, const char* name, const auto& value) {
  element.append_attribute(name) = printable_line(fmt::to_string(value)).c_str();
}

void set_time(pugi::xml_node element, double seconds) {
  set_attribute(element, "time", fmt::format("{:.3f}", seconds));
}

pugi::xml_node add_test(pugi::xml_node suite, std::string_view name, double seconds = 0) {
  const pugi::xml_node test = suite.append_child("testcase");
  set_attribute(test, "classname", suite.attribute("name").value());
  set_attribute(test, "name", name);
  set_time(test, seconds);
  return test;
}

// `element` is "failure" or "error".
void add_fault(pugi::xml_node test, const char* element, std::string_view type,
               std::string_view message, std::string_view details) {
  const pugi::xml_node fault = test.append_child(element);
  set_attribute(fault, "type", type);
  set_attribute(fault, "message", message);
  fault.text() = printable(details).c_str();
}

void add_property(pugi::xml_node owner, const char* name, const auto& value) {
  pugi::xml_node properties = owner.child("properties");
  if (!properties) properties = owner.append_child("properties");
  const pugi::xml_node property = properties.append_child("property");
  set_attribute(property, "name", name);
  set_attribute(property, "value", value);
}

void add_solution(pugi::xml_node suite, const campaign::SolutionResult& result) {
  Screen screen(false);
  show_solution(screen, result, {});
  pugi::xml_node test = add_test(suite, result.path, result.max_seconds);
  std::string message = outcome_of(result);
  if (result.is_unexpected()) {
    if (!result.expected.empty()) message += " (" + expectation_of(result) + ")";
    add_fault(test, "failure", checker::code(result.verdict), message, screen.text());
  } else if (result.verdict == checker::Verdict::ok && cases_with_verdict(result) == 0) {
    set_attribute(test.append_child("skipped"), "message", message);
  } else {
    if (is_thin_pass(result)) add_property(test, "thin", result.thin_reason);
    for (const campaign::Suspicion& suspicion : result.suspicions)
      add_property(test, "suspicion", headline_of(suspicion));
    test.append_child("system-out").text() = printable(screen.text()).c_str();
  }
}

void add_tests(pugi::xml_node suite, const Report& report) {
  for (const campaign::SolutionResult& result : report.solutions) add_solution(suite, result);
  for (const campaign::InputCheck& input : report.inputs) {
    const pugi::xml_node test = add_test(suite, input.path);
    if (input.legal) continue;
    add_fault(test, "failure", "illegal", input.message,
              place_in_words(input) + ": " + input.message);
  }
  if (report.disagreement) {
    Screen screen(false);
    show_disagreement(screen, *report.disagreement);
    add_fault(add_test(suite, "agreement"), "failure", "disagreement", "the solutions disagree",
              screen.text());
  }
  if (report.error) {
    add_fault(add_test(suite, "refute"), "error", "error", report.error->message,
              to_terminal(*report.error, {}));
  } else if (report.interrupted) {
    add_fault(add_test(suite, "refute"), "error", "interrupted", "the run was interrupted", "");
  }
}

}  // namespace

std::string to_junit(const Report& report) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set_attribute(declaration, "version", "1.0");
  set_attribute(declaration, "encoding", "UTF-8");
  pugi::xml_node suites = document.append_child("testsuites");
  pugi::xml_node suite = suites.append_child("testsuite");
  set_attribute(suites, "name", "refute");
  set_attribute(suite, "name", report.problem.empty() ? "refute" : report.problem);
  if (uses_seed(report)) add_property(suite, "seed", report.seed);
  add_tests(suite, report);
  for (const pugi::xml_node element : {suites, suite}) {
    set_attribute(element, "tests", suite.select_nodes("testcase").size());
    set_attribute(element, "failures", suite.select_nodes("testcase/failure").size());
    set_attribute(element, "errors", suite.select_nodes("testcase/error").size());
    set_time(element, report.seconds);
  }
  set_attribute(suite, "skipped", suite.select_nodes("testcase/skipped").size());
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace refute::report
