// libstdc++ hashes an integer to itself and takes it modulo a prime, so the multiples of that prime
// share one bucket.
#include <unordered_set>

#include "generators/attacks/parts/keys.h"

namespace refute::generators {
namespace {

// What a program does to its table before it fills it.
struct TableSetup {
  Value reserved = 0;
  Value reserved_per_key = 0;
  float load_factor = 1;
};

// The primes change between versions, so a real table is watched as it grows.
std::vector<TableStage> bucket_stages(TableSetup setup, const KeyDemand& demand) {
  std::unordered_set<Value> table;
  const Value reserved = setup.reserved + setup.reserved_per_key * demand.count;
  if (reserved > 0) table.reserve(static_cast<std::size_t>(reserved));
  table.max_load_factor(setup.load_factor);
  std::vector<TableStage> stages;
  for (Value keys = 0; keys < demand.count; ++keys) {
    for (Value entry = 0; entry < demand.entries_each; ++entry) table.insert(std::ssize(table));
    const auto buckets = static_cast<Value>(table.bucket_count());
    if (stages.empty() || stages.back().slots != buckets) stages.push_back({buckets, keys});
    stages.back().most = keys + 1;
  }
  return stages;
}

// Fillers make the table grow to a stage; then come the keys that collide in it.
struct BucketFill {
  TableStage stage;
  Value first = 0;
  Value fillers = 0;
  Value colliding = 0;
  Wide steps = 0;  // along the bucket's list
};

BucketFill fill_bucket(TableStage stage, const KeyDemand& demand) {
  const Value prime = stage.slots;
  if (demand.greatest_step > 0 && prime > demand.greatest_step) return {};
  const Wide first = (Wide{demand.range.low} + prime - 1) / prime * prime;
  const Value room = stage.most - kSpareKeys;
  if (first > demand.range.high || room <= stage.after) return {};
  const Value colliding = clamp_to({1, room}, (demand.range.high - first) / prime + 1);
  const Value fillers = std::min(stage.after, room - colliding);
  const Value late = fillers + colliding - stage.after;
  const bool repeats = !demand.distinct && demand.greatest_step == 0;
  return {stage, static_cast<Value>(first), fillers, colliding,
          Wide{late} * (colliding - late / 2) +
              (repeats ? Wide{colliding} * (demand.count - fillers - colliding) : 0)};
}

Keys keys_for_one_bucket(TableSetup setup, const KeyDemand& demand) {
  BucketFill best;
  for (const TableStage stage : bucket_stages(setup, demand)) {
    if (const BucketFill fill = fill_bucket(stage, demand); fill.steps > best.steps) best = fill;
  }
  if (best.steps == 0) return {};
  const Value prime = best.stage.slots;
  std::vector<Value> run;
  Value filler = demand.range.low;
  const auto fill_up_to = [&](Value size) {
    for (; std::ssize(run) < size && filler < demand.range.high; ++filler) {
      if (filler % prime != 0) run.push_back(filler);
    }
  };
  fill_up_to(best.fillers);
  const std::size_t first_colliding = run.size();
  for (Value i = 0; i < best.colliding; ++i) run.push_back(best.first + i * prime);
  // A new key goes to the front of its bucket, and growing turns the list round: the key that came
  // just before the table grew is now the deepest.
  const Value victim =
      run[first_colliding + std::max<Value>(0, best.stage.after - best.fillers - 1)];
  if (demand.greatest_step > 0) filler = run.back();
  if (demand.distinct || demand.greatest_step > 0) fill_up_to(demand.count);
  run.resize(static_cast<std::size_t>(demand.count), victim);
  return {std::move(run), victim};
}

std::vector<Value> reserved_sizes(const Clues& clues) {
  constexpr Range kPlausible{256, 1 << 23};
  constexpr std::size_t kMostSizes = 4;
  std::vector<Value> sizes;
  for (const Value constant : clues.constants) {
    if (contains(kPlausible, constant) && sizes.size() < kMostSizes) sizes.push_back(constant);
  }
  return sizes;
}

}  // namespace

Hacks libstdcxx_table_hacks(const Plan& plan, const Clues& clues) {
  if (!clues.has_part({"unordered_"})) return {};
  const bool reserves = clues.has_word({"reserve", "rehash"});
  std::vector<TableSetup> setups = {{}, {.reserved_per_key = 1}};
  if (reserves) {
    setups.push_back({.reserved_per_key = 2});
    for (const Value size : reserved_sizes(clues)) setups.push_back({size});
    std::ranges::reverse(setups);
  }
  std::vector<TableAttack> tables;
  const auto add = [&](TableSetup setup, bool likely) {
    tables.push_back({"libstdc++ with room for " + std::to_string(setup.reserved) + " + " +
                          std::to_string(setup.reserved_per_key) + "n at load " +
                          std::to_string(setup.load_factor),
                      likely, std::bind_front(keys_for_one_bucket, setup)});
  };
  if (clues.has_word({"max_load_factor"})) {
    for (const float load : {0.25F, 0.5F, 0.7F}) {
      for (TableSetup setup : setups) {
        setup.load_factor = load;
        add(setup, true);
      }
    }
  }
  // A constructor can reserve too.
  for (const TableSetup setup : setups) add(setup, reserves || setup.reserved_per_key == 0);
  return key_hacks(plan, tables,
                   "This input's keys share one bucket of std::unordered_map or unordered_set: "
                   "use std::map, sorting, or a hash with a random seed.");
}

}  // namespace refute::generators
