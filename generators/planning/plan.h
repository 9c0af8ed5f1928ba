#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "format/format.h"
#include "generators/planning/relation_plan.h"

// What is worked out once about a format, so that each input is quick to build.
namespace refute::generators {

enum class Use {
  number,
  symbol,    // a character or the kind of a line
  count,     // the size of the input follows it
  universe,  // sizes nothing, but many values range over it: the n of `l in 1..n`
  position,
};

// Must be able to hold after each value is chosen, or the input has no way to go on.
struct Condition {
  Formula test;
  format::Location where;
  bool is_require = false;      // written by the user, not derived
  std::vector<FieldId> arrays;  // it holds for each of their elements
};

// How many values some field takes in the whole input.
struct Volume {
  Formula values;
  Value least = 1;
  Value sharers = 1;  // fields that are about as numerous
};

class Progress;
class Rule;
struct Plan;

// What the builder knows of a constraint that holds by construction, whatever its kind.
struct RulePlan : format::ConstraintBase {
  RulePlan(const Plan& plan, const ConstraintBase& constraint, BlockId owner);

  BlockId scope;
  FieldId start;  // earlier fields keep their values while the constrained ones are chosen
  Expr rows;      // how many there are in one round of the scope
  std::vector<FieldId> watched;   // the fields that the rule has a say in: at first its own
  bool is_one_run;                // of one field, in that field's own block
  bool met_by_reshaping = false;  // so no value needs to be vetted or seen by the rule
  std::function<std::unique_ptr<Rule>(const RulePlan&, Progress&)> make;
};

// A run is what is drafted at once: an array, or a single value through the rounds of a repeat.
struct FieldPlan {
  Use use = Use::number;
  FieldId start = 0;           // the field, or the first position of its dimensions
  std::optional<BlockId> run;  // the body of the nearest repeat around it
  bool repeated = false;       // an array, or inside a repeat
  bool steady = false;         // its bounds stay the same through a run
  bool sparse = false;         // a single value that only some rounds of its run hold
  bool distinct = false;
  bool summed = false;
  bool edge_end = false;
  bool steered = false;         // by Plan::bag_rule
  bool draft_is_legal = false;  // an array that needs no vetting once its rules have reshaped it
  bool only_relations_vet = false;  // an array whose draft would be legal but for them
  int order = 0;  // 1 or -1 if it is sorted, rising or falling; set only where there are relations
  bool counts_tests = false;
  bool sizes_tables = false;   // a universe that is small enough to keep something for each value
  bool is_cut_from = false;    // it is in some field's `alike`
  bool counts_digits = false;  // of a long integer, which is the next field
  bool follows_position = false;  // its upper bound does, as a parent's does
  bool opens_interval = false;    // the l of a query `l r`
  bool closes_interval = false;
  bool may_be_tail = false;     // it and the next field look like the edges of an undeclared graph
  std::optional<FieldId> axis;  // the count that its values point into
  std::optional<FieldId> edge_count;   // of the graph whose vertices it counts
  std::vector<Value> counted_symbols;  // values that `exactly` counts
  std::vector<Value> rare_symbols;     // those of them that a worst case should not be made of
  std::vector<FieldId> partners;       // earlier arrays whose elements pair up with its own
  std::vector<FieldId> alike;  // arrays that its own may be cut from: earlier ones, and itself
  std::vector<std::string> sentinels;  // lines that its strings must not spell
  std::vector<std::size_t> conditions;
  std::vector<std::size_t> rules;
  std::vector<std::size_t> relations;
  std::vector<std::size_t> supports;  // also indices into Plan::relations
  std::vector<Formula> per_round;  // its values in one round of its block, of that one's parent...
  std::vector<Volume> volumes;     // those that it has a say in
};

struct BlockPlan {
  // How many rounds it has in one round of its parent.
  Expr occurrences() const { return rounds.value_or(taken.value_or(number(1))); }

  std::vector<BlockId> outward;  // itself, its parent, and so on to the whole input
  std::optional<Expr> rounds;    // of a repeat's body
  std::optional<Expr> taken;     // of a kind of line: 1 if the choice takes it, else 0
  FieldId start = 0;             // its fields, nested ones and its position included
  FieldId end = 0;
  bool is_test = false;
  std::vector<FieldId> run_fields;
  std::vector<std::size_t> rules;
};

struct Plan {
  explicit Plan(format::Format parsed);

  // How many values `field` takes in one round of `scope`, which is its block or one around it.
  const Expr& values_in(FieldId field, BlockId scope) const;

  // A test that also passes when `count` is 0.
  Expr unless_none(const Expr& count, Expr test) const;

  // What a rule needs of the values before its own, such as few enough edges for a simple graph.
  void ask(const RulePlan& rule, Expr test);

  format::Format format;
  std::vector<Range> declared;  // by field
  std::vector<FieldPlan> fields;
  std::vector<BlockPlan> blocks;
  std::vector<RulePlan> rules;
  std::optional<std::size_t> bag_rule;  // the one rule that keeps all the bags
  std::vector<Condition> conditions;
  std::vector<RelationPlan> relations;
};

// The steps of planning, in the order that Plan's constructor takes them.
void plan_nesting(Plan& plan);
void plan_uses(Plan& plan);
void plan_conditions(Plan& plan);
void plan_rules(Plan& plan);
void plan_relations(Plan& plan);
void plan_undeclared_graph(Plan& plan);

// Whether every field that `expr` mentions comes before `start`.
bool is_settled_before(const Expr& expr, FieldId start);

}  // namespace refute::generators
