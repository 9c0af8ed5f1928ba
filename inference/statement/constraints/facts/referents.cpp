#include "inference/statement/constraints/facts/referents.h"

#include <algorithm>
#include <numeric>

#include "inference/statement/prose/tokens.h"
#include "support/text.h"

namespace refute::inference::clauses {
namespace {

// One Korean syllable, or three letters, are part of too many other words.
constexpr std::size_t kShortestLabel = 4;
constexpr std::size_t kConjunctionBytes = 3;

std::string squeezed(std::string_view words) {
  std::string text = lowercase(words);
  std::erase_if(text, [](char c) { return is_space(c) || c == '$'; });
  return text;
}

std::string_view first_sentence(std::string_view words) {
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (words[at] == '.' && words[at - 1] != '.' && is_space(words[at + 1]))
      return words.substr(0, at);
  }
  return words;
}

class ReferentFinder {
 public:
  using Ids = std::vector<VariableId>;

  ReferentFinder(const Slots& slots, const Focus& focus, const Term& noun)
      : slots_(slots), focus_(focus), kind_(noun.text), label_(noun.parts.at(0)) {}

  Ids find() const {
    Ids all(slots_.layout.variables.size());
    std::iota(all.begin(), all.end(), 0);
    if (kind_ == "new string" || kind_ == "new numbers") return introduced(nearest(all));
    if (is_any_kind() && label_.text.empty() && focus_.has_subject) return focus_.previous;
    const Ids fitting = preferred(kept(all, [&](VariableId id) { return fits(id); }),
                                  [&](VariableId id) { return !is_later(id); });
    const Ids open = kept(fitting, [&](VariableId id) { return is_open(id); });
    const bool may_be_any = is_generic() || kind_ == "size" || focus_.topic == Focus::Topic::other;
    const Ids& ids = open.empty() && may_be_any ? fitting : open;
    if (kind_ == "all numbers") return values_among(ids);
    if (const std::optional<Ids> found = labelled(ids)) return *found;
    // A word that describes no line can only be another name for the one value that is left.
    if (!is_generic()) return values_among(open).size() == 1 ? values_among(open) : Ids{};
    return values_among(kind_ == "strings" || ids.size() == 1 ? ids : nearest(ids));
  }

 private:
  const Variable& variable(VariableId id) const { return slots_.layout.variables[id]; }
  bool is_text(VariableId id) const { return slots_.names.texts.contains(id); }
  bool is_later(VariableId id) const {
    return variable(id).origin && variable(id).origin->begin > label_.position;
  }
  bool is_any_kind() const { return kind_ == "thing" || kind_ == "size"; }
  bool is_generic() const { return label_.text.empty() || !is_any_kind(); }

  bool wants_text() const {
    return kind_.find("string") != std::string::npos || focus_.topic == Focus::Topic::characters ||
           (focus_.topic == Focus::Topic::length && kind_ != "size");
  }

  bool is_unbounded(VariableId id) const {
    return variable(id).upper.empty() && !variable(id).choices &&
           !(focus_.bounded_by_name && focus_.bounded_by_name->contains(id));
  }

  // A string of digits looks like a number that nothing bounds.
  bool may_be_digits(VariableId id) const {
    const Variable& number = variable(id);
    const auto is_long = [](const std::string& value) { return value.size() > 1; };
    return focus_.topic != Focus::Topic::other && is_unbounded(id) && !slots_.is_count(id) &&
           (number.is_packed ||
            std::ranges::all_of(number.subscripts,
                                [](const Subscript& run) { return run.repeat.has_value(); })) &&
           (number.is_packed || std::ranges::any_of(number.seen, is_long));
  }

  bool fits(VariableId id) const {
    if (wants_text()) return is_text(id) || may_be_digits(id);
    if (kind_ == "size") return true;
    if (focus_.topic != Focus::Topic::other) return !is_text(id);
    return (!is_text(id) || kind_ == "thing") && !slots_.is_count(id);
  }

