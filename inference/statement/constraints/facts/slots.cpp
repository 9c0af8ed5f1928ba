#include "inference/statement/constraints/facts/slots.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

// Sums and differences of two such bounds still fit in 64 bits.
constexpr long double kLargestDerivedBound = 4e18L;

// No subscript picks one value.
bool is_whole(const Term& term) {
  return term.is("variable") &&
         std::ranges::all_of(term.parts, [](const Term& t) { return t.is("index"); });
}

bool mentions(const Term& term, VariableId id) {
  return std::ranges::count(variables_in(term), id) > 0;
}

// The same variables, with some index changed into another: `(x_i, y_i)` and `(x_j, y_j)`. The
// subscripts that differ run in the result.
std::optional<Term> pair_of_elements(const Term& left, const Term& right) {
  if (left.is("index") && right.is("index")) return left == right ? left : Term{"index", "*"};
  if (left.head != right.head || left.variable != right.variable ||
      left.parts.size() != right.parts.size() || !(left.is("variable") || left.is("tuple"))) {
    return std::nullopt;
  }
  Term both = left;
  for (std::size_t k = 0; k < left.parts.size(); ++k) {
    const std::optional<Term> part = pair_of_elements(left.parts[k], right.parts[k]);
    if (!part) return std::nullopt;
    both.parts[k] = *part;
  }
  return both;
}

std::string spell_range(char first, char last) {
  return quote_text({first}) + ".." + quote_text({last});
}

}  // namespace

Variable& Slots::variable(const Term& term) const {
  expect(term.is("variable"));
  return layout.variables[term.variable];
}

bool Slots::is_text(const Term& term) const {
  return term.is("variable") && names.texts.contains(term.variable);
}

bool Slots::is_character(const Term& term) const {
  return term.is("variable") && term.parts.size() > variable(term).subscripts.size();
}

bool Slots::is_count(VariableId id) const {
  const std::string& name = layout.variables[id].name;
  const auto counts = [&](const Subscript& run) { return templates::mentions(run.count, name); };
  const auto is_counted = [&](const Variable& each) {
    return std::ranges::any_of(each.subscripts, counts) ||
           std::ranges::count(each.shortest, name, &Stated::text) > 0;
  };
  return !names.texts.contains(id) &&
         (std::ranges::any_of(layout.variables, is_counted) ||
          std::ranges::any_of(layout.blocks, counts, &StatedBlock::rounds));
}

bool Slots::is_integral(const Term& term) const {
  bool holds = true;
  term.each([&](const Term& t) {
    holds &=
        !(t.is("variable") && (variable(t).type == Variable::Type::real || variable(t).decimals));
    holds &= !(t.is("number") && t.text.find('.') != t.text.npos &&
               t.text.find('e') == t.text.npos && &t == &term);
  });
  return holds;
}

void Slots::add(std::vector<Stated>& slot, const std::string& text) const {
  if (std::ranges::count(slot, text, &Stated::text) == 0) slot.push_back({text, words});
}

void Slots::add_rule(BlockId block, const std::string& text) {
  add(layout.blocks[block].rules, text);
}

void Slots::add_rule(const std::string& keyword, const Term& subject, const std::string& flags) {
  const Terms members = subject.is("tuple") ? subject.parts : Terms{subject};
  std::string text = keyword;
  for (const Term& member : members) {
    expect(is_whole(member));
    text += (&member == members.data() ? " " : ", ") + variable(member).name;
  }
  expect(!members[0].parts.empty() || members[0].variable > 0);
  add_rule(owner_of(layout, members[0]), flags.empty() ? text : text + ": " + flags);
}

