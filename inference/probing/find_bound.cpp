#include "inference/probing/find_bound.h"

#include <algorithm>
#include <limits>
#include <set>

#include "format/arithmetic.h"

namespace refute::inference::probing {
namespace {

using format::Value;
using format::Wide;

// A thorough probe may learn a rule that lets the search go farther, so it starts again.
constexpr int kMostSearches = 3;
// A costly bound from here on is found to within this fraction of itself.
constexpr Value kLeastRoughBound = 2000;
constexpr Value kRoughFraction = 32;

// Works on distances in the search's direction, so that farther is always greater.
class BoundFinder {
 public:
  explicit BoundFinder(const BoundSearch& search)
      : search_(search),
        sign_(search.reach < search.known ? -1 : 1),
        best_(Wide{sign_} * search.known),
        reach_(on_step(Wide{sign_} * search.reach)) {
    for (const Value value : search.likely) likely_.insert(on_step(Wide{sign_} * value));
  }

  Bound find() {
    for (int searches = 0; searches < kMostSearches; ++searches) {
      try_likely();
      if (best_ == reach_) return result(!likely_.contains(best_));
      if (!advance()) break;
      if (best_ == reach_ || move_to(reach_)) return result(true);
      Wide refused = bisect(round_numbers());
      if (refused - best_ <= search_.step || !advance()) break;
      while (refused - best_ > search_.step) {
        if (search_.is_costly && best_ >= kLeastRoughBound &&
            (refused - best_) * kRoughFraction < best_)
          return result(false);
        const Wide middle = on_step(best_ + (refused - best_) / 2);
        if (!move_to(middle)) refused = middle;
      }
    }
    return result(false);
  }

 private:
  Bound result(bool is_open) const { return {static_cast<Value>(sign_ * best_), is_open}; }

  Wide on_step(Wide distance) const {
    return distance - (distance - Wide{sign_} * search_.known) % search_.step;
  }

  bool move_to(Wide distance, Effort effort = Effort::quick) {
    if (!search_.is_legal(static_cast<Value>(sign_ * distance), effort)) return false;
    best_ = distance;
    return true;
  }

  bool advance() { return move_to(best_ + search_.step, Effort::thorough); }

  // The farthest first: a validator rejects at once, but reads all that it accepts.
  void try_likely() {
    for (auto next = likely_.rbegin(); next != likely_.rend() && *next > best_; ++next) {
      if (*next <= reach_ && move_to(*next)) return;
    }
  }

  std::vector<Wide> round_numbers() const {
    std::set<Wide> numbers;
    const auto add = [&](Wide number) {
      for (const Wide distance : {on_step(number), on_step(-number)}) {
        if (distance > best_ && distance < reach_) numbers.insert(distance);
      }
    };
    for (Wide power = 1; power <= std::numeric_limits<Value>::max(); power *= 10) {
      for (const int tenths : {10, 15, 20, 25, 30, 40, 50}) add(power * tenths / 10);
      add(power - 1);
    }
    for (Wide power = 2; power <= std::numeric_limits<Value>::max(); power *= 2) {
      add(power - 1);
      add(power);
    }
    for (const Wide distance : likely_) add(distance - 1);
    return {numbers.begin(), numbers.end()};
  }

  // Returns the nearest distance that was refused.
  Wide bisect(const std::vector<Wide>& distances) {
    std::size_t low = 0;
    std::size_t high = distances.size();
    while (low < high) {
      const std::size_t middle = low + (high - low) / 2;
      if (move_to(distances[middle])) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return high < distances.size() ? distances[high] : reach_;
  }

  const BoundSearch& search_;
  const int sign_;
  Wide best_;
  const Wide reach_;
  std::set<Wide> likely_;
};

}  // namespace

Bound find_bound(const BoundSearch& search) { return BoundFinder(search).find(); }

}  // namespace refute::inference::probing
