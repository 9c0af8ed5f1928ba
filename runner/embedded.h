#pragma once

#include <filesystem>
#include <string_view>

namespace refute::runner {

// The bytes of a file that runner/CMakeLists.txt embeds, by its name without the folder. A C source
// comes with the headers that it includes pasted in, so it compiles alone.
std::string_view embedded_text(std::string_view name);

// The same, as a file of that name in the cache.
std::filesystem::path embedded_file(std::string_view name);

}  // namespace refute::runner
