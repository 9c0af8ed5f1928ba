#include <utility>

#include "generators/attacks/hack.h"

namespace refute::generators {

// Where two attacks harm one program, the earlier is named in the report.
#define REFUTE_ATTACKS(ATTACK)   \
  ATTACK(libstdcxx_table_hacks)  \
  ATTACK(cpython_table_hacks)    \
  ATTACK(modular_hash_hacks)     \
  ATTACK(overflowing_hash_hacks) \
  ATTACK(queue_search_hacks)     \
  ATTACK(stale_entry_hacks)      \
  ATTACK(quicksort_hacks)

#define REFUTE_DECLARE_ATTACK(name) Hacks name(const Plan& plan, const Clues& clues);
REFUTE_ATTACKS(REFUTE_DECLARE_ATTACK)

Hacks hacks_for(const Plan& plan, const Clues& clues) {
#define REFUTE_LIST_ATTACK(name) name(plan, clues),
  std::vector<Hacks> attacks = {REFUTE_ATTACKS(REFUTE_LIST_ATTACK)};
  Hacks hacks;
  for (std::size_t turn = 0; !attacks.empty(); ++turn) {
    std::erase_if(attacks, [&](const Hacks& attack) { return attack.size() <= turn; });
    for (Hacks& attack : attacks) hacks.push_back(std::move(attack[turn]));
  }
  return hacks;
}

}  // namespace refute::generators
