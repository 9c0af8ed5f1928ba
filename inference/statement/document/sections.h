#pragma once

#include <vector>

#include "inference/statement/document/block.h"
#include "inference/statement/document/headings.h"

namespace refute::document {

struct Section {
  Role role = Role::preamble;
  std::string heading;
  Blocks blocks;
};

// The sections of the first problem. Under "Examples", "Input" is a sample's input.
std::vector<Section> split_sections(Blocks blocks);

}  // namespace refute::document
