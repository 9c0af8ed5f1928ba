#include "inference/statement/constraints/facts/subjects.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "inference/statement/prose/tokens.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

using Ids = std::vector<VariableId>;

template <class Test>
Ids those(const Ids& ids, const Test& test) {
  Ids kept;
  std::ranges::copy_if(ids, std::back_inserter(kept), test);
  return kept;
}

// The variables of the repeated line that was described last, or else of the only one.
Ids row_of(const Slots& slots, const Focus& focus, const Ids& all) {
  const std::vector<Variable>& variables = slots.layout.variables;
  Ids repeated = those(all, [&](VariableId id) {
    return slots.layout.blocks[variables[id].block].type == StatedBlock::Type::rows;
  });
  const Ids read = those(repeated, [&](VariableId id) {
    return variables[id].origin ? variables[id].origin->begin < focus.position : id < focus.next;
  });
  if (read.empty()) return repeated;
  return those(read,
               [&](VariableId id) { return variables[id].block == variables[read.back()].block; });
}

Ids strings_meant(const Slots& slots, const Focus& focus, const Ids& all, const std::string& noun) {
  const auto is_text = [&](VariableId id) { return slots.names.texts.contains(id); };
  // A string of digits looks like a number that nothing bounds.
  const auto may_be_text = [&](VariableId id) {
    const Variable& variable = slots.layout.variables[id];
    return is_text(id) || (!slots.is_count(id) && variable.upper.empty() &&
                           std::ranges::count(focus.mentioned, id) == 0 &&
                           (variable.is_packed || !variable.seen_lengths.empty()));
  };
  Ids texts = those(all, is_text), mentioned = those(focus.mentioned, is_text);
  const Ids coming = those(all, [&](VariableId id) { return id >= focus.next && may_be_text(id); });
  if (noun == "strings" && !texts.empty()) return texts;
  if (!mentioned.empty()) return mentioned;
  const bool is_undescribed = texts.size() == 1 && !slots.layout.variables[texts[0]].alphabet &&
                              slots.layout.variables[texts[0]].longest.empty();
  if (is_undescribed) return texts;
  if (!coming.empty() && (noun == "new string" || texts.empty())) return {coming[0]};
  return texts.size() == 1 ? texts : those(focus.previous, is_text);
}

Ids numbers_meant(const Slots& slots, const Focus& focus, const Ids& all, const std::string& noun) {
  const auto is_number = [&](VariableId id) { return !slots.names.texts.contains(id); };
  const auto is_list = [&](VariableId id) {
    return (is_number(id) || noun == "values") && !slots.layout.variables[id].subscripts.empty();
  };
  if (noun == "input") return those(all, is_number);
  Ids lists = those(all, is_list), mentioned = those(focus.mentioned, is_list);
  if (!mentioned.empty()) return mentioned;
  if (noun == "new numbers") {
    const Ids coming = those(all, [&](VariableId id) {
      return id >= focus.next && std::ranges::count(focus.mentioned, id) == 0;
    });
    if (coming.empty()) return those(focus.previous, is_list);
    // "Three positive integers", on a line whose values have no names.
    return is_list(coming[0]) && !slots.layout.variables[coming[0]].subscripts.back().repeat
               ? Ids{coming[0]}
               : those(coming, [&](VariableId id) {
                   return slots.layout.variables[id].block ==
                              slots.layout.variables[coming[0]].block &&
                          is_number(id) && is_list(id) == is_list(coming[0]);
                 });
  }
  if (lists.size() == 1) return lists;
  // Of a line with several values it is unclear which are meant.
  const Ids previous = those(focus.previous, is_list);
  const bool is_column =
      !previous.empty() && slots.layout.variables[previous[0]].subscripts.back().repeat;
  return is_column && row_of(slots, focus, all).size() > 1 ? Ids{} : previous;
}

// The coordinates among the values of a repeated line.
std::optional<Term> point_meant(const Slots& slots, const Ids& row) {
  const std::vector<Variable>& variables = slots.layout.variables;
  std::size_t axes = 0;
  while (axes < std::min<std::size_t>(row.size(), 3) &&
         lowercase(variables[row[axes]].stem) == std::string{"xyz"[axes]}) {
    ++axes;
  }
  if (axes < 2 && row.size() != 2) return std::nullopt;
  const Variable& first = variables[row[0]];
  // Of "the position and the price" one value alone is a point.
  expect(axes >= 2 || !first.origin || !prose::mentions({{first.origin->words}}, "one coordinate"));
  // The points of an earlier list may be meant too.
  expect(std::ranges::none_of(std::span(variables).first(row[0]), [&](const Variable& other) {
    return other.stem == first.stem && !other.subscripts.empty();
  }));
  Term point{"tuple"};
  for (std::size_t k = 0; k < std::max<std::size_t>(axes, 2); ++k)
    point.parts.push_back(slots.names.whole(row[k]));
  return point;
}

