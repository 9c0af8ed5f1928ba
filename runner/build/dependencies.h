#pragma once

#include <chrono>
#include <filesystem>
#include <set>
#include <string>

namespace refute::runner {

// The files that a build read, and the places where a new file would have been read instead. They
// are known only after the build, so they are recorded in its folder and are no part of its key.
using Dependencies = std::set<std::string>;

// Adds to the record in `folder`. What changed after the build `started` never counts as unchanged.
void record_dependencies(const std::filesystem::path& folder, const Dependencies& paths,
                         std::chrono::system_clock::time_point started);

// Makes the build in `folder` depend on all that the finished build in `part` does.
void inherit_dependencies(const std::filesystem::path& folder, const std::filesystem::path& part);

// Empty if the build has none.
std::string dependency_record(const std::filesystem::path& folder);

// Opens none of them, so a thousand take a millisecond or two.
bool dependencies_are_unchanged(const std::filesystem::path& folder);

}  // namespace refute::runner
