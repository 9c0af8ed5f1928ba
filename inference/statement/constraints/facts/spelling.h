#pragma once

#include <map>
#include <optional>
#include <string>

#include "inference/statement/constraints/facts/names.h"

namespace refute::inference::clauses {

// Writes resolved terms in the format language.
class Speller {
 public:
  // For a rule outside the repeats, where every subscript is written: `x[i] < x[i + 1]`.
  Speller(const StatedLayout& layout, const Names& names) : layout_(layout), names_(names) {}

  // For the place where `anchor` is read, where the value of an open repeat is plain `x`. Gives
  // nothing if the term mentions what is not known there.
  std::optional<std::string> beside(const Term& anchor, const Term& term) const;
  std::string spell(const Term& term) const { return spell(term, 0); }

 private:
  std::string spell(const Term& term, int precedence) const;
  std::string free_letter(std::string letter) const;
  std::string spell_variable(const Term& term) const;
  // Of text in the format language, in which @ and $ stand for the term's parts.
  std::string spell_written(const Term& term) const;
  std::string spell_call(const Term& term) const;

  const StatedLayout& layout_;
  const Names& names_;
  std::optional<VariableId> anchor_;
  std::map<std::string, Subscript> letters_;
};

std::string quote_text(const std::string& text);

// The block in which a variable's name means all values over which its subscripts run.
BlockId owner_of(const StatedLayout& layout, const Term& variable);

}  // namespace refute::inference::clauses
