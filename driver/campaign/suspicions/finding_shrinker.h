#pragma once

#include <vector>

#include "driver/campaign/legality/formats.h"
#include "driver/campaign/suspicions/sanitized_build.h"

namespace refute::campaign {

// Shrinks an input while a sanitized build has a finding at the same site.
struct FindingShrinker {
  const Legality& legality;
  Formats& formats;
  const SanitizedBuild& build;

  // The smallest input reached, then some larger ones from the way there, and last `first` itself.
  std::vector<Case> shrink(const Case& first, const std::string& site,
                           Budget::Deadline deadline) const;
};

}  // namespace refute::campaign
