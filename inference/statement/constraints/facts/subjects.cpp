#include "inference/statement/constraints/facts/subjects.h"

#include <algorithm>

namespace refute::inference::clauses {
namespace {

using Ids = std::vector<VariableId>;

template <class Test>
Ids those(const Ids& ids, const Test& test) {
  Ids kept;
  std::ranges::copy_if(ids, std::back_inserter(kept), test);
  return kept;
}

Term points_of(const Slots& slots, const Ids& all) {
  const auto& variables = slots.layout.variables;
  const Ids repeated = those(all, [&](VariableId id) {
    return slots.layout.blocks[variables[id].block].type == StatedBlock::Type::rows;
  });
  expect(repeated.size() == 2 && variables[repeated[0]].block == variables[repeated[1]].block);
  return {"tuple", "", {slots.names.whole(repeated[0]), slots.names.whole(repeated[1])}};
}

Terms resolve_noun(Slots& slots, const Focus& focus, const std::string& noun) {
  Ids all(slots.layout.variables.size());
  for (VariableId id = 0; id < all.size(); ++id) all[id] = id;
  if (noun == "points") return {points_of(slots, all)};
  const bool is_string = noun.find("string") != noun.npos;
  const auto fits = [&](VariableId id) {
    const Variable& variable = slots.layout.variables[id];
    if (is_string) return slots.names.texts.contains(id);
    return !slots.names.texts.contains(id) && !variable.subscripts.empty();
  };
  Ids ids = those(all, fits);
  if (is_string && ids.empty()) {
    // A string of digits looks like a number that nothing bounds.
    ids = those(all, [&](VariableId id) {
      const Variable& variable = slots.layout.variables[id];
      return id >= focus.next && variable.upper.empty() && !variable.seen_lengths.empty();
    });
  }
  const Ids mentioned = those(focus.mentioned, fits), previous = those(focus.previous, fits);
  if (noun == "it") {
    ids = focus.previous;
  } else if (noun.starts_with("new")) {
    Ids coming = those(ids, [&](VariableId id) { return id >= focus.next; });
    if (noun == "new numbers" && mentioned.empty() && focus.next < all.size()) {
      coming = those(all, [&](VariableId id) {
        return id >= focus.next && std::ranges::count(focus.mentioned, id) == 0;
      });
    }
    ids = !mentioned.empty() ? mentioned : !coming.empty() ? Ids{coming[0]} : previous;
  } else if (noun != "strings" && ids.size() > 1) {
    ids = !mentioned.empty() ? mentioned : previous;
  }
  expect(!ids.empty());
  Terms terms;
  for (const VariableId id : ids) terms.push_back(slots.names.whole(id));
  return terms;
}

Term wrap(Slots& slots, const Term& how, Term term) {
  if (how.is("sum") || how.is("total")) return {"sum", how.is("total") ? "total" : "", {term}};
  if (how.is("length") && term.is("variable")) {
    slots.names.texts.insert(term.variable);
    return {"call", "len", {term}};
  }
  const bool is_joined = slots.variable(term).type == Variable::Type::character &&
                         !slots.variable(term).subscripts.empty();
  if (is_joined && how.is("characters")) return term;
  slots.names.texts.insert(term.variable);
  const Term length{"call", "len", {term}};
  term.parts.resize(slots.variable(term).subscripts.size());
  term.parts.push_back(how.is("first") ? number(1) : how.is("last") ? length : Term{"index", "*"});
  return term;
}

}  // namespace

Terms resolve_subject(Slots& slots, const Focus& focus, const Term& subject) {
  Terms terms;
  for (const Term& part : fold_runs(subject.parts)) {
    Terms more;
    const bool is_phrase =
        !part.parts.empty() &&
        (part.parts[0].is("subject") || part.parts[0].is("noun") || part.parts[0].is("length"));
    if (part.is("noun")) {
      more = resolve_noun(slots, focus, part.text);
    } else if (part.is("subject")) {
      more = resolve_subject(slots, focus, part);
    } else if (is_phrase) {
      for (const Term& term : resolve_subject(slots, focus, part))
        more.push_back(wrap(slots, part, term));
    } else {
      more = slots.names.resolve(part);
    }
    terms.insert(terms.end(), more.begin(), more.end());
  }
  return terms;
}

}  // namespace refute::inference::clauses
