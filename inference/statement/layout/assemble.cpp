#include <algorithm>
#include <set>
#include <utility>

#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::templates {
namespace {

// Tests hold queries; nothing goes deeper, and a part that repeats itself must end.
constexpr int kDeepestPart = 3;
// The parts of all repeats together. Real statements have a dozen kinds of query at most.
constexpr int kMostParts = 40;
// Words that an expression of the format language does not take for names.
constexpr std::string_view kReservedNames[] = {"in",  "and", "or",  "not", "min",   "max",
                                               "abs", "len", "sum", "gcd", "count", "repeat"};

class PartPlacer {
 public:
  PartPlacer(const InputTemplate& input, bool commas_are_literal)
      : input_(input), commas_are_literal_(commas_are_literal) {}

  std::optional<Pattern> read(std::string_view text, int depth) {
    if (depth > kDeepestPart || ++parts_ > kMostParts) return std::nullopt;
    std::optional<Pattern> pattern = split_template(text, commas_are_literal_);
    if (!pattern || pattern->empty() || !fold_runs(*pattern) || !place(*pattern, depth))
      return std::nullopt;
    return pattern;
  }

 private:
  bool place(Pattern& pattern, int depth) {
    Pattern placed;
    for (Node& node : pattern) {
      const bool was_one_variable = node.is_run_of_one_variable();
      const std::string stem = was_one_variable ? lowercase(node.body[0].text) : "";
      if (was_one_variable &&
          std::ranges::count(input_.parts, node.body[0].text, &InputTemplate::Part::name) > 0) {
        node.between.written = node.before.written = Gap::line;
        node.is_tests = stem.find("case") != std::string::npos || stem.starts_with("test");
      }
      if (!place(node.body, depth)) return false;
      Node kinds{.type = Node::Type::kinds, .words = node.words, .before = node.before};
      for (const InputTemplate::Part& part : input_.parts) {
        if (!node.is(Node::Type::variable) || part.name != node.text) continue;
        std::optional<Pattern> body = read(part.text, depth + 1);
        if (!body) return false;
        kinds.body.push_back({.type = Node::Type::kind, .body = std::move(*body)});
      }
      if (kinds.body.size() == 1) {
        kinds.body[0].body[0].before = node.before;
        std::ranges::move(kinds.body[0].body, std::back_inserter(placed));
      } else {
        placed.push_back(std::move(kinds.body.empty() ? node : kinds));
      }
    }
    pattern = std::move(placed);
    return true;
  }

  const InputTemplate& input_;
  bool commas_are_literal_;
  int parts_ = 0;
};

std::string as_identifier(std::string_view spelling) {
  std::string name;
  for (const char c : spelling) {
    if (is_letter(c) || is_digit(c)) {
      name += c;
    } else if (c == '\'') {
      name += "_prime";
    } else if (c == '_' || c == ',') {
      name += '_';
    }
  }
  return std::ranges::count(kReservedNames, name) > 0 ? name + '_' : name;
}

class Namer {
 public:
  bool name(Pattern& pattern) {
    spell(pattern);
    name_sequence(pattern);
    return is_resolved_;
  }

 private:
  // What a formula may mention at some place: a variable, or the index of a run.
  struct Known {
    std::string stem, identifier, name;
  };

  void spell(Pattern& pattern) {
    for (Node& node : pattern) {
      spell(node.body);
      if (!node.is(Node::Type::variable)) continue;
      node.spelling = node.text;
      char mark = '_';
      for (const std::string& subscript : node.subscripts) {
        if (subscript.find("Index") != std::string::npos) continue;
        node.spelling.append(1, std::exchange(mark, ',')).append(trim(subscript));
      }
      spellings_.insert(as_identifier(node.spelling));
    }
  }

  const Known* find(const std::string& written) const {
    const std::string stem = written.substr(0, written.find('_'));
    for (const bool by_stem : {false, true}) {
      for (auto known = known_.rbegin(); known != known_.rend(); ++known) {
        if (by_stem ? known->stem == stem : known->identifier == written) return &*known;
      }
    }
    return nullptr;
  }

