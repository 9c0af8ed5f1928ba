#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// The inputs that a search kept, stored for the next solution's. The file is the line
// "refute kept inputs 1", then for each input its length in bytes on a line, and the bytes.
namespace refute::campaign {

constexpr std::size_t kMostKeptInputs = 500;
constexpr std::size_t kMostKeptBytes = std::size_t{1} << 20;

// As many inputs as are whole; none if the file is missing or of another kind.
std::vector<std::string> read_kept_inputs(const std::filesystem::path& file);

// Takes turns between `inputs` and those on file, each best first, until a bound is reached.
void add_kept_inputs(const std::filesystem::path& file, const std::vector<std::string>& inputs);

}  // namespace refute::campaign