bool Slots::bound(const Term& left, const std::string& written, const Term& right, bool of_left) {
  const Term& side = of_left ? left : right;
  Term limit = of_left ? right : left;
  const std::string sign = of_left ? written : mirrored(written);
  const bool is_call = side.is("call", "abs") || side.is("call", "len");
  const Term& target = is_call ? side.parts[0] : side;
  if (!target.is("variable") || mentions(limit, target.variable) || is_character(target))
    return false;
  if (sign == "!=" || limit.has("code")) return false;
  // Of digits without a sign, |S| is a length if it is bounded from below.
  const auto is_negative = [](const std::string& value) { return value.starts_with('-'); };
  if (is_call &&
      (side.text == "len" || (sign[0] != '<' && (sign == "==" || extents.of(limit).low > 0) &&
                              std::ranges::none_of(variable(target).seen, is_negative)))) {
    names.texts.insert(target.variable);
  }
  if (is_text(target) && !is_call) return false;
  if (is_call && !is_text(target)) {
    if (sign == ">=" && limit == number(0)) return true;
    return sign[0] == '<' && bound(target, sign, limit, true) &&
           bound(target, mirrored(sign), operation(number(0), "-", limit), true);
  }
  if (sign == "==") return bound(side, "<=", limit, true) && bound(side, ">=", limit, true);
  const bool is_upper = sign[0] == '<';
  const bool is_strict = sign.size() == 1;
  const bool is_exact = is_text(target) || (is_integral(target) && is_integral(limit));
  // The format's division rounds down.
  if (is_exact && limit.is("operator", "/") && is_upper == is_strict)
    limit = {"call", "ceil", {limit}};
  if (is_exact && is_strict) limit = shifted(limit, is_upper ? -1 : 1);
  const std::optional<std::string> text = speller.beside(target, limit);
  if (!text) return false;
  Variable& bounded = variable(target);
  add(is_text(target) ? (is_upper ? bounded.longest : bounded.shortest)
                      : (is_upper ? bounded.upper : bounded.lower),
      *text);
  if (is_strict && !is_exact) require(operation(target, sign, limit));
  return true;
}

// Solves for the variable that is read last: `A + B <= N` bounds B by N - A.
bool Slots::bound_last(const Term& left, const std::string& sign, const Term& right) {
  const std::vector<VariableId> ids = variables_in(operation(left, sign, right));
  if (ids.empty() || sign == "!=") return false;
  if (!mentions(left, ids.back())) return bound_last(right, mirrored(sign), left);
  if (bound(left, sign, right, true)) return true;
  if (!left.is("operator") || mentions(right, ids.back())) return false;
  const bool is_first = mentions(left.parts[0], ids.back());
  const Term& inner = left.parts[is_first ? 0 : 1];
  const Term& other = left.parts[is_first ? 1 : 0];
  if (mentions(other, ids.back())) return false;
  if (left.text == "+") return bound_last(inner, sign, operation(right, "-", other));
  if (left.text == "-" && is_first) return bound_last(inner, sign, operation(right, "+", other));
  if (left.text == "-") return bound_last(inner, mirrored(sign), operation(other, "-", right));
  if (left.text == "*" && sign != "==" && extents.of(other).low >= 1 &&
      extents.of(right).low >= 0 && inner.is("variable") && is_integral(left)) {
    return bound_last(inner, sign, operation(right, "/", other));
  }
  return false;
}

// Its text is "total" if it runs over all tests.
bool Slots::limit_sum(const Term& sum, const std::string& sign, const Term& limit) {
  if (sum.is("operator", "+") && sum.parts[0].has("sum") != sum.parts[1].has("sum")) {
    const std::size_t k = sum.parts[1].has("sum") ? 1 : 0;
    return limit_sum(sum.parts[k], sign, operation(limit, "-", sum.parts[1 - k]));
  }
  if (!sum.is("sum") || sign == "!=" || limit.has("index")) return false;
  const std::vector<VariableId> summed = variables_in(sum), later = variables_in(limit);
  expect(!summed.empty());
  if (!later.empty() && later.back() > summed.back()) return false;
  Term body = sum.parts[0];
  std::optional<BlockId> owner;
  const auto strip = [&](const auto& self, Term& term) -> void {
    if (term.is("variable") && term.variable == summed.back()) owner = owner_of(layout, term);
    if (term.is("call", "abs") && is_text(term.parts[0])) term.text = "len";
    if (term.is("variable")) term = {"plain", "", {}, term.variable};
    for (Term& part : term.parts) self(self, part);
  };
  strip(strip, body);
  add_rule(sum.text == "total" ? 0 : *owner,
           "sum " + speller.spell(body) + " " + sign + " " + speller.spell(limit));
  return true;
}

