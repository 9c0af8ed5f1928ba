#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "inference/statement/constraints/phrases/formula.h"
#include "inference/statement/constraints/phrases/phrase_table.h"

namespace refute::inference::clauses {

struct Match {
  std::size_t end = 0;
  Terms meaning;
};

// Matches rules against one sentence. Of several readings of the same tokens the first in the
// table wins, and each rule is tried once at each token, so no sentence takes exponential time.
class Matcher {
 public:
  Matcher(const PhraseTable& table, const std::vector<Token>& tokens, const NameTest& is_name)
      : table_(table), tokens_(tokens), is_name_(is_name) {}

  std::optional<Match> longest(std::string_view rule, std::size_t begin);
  // The sentence took too much work, so no match of it can be trusted.
  bool has_given_up() const;

 private:
  using Matches = std::vector<Match>;  // no two with the same end

  const Matches& match_rule(std::size_t rule, std::size_t begin);
  Matches match_built_in(std::string_view name, std::size_t begin) const;
  // Adds to `found` each way in which the pattern continues `so_far`.
  void add_match(Matches& found, std::size_t end, const Terms& before, const Terms& after = {});
  void extend(const Pattern& pattern, const Match& so_far, Matches& found);
  void extend_sequence(const Pattern& sequence, const Match& so_far, Matches& found);

  Term label_of(std::size_t begin, std::size_t end) const;

  const PhraseTable& table_;
  const std::vector<Token>& tokens_;
  const NameTest& is_name_;
  std::unordered_map<std::size_t, Matches> known_;
  std::size_t work_ = 0;
};

}  // namespace refute::inference::clauses