  bool is_open(VariableId id) const {
    if (focus_.topic == Focus::Topic::other) return !variable(id).subscripts.empty();
    if (focus_.topic == Focus::Topic::lower_bound && !is_text(id))
      return variable(id).lower.empty();
    if (!is_text(id)) return is_unbounded(id);
    if (focus_.topic == Focus::Topic::characters) return !variable(id).alphabet;
    return variable(id).longest.empty() && variable(id).type != Variable::Type::character;
  }

  template <class Test>
  static Ids kept(Ids ids, const Test& test) {
    std::erase_if(ids, std::not_fn(test));
    return ids;
  }

  template <class Test>
  static Ids preferred(const Ids& ids, const Test& test) {
    return std::ranges::any_of(ids, test) ? kept(ids, test) : ids;
  }

  // Strings before what may only be one, and values before their counts.
  Ids values_among(Ids ids) const {
    if (wants_text() || kind_ == "size")
      ids = preferred(ids, [&](VariableId id) { return is_text(id); });
    return preferred(ids, [&](VariableId id) { return !slots_.is_count(id); });
  }

  // Those of the last description that has begun, or else of the first.
  Ids nearest(Ids ids) const {
    ids = kept(ids, [&](VariableId id) { return variable(id).origin.has_value(); });
    const Ids begun = kept(ids, [&](VariableId id) { return !is_later(id); });
    return kept(ids, [&](VariableId id) {
      return variable(id).origin->begin ==
             variable(begun.empty() ? ids[0] : begun.back()).origin->begin;
    });
  }

  Ids introduced(Ids ids) const {
    ids = kept(ids, [&](VariableId id) { return wants_text() ? fits(id) : !is_text(id); });
    ids = preferred(values_among(ids), [&](VariableId id) { return is_open(id); });
    return preferred(ids, [&](VariableId id) { return !variable(id).origin->is_named; });
  }

  // What has been said of the variable's line before the noun.
  std::string said_of(VariableId id) const {
    const std::optional<Origin>& origin = variable(id).origin;
    return origin && !is_later(id)
               ? squeezed(origin->words.substr(0, label_.position - origin->begin))
               : "";
  }

  // Those whose description has the label, or its last words. An empty list if it is unclear which
  // values of a line are meant.
  std::optional<Ids> labelled(const Ids& ids) const {
    for (std::string_view words = label_.text; !words.empty();) {
      std::string key = squeezed(words);
      words.remove_prefix(std::min(words.find(' '), words.size() - 1) + 1);
      if (key.size() < kShortestLabel) break;
      if (key.ends_with('s')) key.pop_back();
      const auto has = [&](VariableId id, const std::string& text) {
        return said_of(id).find(text) != std::string::npos;
      };
      Ids found = kept(ids, [&](VariableId id) { return has(id, key); });
      if (found.empty()) continue;
      const auto follows_label = [&](VariableId id) {
        return !is_generic() && variable(id).origin->is_named && !is_printable_ascii(key.back()) &&
               has(id, key + lowercase(variable(id).stem));
      };
      if (std::ranges::any_of(found, follows_label)) return kept(found, follows_label);
      found = values_among(found);
      // The remarks that close the Input section all count as part of its last description.
      const auto opens_with_label = [&](VariableId id) {
        return squeezed(first_sentence(variable(id).origin->words)).find(key) != std::string::npos;
      };
      if (focus_.topic == Focus::Topic::other) found = nearest(preferred(found, opens_with_label));
      const std::string said = said_of(found.back());
      if (is_generic() || nearest(found).size() == 1 || said.find(key) != said.rfind(key))
        return found;
      if (focus_.topic == Focus::Topic::other) return Ids{};
      // Of "an age and a weight" the first is bounded first. A later bound that finds no value
      // is left over.
      const std::string next = said.substr(said.find(key) + key.size(), kConjunctionBytes);
      const bool is_listed = next.starts_with(',') || prose::mentions({{next}}, "and");
      return is_listed ? Ids{nearest(found)[0]} : found;
    }
    return std::nullopt;
  }

  const Slots& slots_;
  const Focus& focus_;
  const std::string& kind_;
  const Term& label_;
};

}  // namespace

std::vector<VariableId> find_referents(const Slots& slots, const Focus& focus, const Term& noun) {
  return ReferentFinder(slots, focus, noun).find();
}

}  // namespace refute::inference::clauses
