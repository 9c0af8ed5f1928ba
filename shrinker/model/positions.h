#pragma once

#include <cstddef>
#include <vector>

#include "shrinker/model/indexed_input.h"

namespace refute::shrinker {

// A set of positions, kept as spans so that its size does not matter.
class Positions {
 public:
  Positions() = default;
  explicit Positions(Span span) { add(span); }
  explicit Positions(std::size_t only) : Positions(Span{only, only + 1}) {}
  explicit Positions(std::vector<std::size_t> members);

  // No span may begin before an earlier one.
  void add(Span span);

  const std::vector<Span>& spans() const { return spans_; }
  std::size_t size() const { return size_; }
  bool contains(std::size_t position) const;
  std::size_t count_below(std::size_t position) const;

 private:
  std::vector<Span> spans_;
  std::vector<std::size_t> before_;  // members before each span
  std::size_t size_ = 0;
};

}  // namespace refute::shrinker
