#include "runner/languages/precompiled_header.h"

#include "runner/files.h"
#include "runner/languages/build_cache.h"

namespace refute::runner {
namespace {

// Precompiling costs what it saves on four builds; one problem's programs are seldom more.
constexpr std::uintmax_t kBuildsBeforePrecompiling = 4;

}  // namespace

Words precompiled_header_options(const std::filesystem::path& compiler, const Words& flags) {
  if (compiler.filename() != "g++") return {};
  const CacheEntry entry(concatenated({{"bits/stdc++.h", identity_of(compiler)}, flags}));
  if (!entry.is_intact()) {
    if (entry.count_demand() <= kBuildsBeforePrecompiling || entry.is_being_built()) return {};
    const auto error = entry.ensure([&](const std::filesystem::path& folder) {
      // GCC reads this header where it cannot use the precompiled one beside it.
      write_atomically(folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
      return run_compiler(
          concatenated({{compiler, "-w", "-c"}, flags, {"-x", "c++-header", "bits/stdc++.h"}}),
          folder);
    });
    if (error) return {};
  }
  return {"-isystem", entry.folder()};
}

}  // namespace refute::runner
