#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "inference/examples/hypothesis.h"
#include "inference/probing/find_bound.h"
#include "inference/probing/rule_learner.h"

namespace refute::inference::probing {

// A validator that rejects more of a conjecture's inputs than this allows has a rule of its own.
constexpr double kGoodAcceptance = 0.9;

// Widens one reading of the examples to all that the validator accepts. Its steps throw TimeIsUp,
// which leaves what has been learnt so far.
class Prober {
 public:
  // It refers to all three. The examples come shortest first.
  Prober(const Hypothesis& hypothesis, const std::vector<std::string>& examples,
         BlackBox& validator);
  Prober(const Prober&) = delete;
  Prober& operator=(const Prober&) = delete;

  // The rules, the alphabets, and every bound that small inputs can show.
  void probe_small();
  // The upper bounds of counts, and the limits that they share.
  void probe_large();

  // The share of the conjecture's small inputs that the validator accepts.
  double acceptance() const { return acceptance_; }
  // Numbers that could take only one value: a sign that another of them is the real count.
  std::size_t count_stuck_numbers() const;

  // Nothing if no conjecture reads all the examples.
  std::optional<std::string> source() const;

 private:
  using Pins = std::map<ColumnId, Value>;
  enum class Reply { accepted, rejected, unasked };

  // prober.cpp
  bool is_count(ColumnId id) const { return table_.sizes_something(id); }
  bool needs_large_inputs(ColumnId id) const;
  std::vector<Value> likely_bounds(ColumnId id) const;
  bool is_unmeant(Value bound) const;
  Value step_of(ColumnId id) const;
  bool lower(ColumnId id);
  bool raise(ColumnId id);
  bool move_bound(ColumnId id, Value& bound, Value value);
  void widen_alphabet(ColumnId id);
  void time_the_validator(ColumnId count);
  void raise_references_together();
  bool has_unlikely_bound(ColumnId id) const;
  bool counts_tests(ColumnId id) const;

  // questions.cpp
  Conjecture pinned(const Pins& pins) const;
  Value largest_affordable(Pins pins, ColumnId id, Value values) const;
  Reply ask(const Conjecture& conjecture, const Pins& pins, Effort effort,
            std::string* rejected = nullptr);
  Reply ask_with_room(Conjecture conjecture, const Pins& pins);
  bool accepts_edit(ColumnId id, Value value);
  bool accepts_symbol(ColumnId id, char symbol);
  bool is_legal(ColumnId id, Value value, Effort effort);
  std::vector<format::Input> inputs_to_edit(const format::Format& format,
                                            format::FieldId field) const;

  // long_tokens.cpp
  bool accepts_token(ColumnId id, const std::string& token);
  void lengthen_tokens(ColumnId id);

  // shared_limits.cpp
  std::optional<Value> shared_limit(const Pins& pins, ColumnId other, Value unit);
  void find_shared_limits(ScopeId scope);
  void find_total(const std::string& term, const Pins& pins);
  void add_total(LearnedRule total);

  const Table& table_;
  const std::vector<std::string>& examples_;
  BlackBox& validator_;
  const std::vector<CandidateRule> candidates_;
  Conjecture conjecture_;
  std::optional<RuleLearner> learner_;
  Dice dice_{2};
  double acceptance_ = 0;
  Value most_values_ = kSmallProbeValues;  // in a probe, unless the smallest input has more
  bool is_large_ = false;                  // probe_large has begun
  bool is_finished_ = false;
  bool tries_each_shape_ = false;  // as if the validator had a rule of its own
  std::set<ColumnId> settled_;     // counts whose upper bound has been searched for
  std::set<ColumnId> unbounded_;   // above
  std::set<ColumnId> untried_;     // whose bound is a literal too large to try
};

}  // namespace refute::inference::probing
