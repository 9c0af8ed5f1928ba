#include "runner/build/shared_libraries.h"

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>
#include <cstdlib>
#include <fstream>

#include "runner/build/build_cache.h"
#include "runner/build/source/source_file.h"
#include "runner/build/toolchain.h"
#include "runner/os/files.h"
#include "runner/os/system.h"
#include "runner/tool.h"
#include "support/text.h"

namespace refute::runner {
namespace {

bool is_elf(const std::filesystem::path& file) {
  std::string start(kExecutableMagic.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kExecutableMagic;
}

std::string ldd_listing(const std::filesystem::path& ldd, const std::filesystem::path& binary) {
  const char* search_path = std::getenv("LD_LIBRARY_PATH");
  const CacheEntry entry({ldd, identity_of(binary), search_path != nullptr ? search_path : ""});
  const auto list = [&](const std::filesystem::path& folder) -> std::optional<CompileError> {
    write_atomically(folder / "listing", run_tool({.command = {ldd, binary}}).output);
    return std::nullopt;
  };
  std::string listing = read_file(entry.ensure_own(list) / "listing");
  if (mentions(listing, "not found")) entry.discard();  // the user may yet install it
  return listing;
}

}  // namespace

std::vector<std::filesystem::path> with_its_libraries(const std::filesystem::path& binary) {
  const auto ldd = find_on_path("ldd");
  if (!ldd || !is_elf(binary)) return {binary};
  // $ORIGIN is the folder of the real file, but ldd takes that of a link.
  const std::string listing = ldd_listing(*ldd, std::filesystem::canonical(binary));
  std::vector<std::filesystem::path> files = {binary};
  for (const std::string_view line : split_lines(listing)) {
    // "NAME => PATH (0xADDRESS)". The loader's own name is a path too.
    const std::string entry(trim(line.substr(0, line.rfind(" (0x"))));
    Words sides;
    for (const std::string& side : boost::iter_split(sides, entry, boost::first_finder(" => "))) {
      if (side.starts_with('/') && is_elf(side)) files.emplace_back(side);
    }
  }
  return files;
}

}  // namespace refute::runner
