#pragma once

#include <string>
#include <string_view>

#include "runner/program.h"

namespace refute::campaign {

// The lines of a sanitizer's report that say what went wrong and where in `files`; "" if the text
// holds no report.
std::string sanitizer_finding(std::string_view errors, const runner::FileNames& files);

}  // namespace refute::campaign
