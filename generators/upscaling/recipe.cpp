#include "generators/upscaling/recipe.h"

namespace refute::generators {
namespace {

FieldRecipe pick_field_recipe(Dice& dice) {
  constexpr Placement kPlacements[] = {Placement::tile, Placement::stretch};
  constexpr Weighted<Numbering> kNumberings[] = {
      {Numbering::same, 3}, {Numbering::rising, 2}, {Numbering::falling, 2}, {Numbering::apart, 1}};
  constexpr Weighted<Counting> kCountings[] = {
      {Counting::largest, 4}, {Counting::in_proportion, 3}, {Counting::same, 1}};
  return {dice.pick(kPlacements), pick_weighted(kNumberings, dice),
          pick_weighted(kCountings, dice)};
}

}  // namespace

Recipe pick_recipe(const format::Format& format, Dice& dice) {
  constexpr std::size_t kOwnWayOneIn = 3;
  Recipe recipe;
  std::vector<FieldRecipe> common;
  for (std::size_t block = 0; block < format.blocks.size(); ++block) {
    common.push_back(pick_field_recipe(dice));
    recipe.rounds.push_back(common.back().placement);
  }
  for (const format::Field& field : format.fields) {
    recipe.fields.push_back(dice.one_in(kOwnWayOneIn) ? pick_field_recipe(dice)
                                                      : common[field.block]);
  }
  return recipe;
}

void vary_recipe(Recipe& recipe, const format::Format& format, Dice& dice) {
  const format::FieldId chosen = dice.below(format.fields.size());
  const format::BlockId block = format.fields[chosen].block;
  const FieldRecipe way = pick_field_recipe(dice);
  const bool whole_block = dice.one_in(3);
  if (whole_block) recipe.rounds[block] = way.placement;
  for (format::FieldId id = 0; id < format.fields.size(); ++id) {
    if (id == chosen || (whole_block && format.fields[id].block == block)) recipe.fields[id] = way;
  }
}

}  // namespace refute::generators
