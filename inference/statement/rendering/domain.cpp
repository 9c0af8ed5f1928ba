#include "inference/statement/rendering/domain.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "inference/examples/render/render.h"
#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::rendering {
namespace {

using templates::constant_of;
using Slot = std::vector<Stated> Variable::*;

// Of two numbers without leading zeros, of any length.
bool is_below(std::string_view a, std::string_view b) {
  if (a.starts_with('-') && b.starts_with('-')) return is_below(b.substr(1), a.substr(1));
  if (a.starts_with('-') || b.starts_with('-')) return a.starts_with('-');
  const auto key = [](std::string_view n) { return std::pair(std::min(n.find('.'), n.size()), n); };
  return key(a) < key(b);
}

std::string without_padding(std::string_view number) {
  while (number.size() > 1 && number[0] == '0' && is_digit(number[1])) number.remove_prefix(1);
  return std::string(number);
}

std::size_t decimals_of(std::string_view number) {
  return number.size() - std::min(number.find('.'), number.size() - 1) - 1;
}

// A real has the decimals of its finer bound. Empty if the bound is no plain number.
std::optional<std::string> with_decimals(std::string bound, std::size_t decimals) {
  if (const std::optional<format::Value> value = constant_of(bound)) bound = std::to_string(*value);
  if (bound.empty() || bound.find_first_not_of("-0123456789.") != std::string::npos)
    return std::nullopt;
  const std::size_t missing = decimals - std::min(decimals, decimals_of(bound));
  if (missing > 0 && bound.find('.') == std::string::npos) bound += '.';
  return bound + std::string(missing, '0');
}

// `["#", "."]` as `"#" "."`. Empty unless each choice is one character.
std::optional<std::string> as_alphabet(std::string_view choices) {
  std::string characters;
  for (std::size_t at = 0; (at = choices.find('"', at)) != std::string_view::npos; at += 3) {
    if (choices.substr(at + 1).starts_with('\\')) ++at;
    if (at + 2 >= choices.size() || choices[at + 2] != '"') return std::nullopt;
    characters += choices[at + 1];
  }
  return characters.empty() ? std::nullopt : std::optional(alphabet_source(characters));
}

class DomainWriter {
 public:
  DomainWriter(const StatedLayout& layout, VariableId id)
      : layout_(layout), id_(id), variable_(layout.variables[id]) {}

  Domain write() && {
    const bool has_length = !variable_.shortest.empty() || !variable_.longest.empty();
    const bool has_bound = !variable_.lower.empty() || !variable_.upper.empty();
    const bool has_bounds = !variable_.lower.empty() && !variable_.upper.empty();
    std::optional<Stated> alphabet = variable_.alphabet;
    if (variable_.choices && (variable_.is_packed || has_length)) {
      if (std::optional<std::string> listed = as_alphabet(variable_.choices->text))
        alphabet = {*listed, variable_.choices->words};
    }
    if (variable_.choices && (!alphabet || alphabet->words != variable_.choices->words ||
                              !(variable_.is_packed || has_length))) {
      domain_.values = use(*variable_.choices);
    } else if (has_length || (alphabet && !has_bounds) ||
               (!has_bound && variable_.type >= Variable::Type::character)) {
      write_text(alphabet);
    } else {
      write_number();
    }
    return std::move(domain_);
  }

 private:
  const std::string& use(const Stated& piece) {
    domain_.words.push_back(piece.words);
    return piece.text;
  }

  void guessed(std::string_view what, std::string_view guess) {
    domain_.left_over.push_back(
        fmt::format("the {} of {}, guessed from the samples: {}", what, variable_.name, guess));
  }

  // The best constant that follows from a bound such as `N - 1`, by the bounds of what it names.
  std::optional<format::Value> implied_by(const std::string& bound, Slot side,
                                          VariableId at) const {
    for (VariableId other = at; other-- > 0;) {
      const Variable& named = layout_.variables[other];
      if (!layout_.is_known_at(other, at) || !templates::mentions(bound, named.name)) continue;
      const auto offset = constant_of(fmt::format("({}) - {}", bound, named.name));
      for (const Stated& piece : named.*side) {
        if (const auto limit = constant_of(piece.text); offset && limit) return *limit + *offset;
      }
    }
    return constant_of(bound);
  }

