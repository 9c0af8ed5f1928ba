#include "generators/shapes/profiles.h"

namespace refute::generators {

FillStyle pick_fill_style(Dice& dice) {
  // Only the first two reach every small input.
  constexpr Weighted<Profile> kProfiles[] = {{Profile::as_drawn, 7},  {Profile::random_walk, 7},
                                             {Profile::grow, 1},      {Profile::drain, 1},
                                             {Profile::alternate, 1}, {Profile::grow_then_drain, 2},
                                             {Profile::plateau, 1}};
  constexpr Pick kPicks[] = {Pick::any, Pick::any, Pick::mixed, Pick::latest, Pick::oldest};
  constexpr std::size_t kRates[] = {0, 2, 3, 6};
  return {pick_weighted(kProfiles, dice), dice.pick(kPicks), dice.pick(kRates)};
}

int next_direction(Profile profile, std::size_t done, std::size_t total, int last, Dice& dice) {
  const int turned = last > 0 ? -1 : 1;
  switch (profile) {
    case Profile::as_drawn: return 0;
    case Profile::random_walk: return static_cast<int>(dice.sign());
    case Profile::grow: return 1;
    case Profile::drain: return -1;
    case Profile::alternate: return turned;
    case Profile::grow_then_drain: return 2 * done < total ? 1 : -1;
    case Profile::plateau: return 4 * done < total ? 1 : 4 * done < 3 * total ? turned : -1;
  }
  return 0;
}

}  // namespace refute::generators
