#include "runner/build/languages/precompiled_header.h"

#include "runner/build/build_cache.h"
#include "runner/os/files.h"

namespace refute::runner {

Words precompiled_header_options(const std::filesystem::path& compiler, const Words& flags) {
  if (compiler.filename() != "g++") return {};
  const CacheEntry entry(concatenated({{"bits/stdc++.h", identity_of(compiler)}, flags}));
  const bool ready = entry.ensure_once_it_pays([&](const std::filesystem::path& folder) {
    // GCC reads this header where it cannot use the precompiled one beside it.
    write_atomically(folder / "bits/stdc++.h", "#include_next <bits/stdc++.h>\n");
    return run_compiler(
        concatenated({{compiler, "-w", "-c"}, flags, {"-x", "c++-header", "bits/stdc++.h"}}),
        folder);
  });
  return ready ? Words{"-isystem", entry.folder()} : Words{};
}

}  // namespace refute::runner