  // Several bounds on one side as one, without the constants that the others imply.
  std::string combined(const std::vector<Stated>& pieces, Slot side) {
    const bool is_lower = side == &Variable::lower;
    std::vector<std::string> kept;
    for (const Stated& piece : pieces) {
      if (std::ranges::count(kept, use(piece)) == 0) kept.push_back(piece.text);
    }
    for (std::size_t i = kept.size(); i-- > 0;) {
      const std::optional<format::Value> own = constant_of(kept[i]);
      const auto is_as_tight = [&](const std::string& other) {
        const std::optional<format::Value> limit = implied_by(other, side, id_);
        return &other != &kept[i] && limit && (is_lower ? *limit >= *own : *limit <= *own);
      };
      if (own && std::ranges::any_of(kept, is_as_tight))
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
    }
    std::string text;
    for (const std::string& bound : kept)
      text =
          text.empty() ? bound : fmt::format("{}({}, {})", is_lower ? "max" : "min", text, bound);
    return text;
  }

  void write_number() {
    std::string low = combined(variable_.lower, &Variable::lower);
    std::string high = combined(variable_.upper, &Variable::upper);
    std::string least = "1";  // so that a count can shrink
    std::string most;
    std::size_t decimals = 0;
    for (const std::string& token : variable_.seen) {
      const std::string number = without_padding(token);
      if (is_below(number, least)) least = number;
      if (most.empty() || is_below(most, number)) most = number;
      decimals = std::max(decimals, decimals_of(number));
    }
    if (!most.empty() && is_below(most, least)) least = most;
    if (low.empty())
      guessed("lower bound", low = most.empty() && !high.empty() ? "min(1, " + high + ')' : least);
    if (high.empty()) {
      const bool is_fixed = constant_of(low).has_value() || decimals > 0;
      guessed("upper bound", high = most.empty() ? low
                                    : is_fixed   ? most
                                                 : fmt::format("max({}, {})", low, most));
    }
    if (variable_.decimals) {
      decimals = std::clamp<format::Value>(constant_of(use(*variable_.decimals)).value_or(0), 0,
                                           format::kMaxDecimals);
    } else if (decimals > 0) {
      guessed("number of decimals", std::to_string(decimals));
    }
    if (decimals > 0) {
      const std::optional<std::string> exact_low = with_decimals(low, decimals);
      const std::optional<std::string> exact_high = with_decimals(high, decimals);
      low = exact_low.value_or(exact_high ? low : low + " + " + *with_decimals("0", decimals));
      high = exact_high.value_or(high);
    }
    domain_.values = low + ".." + high;
    if (variable_.width) domain_.values += " width " + use(*variable_.width);
    if (variable_.alphabet && variable_.alphabet->text != R"("0".."9")")
      domain_.left_over.push_back(variable_.alphabet->words);
  }

  void write_text(const std::optional<Stated>& alphabet) {
    domain_.is_text = true;
    std::string characters;
    std::size_t longest = 1;
    for (const std::string& token : variable_.seen) {
      longest = std::max(longest, token.size());
      for (const char c : token) {
        if (characters.find(c) == std::string::npos) characters += c;
      }
    }
    std::ranges::sort(characters);
    domain_.values =
        alphabet ? use(*alphabet) : alphabet_source(characters.empty() ? "a" : characters);
    if (!alphabet) guessed("characters", domain_.values);
    for (const Slot side : {&Variable::lower, &Variable::upper}) {
      for (const Stated& unused : variable_.*side) domain_.left_over.push_back(unused.words);
    }
    write_length(longest);
  }

  void write_length(std::size_t longest_seen) {
    std::string shortest = combined(variable_.shortest, &Variable::lower);
    std::string longest = combined(variable_.longest, &Variable::upper);
    // A length that is given exactly makes the bounds on it needless.
    for (const Stated& piece : variable_.shortest) {
      const bool is_exact = std::ranges::count(variable_.longest, piece.text, &Stated::text) > 0;
      if (is_exact && (shortest != longest || constant_of(longest)))
        shortest = longest = piece.text;
    }
    if (variable_.is_packed) {
      if (longest.empty() || longest == "1" || longest == variable_.subscripts.back().count) return;
      return domain_.left_over.push_back(variable_.longest[0].words);
    }
    if (longest == "1" || (longest.empty() && shortest.empty() && longest_seen == 1)) return;
    if (longest.empty()) {
      const std::vector<std::string>& seen = variable_.seen_lengths;
      if (shortest.empty() && !seen.empty()) shortest = longest = seen[0];
      if (longest.empty())
        longest = variable_.seen.empty() ? shortest : std::to_string(longest_seen);
      guessed(shortest == longest ? "length" : "greatest length", longest);
    }
    domain_.has_fixed_length = shortest == longest;
    domain_.length =
        shortest == longest ? longest : (shortest.empty() ? "1" : shortest) + ".." + longest;
  }

  const StatedLayout& layout_;
  VariableId id_;
  const Variable& variable_;
  Domain domain_;
};

}  // namespace

Domain domain_of(const StatedLayout& layout, VariableId id) {
  return DomainWriter(layout, id).write();
}

}  // namespace refute::inference::rendering
