#include "inference/statement/constraints/facts/interpreter.h"

#include <algorithm>
#include <utility>

#include "inference/statement/constraints/facts/formulas.h"
#include "inference/statement/constraints/facts/properties.h"
#include "inference/statement/layout/sizes.h"

namespace refute::inference::clauses {
namespace {

std::vector<BlockId> all_kinds(const StatedLayout& layout) {
  std::vector<BlockId> kinds;
  for (BlockId id = 0; id < layout.blocks.size(); ++id) {
    if (layout.blocks[id].type == StatedBlock::Type::kind) kinds.push_back(id);
  }
  return kinds;
}

Terms names_in(const Term& term) {
  Terms names;
  if (term.is("name")) return {term};
  for (const Term& part : term.parts) {
    for (Term& name : names_in(part)) names.push_back(std::move(name));
  }
  return names;
}

Focus::Topic topic_of(const Term& fact) {
  if (fact.has("made_of") || fact.has("characters")) return Focus::Topic::characters;
  if (fact.has("of_length") || fact.parts.front().has("length")) return Focus::Topic::length;
  Focus::Topic topic = Focus::Topic::other;
  for (const Term& part : fact.parts) {
    if (part.is("compare", ">") || part.is("compare", ">=")) {
      topic = Focus::Topic::lower_bound;
    } else if (part.is("compare") || part.is("between") || part.is("magnitude") ||
               part.is("digits") || part.is("one_of") || part.is("decimals")) {
      return Focus::Topic::bounds;
    }
  }
  return topic;
}

}  // namespace

// `1 <= i <= N`, `i != j`: it says for which subscripts the other facts hold.
bool Interpreter::is_quantifier(const Term& fact) const {
  if (!fact.is("chain")) return false;
  bool has_letter = false;
  for (const Term& side : fact.parts) {
    for (const Term& item : side.parts) {
      const std::string letter = item.text + (item.parts.empty() ? "" : "_" + item.parts[0].text);
      if (!item.is("name")) continue;
      const bool is_known = !slots.names.spelled(item.text).empty();
      const bool is_usual = item.text == "i" || item.text == "j";
      has_letter |= is_known ? is_usual && subscripts_.contains(letter)
                             : is_usual || subscripts_.contains(letter);
    }
  }
  // In `1 <= P_i < i` the letter is a bound, and in `1 <= j <= K_i` it is not.
  const auto is_bounded_element = [&](const Term& side) {
    return std::ranges::any_of(names_in(side), [&](const Term& name) {
      if (slots.names.spelled(name.text).empty() || name.parts.empty()) return false;
      return &side != &fact.parts.back() || std::ranges::any_of(fact.parts, [&](const Term& other) {
        return std::ranges::count(other.parts, name.parts.back()) > 0;
      });
    });
  };
  return has_letter && std::ranges::none_of(fact.parts, is_bounded_element);
}

// `1 <= t <= 3` or "t_i is 1 or 2", where the layout has a kind of line for each t.
bool Interpreter::is_about_kinds(const Term& fact) const {
  const Terms names = names_in(fact);
  return !all_kinds(slots.layout).empty() && !names.empty() &&
         std::ranges::all_of(names, [&](const Term& name) {
           return name.text == names[0].text && !slots.names.is_known(name.text) &&
                  name.text.find_first_of("tTcCqQoepk") == 0;
         });
}

// The quantifier that leaves out the first elements of a variable that has them, as a test.
std::optional<Term> Interpreter::restriction(const Terms& facts) const {
  for (const Term& fact : facts) {
    if (!is_quantifier(fact) || fact.parts.size() != 3 || fact.parts[1].parts.size() != 1) continue;
    const Term low = shifted(fact.parts[0].parts[0], fact.parts[1].text == "<" ? 1 : 0);
    const Term& letter = fact.parts[1].parts[0];
    bool skips = false, has_neighbour = false;
    for (const Term& other : facts) {
      for (const Term& name : names_in(other)) {
        const std::vector<VariableId> ids = slots.names.spelled(name.text);
        if (ids.empty() || name.parts.size() != 1) continue;
        const std::vector<Subscript>& declared = slots.layout.variables[ids[0]].subscripts;
        has_neighbour |= name.parts[0].is("operator");
        skips |= name.parts[0] == letter && low == number(2) && declared.size() == 1 &&
                 declared[0].first == "1";
      }
    }
    if (skips && !has_neighbour) return Term{"compare", ">=", {letter, low}};
  }
  return std::nullopt;
}

std::set<BlockId> Interpreter::kinds_in(const Term& condition) const {
  const std::vector<BlockId> kinds = all_kinds(slots.layout);
  std::set<BlockId> found;
  condition.each([&](const Term& term) {
    Terms leads;
    if (term.is("kind")) leads = term.parts;
    if (term.is("chain") && term.parts.back().text == "==" && is_about_kinds(term)) {
      leads = term.parts.back().parts;
    }
    for (const Term& lead : leads) {
      for (std::size_t place = 0; place < kinds.size(); ++place) {
        const std::string name = term.is("kind", "place") ? std::to_string(place + 1)
                                                          : slots.layout.blocks[kinds[place]].lead;
        if (lead.text == name || lead.text.starts_with(name + " ")) found.insert(kinds[place]);
      }
    }
  });
  return found;
}

Term Interpreter::as_test(const Term& fact) {
  if (fact.is("chain")) return chain_as_test(fact);
  Terms tests;
  if (fact.is("about")) {
    for (const Term& subject : resolve_subject(slots, focus_, fact.parts.at(0))) {
      for (std::size_t k = 1; k < fact.parts.size(); ++k) {
        const Term& property = fact.parts[k];
        tests.push_back(property.is("chain") ? as_test(property)
                                             : property_as_test(slots, subject, property));
      }
    }
    return join_tests(tests, "and");
  }
  expect(fact.is("either") || fact.is("all") || fact.is("condition"));
  for (const Term& part : fact.parts) {
    if (!is_quantifier(part) || fact.is("condition")) tests.push_back(as_test(part));
  }
  return join_tests(tests, fact.is("either") ? "or" : "and");
}

// "If A_i != -1 and A_j != -1, then A_i != A_j."
bool Interpreter::apply_distinct_except(const Term& condition, Terms facts) {
  Terms exceptions = condition.parts;
  for (Terms* terms : {&exceptions, &facts})
    std::erase_if(*terms, [&](const Term& t) { return is_quantifier(t); });
  const auto is_difference = [](const Term& t) {
    return t.is("chain") && t.parts.size() == 2 && t.parts[1].text == "!=";
  };
  if (facts.size() != 1 || !is_difference(facts[0]) || exceptions.empty()) return false;
  const Term &one = facts[0].parts[0].parts[0], &other = facts[0].parts[1].parts[0];
  const bool fits = std::ranges::all_of(exceptions, [&](const Term& t) {
    return is_difference(t) && t.parts[0].parts[0].text == one.text &&
           t.parts[1].parts[0].is("number") && t.parts[1] == exceptions[0].parts[1];
  });
  if (!fits || one.text != other.text || one.parts.size() != 1 || other.parts.size() != 1 ||
      !other.parts[0].is("name"))
    return false;
  const Term value = slots.names.resolve(one)[0];
  expect(value.is("variable"));
  const Term is_once = operation({"call", "count", {value, value}}, "==", number(1));
  const Term test =
      operation(operation(value, "==", exceptions[0].parts[1].parts[0]), "or", is_once);
  slots.add_rule(owner_of(slots.layout, value), "require " + slots.speller.spell(test));
  return true;
}

void Interpreter::apply_if(const Term& fact) {
  Terms conditions, facts;
  for (const Term& part : fact.parts) (part.is("condition") ? conditions : facts).push_back(part);
  const Term& condition = conditions.at(0);
  if (const std::set<BlockId> kinds = kinds_in(condition); !kinds.empty()) {
    const std::set<BlockId> outer = std::exchange(kinds_, kinds);
    apply_all(facts);
    kinds_ = outer;
    return;
  }
  // "If i != j" is part of what `A_i != A_j` means.
  const auto compares_letters = [&](const Term& term) {
    return is_quantifier(term) && term.parts.back().text != "==" &&
           std::ranges::count_if(names_in(term), [&](const Term& name) {
             return !slots.names.is_known(name.text);
           }) >= 2;
  };
  const auto differs = [&](const Term& term) {
    bool holds = term.is("chain") || term.is("either");
    term.each([&](const Term& side) {
      holds &= !side.is("side") || side.text.empty() || side.text == "!=";
    });
    return holds || is_quantifier(term);
  };
  const bool is_either = condition.parts.size() == 1 && condition.parts[0].is("either");
  if (std::ranges::all_of(is_either ? condition.parts[0].parts : condition.parts,
                          compares_letters) &&
      std::ranges::all_of(facts, differs)) {
    return apply_all(facts);
  }
  if (apply_distinct_except(condition, facts)) return;
  for (const Term& test : slots.names.resolve(as_test({"all", "", facts}))) note_cases(slots, test);
  const Term test = operation({"not", "", {as_test(condition)}}, "or", as_test({"all", "", facts}));
  for (const Term& resolved : slots.names.resolve(test))
    slots.require(finish_test(slots, resolved));
}

// "If t = 1, then x follows": it picks a kind of line, or shows one of the values of t.
void Interpreter::follow_condition(const Term& condition) {
  kinds_ = kinds_in(condition);
  is_conditional_ = all_kinds(slots.layout).empty();
  for (const Term& part : condition.parts) {
    if (!part.is("chain") || part.parts.back().text != "==" || part.parts.back().has("name") ||
        !slots.names.is_known(part.parts[0].parts[0].text) ||
        !part.parts[0].parts[0].parts.empty()) {
      continue;
    }
    for (const Term& test : slots.names.resolve(as_test(part))) note_cases(slots, test);
  }
}

// The story or an explanation may speak of other things, so it gives only what is still missing.
void Interpreter::apply_default(const Term& fact) {
  StatedLayout draft = slots.layout;
  Interpreter trial(draft);
  trial.slots.names.texts = slots.names.texts;
  trial.slots.words = slots.words;
  trial.reading_ = reading_;
  trial.focus_ = focus_;
  try {
    trial.apply_all(fact.parts);
  } catch (const NotUnderstood&) {
    return;
  }
  for (VariableId id = 0; id < draft.variables.size(); ++id) {
    Variable& variable = slots.layout.variables[id];
    const Variable& said = draft.variables[id];
    if (slots.names.texts.contains(id)) {
      if (!variable.alphabet) variable.alphabet = said.alphabet;
      if (!variable.longest.empty()) continue;
      variable.shortest = said.shortest;
      variable.longest = said.longest;
    } else if (variable.upper.empty() && !said.upper.empty()) {
      variable.lower = said.lower;
      variable.upper = said.upper;
    }
  }
}

void Interpreter::apply_exists(const Term& fact) {
  expect(fact.parts.size() == 2);
  Term about = fact.parts[1];
  // Another letter would be one for each value of which it must hold.
  const Terms letters = names_in(fact.parts[0]);
  for (const std::string& letter : subscripts_)
    expect(std::ranges::count(letters, letter, &Term::text) > 0);
  about.each([](const Term& term) { expect(!term.is("characters")); });
  if (about.is("chain")) {
    expect(about.parts.size() == 2 && about.parts[1].parts.size() == 1);
    about = {"about",
             "",
             {{"subject", "", about.parts[0].parts},
              {"compare", about.parts[1].text, about.parts[1].parts}}};
  }
  expect(about.is("about") && about.parts.size() == 2);
  about.parts[1] = {"some", "", {Term(about.parts[1])}};
  apply_about(about);
}

void Interpreter::apply_about(const Term& fact) {
  Terms subjects, properties;
  for (const Term& part : fact.parts) (part.is("subject") ? subjects : properties).push_back(part);
  if (std::erase(properties, Term{"likewise"}) > 0) {
    for (const Term& subject : subjects) {
      Term own{"about", "", properties};
      own.parts.insert(own.parts.begin(), subject);
      apply_about(own);
    }
    return;
  }
  // "A and B are integers" holds even of a count that the layout has named otherwise.
  if (properties.empty()) return;
  const bool is_story = reading_->section == Section::story;
  const Term all{"subject", "", subjects};
  for (const Term& name : names_in(all)) expect(!is_story || slots.names.is_known(name.text));
  for (Term& property : properties) {
    if (property.is("distinct") && all.has("dots")) property.text = "pooled";
  }
  focus_.topic = topic_of(fact);
  const Terms resolved = resolve_subject(slots, focus_, all);
  // Of several columns it is unclear whether the rows differ, or the values within each.
  expect(!all.has("noun") || !fact.has("distinct") || resolved.size() == 1 ||
         resolved[0].parts.empty());
  focus_.previous = variables_in({"all", "", resolved});
  focus_.has_subject = true;
  if (reading_->introduces) {
    for (const VariableId id : focus_.previous) {
      if (std::ranges::count(focus_.mentioned, id) == 0) focus_.mentioned.push_back(id);
    }
  }
  for (const Term& property : properties) {
    // Constraints are more exact than the story.
    const bool is_settled = is_story && (property.is("made_of") || property.is("of_length")) &&
                            std::ranges::any_of(resolved, [&](const Term& subject) {
                              const Variable& variable = slots.variable(subject);
                              return property.is("made_of") ? variable.alphabet || variable.choices
                                                            : !variable.longest.empty();
                            });
    if (!is_settled && !apply_property(slots, resolved, property)) apply_fact(property);
  }
}

void Interpreter::apply_graph(const Term& fact) {
  std::vector<std::string> amounts;
  for (const Term& part : fact.parts) {
    const auto alias = aliases_.find(part.text);
    const Term amount =
        slots.names.resolve(part.is("word") && alias != aliases_.end() ? alias->second : part)[0];
    expect(!amount.has("index"));
    amounts.push_back(slots.speller.spell(amount));
  }
  graph_.add(fact.text, amounts, slots.words, reading_->section == Section::story);
}

void Interpreter::count_lines(const Term& fact) {
  Terms comparisons = fact.parts;
  std::erase_if(comparisons, [](const Term& part) { return part.is("kind"); });
  const std::set<BlockId> kinds = kinds_in(fact);
  expect(kinds.size() == 1);
  const StatedBlock& kind = slots.layout.blocks[*kinds.begin()];
  slots.add_rule(slots.layout.blocks[kind.parent].parent,
                 spell_count(slots, comparisons) + " " + quote_text(kind.lead) + " lines");
}

void Interpreter::apply_fact(const Term& fact) {
  if (is_quantifier(fact) ||
      ((fact.is("chain") || fact.is("about") || fact.is("either")) && is_about_kinds(fact))) {
    return;
  }
  if (fact.is("chain")) {
    apply_chain(slots, fact);
    return expect(!is_conditional_);
  }
  if (fact.is("condition")) return follow_condition(fact);
  if (fact.is("needs")) return awaited_.push_back({fact.text, slots.words});
  if (fact.is("about")) return apply_about(fact);
  if (fact.is("if")) return apply_if(fact);
  if (fact.is("either")) {
    for (const Term& test : slots.names.resolve(as_test(fact))) apply_alternatives(slots, test);
    return;
  }
  if (fact.is("absent")) {
    Term chain = fact.parts.back();
    expect(chain.is("chain") && chain.parts.size() == 2 && chain.parts[1].text == "==");
    chain.parts[1].text = "!=";
    return apply_chain(slots, chain);
  }
  if (fact.is("default")) return apply_default(fact);
  if (fact.is("exists")) return apply_exists(fact);
  if (fact.is("graph")) return apply_graph(fact);
  if (fact.is("lines")) return count_lines(fact);
  if (fact.is("all")) return apply_all(fact.parts);
  if (fact.is("alias")) {
    aliases_[fact.parts.back().text] = fact.parts.front();
    return;
  }
  expect(fact.is("heading"));
  kinds_ = kinds_in(fact);
  expect(!kinds_.empty());
}

void Interpreter::apply_all(const Terms& facts) {
  if (const std::optional<Term> guard = restriction(facts)) {
    const Term test = operation({"not", "", {*guard}}, "or", as_test({"all", "", facts}));
    for (const Term& resolved : slots.names.resolve(test))
      slots.require(finish_test(slots, resolved));
    return;
  }
  bool is_understood = true;
  for (const Term& fact : facts) {
    try {
      apply_fact(fact);
    } catch (const NotUnderstood&) {
      is_understood = false;
    }
  }
  expect(is_understood);
}

void Interpreter::follow(const Reading& reading) {
  reading_ = &reading;
  is_conditional_ = false;
  if (reading.section != Section::constraints) kinds_.clear();
  slots.words = reading.words;
  subscripts_.clear();
  Term{"all", "", reading.facts}.each([&](const Term& term) {
    if (!term.is("name")) return;
    for (const Term& part : term.parts) {
      part.each([&](const Term& letter) {
        subscripts_.insert(letter.text + (letter.parts.empty() ? "" : "_" + letter.parts[0].text));
        if (letter.text.size() == 2) subscripts_.insert({{letter.text[0]}, {letter.text[1]}});
      });
    }
  });
  focus_.mentioned.clear();
  focus_.has_subject = false;
  focus_.position = reading.end;
  described_.clear();
  for (const std::string& name : reading.names) {
    std::vector<VariableId> ids = slots.names.spelled(name);
    if (ids.empty()) continue;
    const auto is_elsewhere = [&](VariableId id) {
      const std::optional<Origin>& origin = slots.layout.variables[id].origin;
      return origin && (origin->end() <= reading.begin || origin->begin >= reading.end);
    };
    if (!std::ranges::all_of(ids, is_elsewhere)) std::erase_if(ids, is_elsewhere);
    auto meant = std::ranges::lower_bound(ids, focus_.next);
    if (meant == ids.end() || (!reading.introduces && meant != ids.begin())) --meant;
    for (const VariableId id : ids) {
      if (slots.layout.variables[id].block != slots.layout.variables[*meant].block) continue;
      if (reading.section == Section::input) described_.insert(id);
      focus_.mentioned.push_back(id);
    }
  }
  slots.names.is_meant = [this](VariableId id) {
    if (kinds_.empty()) return described_.contains(id);
    return std::ranges::any_of(kinds_, [&](BlockId kind) {
      return slots.layout.encloses(kind, slots.layout.variables[id].block);
    });
  };
}

void Interpreter::learn_from(const Interpreter& first) {
  slots.names.texts = first.slots.names.texts;
  slots.names.defined = first.slots.names.defined;
  slots.extents.start_from(first.slots.extents);
  std::set<VariableId>& bounded = focus_.bounded_by_name.emplace();
  for (VariableId id = 0; id < slots.layout.variables.size(); ++id) {
    const Variable& variable = first.slots.layout.variables[id];
    if (!variable.upper.empty() || variable.choices) bounded.insert(id);
  }
}

void Interpreter::apply(const Reading& reading) {
  follow(reading);
  bool is_understood = reading.is_whole;
  try {
    apply_all(reading.facts);
  } catch (const NotUnderstood&) {
    is_understood &= !reading.is_binding;
  }
  if (!is_understood) slots.layout.left_over.push_back(reading.words);
  if (reading.section != Section::input) return;
  const VariableId before = focus_.next;
  for (const VariableId id : focus_.mentioned) {
    if (reading.introduces) focus_.next = std::max(focus_.next, id + 1);
  }
  if (focus_.next > before && reading.introduces) focus_.previous = {focus_.next - 1};
}

void Interpreter::finish() {
  for (Variable& text : slots.layout.variables) {
    if (text.shortest.empty() && !text.longest.empty())
      text.shortest = {{"1", text.longest[0].words}};
  }
  try {
    graph_.write(slots);
  } catch (const NotUnderstood&) {
    slots.layout.left_over.push_back(slots.words);
  }
  for (const Stated& awaited : awaited_) {
    // A permutation is bounded by its size, so `n_i <= 100` is none.
    const auto may_be_meant = [&](const Variable& each) {
      const bool is_unsized = each.upper.size() == 1 && templates::constant_of(each.upper[0].text);
      return !each.subscripts.empty() && !(awaited.text == "permutation" && is_unsized &&
                                           !templates::constant_of(each.subscripts[0].count));
    };
    const bool has_array = std::ranges::any_of(slots.layout.variables, may_be_meant);
    const auto has_rule = [&](const StatedBlock& block) {
      return std::ranges::any_of(block.rules, [&](const Stated& rule) {
        return rule.text.starts_with("distinct") || rule.text.ends_with("strictly");
      });
    };
    if (has_array && std::ranges::none_of(slots.layout.blocks, has_rule))
      slots.layout.left_over.push_back(awaited.words);
  }
}

}  // namespace refute::inference::clauses
