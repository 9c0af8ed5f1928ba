#include "inference/statement/constraints/facts/properties.h"

#include <algorithm>

#include "inference/statement/constraints/facts/formulas.h"
#include "inference/statement/constraints/facts/subjects.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

Term amount_of(Slots& slots, const Term& written) {
  if (written.is("length")) {
    return {"call", "len", {amount_of(slots, written.parts.at(0).parts.at(0))}};
  }
  return slots.names.resolve(written)[0];
}

// Outside backticks a character looks like a name, and a number like a character.
Terms items_of(Slots& slots, const Term& subject, const Terms& written, bool are_characters) {
  Terms items;
  for (Term item : fold_runs(written)) {
    if (item.is("range")) {
      item.parts = items_of(slots, subject, item.parts, are_characters);
    } else if (are_characters && item.parts.empty()) {
      item.head = "code";
    } else if (are_characters && item.is("operator", "-")) {
      item = {"range", "", items_of(slots, subject, item.parts, true)};
    } else if (item.is("code")) {
      item.head = is_digit(item.text.back()) ? "number" : "name";
      item = amount_of(slots, item);
    } else {
      item = amount_of(slots, item);
    }
    items.push_back(std::move(item));
  }
  return items;
}

Term operand_of(Slots& slots, const Term& subject, const Term& written) {
  const bool is_variable = written.is("name") && !slots.names.spelled(written.text).empty();
  return items_of(slots, subject, {written}, slots.is_text(subject) && !is_variable).at(0);
}

// `@` and `$` become the subject and the amount.
Term filled(const Term& subject, const Term& property, Slots& slots) {
  Term test{"written", property.text, {subject}};
  if (!property.parts.empty()) test.parts.push_back(operand_of(slots, subject, property.parts[0]));
  return test;
}

Term character_at(Slots& slots, Term text, bool is_last) {
  const Term length = length_of(slots, text);
  text.parts.push_back(is_last ? length : number(1));
  return text;
}

// Pooled arrays share no value. Otherwise `u_i, v_i` differ on each line.
void make_distinct(Slots& slots, const Terms& subjects, bool are_pooled) {
  for (std::size_t k = 0; k < subjects.size(); ++k) {
    const Term& subject = subjects[k];
    are_pooled &= !subject.parts.empty();
    if (slots.is_character(subject)) {
      const Term other{"index", "other"};
      Term second = subject;
      second.parts.back() = other;
      Term first = subject;
      first.parts.back() = {"index", "one"};
      slots.require(operation(operation(first.parts.back(), "==", other), "or",
                              operation(first, "!=", second)));
    } else if (subjects.size() == 1 || are_pooled) {
      expect(!subject.parts.empty() || slots.variable(subject).block != 0);
      slots.add_rule("distinct", subject);
    }
    for (std::size_t earlier = 0; earlier < k; ++earlier) {
      expect(!are_pooled || subject.is("variable"));
      are_pooled ? slots.keep_apart(subjects[earlier], subject)
                 : slots.relate(subjects[earlier], "!=", subject);
    }
  }
}

void make_permutation(Slots& slots, const Terms& subjects, const Term& property) {
  const bool are_single = subjects[0].is("tuple") || subjects[0].parts.empty();
  const Terms members = subjects[0].is("tuple") ? subjects[0].parts : subjects;
  Term range = property.parts.empty() ? Term{} : amount_of(slots, property.parts[0]);
  while ((range.is("set") || range.is("tuple")) && range.parts.size() == 1)
    range = Term(range.parts[0]);
  if (are_single) make_distinct(slots, members, false);
  for (const Term& member : members) {
    const Variable& variable = slots.variable(member);
    expect(!slots.is_text(member));
    if (!are_single) slots.add_rule("distinct", member);
    if (range.is("range") || range.is("set") || range.is("tuple")) {
      slots.choose(member, range.is("range") ? Terms{range} : range.parts);
      continue;
    }
    expect(range.head.empty() && !are_single);
    // A stated bound tells whether it counts from 0.
    if (!variable.lower.empty() && !variable.upper.empty()) continue;
    slots.relate(member, ">=", number(1));
    slots.relate(member, "<=", {"written", variable.subscripts.back().count});
  }
}

void require_every_value(Slots& slots, const Term& subject, const Term& range,
                         const std::string& count) {
  const Variable& variable = slots.variable(subject);
  expect(range.parts.size() == 2 && range.parts[0] == number(1));
  const BlockId owner = owner_of(slots.layout, slots.names.whole(subject.variable));
  slots.choose(subject, {range});
  if (count == "exactly 1") return slots.add_rule(owner, "distinct " + variable.name);
  expect(count == "at least 1");
  slots.add_rule(
      owner, "require distinct(" + variable.name + ") == " + slots.speller.spell(range.parts[1]));
}

