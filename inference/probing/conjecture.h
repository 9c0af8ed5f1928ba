#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "format/format.h"
#include "inference/examples/rules/rules.h"

namespace refute::inference::probing {

// A rule that the validator may demand.
struct CandidateRule {
  std::vector<ColumnId> columns;
  std::function<void(LearnedRules&)> apply;
  bool has_weaker = false;  // the next candidate is the same rule, less strictly
};

// Every rule that might hold of the table, the likeliest first. Only reading the examples by each
// tells whether it does.
std::vector<CandidateRule> list_candidates(const Table& table, const LearnedRules& seen,
                                           const std::vector<Value>& literals);

// What the validator is thought to accept.
struct Conjecture {
  const Table* table = nullptr;
  const std::vector<CandidateRule>* candidates = nullptr;
  std::vector<ColumnRange> ranges;  // constant bounds and alphabets, by column
  std::set<std::size_t> adopted;    // indices into `candidates`
  std::vector<LearnedRule> totals;  // limits that several counts share

  LearnedRules rules() const;
  std::string source() const;

  // Nothing if the language refuses it.
  std::optional<format::Format> parsed() const;

  // The field of `parsed` that holds a printed column.
  std::optional<format::FieldId> field_of(ColumnId column, const format::Format& parsed) const;

  // The columns that share an adopted rule with this one.
  std::set<ColumnId> related_to(ColumnId column) const;
};

// Whether the column's values range over all of a count, so that a constant cap would hold that
// count back: the ends of edges, a permutation, parents.
bool follows_its_ceiling(const LearnedRules& rules, ColumnId column);

// An integer, a real, or a length that is not printed.
bool has_bounds(const Column& column);

bool reads(const format::Format& format, const std::string& text);

}  // namespace refute::inference::probing
