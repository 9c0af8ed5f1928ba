#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "inference/statement/constraints/facts/slots.h"

namespace refute::inference::clauses {

// Gathers what a statement says of its graph. Which variables are the edges shows only in their
// bounds, so the rules are written once all sentences have been read.
class GraphFacts {
 public:
  // `amounts` are in the format language. What the story says may be of a graph that is not in the
  // input, so it is not left over where there are no edges.
  void add(const std::string& flag, const std::vector<std::string>& amounts,
           const std::string& words, bool is_from_story);
  void write(Slots& slots) const;

 private:
  struct Said {
    std::vector<std::string> amounts;
    std::string words;
    bool is_from_story = false;
  };
  struct Edges {
    Term ends;
    std::string vertices, count;
  };

  static std::vector<Edges> find_edges(Slots& slots);
  bool write_parent_array(Slots& slots) const;
  void write_rule(Slots& slots, const Edges& edges, bool is_tree) const;
  bool has(const std::string& flag) const { return said_.contains(flag); }

  std::map<std::string, Said> said_;
};

}  // namespace refute::inference::clauses
