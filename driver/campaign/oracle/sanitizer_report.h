#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace refute::campaign {

// The lines of a sanitizer's report that say what went wrong and where in `source`; "" if the text
// holds no report.
std::string sanitizer_finding(std::string_view errors, const std::filesystem::path& source);

}  // namespace refute::campaign