void count_occurrences(Slots& slots, const Term& subject, const Term& property) {
  Terms comparisons, items;
  for (const Term& part : property.parts) {
    part.is("item") ? void(items = part.parts) : comparisons.push_back(part);
  }
  const Variable& variable = slots.variable(subject);
  const bool is_one_string = slots.is_text(subject) && variable.type != Variable::Type::character &&
                             std::ranges::count(subject.parts, Term{"index", "*"}) == 0 &&
                             !slots.is_character(subject);
  const bool is_single = is_one_string || variable.subscripts.empty();
  for (const Term& item : items_of(slots, subject, items, slots.is_text(subject))) {
    if (item.is("range")) {
      require_every_value(slots, subject, item, spell_count(slots, comparisons));
      continue;
    }
    slots.add_rule(
        is_single ? variable.block : owner_of(slots.layout, slots.names.whole(subject.variable)),
        spell_count(slots, comparisons) + " " + slots.speller.spell(item) + " in " + variable.name);
  }
}

// Of many values, at least one has the property.
void require_some(Slots& slots, const Terms& subjects, const Term& property) {
  const Term& subject = subjects[0];
  expect(subject.is("variable"));
  if (subjects.size() > 1) {
    Terms tests;
    for (const Term& each : subjects) tests.push_back(property_as_test(slots, each, property));
    return slots.require(join_tests(tests, "or"));
  }
  if (property.is("compare", "==") || (property.is("one_of") && property.parts.size() == 1)) {
    const Term once{"compare", ">=", {number(1)}};
    return count_occurrences(slots, slots.names.whole(subject.variable),
                             {"occurs", "", {once, {"item", "", property.parts}}});
  }
  expect(property.is("compare") && property.text != "!=" && !slots.is_text(subject));
  const Term extreme{"call", property.text[0] == '<' ? "min" : "max", {subject}};
  slots.add_rule(owner_of(slots.layout, subject),
                 "require " + slots.speller.spell(property_as_test(slots, extreme, property)));
}

// A number of k digits is below 10^k. Of a string they are its length, and a number is one if the
// input gives k.
void count_digits(Slots& slots, const Term& subject, const Term& property) {
  const Variable& counted = slots.variable(subject);
  if (counted.type == Variable::Type::integer && !counted.alphabet && property.has("name")) {
    slots.set_alphabet(subject, {{"range", "09"}});
    expect(apply_property(slots, {subject}, {"no_leading_zero"}));
  }
  if (slots.is_text(subject)) {
    expect(apply_property(slots, {subject}, {"of_length", "", property.parts}));
    return;
  }
  for (const Term& count : property.parts) {
    expect(count.is("compare", "==") || count.is("compare", "<="));
    const Term digits = amount_of(slots, count.parts.at(0));
    expect(!digits.has("variable") && !digits.has("index"));
    slots.relate(subject, "<", operation(number(10), "^", digits));
    if (count.text == "==")
      slots.relate(subject, ">=", operation(number(10), "^", shifted(digits, -1)));
  }
}

