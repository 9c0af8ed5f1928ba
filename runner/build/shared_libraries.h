#pragma once

#include <filesystem>
#include <vector>

namespace refute::runner {

// `binary`, and the files that the dynamic loader maps for it, as ldd lists them without running
// it. A script or a static executable has none, nor has anything without ldd. The list is cached.
std::vector<std::filesystem::path> with_its_libraries(const std::filesystem::path& binary);

}  // namespace refute::runner