// Empty where the noun is better found by the names that have been mentioned.
Ids described_by(const Slots& slots, const Focus& focus, const Term& noun) {
  const bool is_own = noun.text == "thing" || noun.text == "size" || noun.text == "all numbers" ||
                      noun.text == "these numbers";
  const bool is_text = noun.text.find("string") != std::string::npos;
  const auto is_alike = [&](VariableId id) {
    return is_text ? slots.names.texts.contains(id)
                   : !slots.layout.variables[id].subscripts.empty();
  };
  const bool is_described =
      slots.layout.variables.at(0).origin.has_value() &&
      (noun.text.starts_with("new") || noun.text == "strings" ||
       ((is_text || noun.text == "numbers") && std::ranges::none_of(focus.mentioned, is_alike)));
  if (!is_own && !is_described) return {};
  expect(is_text || focus.bounded_by_name || focus.topic != Focus::Topic::bounds);
  Ids ids = find_referents(slots, focus, noun);
  expect(!is_own || !ids.empty());
  return ids;
}

Terms resolve_noun(Slots& slots, const Focus& focus, const Term& written) {
  const std::string& noun = written.text;
  Ids all(slots.layout.variables.size());
  std::iota(all.begin(), all.end(), 0);
  expect(!all.empty());
  Ids ids = described_by(slots, focus, written);
  if (!ids.empty()) {
    if (noun.find("string") != std::string::npos) slots.names.texts.insert(ids.begin(), ids.end());
  } else if (noun == "points") {
    if (std::optional<Term> point = point_meant(slots, row_of(slots, focus, all))) return {*point};
    ids = numbers_meant(slots, focus, all, "numbers");
  } else if (noun == "it") {
    ids = focus.previous;
  } else if (noun.find("string") != std::string::npos) {
    ids = strings_meant(slots, focus, all, noun);
    slots.names.texts.insert(ids.begin(), ids.end());
  } else {
    ids = numbers_meant(slots, focus, all, noun);
  }
  expect(!ids.empty());
  Terms terms;
  for (const VariableId id : ids) {
    const Term whole = slots.names.whole(id);
    terms.push_back(noun == "size" && slots.is_text(whole) ? Term{"call", "len", {whole}} : whole);
  }
  return terms;
}

Term wrap(Slots& slots, const Term& how, Term term) {
  if (how.is("sum") || how.is("total")) return {"sum", how.is("total") ? "total" : "", {term}};
  if (how.is("length")) return length_of(slots, term);
  if (how.is("magnitudes")) return {"call", "abs", {term}};
  if (slots.variable(term).type == Variable::Type::character &&
      slots.variable(term).longest.empty() && how.is("characters") && how.parts.size() == 1) {
    return term;
  }
  if (slots.variable(term).is_packed) {
    const Subscript& places = slots.variable(term).subscripts.back();
    if (how.is("characters") && how.parts.size() == 1) return term;
    term.parts.back() = how.is("characters")
                            ? slots.names.resolve(how.parts[0])[0]
                            : Term{"written", how.is("first") ? places.first : places.last};
    return term;
  }
  slots.names.texts.insert(term.variable);
  const Term length{"call", "len", {term}};
  term.parts.resize(slots.variable(term).subscripts.size());
  const Term place =
      how.parts.size() > 1 ? slots.names.resolve(how.parts[0])[0] : Term{"index", "*"};
  term.parts.push_back(how.is("first") ? number(1) : how.is("last") ? length : place);
  return term;
}

}  // namespace

Term length_of(Slots& slots, const Term& subject) {
  const Variable& variable = slots.variable(subject);
  const bool is_array = !subject.parts.empty() && subject.parts.back().is("index", "*") &&
                        (variable.is_packed || !slots.is_text(subject));
  if (is_array) return {"written", variable.subscripts.back().count};
  slots.names.texts.insert(subject.variable);
  return {"call", "len", {subject}};
}

Terms resolve_subject(Slots& slots, const Focus& focus, const Term& subject) {
  Terms terms;
  const bool has_phrases =
      subject.has("noun") ||
      std::ranges::any_of(subject.parts, [](const Term& t) { return t.has("subject"); });
  for (const Term& part :
       has_phrases ? fold_runs(subject.parts) : slots.names.fold(subject.parts)) {
    Terms more;
    if (part.is("noun")) {
      more = resolve_noun(slots, focus, part);
    } else if (part.is("subject")) {
      more = resolve_subject(slots, focus, part);
    } else if (part.has("subject") || part.has("noun")) {
      const Terms inner = resolve_subject(slots, focus, {"subject", "", {part.parts.back()}});
      // "The total length of the strings" is one sum over all of them, which no rule can state.
      expect(inner.size() == 1 || !part.has("noun") || !(part.is("total") || part.is("sum")));
      for (const Term& term : inner) more.push_back(wrap(slots, part, term));
      // "The total length of s and t" is one sum.
      const auto is_beside_first = [&](const Term& sum) {
        return sum.is("sum") && sum.parts[0].is("call", "len") &&
               slots.variable(sum.parts[0].parts[0]).block ==
                   slots.variable(more[0].parts[0].parts[0]).block;
      };
      if (std::ranges::all_of(more, is_beside_first)) {
        for (; more.size() > 1; more.pop_back()) {
          more[0].parts[0] = operation(more[0].parts[0], "+", more.back().parts[0]);
        }
      }
    } else {
      more = slots.names.resolve(part);
    }
    terms.insert(terms.end(), more.begin(), more.end());
  }
  return terms;
}

}  // namespace refute::inference::clauses
