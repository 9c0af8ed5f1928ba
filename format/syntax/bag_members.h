#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>

#include "format/format.h"

// A field such as the y of `y in bag` takes its type and its bounds from what is put into the bag.
namespace refute::format::syntax {

struct PlacedStep {
  BagStep step;
  BlockId block;
};

// One place of a bag's entries.
struct Member {
  BagId bag;
  std::size_t place;

  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const Member&) const = default;
};

using Members = std::map<FieldId, Member>;

// Until the field has an id, later lines may still put values into the bag, and its bounds are only
// good for checking the bounds that mention it.
void bound_member(const Format& format, std::span<const PlacedStep> steps, const Members& members,
                  Member member, Field& field, std::optional<FieldId> id);

// Refuses a bag that mixes integers, reals and characters of different alphabets.
void check_bag_types(const Format& format, std::span<const PlacedStep> steps,
                     const Members& members);

}  // namespace refute::format::syntax