bool Slots::relate_elements(const Term& left, const std::string& sign, const Term& right) {
  const std::optional<Term> both = pair_of_elements(left, right);
  if (sign == "!=" && both && left != right && !is_character(left)) {
    add_rule("distinct", *both);
    return true;
  }
  if (sign == "!=" && left.is("set") && right.is("set") && left.parts.size() == 2 &&
      pair_of_elements({"tuple", "", left.parts}, {"tuple", "", right.parts})) {
    add_rule("graph", {"tuple", "", left.parts}, "simple");
    return true;
  }
  // `(u_i, v_i) != (v_j, u_j)`. No flag forbids opposite edges alone.
  if (sign == "!=" && left.is("tuple") && right.is("tuple") && right.parts.size() == 2) {
    const Term reversed{"tuple", "", {right.parts[1], right.parts[0]}};
    if (left != reversed && pair_of_elements(left, reversed)) {
      add_rule("graph", left, "simple");
      return true;
    }
  }
  if (sign == "!=" && is_whole(left) && is_whole(right) && left.variable < right.variable &&
      !is_character(left) && !is_character(right)) {
    const Variable &one = variable(left), &other = variable(right);
    const bool are_single =
        one.block == other.block && one.subscripts.size() == other.subscripts.size() &&
        std::ranges::all_of(other.subscripts,
                            [](const Subscript& s) { return s.repeat.has_value(); });
    if (are_single && left.parts == right.parts) {
      add_rule(one.block, "distinct " + one.name + ", " + other.name);
      return true;
    }
    if (left.parts.size() == 1 && right.parts.size() == 1 && left.parts != right.parts) {
      keep_apart(left, right);
      return true;
    }
  }
  if (!left.is("variable") || left.parts.empty() || is_character(left)) return false;
  Term next = left;
  next.parts.back() = shifted(left.parts.back(), 1);
  if (sign[0] != '<' && sign[0] != '>') return false;
  if (!left.parts.back().is("index") || next != right) return false;
  next.parts.back() = {"index", "*"};
  const std::string flags =
      std::string(sign[0] == '>' ? "descending " : "") + (sign.size() == 1 ? "strictly" : "");
  add_rule("sorted", next, std::string(trim(flags)));
  return true;
}

void Slots::keep_apart(const Term& one, const Term& other) {
  const Term times{"call", "count", {one, names.whole(other.variable)}};
  add_rule(owner_of(layout, other), "require " + speller.spell(times) + " == 0");
}

void Slots::note_extents(const Term& left, const std::string& sign, const Term& right) {
  if (sign == "!=" || is_text(left) || is_text(right)) return;
  bool is_pick = false;
  const Term both = operation(left, sign, right);
  both.each([&](const Term& t) { is_pick |= t.is("variable") && !is_whole(t); });
  if (is_pick) return;
  const long long gap = sign.size() == 1 && is_integral(left) && is_integral(right) ? 1 : 0;
  if (sign[0] != '>') extents.add(left, shifted(right, -gap));
  if (sign[0] != '<') extents.add(right, shifted(left, -gap));
  both.each([&](const Term& t) {
    if (!t.is("variable")) return;
    words_of_[t.variable] = words;
    for (const Term& count : names.counts_of(t)) words_of_.emplace(count.variable, words);
  });
}

void Slots::relate(const Term& left, const std::string& sign, const Term& right) {
  if (sign == "==" && (left == right || (left.is("written") && left.text == speller.spell(right))))
    return;
  if (sign == "==" && left.is("index") && right.is("call")) return relate(right, sign, left);
  if (sign == "==" && right.is("index") && left.is("call") &&
      (left.text == "len" || left.text == "abs")) {
    names.texts.insert(left.parts[0].variable);
    names.defined[right.text] = {"call", "len", left.parts};
    return;
  }
  if (sign == "==" && left.is("call") && right.is("call", "len") && left.parts == right.parts)
    return;
  if (sign == "==" && right.is("call") && left.is("call", "len") && left.parts == right.parts)
    return;
  if (sign == "in") {
    expect(right.is("set") || (right.is("range") && right.parts.size() == 2));
    return choose(left, right.is("set") ? right.parts : Terms{right});
  }
  if (right.is("call", sign[0] == '<' ? "min" : "max") && right.parts.size() > 1 &&
      (sign[0] == '<' || sign[0] == '>')) {
    for (const Term& part : right.parts) relate(left, sign, part);
    return;
  }
  if (left.is("call", sign[0] == '<' ? "max" : "min") && left.parts.size() > 1 &&
      (sign[0] == '<' || sign[0] == '>')) {
    for (const Term& part : left.parts) relate(part, sign, right);
    return;
  }
  note_extents(left, sign, right);
  if (limit_sum(left, sign, right) || limit_sum(right, mirrored(sign), left) ||
      relate_elements(left, sign, right) || relate_elements(right, mirrored(sign), left) ||
      bound_last(left, sign, right)) {
    return;
  }
  require(test_of(left, sign, right));
}

