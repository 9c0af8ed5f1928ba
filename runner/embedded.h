#pragma once

#include <filesystem>
#include <string_view>

namespace refute::runner {

// The bytes of a file in runner/helpers/, as they were when refute was built. A C source comes
// with the helpers that it includes pasted in, so it compiles alone.
std::string_view embedded_text(std::string_view name);

// The same, as a file of that name in the cache.
std::filesystem::path embedded_file(std::string_view name);

}  // namespace refute::runner
