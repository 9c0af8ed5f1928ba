#include "inference/statement/constraints/facts/spelling.h"

#include <algorithm>

#include "support/text.h"

namespace refute::inference::clauses {
namespace {

int precedence_of(const std::string& sign) {
  if (sign == "or") return 1;
  if (sign == "and") return 2;
  if (sign == "+" || sign == "-") return 4;
  if (sign == "*" || sign == "/" || sign == "%") return 5;
  return sign == "^" ? 6 : 3;
}

}  // namespace

std::string quote_text(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    expect(is_printable_ascii(c));
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

BlockId owner_of(const StatedLayout& layout, const Term& variable) {
  const Variable& declared = layout.variables[variable.variable];
  const bool some_run = std::ranges::count(variable.parts, Term{"index", "*"}) > 0;
  for (std::size_t k = 0; k < declared.subscripts.size(); ++k) {
    if (some_run && !variable.parts[k].is("index", "*")) {
      expect(declared.subscripts[k].repeat.has_value());
      continue;
    }
    const std::optional<BlockId> repeat = declared.subscripts[k].repeat;
    return repeat ? layout.blocks[*repeat].parent : declared.block;
  }
  BlockId block = declared.block;
  if (variable.parts.size() > declared.subscripts.size()) return block;
  while (layout.blocks[block].type == StatedBlock::Type::kind) block = layout.blocks[block].parent;
  return layout.blocks[block].parent;
}

std::optional<std::string> Speller::beside(const Term& anchor, const Term& term) const {
  Speller local = *this;
  local.anchor_ = anchor.variable;
  const std::vector<Subscript>& subscripts = layout_.variables[anchor.variable].subscripts;
  for (std::size_t k = 0; k < subscripts.size(); ++k) {
    if (!anchor.parts[k].is("index")) return std::nullopt;
    const bool is_new = local.letters_.emplace(anchor.parts[k].text, subscripts[k]).second;
    if (!is_new && anchor.parts[k].text != "*") return std::nullopt;
  }
  try {
    return local.spell(term);
  } catch (const NotUnderstood&) {
    return std::nullopt;
  }
}

// In `repeat i in 1..t:` the letter i would be the number of the test.
std::string Speller::free_letter(std::string letter) const {
  expect(letter != "*");
  std::ranges::replace(letter, '\'', '2');
  const auto is_counted = [&](const StatedBlock& block) {
    return block.rounds.index == letter &&
           (block.type == StatedBlock::Type::tests ||
            std::ranges::any_of(block.lines,
                                [](const StatedLine& line) { return line.block.has_value(); }));
  };
  while (std::ranges::any_of(layout_.blocks, is_counted) ||
         std::ranges::count(layout_.variables, letter, &Variable::name) > 0) {
    letter += letter[0];
  }
  return letter;
}

std::string Speller::spell_variable(const Term& term) const {
  const Variable& variable = layout_.variables[term.variable];
  expect(!anchor_ || term.variable <= *anchor_);
  const bool is_open =
      anchor_ && layout_.encloses(variable.block, layout_.variables[*anchor_].block);
  expect(!anchor_ || is_open || !term.parts.empty());
  std::string text = variable.name;
  for (std::size_t k = 0; k < term.parts.size(); ++k) {
    const Term& part = term.parts[k];
    const bool is_character = k == variable.subscripts.size();
    if (is_open && !is_character && variable.subscripts[k].repeat) {
      const auto letter = letters_.find(part.text);
      expect(part.is("index", "*") || (part.is("index") && letter != letters_.end() &&
                                       letter->second.repeat == variable.subscripts[k].repeat));
    } else if (part.is("index", "*") && is_character) {
      text += "[" + free_letter(k == 0 ? "i" : "j") + "]";
    } else if (part.is("index", "*")) {
      expect(!anchor_ || term.variable == *anchor_ ||
             (letters_.contains("*") && letters_.at("*").count == variable.subscripts[k].count));
      const bool is_beside = anchor_ && term.variable != *anchor_;
      const std::string& index = is_beside ? letters_.at("*").index : variable.subscripts[k].index;
      text += "[" + (anchor_ ? index : free_letter(index)) + "]";
    } else {
      text += "[" + spell(part) + "]";
    }
  }
  return text;
}

std::string Speller::spell_call(const Term& term) const {
  const Term& first = term.parts[0];
  if (term.text == "floor") return spell(first, precedence_of("^"));
  if (term.text == "ceil") {
    expect(first.is("operator", "/"));
    const Term raised = first.parts[1] == number(2)
                            ? shifted(first.parts[0], 1)
                            : shifted(operation(first.parts[0], "+", first.parts[1]), -1);
    return spell(operation(raised, "/", first.parts[1]), precedence_of("^"));
  }
  if (term.parts.size() == 1 && term.text != "abs" && term.text != "len") {
    expect(first.is("variable") && (!anchor_ || first.variable < *anchor_));
    return term.text + "(" + layout_.variables[first.variable].name + ")";
  }
  if (term.text == "count") {
    return "count(" + layout_.variables[first.variable].name + ", " + spell(term.parts[1]) + ")";
  }
  const bool is_length =
      term.text == "abs" && first.is("variable") && names_.texts.contains(first.variable);
  std::string text = spell(first);
  for (std::size_t k = 1; k < term.parts.size(); ++k) {
    if (k > 1) text.insert(0, term.text + "(").append(")");
    text += ", " + spell(term.parts[k]);
  }
  return (is_length ? "len" : term.text) + "(" + text + ")";
}

std::string Speller::spell_written(const Term& term) const {
  std::string text;
  for (const char c : term.text) {
    const std::size_t part = std::string_view("@$").find(c);
    expect(part == std::string_view::npos || part < term.parts.size());
    text += part == std::string_view::npos ? std::string{c}
                                           : spell(term.parts[part], precedence_of("^"));
  }
  return text;
}

std::string Speller::spell(const Term& term, int precedence) const {
  if (term.is("number")) {
    return term.text[0] == '-' && precedence > precedence_of("+") ? "(" + term.text + ")"
                                                                  : term.text;
  }
  if (term.is("code")) return quote_text(term.text);
  if (term.is("variable")) return spell_variable(term);
  if (term.is("call")) return spell_call(term);
  if (term.is("sum")) return spell_call({"call", "sum", term.parts});
  if (term.is("written")) return spell_written(term);
  if (term.is("not")) return "not (" + spell(term.parts[0]) + ")";
  if (term.is("plain")) return layout_.variables[term.variable].name;
  if (term.is("index")) {
    if (!anchor_) return free_letter(term.text);
    expect(letters_.contains(term.text));
    return letters_.at(term.text).index;
  }
  expect(term.is("operator"));
  const int own = precedence_of(term.text);
  const bool is_negation = term.text == "-" && term.parts[0] == number(0);
  std::string text = is_negation ? "-" : spell(term.parts[0], own + (term.text == "^"));
  if (!is_negation) text += term.text == "^" ? "^" : " " + term.text + " ";
  text += spell(term.parts[1], own + 1);
  return own < precedence ? "(" + text + ")" : text;
}

}  // namespace refute::inference::clauses
