#pragma once

#include <filesystem>
#include <string_view>

namespace refute::runner {

// The folder that holds all of this process's temporary files. It is removed at exit. The first
// call also removes the roots of processes that were killed.
const std::filesystem::path& temporary_root();

// A new folder that only this user can enter. Throws HarnessError if it cannot be made.
std::filesystem::path make_unique_folder(const std::filesystem::path& parent,
                                         std::string_view prefix);

// Removes as much as it can, including folders that were made unreadable. Follows no link.
void remove_tree(const std::filesystem::path& path) noexcept;

// Whether it is a folder that can be written, has some room, and lets programs run from it.
bool can_hold_builds(const std::filesystem::path& folder);

}  // namespace refute::runner
