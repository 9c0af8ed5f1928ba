#pragma once

#include <optional>
#include <span>
#include <string>

#include "inference/statement/layout/stated_layout.h"

namespace refute::inference::rendering {

// The layout with as much of its slots as gives a format that parses, reads every sample and can be
// generated. The words of the rest are left over. Empty if even the bare layout gives none.
std::optional<StatedLayout> keep_what_holds(const StatedLayout& layout,
                                            std::span<const std::string> samples);

}  // namespace refute::inference::rendering
