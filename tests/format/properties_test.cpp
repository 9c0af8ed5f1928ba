#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "format/bounds.h"
#include "format/spelling.h"
#include "tests/format/judges.h"
#include "tests/format/outcomes.h"

namespace refute::format {
namespace {

const JudgeProblem& any_problem() {
  static const std::vector<JudgeProblem> problems = judge_problems();
  return problems[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, problems.size()))];
}

// From `low` to `high`, whatever size rapidcheck has reached.
Value between(Value low, Value high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

std::string any_expression(int depth) {
  if (depth == 0) return *rc::gen::element<std::string>("a", "b", "2", "-3", "0");
  const std::string left = any_expression(depth - 1);
  const std::string right = any_expression(depth - 1);
  const auto op = *rc::gen::element<std::string>("+", "-", "*", "/", "%", "min", "max", "abs");
  if (op == "abs") return "abs(" + left + ")";
  return op.size() == 1 ? "(" + left + op + right + ")" : op + "(" + left + "," + right + ")";
}

constexpr Value kVertices = 5;

bool has_directed_cycle(const std::vector<Value>& from, const std::vector<Value>& to) {
  std::array<std::array<bool, kVertices>, kVertices> reaches{};
  for (std::size_t i = 0; i < from.size(); ++i) reaches[from[i]][to[i]] = true;
  for (Value via = 0; via < kVertices; ++via) {
    for (auto& row : reaches) {
      for (Value end = 0; end < kVertices; ++end)
        row[end] = row[end] || (row[via] && reaches[via][end]);
    }
  }
  return std::ranges::any_of(from, [&](Value v) { return reaches[v][v]; });
}

}  // namespace

RC_GTEST_PROP(FormatProperty, ANumberReadsBackAsItWasPrinted, (Value value)) {
  const auto decimals = static_cast<int>(between(0, 18));
  std::string text;
  append_number(text, value, decimals);
  RC_ASSERT(std::get<Value>(parse_number(text, decimals)) == value);
}

RC_GTEST_PROP(FormatProperty, ValidatingColumnsAgreesWithReadingTheirText, ()) {
  const JudgeProblem& problem = any_problem();
  Input input = std::get<Input>(read(problem.format, problem.example));
  std::vector<Value>& column = input.columns[between(0, std::ssize(input.columns) - 1)];
  RC_PRE(!column.empty());
  column[between(0, std::ssize(column) - 1)] += between(-2, 2);
  const auto again = read(problem.format, print(problem.format, input));
  const bool reads_back = std::holds_alternative<Input>(again) && std::get<Input>(again) == input;
  RC_ASSERT(reads_back == !validate(problem.format, input));
}

RC_GTEST_PROP(FormatProperty, ADamagedFormatIsParsedOrRefusedWithACaret, (char damage)) {
  std::string source = any_problem().format.source;
  source[between(std::ssize(source) / 2, std::ssize(source) - 1)] = damage;
  const std::string outcome = refusal([&] { parse(source); });
  RC_ASSERT(outcome == "accepted" || outcome.starts_with("input.format: ") ||
            outcome.find('^', outcome.rfind('\n')) != std::string::npos);
}

RC_GTEST_PROP(FormatProperty, AnExpressionStaysInItsRange, ()) {
  Format format;
  const std::string source = "a in -4..3, b in 0..5, x in -1e9.." + any_expression(3);
  RC_PRE(refusal([&] { format = parse(source); }) == "accepted");
  const Expr& expr = format.fields[2].high;
  const Range range = range_of(expr, declared_ranges(format));
  const Value value = evaluate(expr, std::array{between(-4, 3), between(0, 5)}).value_or(range.low);
  RC_ASSERT(range.low <= value && value <= range.high);
}

RC_GTEST_PROP(FormatProperty, DistinctAgreesWithASet, ()) {
  std::vector<Value> values(between(0, 60));
  std::ranges::generate(values, [] { return between(-500, 500) * (Value{1} << 40); });
  const bool distinct = std::set(values.begin(), values.end()).size() == values.size();
  const Format format = parse("a[0..60] in -1e18..1e18\ndistinct a");
  RC_ASSERT(distinct == !validate(format, {{{std::ssize(values)}, values}}));
}

RC_GTEST_PROP(FormatProperty, AcyclicAgreesWithTheTransitiveClosure, ()) {
  std::vector<Value> from(between(0, 6));
  std::vector<Value> to(from.size());
  for (auto* ends : {&from, &to})
    std::ranges::generate(*ends, [] { return between(0, kVertices - 1); });
  const Format format = parse("repeat 0..6: u, v in 0..4\ngraph u, v: directed acyclic");
  RC_ASSERT(has_directed_cycle(from, to) ==
            validate(format, {{{std::ssize(from)}, from, to}}).has_value());
}

}  // namespace refute::format
