// CPython hashes an integer to itself and probes a table in a fixed order. Keys that sit in their
// own slots can therefore take up the whole way of another.
#include "generators/attacks/parts/keys.h"

namespace refute::generators {
namespace {

enum class PythonTable { dict, set };

std::vector<TableStage> slot_stages(PythonTable table, const KeyDemand& demand) {
  constexpr Value kLargeSet = 50'000;  // from here on a set grows more slowly
  std::vector<TableStage> stages;
  for (Value slots = 8, held = 0; held / demand.entries_each < demand.count;) {
    const Value full = table == PythonTable::dict ? 2 * slots / 3 : 3 * (slots - 1) / 5;
    stages.push_back({slots, held / demand.entries_each, full / demand.entries_each});
    held = full;
    slots *= table == PythonTable::set && full < kLargeSet ? 4 : 2;
  }
  return stages;
}

// Visits the slots in which a key is sought, while `visit` returns true.
template <class Visit>
void probe_slots(PythonTable table, Value slots, Value key, const Visit& visit) {
  constexpr Value kNeighboursInSet = 9;
  for (Value slot = key & (slots - 1), perturbation = key;;) {
    const bool linear = table == PythonTable::set && slot + kNeighboursInSet < slots;
    for (Value step = 0; step <= (linear ? kNeighboursInSet : 0); ++step) {
      if (!visit(slot + step)) return;
    }
    perturbation >>= 5;
    slot = (5 * slot + 1 + perturbation) & (slots - 1);
  }
}

// Adds keys above `victim` that fall in with its way, and then any others.
void add_followers(PythonTable table, const std::vector<bool>& taken, const KeyDemand& demand,
                   Keys& keys) {
  constexpr Value kProbesToJoin = 64;  // far past the perturbation, and past any stroke of luck
  constexpr Value kMostTried = 1 << 24;
  const Value last = clamp_to(demand.range, Wide{keys.victim} + kMostTried);
  std::vector<Value>& run = keys.run;
  run.push_back(keys.victim);
  const auto first_follower = std::ssize(run);
  for (Value key = keys.victim; key < last && std::ssize(run) < demand.count;) {
    Value probes = 0;
    probe_slots(table, std::ssize(taken), ++key,
                [&](Value slot) { return taken[slot] && ++probes < kProbesToJoin; });
    if (probes == kProbesToJoin) run.push_back(key);
  }
  const bool found_any = std::ssize(run) > first_follower;
  for (Value key = found_any ? run.back() : keys.victim; std::ssize(run) < demand.count;) {
    run.push_back(key < demand.range.high ? ++key : key);
  }
}

Keys keys_for_one_way(PythonTable table, const KeyDemand& demand) {
  Value slots = 0;
  Value blocking = 0;
  Wide most_probes = 0;
  for (const TableStage stage : slot_stages(table, demand)) {
    const Value room = std::min(stage.most - kSpareKeys, demand.count);
    // Distinct keys need room in the table to follow the way, where repeats need none.
    const Value half = (demand.distinct ? room : demand.count) / 2;
    const Value length = std::max(stage.after + kSpareKeys, std::min(half, room));
    const Wide probes = Wide{length} * ((demand.distinct ? room : demand.count) - length);
    if (length > room || Wide{stage.slots} > span_of(demand.range) || probes <= most_probes)
      continue;
    slots = stage.slots;
    blocking = length;
    most_probes = probes;
  }
  if (most_probes == 0) return {};
  const Value low = demand.range.low;
  Keys keys{.victim = low + slots};
  std::vector<bool> taken(static_cast<std::size_t>(slots));
  probe_slots(table, slots, keys.victim, [&](Value slot) {
    if (!taken[slot]) keys.run.push_back(low + ((slot - low) & (slots - 1)));
    taken[slot] = true;
    return std::ssize(keys.run) < blocking;
  });
  if (demand.distinct) add_followers(table, taken, demand, keys);
  keys.run.resize(static_cast<std::size_t>(demand.count), keys.victim);
  return keys;
}

}  // namespace

Hacks cpython_table_hacks(const Plan& plan, const Clues& clues) {
  if (!clues.is_python) return {};
  const bool braces = clues.has_word({"{"});
  std::vector<TableAttack> tables;
  if (braces || clues.has_part({"dict", "counter", "cache"})) {
    tables.push_back(
        {"CPython's dict", true, std::bind_front(keys_for_one_way, PythonTable::dict)});
  }
  if (const bool named = clues.has_word({"set", "frozenset"}); named || braces) {
    tables.push_back({"CPython's set", named, std::bind_front(keys_for_one_way, PythonTable::set)});
  }
  return key_hacks(plan, tables,
                   "This input's keys collide in CPython's dict, Counter or set: sort instead, "
                   "make the keys strings, or XOR them with a random number.");
}

}  // namespace refute::generators