  std::optional<std::string> meaning(const std::string& written) {
    if (written.starts_with("len(")) {
      const Known* string = find(written.substr(4, written.size() - 5));
      is_resolved_ &= string != nullptr;
      return string != nullptr ? std::optional("len(" + string->name + ')') : std::nullopt;
    }
    if (const Known* known = find(written)) return known->name;
    for (const Known& known : known_) {
      if (lowercase(known.identifier) == lowercase(written)) return known.name;
    }
    std::string product = "1";  // NM
    for (const char letter : written) {
      const Known* factor = find(std::string(1, letter));
      is_resolved_ &= factor != nullptr;
      if (factor != nullptr) product += " * " + factor->name;
    }
    return product;
  }

  void resolve(std::string& formula) {
    const std::optional<std::string> resolved =
        simplified(formula, [this](const std::string& written) { return meaning(written); });
    is_resolved_ &= resolved.has_value();
    formula = resolved.value_or("");
  }

  // Tests leave the letters to the subscripts within them.
  std::string free_index(const Node& run) const {
    if (run.is_tests && !spellings_.contains("test") &&
        std::ranges::count(known_, "test", &Known::name) == 0)
      return "test";
    for (std::size_t attempt = 0;; ++attempt) {
      std::string index(1, "ijk"[attempt % 3]);
      if (attempt >= 3) index += std::to_string(attempt / 3 + 1);
      if (!spellings_.contains(index) && std::ranges::count(known_, index, &Known::name) == 0)
        return index;
    }
  }

  void name_variable(Node& node) {
    const std::string identifier = as_identifier(node.spelling);
    node.name = identifier;
    for (int copy = 2; taken_.contains(node.name) || (copy > 2 && spellings_.contains(node.name));
         ++copy)
      node.name = identifier + (is_digit(identifier.back()) ? "_" : "") + std::to_string(copy);
    taken_.insert(node.name);
    for (std::string& subscript : node.subscripts) {
      if (subscript.find("Index") != std::string::npos) resolve(subscript);
    }
    known_.push_back({node.text, identifier, node.name});
  }

  // Kinds of line may share their names.
  void name_kinds(Node& kinds) {
    const std::set<std::string> before = taken_;
    std::set<std::string> all;
    for (Node& kind : kinds.body) {
      taken_ = before;
      name_scope(kind.body, known_.size());
      all.merge(taken_);
    }
    taken_ = std::move(all);
  }

  void name_scope(Pattern& pattern, std::size_t known_outside) {
    name_sequence(pattern);
    known_.resize(known_outside);
  }

  void name_sequence(Pattern& pattern) {
    for (Node& node : pattern) {
      if (node.is(Node::Type::variable)) name_variable(node);
      if (node.is(Node::Type::kinds)) name_kinds(node);
      if (!node.is(Node::Type::run)) continue;
      // Before the tests stands only their count, whatever the template calls it.
      if (node.is_tests && known_.size() == 1 && node.last.size() == 1 && is_letter(node.last[0]))
        node.last = known_[0].name;
      // `A_1 ... A_N` with nothing before it that could be N.
      if (known_.empty() && node.last.size() == 1 && is_letter(node.last[0]))
        node.last = kUnprinted;
      resolve(node.first);
      resolve(node.last);
      const std::string index = free_index(node);
      known_.push_back({"", std::exchange(node.index, index), index});
      name_scope(node.body, known_.size() - 1);
    }
  }

  std::set<std::string> spellings_;
  std::set<std::string> taken_;
  std::vector<Known> known_;
  bool is_resolved_ = true;
};

}  // namespace

std::optional<Pattern> assemble(const InputTemplate& input, bool commas_are_literal) {
  std::optional<Pattern> pattern = PartPlacer(input, commas_are_literal).read(input.text, 0);
  return pattern && Namer().name(*pattern) ? std::move(pattern) : std::nullopt;
}

}  // namespace refute::inference::templates
