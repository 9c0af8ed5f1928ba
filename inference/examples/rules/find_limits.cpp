// Bounds that are other values: 1..n, 0..n - 1, l..n, 1..i - 1.

#include <algorithm>
#include <cmath>

#include "format/arithmetic.h"
#include "inference/examples/rules/rules.h"

namespace refute::inference {
namespace {

// An offset of one from a count is believed once values have touched it this often.
constexpr std::size_t kTouches = 3;
constexpr std::size_t kMaxLimits = 2;
// Up to this many examples are too few to expect values to reach their bound.
constexpr std::size_t kFewExamples = 3;
// A statement prints no more samples than this.
constexpr std::size_t kMostSamples = 10;
// Values fill a range if they cover this share of it, or if uniform draws would stay as low with
// more than this chance.
constexpr double kFullShare = 0.97;
constexpr double kPlausibleChance = 0.02;

using format::Wide;

// How a column's values differ from those of a base: value - base.
struct Gap {
  std::optional<ColumnId> base;
  std::vector<Value> bounds;  // the base in each round of the column
  Wide least = 0;
  Wide most = 0;
  std::size_t at_least = 0;
  std::size_t at_most = 0;
  double mean = 0;
};

struct Candidate {
  Limit limit;
  std::vector<Value> bounds;
  double slack = 0;
  bool tracks = false;  // no constant bound would explain it
};

class LimitFinder {
 public:
  LimitFinder(const Table& table, const LearnedRules& rules, ColumnId id)
      : table_(table),
        rules_(rules),
        id_(id),
        column_(table.columns[id]),
        range_(rules.ranges[id]) {}

  ColumnRange find() && {
    if (column_.length && limit_by_position(measure(std::nullopt))) return range_;
    std::vector<Candidate> ceilings;
    std::vector<Candidate> floors;
    for (const ColumnId base : table_.known_before(id_)) {
      const Gap gap = measure(base);
      if (table_.columns[base].role == Column::Role::position) {
        if (!column_.length && limit_by_position(gap)) return range_;
      } else {
        if (auto ceiling = as_ceiling(gap)) ceilings.push_back(std::move(*ceiling));
        if (auto floor = as_floor(gap)) floors.push_back(std::move(*floor));
      }
    }
    range_.ceilings = tightest(std::move(ceilings), 1);
    range_.floors = tightest(std::move(floors), -1);
    return range_;
  }

 private:
  template <typename Visit>
  void for_each_value(const Gap& gap, const Visit& visit) const {
    for (std::size_t round = 0; round + 1 < column_.starts.size(); ++round) {
      Value position = column_.length ? column_.length->first_position() : 0;
      for (const Value value : column_.in_round(round)) {
        visit(value, gap.base ? gap.bounds[round] : position++);
      }
    }
  }

  Gap measure(std::optional<ColumnId> base) const {
    Gap gap{base};
    if (base) gap.bounds = table_.seen_from(column_.scope, *base);
    for_each_value(gap, [&](Value value, Value bound) {
      const Wide difference = Wide{value} - bound;
      if (gap.at_least == 0 || difference < gap.least) gap.least = difference, gap.at_least = 0;
      if (gap.at_most == 0 || difference > gap.most) gap.most = difference, gap.at_most = 0;
      gap.at_least += difference == gap.least ? 1 : 0;
      gap.at_most += difference == gap.most ? 1 : 0;
      gap.mean += static_cast<double>(value) - static_cast<double>(bound);
    });
    gap.mean /= static_cast<double>(column_.values.size());
    return gap;
  }

