#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute {

// "; did you mean 'NAME'?" for the known name nearest `typed`, or "" when none is near.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known);

}  // namespace refute
