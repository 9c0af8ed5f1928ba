#pragma once

#include <filesystem>
#include <string_view>

namespace refute::runner {

// The bytes of a file in runner/helpers/, as they were when refute was built.
std::string_view embedded_text(std::string_view name);

// The same, as a file of that name in the cache.
std::filesystem::path embedded_file(std::string_view name);

}  // namespace refute::runner
