#pragma once

#include <string>
#include <vector>

#include "inference/statement/layout/stated_layout.h"

namespace refute::inference::rendering {

struct WrittenFormat {
  std::string source;
  std::vector<std::string> left_over;  // the layout's, and what had to be guessed
};

// Whatever words the layout and the `notes` hold, they stay within comments. Whether the source
// parses is for the caller to find out.
WrittenFormat write_format(const StatedLayout& layout, const std::vector<std::string>& notes);

}  // namespace refute::inference::rendering
