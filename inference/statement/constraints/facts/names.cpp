#include "inference/statement/constraints/facts/names.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "support/text.h"

namespace refute::inference::clauses {
namespace {

// Far more than a statement needs; each is a walk over the formula.
constexpr std::size_t kMostReadings = 256;

const Term kRunning{"index", "*"};

// `A_1` and `A_N` give `A_*`.
std::optional<Term> generalized(const Term& first, const Term& last) {
  if (first == last) return first;
  if (first.head != last.head || first.text != last.text || first.parts.empty()) return {};
  Term both = first;
  if (first.is("name") && first.parts.size() != last.parts.size()) {
    both.parts.assign(std::max(first.parts.size(), last.parts.size()), kRunning);
    return both;
  }
  if (first.parts.size() != last.parts.size()) return {};
  for (std::size_t k = 0; k < first.parts.size(); ++k) {
    if (first.is("name")) {
      if (first.parts[k] != last.parts[k]) both.parts[k] = kRunning;
      continue;
    }
    const std::optional<Term> part = generalized(first.parts[k], last.parts[k]);
    if (!part) return {};
    both.parts[k] = *part;
  }
  return both;
}

void collect_summands(const Term& term, Terms& summands) {
  if (!term.is("operator", "+")) return summands.push_back(term);
  for (const Term& part : term.parts) collect_summands(part, summands);
}

void let_run(Term& term, const std::string& letter) {
  for (Term& part : term.parts) {
    const bool runs = term.is("name") && part.is("name") && (letter.empty() || part.text == letter);
    runs ? void(part = kRunning) : let_run(part, letter);
  }
}

std::string fixed_spelling(const Term& name) {
  std::string spelling = name.text;
  for (const Term& part : name.parts) {
    spelling += (&part == name.parts.data() ? "_" : ",") + part.text;
  }
  return spelling;
}

// The subscripts that are written out, and no part of the variable's spelling.
Terms own_subscripts(const Term& name, const Variable& variable) {
  if (variable.spelling == variable.stem || name.parts.empty()) return name.parts;
  if (name.parts.size() == 1 && variable.spelling == variable.stem + "_" + name.parts[0].text)
    return {};
  if (name.parts.size() <= variable.subscripts.size()) return name.parts;
  const std::size_t count = variable.subscripts.size();
  const bool ends_fixed = variable.spelling.ends_with(name.parts.back().text) ||
                          !variable.spelling.ends_with(name.parts.front().text);
  return ends_fixed ? Terms(name.parts.begin(), name.parts.begin() + std::ptrdiff_t(count))
                    : Terms(name.parts.end() - std::ptrdiff_t(count), name.parts.end());
}

}  // namespace

Terms fold_runs(const Terms& items) {
  Terms folded;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (!items[at].is("dots")) {
      folded.push_back(items[at]);
      continue;
    }
    expect(!folded.empty() && at + 1 < items.size());
    const Term& last = items[++at];
    Term first = folded.back();
    const bool counts = first.is("number") || first.is("code");
    const auto belongs = [&](const Term& t) {
      return counts ? t.head == first.head : generalized(t, last).has_value();
    };
    for (; !folded.empty() && belongs(folded.back()); folded.pop_back()) first = folded.back();
    const auto run = counts ? Term{"range", "", {first, last}} : generalized(first, last);
    expect(run.has_value());
    folded.push_back(*run);
  }
  return folded;
}

std::vector<VariableId> variables_in(const Term& term) {
  std::vector<VariableId> ids;
  term.each([&](const Term& t) {
    if (t.is("variable") && std::ranges::count(ids, t.variable) == 0) ids.push_back(t.variable);
  });
  std::ranges::sort(ids);
  return ids;
}

Names::Names(const StatedLayout& layout) : layout_(layout) {
  for (VariableId id = 0; id < layout.variables.size(); ++id) {
    const Variable& variable = layout.variables[id];
    const bool is_digit_row =
        variable.is_packed && std::ranges::all_of(variable.seen, [](const std::string& value) {
          return std::ranges::all_of(value, is_digit);
        });
    if (variable.type >= Variable::Type::character && !is_digit_row) texts.insert(id);
  }
}

std::vector<VariableId> Names::spelled(const std::string& spelling) const {
  std::vector<VariableId> ids, of_stem;
  for (VariableId id = 0; id < layout_.variables.size(); ++id) {
    if (layout_.variables[id].spelling == spelling) ids.push_back(id);
    if (layout_.variables[id].stem == spelling) of_stem.push_back(id);
  }
  return ids.empty() ? of_stem : ids;
}

