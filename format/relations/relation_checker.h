#pragma once

#include <optional>
#include <vector>

#include "format/checks/fault.h"
#include "format/relations/aggregator.h"
#include "format/relations/layout.h"
#include "format/walk.h"

namespace refute::format {

// Tests one relation as a walk goes through an input.
class RelationChecker {
 public:
  RelationChecker(const Format& format, const Input& input, const Relation& relation);

  void enter(BlockId block, const Cursor& cursor);
  // At the end of a round of the relation's owner.
  std::optional<Fault> check(const Cursor& cursor);

 private:
  // False if some element or aggregate does not exist.
  bool gather(const Cursor& cursor);
  Fault explain(const Cursor& cursor) const;

  const Format& format_;
  const Input& input_;
  const Relation& relation_;
  // All by operand.
  std::vector<std::size_t> begins_;  // of its values in their column
  std::vector<Layout> layouts_;
  std::vector<Aggregator> aggregators_;
  std::vector<Value> values_;
};

}  // namespace refute::format