bool apply_to_one(Slots& slots, const Term& subject, const Term& property) {
  if (property.is("compare")) {
    const Term value = property.text == "in" ? amount_of(slots, property.parts.at(0))
                                             : operand_of(slots, subject, property.parts.at(0));
    const bool is_choice = property.text == "==" && value.is("code");
    is_choice ? slots.choose(subject, {value}) : slots.relate(subject, property.text, value);
  } else if (property.is("between") && slots.is_text(subject)) {
    slots.choose(subject, {{"range", "", items_of(slots, subject, property.parts, true)}});
  } else if (property.is("between")) {
    slots.relate(subject, ">=", amount_of(slots, property.parts.at(0)));
    slots.relate(subject, "<=", amount_of(slots, property.parts.at(1)));
  } else if (property.is("magnitude")) {
    slots.relate({"call", "abs", {subject}}, property.text.empty() ? "<=" : "<",
                 amount_of(slots, property.parts.at(0)));
  } else if (property.is("one_of")) {
    slots.choose(subject, items_of(slots, subject, property.parts, slots.is_text(subject)));
  } else if (property.is("made_of") && subject.is("call", "len")) {
    return apply_to_one(slots, subject.parts[0], property);  // "its length is n, and it has only"
  } else if (property.is("made_of")) {
    const bool is_list = !slots.is_text(subject) && !slots.variable(subject).is_packed &&
                         !slots.variable(subject).subscripts.empty() &&
                         !slots.variable(subject).subscripts.back().repeat;
    const Terms items = items_of(slots, subject, property.parts, !is_list);
    is_list ? slots.choose(subject, items) : slots.set_alphabet(subject, items);
  } else if (property.is("string")) {
    expect(subject.is("variable"));
    slots.names.texts.insert(subject.variable);
    for (const Term& part : property.parts) apply_to_one(slots, subject, part);
  } else if (property.is("non_empty")) {
    if (slots.is_text(subject)) slots.relate(length_of(slots, subject), ">=", number(1));
  } else if (property.is("decimals")) {
    slots.variable(subject).decimals = {slots.speller.spell(property.parts.at(0)), slots.words};
  } else if (property.is("digits")) {
    count_digits(slots, subject, property);
  } else if (property.is("sorted")) {
    // A sorted string is not a sorted list of strings.
    expect(!subject.parts.empty() && !slots.is_text(subject));
    slots.add_rule("sorted", subject, property.text);
  } else if (property.is("occurs")) {
    count_occurrences(slots, subject, property);
  } else if (property.is("rule")) {
    const std::string keyword = property.text.substr(0, property.text.find(" @"));
    const std::string flags = property.text.substr(property.text.find('@') + 1);
    if (subject.is("tuple")) {
      slots.add_rule(keyword, subject, std::string(trim(flags)));
    } else {
      slots.add_rule(slots.variable(subject).block,
                     keyword + " " + slots.variable(subject).name + flags);
    }
  } else if (property.is("no_leading_zero")) {
    if (!slots.is_text(subject)) return true;
    const Term is_zero = operation(length_of(slots, subject), "==", number(1));
    slots.require(operation(is_zero, "or",
                            slots.test_of(character_at(slots, subject, false), "!=", number(0))));
  } else if (property.is("step")) {
    slots.require(property_as_test(slots, subject, property));
    const Term size = amount_of(slots, property.parts.at(0));
    if (subject.is("variable") && is_small_integer(size) && size.text > "1" &&
        !slots.is_character(subject) && slots.variable(subject).block + subject.parts.size() > 0 &&
        std::ranges::all_of(subject.parts, [](const Term& t) { return t.is("index"); })) {
      slots.steps[subject.variable] = {std::stoll(size.text), std::stoll(property.text),
                                       slots.words};
    }
  } else if (property.is("holds") || property.is("starts") || property.is("ends")) {
    slots.require(property_as_test(slots, subject, property));
  } else {
    return property.is("real");
  }
  return true;
}

}  // namespace

std::string spell_count(Slots& slots, const Terms& comparisons) {
  expect(comparisons.size() == 1);
  const Term& count = comparisons[0];
  const auto amount = [&](std::size_t k, long long shift = 0) {
    return slots.speller.spell(shifted(amount_of(slots, count.parts.at(k)), shift));
  };
  if (count.is("between")) return "exactly " + amount(0) + ".." + amount(1);
  if (count.text == "==") return "exactly " + amount(0);
  expect(count.text[0] == '<' || count.text[0] == '>');
  const long long gap = count.text.size() == 1 ? 1 : 0;
  return count.text[0] == '<' ? "at most " + amount(0, -gap) : "at least " + amount(0, gap);
}

Term property_as_test(Slots& slots, const Term& subject, const Term& property) {
  if (property.is("holds")) return filled(subject, property, slots);
  if (property.is("step")) {
    expect(!slots.is_text(subject));
    return operation(operation(subject, "%", amount_of(slots, property.parts.at(0))),
                     "==", {"number", property.text});
  }
  if (property.is("compare")) {
    return slots.test_of(subject, property.text, operand_of(slots, subject, property.parts.at(0)));
  }
  const bool is_end = property.is("starts") || property.is("ends");
  expect(is_end || property.is("one_of") || property.is("between"));
  const Term tested = is_end ? character_at(slots, subject, property.is("ends")) : subject;
  const Terms items = items_of(slots, subject, property.parts, slots.is_text(subject));
  return slots.test_of(tested, "in", {property.is("between") ? "range" : "set", "", items});
}

bool apply_property(Slots& slots, const Terms& subjects, const Term& property) {
  expect(!subjects.empty());
  if (property.is("distinct")) {
    make_distinct(slots, subjects, property.text == "pooled");
  } else if (property.is("permutation")) {
    make_permutation(slots, subjects, property);
  } else if (property.is("some")) {
    expect(property.parts.size() == 1);
    require_some(slots, subjects, property.parts[0]);
  } else if (property.is("equal")) {
    expect(subjects.size() > 1);
    for (std::size_t k = 1; k < subjects.size(); ++k) slots.relate(subjects[k], "==", subjects[0]);
  } else if (property.is("coprime")) {
    expect(subjects.size() == 2);
    slots.relate({"call", "gcd", subjects}, "==", number(1));
  } else if (property.is("of_length")) {
    Terms lengths;
    for (const Term& subject : subjects) lengths.push_back(length_of(slots, subject));
    for (const Term& part : property.parts) expect(apply_property(slots, lengths, part));
  } else {
    return std::ranges::all_of(
        subjects, [&](const Term& each) { return apply_to_one(slots, each, property); });
  }
  return true;
}

}  // namespace refute::inference::clauses