bool Names::is_name(const std::string& word) const {
  if (word.size() == 1) return word != "a" || !spelled(word).empty();
  const Term name{"name", word};
  return !spelled(word).empty() || separate(name) != name;
}

Term Names::whole(VariableId id) const {
  return {"variable", "", Terms(layout_.variables[id].subscripts.size(), kRunning), id};
}

Terms Names::counts_of(const Term& variable) const {
  Terms counts;
  for (const Subscript& subscript : layout_.variables[variable.variable].subscripts) {
    const auto found = std::ranges::find(layout_.variables, subscript.count, &Variable::name);
    if (found != layout_.variables.end())
      counts.push_back(whole(found - layout_.variables.begin()));
  }
  return counts;
}

Terms Names::fold(Terms items) const {
  for (Term& item : items) item = separate(std::move(item));
  items = fold_runs(items);
  for (std::size_t at = 0; at < items.size(); ++at) {
    std::size_t count = 0;
    const std::string word = items[at].text;
    while (at + count < items.size() &&
           items[at + count] == Term{"name", word, {number(static_cast<long long>(count) + 1)}}) {
      ++count;
    }
    const std::vector<VariableId> ids = spelled(word);
    if (count < 2 || ids.size() != 1) continue;
    const std::vector<Subscript>& subscripts = layout_.variables[ids[0]].subscripts;
    if (subscripts.size() != 1 || subscripts[0].count != std::to_string(count)) continue;
    items[at].parts = {kRunning};
    items.erase(items.begin() + std::ptrdiff_t(at + 1), items.begin() + std::ptrdiff_t(at + count));
  }
  return items;
}

// Takes apart what is written together, and folds runs.
Term Names::separate(Term term) const {
  if (term.is("sum") && term.text != "*") let_run(term.parts[0], std::exchange(term.text, "*"));
  if (term.is("operator", "+") && term.has("dots")) {
    Terms summands;
    collect_summands(term, summands);
    summands = fold(summands);
    expect(summands.size() == 1);
    return separate({"sum", "*", summands});
  }
  if (term.is("name")) {
    const std::string& word = term.text;
    if (word.size() > 1 && spelled(word).empty()) {
      for (std::size_t size = word.size() - 1; size > 0; --size) {
        const Term head{"name", word.substr(0, size)};
        const std::vector<VariableId> ids = spelled(head.text);
        if (ids.empty()) continue;
        const std::string tail = word.substr(size);
        if (term.parts.empty() && (tail == "i" || tail == "j" || tail == "ij") &&
            spelled(tail).empty()) {
          return separate({"name", head.text, {{"name", tail}}});
        }
        if (tail.size() == 1 ? !spelled(tail).empty() : is_name(tail)) {
          return operation(head, "*", separate({"name", tail, term.parts}));
        }
      }
    }
    if (term.parts.size() == 1 && candidates(term).size() == 1 &&
        layout_.variables[candidates(term)[0]].spelling == word) {
      const Term only = term.parts[0];
      const VariableId id = candidates(term)[0];
      const bool has_two = layout_.variables[id].subscripts.size() + texts.count(id) >= 2;
      if (has_two && only.is("name") && only.text.size() == 2) {
        term.parts = {{"name", only.text.substr(0, 1)}, {"name", only.text.substr(1), only.parts}};
      } else if (has_two && only.is("name") && only.parts.size() == 1 &&
                 spelled(only.text).empty()) {
        term.parts = {{"name", only.text}, only.parts[0]};
      }
    }
  }
  if (term.is("tuple") || term.is("set") || term.is("call")) {
    term.parts = fold(term.parts);
  } else {
    for (Term& part : term.parts) part = separate(std::move(part));
  }
  const bool is_one_run = term.is("tuple") && term.parts.size() == 1;
  return is_one_run ? Term(term.parts[0]) : term;
}

