#include "runner/build/c_family/precompiled_header.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "runner/build/build_cache.h"
#include "runner/build/c_family/header_search.h"
#include "runner/os/files.h"
#include "runner/os/process/detached.h"
#include "runner/os/temporary.h"
#include "support/errors.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

// Each takes a core for some seconds, and half a gigabyte. A usual problem wants three: for its
// solutions, for the sanitizers and for its helpers. Others are left to the next run.
constexpr std::size_t kMaxHeadersAtOnce = 3;
// Ten times what bits/stdc++.h takes on a slow machine.
constexpr int kMaxPrecompileSeconds = 90;

// Of one header, beside its cache entry, in a folder that `trim_cache` removes after a day.
class Precompilation {
 public:
  explicit Precompilation(PrecompiledHeader header)
      : header_(std::move(header)),
        entry_(concatenated({{"precompiled", header_.name, header_.text}, header_.compiler.key()})),
        work_(entry_.folder().string() + ".later"),
        job_{.output = work_ / "output", .errors = work_ / "errors"} {}

  const CacheEntry& entry() const { return entry_; }
  Flavour flavour() const { return header_.flavour; }

  // Every file is made here and now, so that the cache can be deleted under the compiler.
  void start() const {
    if (job_.is_running() || has_finished()) return;
    write_atomically(source(), header_.text);
    write_atomically(result(), "");
    job_.start(header_.compiler.command({"-c", "-o", result(), "-x", "c++-header", source()}),
               kMaxPrecompileSeconds);
  }

  // Moves a finished result into the cache. One that failed stays, so it is not tried again today.
  void collect() const {
    if (!has_finished() || !is_file(result())) return;
    entry_.ensure([&](const fs::path& folder) -> std::optional<CompileError> {
      if (!has_finished()) return CompileError{"another run has taken it"};
      const auto started = std::chrono::file_clock::to_sys(fs::last_write_time(source()));
      const auto headers =
          header_dependencies(read_file(job_.output), read_file(job_.errors), work_.parent_path());
      record_dependencies(folder, headers, started);
      fs::rename(work_ / "include", folder / "include");
      fs::remove_all(work_);
      return std::nullopt;
    });
  }

 private:
  fs::path source() const { return work_ / "include" / header_.name; }
  fs::path result() const { return source().string() + ".gch"; }

  // The compiler writes its rule last, so one that was killed has written none.
  bool has_finished() const {
    return is_file(job_.output) && !job_.is_running() && read_file(job_.output).ends_with('\n');
  }

  PrecompiledHeader header_;
  CacheEntry entry_;
  fs::path work_;
  DetachedJob job_;
};

// Nothing depends on a precompiled header, so a full disk or a deleted cache is no failure.
void try_to(void (Precompilation::*step)() const, const Precompilation& precompilation) {
  try {
    (precompilation.*step)();
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error&) {
    return;
  }
}

std::mutex wanted_headers_mutex;
std::map<fs::path, Precompilation> wanted_headers;

// Solutions are edited again and again, and every first wrong answer waits for the sanitizers.
int urgency_of(const Precompilation& precompilation) {
  switch (precompilation.flavour()) {
    case Flavour::plain:
    case Flavour::lean: return 3;
    case Flavour::sanitized: return 2;
    case Flavour::unoptimised: return 1;
    case Flavour::coverage: return 0;
  }
  return 0;
}

}  // namespace

std::optional<fs::path> PrecompiledHeader::use_in(const fs::path& folder) const {
  if (compiler.tool.filename() != "g++") return std::nullopt;
  const Precompilation precompilation(*this);
  try_to(&Precompilation::collect, precompilation);
  const CacheEntry& entry = precompilation.entry();
  if (entry.is_intact()) {
    inherit_dependencies(folder, entry.folder());
    return entry.folder() / "include";
  }
  const std::scoped_lock lock(wanted_headers_mutex);
  wanted_headers.emplace(entry.folder(), precompilation);
  return std::nullopt;
}

void prepare_next_builds() {
  const std::scoped_lock lock(wanted_headers_mutex);
  std::vector<Precompilation> wanted;
  for (auto& [folder, precompilation] : std::exchange(wanted_headers, {})) {
    const bool outlasts_run = !folder.string().starts_with(temporary_root().string());
    if (outlasts_run) wanted.push_back(std::move(precompilation));
  }
  std::ranges::stable_sort(wanted, std::greater(), urgency_of);
  for (std::size_t i = 0; i < std::min(wanted.size(), kMaxHeadersAtOnce); ++i) {
    try_to(&Precompilation::start, wanted[i]);
  }
}

}  // namespace refute::runner
