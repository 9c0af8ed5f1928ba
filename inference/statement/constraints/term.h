#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace refute::inference::clauses {

// What a formula or a phrase means. The heads of phrases are listed in english.phrases. Those of
// formulas are:
//   number, code      `text` is the number, or the characters between backticks or quotes
//   name              `text` with the subscripts in `parts`; later a variable or an index
//   operator          `text` is one of + - * / % ^, between two parts
//   call              `text` is min, max, gcd, floor, ceil, abs or len
//   sum               of its one part. The index "*" marks each subscript that runs
//   tuple, set, dots, range
//   chain             of sides. A side's `text` is the relation before it: < <= > >= == != in
struct Term {
  std::string head;
  std::string text = {};
  std::vector<Term> parts = {};
  std::size_t variable = 0;  // where the head is "variable"
  std::size_t position = 0;  // of a "label", the words of a noun; see Origin

  bool is(std::string_view wanted) const { return head == wanted; }
  bool is(std::string_view wanted, std::string_view with) const {
    return head == wanted && text == with;
  }
  bool operator==(const Term&) const = default;

  // This term and all below it.
  template <class Visit>
  void each(const Visit& visit) const {
    visit(*this);
    for (const Term& part : parts) part.each(visit);
  }
  bool has(std::string_view wanted) const {
    return is(wanted) || std::ranges::any_of(parts, [&](const Term& t) { return t.has(wanted); });
  }
};

using Terms = std::vector<Term>;

inline Term number(long long value) { return {"number", std::to_string(value)}; }

inline Term operation(Term left, std::string sign, Term right) {
  return {"operator", std::move(sign), {std::move(left), std::move(right)}};
}

// A plain number to which one can add without overflow.
bool is_small_integer(const Term& term);
Term shifted(const Term& term, long long by);
// `b > a` for `a < b`.
std::string mirrored(const std::string& sign);

// Thrown where a meaning does not fit the layout, or the format language cannot say it.
struct NotUnderstood {};

inline void expect(bool holds) {
  if (!holds) throw NotUnderstood{};
}

}  // namespace refute::inference::clauses