std::vector<VariableId> Names::candidates(const Term& name) const {
  std::vector<VariableId> ids = spelled(fixed_spelling(name));
  for (const Term& part : name.parts) {
    if (ids.empty()) ids = spelled(name.text + "_" + part.text);
  }
  if (ids.empty()) ids = spelled(name.text);
  // `m_i` is also m_1, where that stands apart from the others.
  const bool has_letter = !name.parts.empty() && !name.parts[0].is("number");
  for (VariableId id = 0; has_letter && id < layout_.variables.size(); ++id) {
    const Variable& variable = layout_.variables[id];
    if (variable.spelling == name.text + "_1" && std::ranges::count(ids, id) == 0 &&
        spelled(fixed_spelling(name)).empty()) {
      ids.push_back(id);
    }
  }
  // Statements mix up n and N.
  if (ids.empty() && name.text.size() == 1 && name.text.find_first_of("ijk") != 0 &&
      !defined.contains(name.text)) {
    ids = spelled(std::string(1, static_cast<char>(name.text[0] ^ ('a' ^ 'A'))));
  }
  // `K` may be read once and `K_i` on each line.
  const auto is_unlike = [&](VariableId id) {
    const Variable& variable = layout_.variables[id];
    const bool is_of_kind = layout_.blocks[variable.block].type == StatedBlock::Type::kind;
    const bool has_subscript = !variable.subscripts.empty() || variable.spelling != variable.stem;
    return !is_of_kind && has_subscript == name.parts.empty();
  };
  if (std::ranges::any_of(ids, is_meant)) std::erase_if(ids, std::not_fn(is_meant));
  if (!std::ranges::all_of(ids, is_unlike)) std::erase_if(ids, is_unlike);
  return ids;
}

Term Names::bind(const Term& term, const std::vector<VariableId>& chosen, std::size_t& next) const {
  if (term.is("name") && candidates(term).empty()) {
    expect(term.parts.empty() || term.parts[0].is("number"));
    const auto definition = defined.find(fixed_spelling(term));
    return definition == defined.end() ? Term{"index", fixed_spelling(term)} : definition->second;
  }
  Term bound = term;
  if (term.is("name")) bound = {"variable", "", term.parts, chosen[next++]};
  for (Term& part : bound.parts) part = bind(part, chosen, next);
  if (!term.is("name")) return bound;

  const Variable& variable = layout_.variables[bound.variable];
  if (variable.spelling != variable.stem) bound.parts = own_subscripts(bound, variable);
  const std::size_t count = variable.subscripts.size();
  const StatedBlock::Type block = layout_.blocks[variable.block].type;
  const bool has_hidden_round =
      count == 0 && (block == StatedBlock::Type::rows || block == StatedBlock::Type::kind);
  if (bound.parts.size() > count && (has_hidden_round || !texts.contains(bound.variable))) {
    expect(variable.block != 0 && bound.parts[0].is("index"));
    bound.parts.erase(bound.parts.begin());
  }
  expect(bound.parts.size() <= count + texts.count(bound.variable));
  while (bound.parts.size() < count) bound.parts.push_back(kRunning);
  // In `C_{h,w}` or `A_k` a letter may look like a single value of the input, but for its case.
  for (std::size_t k = 0; k < bound.parts.size(); ++k) {
    const Term& written = term.parts.size() == bound.parts.size() ? term.parts[k] : kRunning;
    if (written.is("name") && written.parts.empty() &&
        (spelled(written.text).empty() || written.text == "i" || written.text == "j")) {
      bound.parts[k] = {"index", written.text};
    }
  }
  return bound;
}

Terms Names::resolve(const Term& written) const {
  const Term term = separate(written);
  std::vector<std::vector<VariableId>> readings{{}};
  std::vector<const Term*> names;
  term.each([&](const Term& name) {
    const std::vector<VariableId> ids = name.is("name") ? candidates(name) : readings.back();
    if (!name.is("name") || ids.empty()) return;
    std::vector<std::vector<VariableId>> longer;
    for (const std::vector<VariableId>& reading : readings) {
      for (const VariableId id : ids) {
        bool fits = true;
        for (std::size_t k = 0; k < reading.size(); ++k) {
          const BlockId one = layout_.variables[id].block;
          const BlockId other = layout_.variables[reading[k]].block;
          const bool is_shared = ids.size() > 1 || candidates(*names[k]).size() > 1;
          const bool meet = layout_.encloses(one, other) || layout_.encloses(other, one);
          fits &= candidates(*names[k]) == ids ? reading[k] == id : meet || !is_shared;
        }
        if (!fits) continue;
        longer.push_back(reading);
        longer.back().push_back(id);
      }
    }
    expect(!longer.empty() && longer.size() <= kMostReadings);
    readings = std::move(longer);
    names.push_back(&name);
  });
  Terms results;
  for (const std::vector<VariableId>& reading : readings) {
    std::size_t next = 0;
    results.push_back(bind(term, reading, next));
  }
  return results;
}

}  // namespace refute::inference::clauses
