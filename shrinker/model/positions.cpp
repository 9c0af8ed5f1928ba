#include "shrinker/model/positions.h"

#include <algorithm>

namespace refute::shrinker {

Positions::Positions(std::vector<std::size_t> members) {
  std::ranges::sort(members);
  for (std::size_t member : members) add({member, member + 1});
}

void Positions::add(Span span) {
  if (span.begin >= span.end) return;
  if (spans_.empty() || span.begin > spans_.back().end) {
    spans_.push_back(span);
    before_.push_back(size_);
  }
  spans_.back().end = std::max(spans_.back().end, span.end);
  size_ = before_.back() + spans_.back().size();
}

bool Positions::contains(std::size_t position) const {
  const auto span = std::ranges::upper_bound(spans_, position, {}, &Span::end);
  return span != spans_.end() && span->begin <= position;
}

std::size_t Positions::count_below(std::size_t position) const {
  const auto span = std::ranges::upper_bound(spans_, position, {}, &Span::end);
  if (span == spans_.end()) return size_;
  return before_[span - spans_.begin()] + (std::max(position, span->begin) - span->begin);
}

}  // namespace refute::shrinker
