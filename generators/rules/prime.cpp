#include <unordered_set>

#include "generators/rules/rule.h"
#include "support/primes.h"

namespace refute::generators {
namespace {

// A narrower range has its primes counted, to bound the length of a distinct array.
constexpr Value kMostNumbersCounted = 1 << 20;

// Downward where it can, which keeps a sum within its limit and lets shrinking gain.
Value prime_near(Value value, Range bounds) {
  if (const auto below = greatest_prime_in(bounds.low, value)) return *below;
  return least_prime_in(value, bounds.high).value_or(value);
}

// Moves each value to a prime near it, and different values to different primes while there are
// any left. The two cursors pass each number once.
template <class BoundsOfRow>
void move_to_separate_primes(std::span<Value> values, const BoundsOfRow& bounds_of) {
  std::unordered_set<Value> taken;
  std::vector<std::pair<Value, std::size_t>> others;
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (is_prime(values[row])) {
      taken.insert(values[row]);
    } else {
      others.emplace_back(values[row], row);
    }
  }
  std::ranges::sort(others);
  Value rising = 0;
  Value falling = kGreatestValue;
  const auto free_prime = [&](Value value, Range bounds) {
    const Value near = prime_near(value, bounds);
    if (taken.insert(near).second) return near;
    for (rising = std::max(rising, value); rising < bounds.high;) {
      if (is_prime(++rising) && taken.insert(rising).second) return rising;
    }
    for (falling = std::min(falling, bounds.high); falling >= std::max<Value>(bounds.low, 2);
         --falling) {
      if (is_prime(falling) && taken.insert(falling).second) return falling;
    }
    return near;
  };
  for (std::size_t i = 0; i < others.size(); ++i) {
    const auto [value, row] = others[i];
    const bool repeats = i > 0 && others[i - 1].first == value;
    values[row] = repeats ? values[others[i - 1].second] : free_prime(value, bounds_of(row));
  }
}

class PrimeRule : public Rule {
 public:
  using Rule::Rule;

  bool reshape(Shape /*shape*/, Strategy& /*strategy*/) override {
    Draft& draft = progress_.drafts[last_];
    if (progress_.plan.fields[last_].distinct) {
      move_to_separate_primes(draft.values, [&](std::size_t) { return draft.range; });
    } else {
      for (Value& value : draft.values) value = prime_near(value, draft.range);
    }
    return true;
  }

  bool allows(FieldId /*field*/, Range tried) override {
    return least_prime_in(tried.low, tried.high).has_value();
  }
};

void plan_prime(const format::Prime& prime, Plan& plan, BlockId scope) {
  RulePlan rule(plan, prime, scope);
  const FieldId id = prime.fields[0];
  rule.met_by_reshaping = !plan.fields[id].summed;
  const Range range = cut_to(plan.declared[id], 2, kGreatestValue);
  if (is_empty(range) || !least_prime_in(range.low, range.high)) {
    plan.ask(rule, at_most(rule.rows, number(0)));
  } else if (plan.fields[id].distinct && range.high < kMostNumbersCounted) {
    Value primes = 0;
    for (Value value = range.low; value <= range.high; ++value) primes += is_prime(value) ? 1 : 0;
    for (const BlockId owner : plan.blocks[scope].outward) {
      for (const format::Constraint& other : plan.format.blocks[owner].constraints) {
        const auto* distinct = std::get_if<format::Distinct>(&other);
        if (distinct == nullptr || distinct->fields != prime.fields) continue;
        const RulePlan apart(plan, *distinct, owner);
        plan.ask(apart, at_most(apart.rows, number(primes)));
      }
    }
  }
  add_rule<PrimeRule>(plan, rule);
}

void restore_prime(EditedRows& rows) {
  move_to_separate_primes(rows.columns[0], [&](std::size_t row) { return rows.bounds[0][row]; });
}

}  // namespace

Enforcement enforcement_of(const format::Prime& prime) {
  return {std::bind_front(plan_prime, std::cref(prime)), BuildTurn::prime, restore_prime,
          RestoreTurn::prime};
}

}  // namespace refute::generators