  // As in a parent array. Only the early positions are evidence, so weigh them.
  bool limit_by_position(const Gap& gap) {
    if (gap.most < -2 || gap.most > 0 || range_.low < -1) return false;
    const auto offset = static_cast<Value>(gap.most);
    const auto width = static_cast<double>(range_.high - range_.low + 1);
    double evidence = 0;
    for_each_value(gap, [&](Value, Value position) {
      const auto allowed = static_cast<double>(position + offset - range_.low + 1);
      if (allowed < width) evidence += std::log(width / allowed);
    });
    const std::optional<Length>& length = table_.list_length(id_);
    const bool one_short = length && length->form == Form::less_one;
    // Parents are one short or have a mark for the root. Samples often just count upward.
    const bool like_parents = one_short || range_.low < 1 || gap.least == gap.most;
    if (!like_parents && are_samples()) return false;
    if (width < 3 || evidence < rules_.by_purpose(2.0, 4.0, 4.0) / (one_short ? 3 : 1))
      return false;
    range_.ceilings = {{gap.base, offset}};
    if (gap.least == gap.most) range_.floors = range_.ceilings;
    return true;
  }

  // The m of "n m" before m edges or queries, which values stay below only by chance.
  bool counts_only_records(ColumnId base) const {
    const auto repeat = std::ranges::find_if(table_.scopes, [&](const Scope& each) {
      return each.count && each.count->form == Form::same && each.count->x == base;
    });
    if (repeat == table_.scopes.end() || base == 0 || !table_.columns[base - 1].is_scalar())
      return false;
    const Shape& shape = table_.layout[repeat->step + 1].shape;
    const bool follows_count = table_.columns[base - 1].step == table_.columns[base].step;
    return follows_count && (shape.scalars > 1 || shape.type == Shape::Type::kinds);
  }

  // Typed by a person, and so far from random that coincidences are the rule.
  bool are_samples() const {
    return rules_.purpose == InferredFor::editing && table_.examples() <= kMostSamples;
  }

  // Whether the values come as near to the largest bound as uniform draws would.
  bool fills_range(Value top) const {
    const auto base = static_cast<double>(std::min<Value>(range_.low, 1));
    const double share =
        (static_cast<double>(range_.high) - base + 1) / (static_cast<double>(top) - base + 1);
    if (range_.high < 2 || share < 0.5) return false;
    const double chance = std::pow(share, static_cast<double>(column_.values.size()));
    return share > kFullShare || chance > kPlausibleChance || table_.examples() <= kFewExamples;
  }

  // In samples, l <= r is far more often meant than the reverse.
  bool enough_pairs(bool ascending) const {
    return column_.values.size() >= rules_.by_purpose<std::size_t>(2, 12, ascending ? 4 : 8);
  }

  Value ceiling_offset(const Gap& gap, bool is_pair) const {
    if (gap.most >= 0) return static_cast<Value>(gap.most);
    const bool is_parameter = !column_.length && table_.columns[*gap.base].scope == column_.scope;
    if (is_parameter && rules_.stands_alone()) return -1;
    if (is_pair) return gap.most == -1 ? -1 : 0;
    return range_.low <= 0 || (gap.most == -1 && gap.at_most >= kTouches && !are_samples()) ? -1
                                                                                            : 0;
  }

  std::optional<Candidate> as_ceiling(const Gap& gap) const {
    const ColumnId base = *gap.base;
    const bool sizes = table_.sizes_something(base);
    const bool is_pair = !column_.length && table_.columns[base].scope == column_.scope && !sizes;
    if (gap.most > 1 || (range_.low < -1 && !is_pair)) return std::nullopt;
    const Value offset = ceiling_offset(gap, is_pair);
    const auto [bottom, top] = std::ranges::minmax(gap.bounds);
    const bool tracks = Wide{range_.high} > Wide{bottom} + offset;
    // Nothing refers to a number of tests, but the same layout may be n vertices and their lists.
    const bool well_tracked = tracks && table_.examples() > kFewExamples;
    if (base == 0 && is_repeat_of_tests(table_.layout, 1) && !well_tracked) return std::nullopt;
    if (offset > 0 && !(sizes && tracks && gap.at_most >= 2 * kTouches)) return std::nullopt;
    if (tracks ? is_pair && !enough_pairs(false)
               : is_pair || table_.sizes_something(id_) || counts_only_records(base) || top < 3 ||
                     !fills_range(top + offset)) {
      return std::nullopt;
    }
    return Candidate{{base, offset}, gap.bounds, static_cast<double>(offset) - gap.mean, tracks};
  }

