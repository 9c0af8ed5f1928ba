#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "inference/statement/constraints/facts/graphs.h"
#include "inference/statement/constraints/facts/subjects.h"
#include "inference/statement/constraints/phrases/reading.h"

namespace refute::inference::clauses {

// Applies the facts of a statement's sentences to a layout, in their order.
class Interpreter {
 public:
  explicit Interpreter(StatedLayout& layout) : slots(layout) {}

  // A first pass learns what any sentence may need: which variables are strings, whose |S| is a
  // length, which are positive, so that one can divide by them, and which have bounds of their own.
  void learn_from(const Interpreter& first);
  // What is not understood of it goes to the layout's left-overs.
  void apply(const Reading& reading);
  // Once the bounds are closed.
  void finish();

  Slots slots;

 private:
  void follow(const Reading& reading);
  void apply_all(const Terms& facts);
  void apply_fact(const Term& fact);
  void apply_about(const Term& fact);
  void apply_if(const Term& fact);
  bool apply_distinct_except(const Term& condition, Terms facts);

  void follow_condition(const Term& condition);
  void apply_default(const Term& fact);
  void apply_exists(const Term& fact);
  void apply_graph(const Term& fact);
  void count_lines(const Term& fact);

  bool is_quantifier(const Term& fact) const;
  bool is_about_kinds(const Term& fact) const;
  std::optional<Term> restriction(const Terms& facts) const;
  std::set<BlockId> kinds_in(const Term& condition) const;
  Term as_test(const Term& fact);

  GraphFacts graph_;
  Focus focus_;
  const Reading* reading_ = nullptr;
  std::set<BlockId> kinds_;           // to which the facts being applied are confined, if any
  bool is_conditional_ = false;       // the sentence had an "if" that is no part of its facts
  std::vector<Stated> awaited_;       // sentences that are left over unless a rule starts so
  std::set<VariableId> described_;    // of a shared spelling, those that this sentence describes
  std::set<std::string> subscripts_;  // the letters that this sentence has as subscripts
  std::map<std::string, Term> aliases_;
};

}  // namespace refute::inference::clauses
