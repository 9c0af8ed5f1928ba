#include "inference/statement/constraints/facts/extents.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace refute::inference::clauses {
namespace {

// Each round passes a bound along one inequality, and no statement chains more.
constexpr int kPropagationRounds = 6;

Extent combine(Extent a, const std::string& sign, Extent b) {
  if (sign == "+") return {a.low + b.low, a.high + b.high};
  if (sign == "-") return {a.low - b.high, a.high - b.low};
  if (sign == "*" && a.low == a.high && b.low == b.high) return {a.low * b.low, a.low * b.low};
  if (sign == "*" && a.low == a.high && a.low < 0) return {a.low * b.high, a.low * b.low};
  if (a.low < 0 || b.low < 0) return {};
  if (sign == "*") return {a.low * b.low, a.high == 0 || b.high == 0 ? 0 : a.high * b.high};
  if (sign == "/" && b.low > 0) return {a.low / b.high, a.high / b.low};
  if (sign == "^" && a.low >= 1) return {std::pow(a.low, b.low), std::pow(a.high, b.high)};
  return {};
}

}  // namespace

Extent Extents::of(const Term& term) const {
  if (term.is("number")) {
    const long double value = std::strtold(term.text.c_str(), nullptr);
    return {value, value};
  }
  if (term.is("variable")) {
    const auto found = known_.find(term.variable);
    return found == known_.end() ? Extent{} : found->second;
  }
  if (term.is("operator")) return combine(of(term.parts[0]), term.text, of(term.parts[1]));
  if (term.is("sum")) {
    const Extent each = of(term.parts[0]);
    const Terms counts = term.parts[0].is("variable") ? names_.counts_of(term.parts[0]) : Terms{};
    if (each.low < 0) return {};
    return counts.size() == 1 && term.parts[0].parts.size() == 1 && term.text != "total"
               ? combine(each, "*", of(counts[0]))
               : Extent{.low = each.low};
  }
  if (!term.is("call")) return {};
  Extent extent = of(term.parts[0]);
  if (term.text == "abs" || term.text == "len") {
    return {std::max(0.0L, extent.low), std::max(-extent.low, extent.high)};
  }
  if (term.text == "floor" || term.text == "ceil") {
    return {std::floor(extent.low), std::ceil(extent.high)};
  }
  if (term.text == "gcd") return {};
  const auto pick = [&](long double a, long double b) {
    return term.text == "min" ? std::min(a, b) : std::max(a, b);
  };
  for (const Term& part : term.parts) {
    extent = {pick(extent.low, of(part).low), pick(extent.high, of(part).high)};
  }
  return extent;
}

void Extents::narrow(const Term& term, Extent limits) {
  if (term.is("variable")) {
    Extent& known = known_[term.variable];
    if (names_.texts.contains(term.variable)) limits.low = std::max(limits.low, 1.0L);
    known = {std::max(known.low, limits.low), std::min(known.high, limits.high)};
  } else if (term.is("call", "len") || (term.is("call", "abs") && term.parts[0].is("variable") &&
                                        names_.texts.contains(term.parts[0].variable))) {
    narrow(term.parts[0], limits);
  } else if (term.is("call", "abs")) {
    narrow(term.parts[0], {-limits.high, limits.high});
  } else if (term.is("sum")) {
    const long double least = of(term.parts[0]).low;
    if (least >= 0) narrow(term.parts[0], {.high = limits.high});
    term.each([&](const Term& summed) {
      if (!summed.is("variable") || least < 1) return;
      for (const Term& count : names_.counts_of(summed))
        narrow(count, {.high = limits.high / least});
    });
  } else if (term.is("operator")) {
    const Term &left = term.parts[0], &right = term.parts[1];
    if (term.text == "+") {
      narrow(left, combine(limits, "-", of(right)));
      narrow(right, combine(limits, "-", of(left)));
    } else if (term.text == "-") {
      narrow(left, combine(limits, "+", of(right)));
      narrow(right, combine(of(left), "-", limits));
    } else if (term.text == "*" && of(left).low > 0 && of(right).low > 0) {
      narrow(left, {.high = limits.high / of(right).low});
      narrow(right, {.high = limits.high / of(left).low});
    }
  }
}

void Extents::propagate() {
  for (int round = 0; round < kPropagationRounds; ++round) {
    for (const auto& [smaller, larger] : inequalities_) {
      narrow(smaller, {.high = of(larger).high});
      narrow(larger, {.low = of(smaller).low});
    }
  }
}

}  // namespace refute::inference::clauses