  std::optional<Candidate> as_floor(const Gap& gap) const {
    const bool sizes = table_.sizes_something(id_);
    // A count tied from below cannot fall alone, so that takes more than a few coincidences.
    if (sizes && column_.values.size() < rules_.by_purpose<std::size_t>(8, SIZE_MAX, 8)) {
      return std::nullopt;
    }
    if (table_.columns[*gap.base].scope != column_.scope && table_.examples() <= kFewExamples)
      return std::nullopt;
    const bool edge_count = sizes && gap.least == -1 && gap.at_least >= kTouches;
    if ((gap.least < 0 && !edge_count) || !enough_pairs(true)) return std::nullopt;
    const bool strict = gap.least == 1 || (gap.least > 1 && rules_.by_purpose(true, false, false));
    const Value offset = edge_count ? -1 : strict ? 1 : 0;
    const bool overlaps = Wide{range_.low} < Wide{std::ranges::max(gap.bounds)} +
                                                 std::min<Value>(offset, gap.least == 1);
    if (!overlaps) return std::nullopt;
    return Candidate{{gap.base, offset}, gap.bounds, gap.mean - static_cast<double>(offset), true};
  }

  bool is_own_length(const Limit& limit) const {
    const std::optional<Length>& length = table_.list_length(id_);
    return length && length->form != Form::constant && length->x == limit.base;
  }

  // `sign` is 1 for ceilings and -1 for floors.
  bool adds_to(const Candidate& chosen, const Candidate& other, int sign) const {
    if (!other.tracks) {
      // Two constant counts that are equal, such as the sides of a square grid: either may be
      // meant.
      return !chosen.tracks && chosen.slack == other.slack && !is_own_length(chosen.limit) &&
             table_.sizes_something(*chosen.limit.base) &&
             table_.sizes_something(*other.limit.base);
    }
    return !std::ranges::equal(chosen.bounds, other.bounds, [&](Value a, Value b) {
      return sign * (Wide{a} + chosen.limit.offset) <= sign * (Wide{b} + other.limit.offset);
    });
  }

  std::vector<Limit> tightest(std::vector<Candidate> candidates, int sign) const {
    std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
      return std::pair(candidate.slack, !is_own_length(candidate.limit));
    });
    std::vector<Limit> limits;
    for (const Candidate& candidate : candidates) {
      if (limits.empty() ||
          (limits.size() < kMaxLimits && adds_to(candidates[0], candidate, sign))) {
        limits.push_back(candidate.limit);
      }
    }
    return limits;
  }

  const Table& table_;
  const LearnedRules& rules_;
  ColumnId id_;
  const Column& column_;
  ColumnRange range_;
};

// From l <= r and r <= n follows l <= n, however far l stayed from it.
void pass_ceilings_down(const Table& table, LearnedRules& rules, ColumnId id) {
  for (const Limit& floor : rules.ranges[id].floors) {
    if (!floor.base || table.columns[*floor.base].role != Column::Role::printed) continue;
    std::vector<Limit>& lower = rules.ranges[*floor.base].ceilings;
    const std::vector<ColumnId> known = table.known_before(*floor.base);
    for (const Limit& ceiling : rules.ranges[id].ceilings) {
      if (table.columns[*floor.base].scope != table.columns[id].scope ||
          std::ranges::count(known, ceiling.base) == 0) {
        continue;
      }
      const Limit implied{ceiling.base, ceiling.offset - floor.offset};
      const auto same = std::ranges::find(lower, ceiling.base, &Limit::base);
      if (same != lower.end()) same->offset = std::min(same->offset, implied.offset);
      if (lower.empty()) lower = {implied};
    }
  }
}

}  // namespace

void find_limits(const Table& table, LearnedRules& rules) {
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (!table.columns[id].is_integer()) continue;
    rules.ranges[id] = LimitFinder(table, rules, id).find();
    pass_ceilings_down(table, rules, id);
  }
}

}  // namespace refute::inference
