#include "driver/campaign/search/work_records.h"

#include <algorithm>
#include <cmath>

namespace refute::campaign {

bool WorkRecords::offer(const SharedSpecimen& specimen) {
  bool broke_one = false;
  for (const auto [edge, hits] : specimen->edges) {
    Record& record = records_[edge];
    record.least = std::min(record.least, hits);
    if (hits < record.most) continue;
    if (hits > record.most) record.is_new = broke_one = true;
    record.most = hits;
    record.holder = specimen;
  }
  return broke_one;
}

SharedSpecimen WorkRecords::pick(Dice& dice) const {
  constexpr std::size_t kAnyEdgeOneIn = 4;
  const bool any = dice.one_in(kAnyEdgeOneIn);
  std::vector<Weighted<const Record*>> odds;
  for (const auto& [edge, record] : records_) {
    odds.push_back({&record, any ? 1 : 1 + record.spread()});
  }
  return pick_weighted(odds, dice)->holder;
}

SharedSpecimen WorkRecords::take_new() {
  const Record* best = nullptr;
  for (const auto& [edge, record] : records_) {
    if (record.is_new && (best == nullptr || record.spread() > best->spread())) best = &record;
  }
  if (best == nullptr) return nullptr;
  for (auto& [edge, record] : records_) {
    if (record.holder == best->holder) record.is_new = false;
  }
  return best->holder;
}

std::vector<runner::EdgeHits> superlinear_edges(const Specimen& smaller, const Specimen& larger) {
  constexpr double kLeastExponent = 1.5;
  constexpr std::size_t kLeastHitsPerValue = 2;  // fewer may be the start of anything
  std::vector<runner::EdgeHits> found;
  if (larger.values <= smaller.values) return found;
  const double growth = std::pow(
      static_cast<double>(larger.values) / static_cast<double>(smaller.values), kLeastExponent);
  for (const runner::EdgeHits& after : larger.edges) {
    const auto before =
        std::ranges::lower_bound(smaller.edges, after.edge, {}, &runner::EdgeHits::edge);
    const bool was_taken = before != smaller.edges.end() && before->edge == after.edge;
    if (after.hits >= kLeastHitsPerValue * larger.values &&
        after.hits >= growth * (was_taken ? before->hits : 0)) {
      found.push_back(after);
    }
  }
  return found;
}

}  // namespace refute::campaign
