#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "inference/statement/constraints/term.h"
#include "inference/statement/layout/stated_layout.h"

namespace refute::inference::clauses {

// Finds the variables that a formula names. In what it returns each name has become
//   variable  with one part for each subscript, and one more for a character of a string
//   index     any other letter; "*" where a subscript runs, as in `A_1, ..., A_N` or plain `A`
class Names {
 public:
  explicit Names(const StatedLayout& layout);

  // Whether a word is a variable, or several written together: `HW`, `ai`.
  bool is_name(const std::string& word) const;
  std::vector<VariableId> spelled(const std::string& spelling) const;
  bool is_known(const std::string& spelling) const { return !spelled(spelling).empty(); }

  // One result for each reading: a spelling may be shared, and `x_i` may stand for `x_1` and `x_2`.
  // Only variables that `is_meant` accepts are taken from a shared spelling.
  Terms resolve(const Term& term) const;
  Term whole(VariableId id) const;
  // Like fold_runs, and `A_1, A_2, A_3` is a run too if that is all of A.
  Terms fold(Terms items) const;
  // The variables that give the numbers of a variable's values, where they are plain names.
  Terms counts_of(const Term& variable) const;

  std::function<bool(VariableId)> is_meant = [](VariableId) { return true; };
  // Strings and characters, among them those that the samples show as digits alone.
  std::set<VariableId> texts;
  // Letters that the input does not hold, as the n of "a string of length n".
  std::map<std::string, Term> defined;

 private:
  Term separate(Term term) const;
  std::vector<VariableId> candidates(const Term& name) const;
  Term bind(const Term& term, const std::vector<VariableId>& chosen, std::size_t& next) const;

  const StatedLayout& layout_;
};

// Folds `A_1, ..., A_N` into A with a running subscript, and `1, ..., N` into a range.
Terms fold_runs(const Terms& items);

std::vector<VariableId> variables_in(const Term& term);

}  // namespace refute::inference::clauses