Term Slots::test_of(const Term& left, const std::string& sign, const Term& right) const {
  Terms tests;
  if (sign == "in" && right.is("range") && right.parts.size() == 2) {
    return operation(test_of(right.parts[0], "<=", left), "and",
                     test_of(left, "<=", right.parts[1]));
  }
  if (sign == "in") {
    expect(right.is("set"));
    for (const Term& item : right.parts) {
      tests.push_back(test_of(left, item.is("range") ? "in" : "==", item));
    }
  } else if (left.is("tuple") && right.is("tuple")) {
    expect(left.parts.size() == right.parts.size() && (sign == "==" || sign == "!="));
    for (std::size_t k = 0; k < left.parts.size(); ++k) {
      tests.push_back(test_of(left.parts[k], sign, right.parts[k]));
    }
  } else if (right.is("operator", "/") && extents.of(right.parts[1]).low > 0) {
    return test_of(operation(left, "*", right.parts[1]), sign, right.parts[0]);
  } else if (left.is("operator", "/") && extents.of(left.parts[1]).low > 0) {
    return test_of(right, mirrored(sign), left);
  } else if (right.is("code") || right.is("number")) {
    const bool is_number = right.text.find_first_not_of("-.0123456789e") == right.text.npos;
    return operation(left, sign, {is_text(left) || !is_number ? "code" : "number", right.text});
  } else {
    return operation(left, sign, right);
  }
  Term test = tests.at(0);
  for (std::size_t k = 1; k < tests.size(); ++k) {
    test = operation(test, sign == "==" ? "and" : "or", tests[k]);
  }
  return test;
}

void Slots::require(const Term& test) {
  const std::vector<VariableId> ids = variables_in(test);
  expect(!ids.empty());
  std::optional<Term> anchor;
  std::set<std::string> subscripts, letters;
  test.each([&](const Term& t) {
    if (t.is("variable") && t.variable == ids.back()) anchor = t;
    if (t.is("index")) letters.insert(t.text);
    if (!t.is("variable")) return;
    t.each([&](const Term& part) { subscripts.insert(part.text); });
  });
  // Any other letter is a quantity that the input does not hold.
  expect(std::ranges::includes(subscripts, letters));
  const std::optional<std::string> local =
      test.has("sum") ? std::nullopt : speller.beside(*anchor, test);
  if (local) return add_rule(variable(*anchor).block, "require " + *local);
  BlockId block = variable(*anchor).block;
  while (std::ranges::count(variable(*anchor).subscripts, block, &Subscript::repeat) > 0) {
    block = layout.blocks[block].parent;
  }
  add_rule(block, "require " + speller.spell(test));
}

void Slots::set_alphabet(const Term& term, const Terms& items) {
  std::string ranges, singles;
  for (const Term& item : items) {
    std::string ends = item.text;
    for (const Term& part : item.parts) ends += part.text;
    // `a-z`, in one piece of code.
    if (item.is("code") && ends.size() == 3 && ends[1] == '-') ends.erase(1, 1);
    if (item.is("range") || (ends.size() == 2 && item.text.size() == 3)) {
      expect(ends.size() == 2 && ends[0] <= ends[1]);
      const std::string range = spell_range(ends[0], ends[1]) + " ";
      if (ranges.find(range) == ranges.npos) ranges += range;
    } else {
      expect(ends.size() == 1 && item.parts.empty());
      // Between two characters a hyphen would look like a range.
      if (singles.find(ends) == singles.npos)
        singles.insert(ends == "-" ? 0 : singles.size(), ends);
    }
  }
  expect(!items.empty());
  variable(term).alphabet = {
      std::string(trim(singles.empty() ? ranges : ranges + quote_text(singles))), words};
  names.texts.insert(term.variable);
}

