#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "inference/examples/table/table.h"
#include "inference/infer.h"

// What always holds of a table's values.
namespace refute::inference {

// An earlier value plus an offset.
struct Limit {
  std::optional<ColumnId> base;  // none: the position in the column's own array
  Value offset = 0;

  bool operator==(const Limit&) const = default;
};

struct ColumnRange {
  Value seen_low = 0;
  Value seen_high = 0;
  Value low = 0;
  Value high = 0;
  // Where there are any, they take the place of `low` and `high`.
  std::vector<Limit> floors;
  std::vector<Limit> ceilings;
  bool keeps_low = false;     // beside the floors
  bool keeps_high = false;    // beside the ceilings
  std::string alphabet;       // of text and words
  std::vector<Value> listed;  // the only values, where there are gaps between them
  Value step = 1;
  // Of a word or a long integer, where more is known than the examples show; else 0.
  Value most_characters = 0;
  bool includes_power = false;  // of ten, which has one digit more than that

  // How many values lie between those that were seen.
  double choices() const;
  // Whether it only repeats another value, such as its own position.
  bool is_decided() const { return !floors.empty() && floors == ceilings; }
  bool has_floor(ColumnId base) const { return std::ranges::count(floors, base, &Limit::base) > 0; }
  bool has_ceiling(ColumnId base) const {
    return std::ranges::count(ceilings, base, &Limit::base) > 0;
  }
};

// A constraint of the format language.
struct LearnedRule {
  enum class Kind { distinct, sorted, exactly, sum, tree, graph, require, arrangement };

  Kind kind = Kind::require;
  ScopeId scope = 0;    // it holds in each round of this
  std::string pattern;  // its source, with {0}, {1}, ... for the names of `columns`
  std::vector<ColumnId> columns;
};

// Evidence that no examples can give.
constexpr double kNever = std::numeric_limits<double>::infinity();

struct LearnedRules {
  InferredFor purpose = InferredFor::editing;
  std::vector<ColumnRange> ranges;  // by column
  std::vector<LearnedRule> constraints;

  // The purposes ask for different evidence. Shrinking alone asks for the least: a rule that
  // held by chance also holds of the failing input and costs little, but a lost rule accuses a
  // correct solution.
  template <typename T>
  T by_purpose(T alone, T with_validator, T editing) const {
    if (purpose == InferredFor::editing) return editing;
    return stands_alone() ? alone : with_validator;
  }

  // Neither a validator nor a person will look at what the format allows.
  bool stands_alone() const {
    return purpose == InferredFor::shrinking_alone || purpose == InferredFor::searching;
  }

  void add(LearnedRule::Kind kind, ScopeId scope, std::string pattern,
           std::vector<ColumnId> columns);

  // Whether a constraint of that kind is on this column alone.
  bool has(LearnedRule::Kind kind, ColumnId column) const;
  // Whether the column is an end of the edges of a tree or graph.
  bool is_endpoint(ColumnId column) const;
};

LearnedRules learn_rules(const Table& table, InferredFor purpose);

// A scalar that sizes something or numbers the things that a list refers to.
bool is_count(const Table& table, const LearnedRules& rules, ColumnId column);

// Whether a `require` keeps the scalar within a later count.
bool is_required_within_count(const LearnedRules& rules, ColumnId column);

// The stages of learn_rules, in their order. Each is in the file of its name.
void find_limits(const Table& table, LearnedRules& rules);
void find_graphs(const Table& table, LearnedRules& rules);
void find_list_rules(const Table& table, LearnedRules& rules);
void find_scalar_rules(const Table& table, LearnedRules& rules);
void settle_bounds(const Table& table, LearnedRules& rules);
void find_gaps(const Table& table, LearnedRules& rules);

// What the values all differ by a multiple of, where that is no coincidence; else 1.
Value common_stride(const Table& table, ColumnId column);

// A value of the column as a rule's pattern spells it.
std::string value_pattern(const Column& column, Value value);

// A string literal of the format language.
std::string as_literal(std::string_view text);

}  // namespace refute::inference
