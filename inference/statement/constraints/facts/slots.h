#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "inference/statement/constraints/facts/extents.h"
#include "inference/statement/constraints/facts/spelling.h"

namespace refute::inference::clauses {

// Puts resolved relations into a layout's slots: as a bound of the variable that is read last where
// that is possible, else as a constraint that holds by construction, else as `require`.
class Slots {
 public:
  explicit Slots(StatedLayout& filled) : layout(filled), names(filled) {}

  // The sign is one of < <= > >= == != in.
  void relate(const Term& left, const std::string& sign, const Term& right);
  // Only if it can be a bound of `variable`, which is `left` or `right`.
  bool bound(const Term& left, const std::string& sign, const Term& right, bool of_left);
  // Of a test made of "operator" and "not" terms.
  void require(const Term& test);
  void choose(const Term& variable, const Terms& items);
  void set_alphabet(const Term& variable, const Terms& items);
  void add_rule(BlockId block, const std::string& text);
  // `keyword a, b`, in the block that holds all their values.
  void add_rule(const std::string& keyword, const Term& subject, const std::string& flags = "");
  // No value of one array is in the other.
  void keep_apart(const Term& one, const Term& other);
  // A bound that holds in some case only. A variable that has no other gets the widest of these.
  void note_case(const Term& left, const std::string& sign, const Term& right);
  // Gives a variable that lacks a bound the constant one that follows from other relations.
  void close_bounds();

  Term test_of(const Term& left, const std::string& sign, const Term& right) const;
  Variable& variable(const Term& term) const;
  bool is_text(const Term& term) const;
  bool is_character(const Term& term) const;  // one of a string
  bool is_count(
      VariableId id) const;  // of rounds, of an array's values or of a string's characters

  StatedLayout& layout;
  Names names;
  Speller speller{layout, names};
  Extents extents{names};
  std::string words;  // of the sentence being applied

  struct Step {
    long long size = 1, remainder = 0;
    std::string words;
  };
  std::map<VariableId, Step> steps;

 private:
  void add(std::vector<Stated>& slot, const std::string& text) const;
  void note_extents(const Term& left, const std::string& sign, const Term& right);
  bool bound_last(const Term& left, const std::string& sign, const Term& right);
  bool limit_sum(const Term& sum, const std::string& sign, const Term& limit);
  bool relate_elements(const Term& left, const std::string& sign, const Term& right);
  void close_steps();
  bool is_integral(const Term& term) const;

  std::map<std::pair<VariableId, bool>, std::vector<Stated>> cases_;  // true for upper bounds
  std::map<VariableId, std::string> words_of_;  // the last relation that each variable was in
};

}  // namespace refute::inference::clauses