void Slots::choose(const Term& term, const Terms& items) {
  if (!is_whole(term)) return require(test_of(term, "in", {"set", "", items}));
  const bool are_characters = std::ranges::all_of(
      items, [](const Term& item) { return item.is("range") || item.text.size() == 1; });
  if (is_text(term) && are_characters) {
    if (!is_character(term) && variable(term).type == Variable::Type::string) {
      relate({"call", "len", {term}}, "==", number(1));
    }
    return set_alphabet(term, items);
  }
  if (items.size() == 1 && items[0].is("range")) {
    Terms ends = items[0].parts;
    if (ends.empty()) ends = {{"number", {items[0].text[0]}}, {"number", {items[0].text[1]}}};
    for (Term& end : ends) {
      if (end.is("code") && is_digit(end.text[0])) end.head = "number";
    }
    relate(term, ">=", ends[0]);
    return relate(term, "<=", ends[1]);
  }
  std::string text;
  Extent extent{Extent{}.high, Extent{}.low};
  for (Term item : items) {
    if (item.parts.empty() && !item.is("variable")) item.head = is_text(term) ? "code" : "number";
    expect(is_text(term) || !item.is("number") || is_small_integer(item));
    const Terms ends = item.is("range") ? item.parts : Terms{item};
    for (const Term& end : ends) {
      const std::optional<std::string> spelled = speller.beside(term, end);
      expect(spelled.has_value());
      text += (text.empty() ? "[" : &end == ends.data() ? ", " : "..") + *spelled;
      extent = {std::min(extent.low, extents.of(end).low),
                std::max(extent.high, extents.of(end).high)};
    }
  }
  const bool is_range = std::ranges::all_of(items, is_small_integer) && !is_text(term) &&
                        extent.high - extent.low + 1 == items.size();
  if (!is_range) {
    variable(term).choices = {text + "]", words};
    return;
  }
  relate(term, ">=", number(static_cast<long long>(extent.low)));
  relate(term, "<=", number(static_cast<long long>(extent.high)));
}

void Slots::note_case(const Term& left, const std::string& sign, const Term& right) {
  if (!is_whole(left) || is_text(left) || sign == "!=" || sign == "in") return;
  const long long gap = sign.size() == 1 ? 1 : 0;
  for (const bool is_upper : {false, true}) {
    if (sign[0] == (is_upper ? '>' : '<')) continue;
    const auto text = speller.beside(left, shifted(right, is_upper ? -gap : gap));
    if (text && !mentions(right, left.variable)) add(cases_[{left.variable, is_upper}], *text);
  }
}

// Filtering would pass no long array of even numbers.
void Slots::close_steps() {
  for (const auto& entry : steps) {
    Variable& each = layout.variables[entry.first];
    const Step& step = entry.second;
    if (each.lower.size() != 1 || each.upper.size() != 1 || each.choices) continue;
    const Term low{"number", each.lower[0].text};
    if (!is_small_integer(low) || std::stoll(low.text) < 0) continue;
    const long long ahead =
        ((step.remainder - std::stoll(low.text)) % step.size + step.size) % step.size;
    each.choices = {
        shifted(low, ahead).text + ".." + each.upper[0].text + " step " + std::to_string(step.size),
        each.upper[0].words + " " + step.words};
    std::erase_if(layout.blocks[each.block].rules, [&](const Stated& rule) {
      return rule.words == step.words && rule.text.starts_with("require " + each.name);
    });
  }
}

void Slots::close_bounds() {
  for (const auto& [side, bounds] : cases_) {
    Variable& each = layout.variables[side.first];
    std::vector<Stated>& slot = side.second ? each.upper : each.lower;
    if (!slot.empty()) continue;
    slot = {bounds[0]};
    for (std::size_t k = 1; k < bounds.size(); ++k) {
      slot[0].text = (side.second ? "max(" : "min(") + slot[0].text + ", " + bounds[k].text + ")";
    }
  }
  extents.propagate();
  for (const auto& [id, said] : words_of_) {
    Variable& each = layout.variables[id];
    const Extent extent = extents.of(names.whole(id));
    const bool is_length = names.texts.contains(id);
    words = said;
    const auto close = [&](std::vector<Stated>& slot, long double limit) {
      if (!slot.empty() || each.choices || !(std::abs(limit) <= kLargestDerivedBound)) return;
      add(slot, std::to_string(static_cast<long long>(limit)));
    };
    close(is_length ? each.shortest : each.lower, std::ceil(extent.low));
    close(is_length ? each.longest : each.upper, std::floor(extent.high));
  }
  close_steps();
}

}  // namespace refute::inference::clauses
