#include "inference/statement/constraints/facts/formulas.h"

#include <algorithm>
#include <utility>

namespace refute::inference::clauses {
namespace {

bool is_dots(const Term& side) { return side.parts.size() == 1 && side.parts[0].is("dots"); }
bool is_order(const std::string& sign) { return sign[0] == '<' || sign[0] == '>'; }

void relate_written(Slots& slots, const Term& left, const std::string& sign, const Term& right) {
  for (const Term& pair : slots.names.resolve(operation(left, sign, right))) {
    slots.relate(pair.parts[0], sign, pair.parts[1]);
  }
}

// Makes `A_1 < A_2 < ... < A_N` one side, and a rule. An `=` beside it holds for its end alone.
Terms fold_sorted_run(Slots& slots, Terms sides) {
  const std::size_t dots = std::ranges::find_if(sides, is_dots) - sides.begin();
  if (dots == sides.size()) return sides;
  expect(dots > 0 && dots + 1 < sides.size() && is_order(sides[dots].text));
  const std::string sign = sides[dots].text;
  const auto belongs = [&](std::size_t at) {
    return sides[at].parts.size() == 1 && sides[at].parts[0].text == sides[dots - 1].parts[0].text;
  };
  std::size_t first = dots - 1, last = dots + 1;
  while (first > 0 && belongs(first - 1)) --first;
  while (last + 1 < sides.size() && belongs(last + 1)) ++last;
  for (const auto& [outer, inner] : {std::pair{first - 1, first}, {last + 1, last}}) {
    if (outer >= sides.size() || sides[std::max(outer, inner)].text != "==") continue;
    relate_written(slots, sides[inner].parts[0], "==", sides[outer].parts[0]);
    sides[std::max(outer, inner)].text = sign.substr(0, 1) + "=";
  }
  const Term run = slots.names.fold({sides[first].parts[0], {"dots"}, sides[last].parts[0]}).back();
  const std::string flags = sign == "<"   ? "strictly"
                            : sign == ">" ? "descending strictly"
                                          : (sign == ">=" ? "descending" : "");
  for (const Term& variable : slots.names.resolve(run)) {
    expect(!variable.parts.empty());
    slots.add_rule("sorted", variable, flags);
  }
  sides[first].parts = {run};
  sides.erase(sides.begin() + std::ptrdiff_t(first + 1), sides.begin() + std::ptrdiff_t(last + 1));
  return sides;
}

// In `1 <= l <= r <= N` the r is not yet known when l is read, so N bounds l too.
void bound_past_later(Slots& slots, const Terms& sides, std::size_t at, const Term& item,
                      int step) {
  long long strict = 0;
  char direction = 0;
  for (std::size_t next = at + step; next < sides.size(); next += step) {
    const std::string& written = sides[step > 0 ? next : next + 1].text;
    const std::string sign = step > 0 ? written : mirrored(written);
    if (!is_order(sign) || (direction != 0 && sign[0] != direction)) return;
    direction = sign[0];
    strict += sign.size() == 1;
    const long long gap = std::max(strict - 1, 0LL) * (direction == '<' ? -1 : 1);
    const std::string whole = std::string{direction} + (strict > 0 ? "" : "=");
    bool is_bounded = false;
    for (const Term& limit : sides[next].parts) {
      for (const Term& pair : slots.names.resolve(operation(item, whole, shifted(limit, gap)))) {
        if (pair.parts[1].is("call", direction == '<' ? "min" : "max") && next == at + step) return;
        is_bounded |= slots.bound(pair.parts[0], whole, pair.parts[1], true);
        // `1 <= u_i < v_i <= N` says nothing of N where there are no edges.
        is_bounded |= pair.parts[0].is("variable") && pair.parts[0].parts.empty() &&
                      pair.parts[1].is("variable") && !pair.parts[1].parts.empty();
      }
    }
    if (is_bounded) return;
  }
}

}  // namespace

void apply_chain(Slots& slots, const Term& chain) {
  Terms sides = fold_sorted_run(slots, chain.parts);
  for (Term& side : sides) side.parts = slots.names.fold(side.parts);
  for (std::size_t at = 1; at < sides.size(); ++at) {
    const std::string& sign = sides[at].text;
    for (const Term& left : sides[at - 1].parts) {
      if (sign == "==" && (sides[at].parts.size() > 1 || sides[at].parts[0].is("range"))) {
        relate_written(slots, left, "in", {"set", "", sides[at].parts});
        continue;
      }
      for (const Term& right : sides[at].parts) {
        // In `|S| = |T| = N` both are N. A constant may be spelled twice: `10^5 = 100000`.
        const bool goes_on = sign == "==" && at + 1 < sides.size() && sides[at + 1].text == "==";
        if (left.has("name") || right.has("name")) {
          relate_written(slots, left, sign, goes_on ? sides[at + 1].parts[0] : right);
        }
      }
    }
  }
  for (std::size_t at = 0; at < sides.size(); ++at) {
    for (const Term& item : sides[at].parts) {
      for (const int step : {-1, 1}) bound_past_later(slots, sides, at, item, step);
    }
  }
}

void note_cases(Slots& slots, const Term& test) {
  test.each([&](const Term& term) {
    if (!term.is("compare")) return;
    slots.note_case(term.parts[0], term.text, term.parts[1]);
    slots.note_case(term.parts[1], mirrored(term.text), term.parts[0]);
  });
}

void apply_alternatives(Slots& slots, const Term& test) {
  Terms items, subjects;
  Term left{"tuple"}, right{"tuple"};
  const auto collect = [&](const auto& self, const Term& term) -> bool {
    if (term.is("operator", "or")) return self(self, term.parts[0]) && self(self, term.parts[1]);
    if (term.is("compare", "!=")) {
      left.parts.push_back(term.parts[0]);
      right.parts.push_back(term.parts[1]);
    } else if (term.is("compare", "==")) {
      subjects.push_back(term.parts[0]);
      items.push_back(term.parts[1]);
    } else if (term.is("operator", "and") && term.parts[0].is("compare", "<=") &&
               term.parts[1].is("compare", "<=")) {
      subjects.insert(subjects.end(), {term.parts[0].parts[1], term.parts[1].parts[0]});
      items.push_back({"range", "", {term.parts[0].parts[0], term.parts[1].parts[1]}});
    } else {
      return false;
    }
    return true;
  };
  const bool is_simple = collect(collect, test);
  if (is_simple && items.empty()) return slots.relate(left, "!=", right);
  if (is_simple && left.parts.empty() && subjects[0].is("variable") &&
      std::ranges::count(subjects, subjects[0]) == std::ssize(subjects) &&
      !(slots.is_text(subjects[0]) && items[0].has("variable"))) {
    return slots.choose(subjects[0], items);
  }
  slots.require(finish_test(slots, test));
}

Term join_tests(const Terms& tests, const std::string& sign) {
  expect(!tests.empty());
  Term test = tests[0];
  for (std::size_t k = 1; k < tests.size(); ++k) test = operation(std::move(test), sign, tests[k]);
  return test;
}

Term chain_as_test(const Term& chain) {
  Terms tests;
  for (std::size_t at = 1; at < chain.parts.size(); ++at) {
    const Term& side = chain.parts[at];
    for (const Term& left : fold_runs(chain.parts[at - 1].parts)) {
      if (side.text == "==" && side.parts.size() > 1) {
        tests.push_back({"compare", "in", {left, {"set", "", side.parts}}});
        continue;
      }
      for (const Term& right : fold_runs(side.parts)) {
        tests.push_back({"compare", side.text, {left, right}});
      }
    }
  }
  return join_tests(tests, "and");
}

Term finish_test(const Slots& slots, const Term& test) {
  if (test.is("compare")) return slots.test_of(test.parts[0], test.text, test.parts[1]);
  Term finished = test;
  for (Term& part : finished.parts) part = finish_test(slots, part);
  return finished;
}

}  // namespace refute::inference::clauses
