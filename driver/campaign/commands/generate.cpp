#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "driver/campaign/commands.h"
#include "driver/campaign/commands/conduct.h"
#include "driver/campaign/preparation.h"
#include "driver/campaign/search/recipes.h"
#include "driver/campaign/search/reference_pace.h"
#include "driver/campaign/search/seen_inputs.h"
#include "runner/os/files.h"
#include "runner/os/interrupt.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr std::size_t kDefaultFiles = 10;
constexpr std::size_t kFilesPerStep = 64;
constexpr std::size_t kAttemptsPerFile = 200;

// Sizes go round in a cycle, so that any few files differ widely. A brute force answers the first
// ones; the later ones are tried only while it keeps up.
constexpr std::array<std::size_t, 12> kGeneratedSizes = {3,  4,  6,  8,  10, 12,
                                                         14, 16, 20, 24, 50, 100};
constexpr std::size_t kSizeOfOneInput = 10;

class InputMaker {
 public:
  InputMaker(Workbench& bench, bool largest)
      : bench_(bench), layout_(bench.layouts.for_search()), largest_(largest) {
    if (!layout_ && bench.generators.empty()) {
      throw UsageError("there is nothing to generate from: name a --format or a --generator");
    }
    if (layout_ && bench.jury.reference && !largest) find_sizes();
  }

  // The same for the same seed, `index` and `attempt`.
  std::optional<Case> make(std::size_t index, std::size_t attempt, std::size_t size) const {
    if (!bench_.generators.empty() && (!layout_ || !largest_)) {
      const auto seed = first_program_seed(bench_.settings.seed + attempt) + index;
      return bench_.generators[index % bench_.generators.size()].generate(
          static_cast<std::uint32_t>(seed), bench_.rules);
    }
    Dice dice(bench_.settings.seed, index * kAttemptsPerFile + attempt);
    const Recipes recipes(bench_.rules, *layout_);
    auto draft =
        (largest_ ? recipes.worst_case(scale(generators::kFullSize), index, Worth::ordinary, dice)
                  : recipes.fresh(scale(size), dice))();
    return draft ? std::optional(std::move(draft->test)) : std::nullopt;
  }

  std::size_t size_for(std::size_t index) const { return kGeneratedSizes[index % usable_sizes_]; }

 private:
  Recipes::Scale scale(std::size_t size) const {
    return std::make_shared<generators::Scale>(generators::Scale{size, pace_.ceilings});
  }

  void find_sizes() {
    pace_ = measure_pace(bench_, *layout_);
    const Recipes recipes(bench_.rules, *layout_);
    Dice dice(bench_.settings.seed, 0);
    for (usable_sizes_ = 1; usable_sizes_ < kGeneratedSizes.size(); ++usable_sizes_) {
      const auto draft =
          recipes.worst_case(scale(kGeneratedSizes[usable_sizes_]), 0, Worth::ordinary, dice)();
      if (draft && !bench_.jury.ask(draft->test.input, pace_.time_allowed(0) / 8).succeeded())
        return;
    }
  }

  Workbench& bench_;
  std::shared_ptr<const Layout> layout_;
  bool largest_;
  ReferencePace pace_;
  std::size_t usable_sizes_ = kGeneratedSizes.size();
};

// Prefers an input that is not in `seen`, but a small problem may have no more.
Case next_input(const InputMaker& maker, std::size_t index, std::size_t size, SeenInputs& seen) {
  constexpr std::size_t kAttemptsAtNovelty = 8;
  std::optional<Case> repeated;
  for (std::size_t attempt = 0; attempt < kAttemptsPerFile; ++attempt) {
    if (runner::interrupted()) throw Interrupted();
    if (auto test = maker.make(index, attempt, size)) {
      if (seen.insert(test->input)) return std::move(*test);
      repeated = std::move(test);
    }
    if (repeated && attempt >= kAttemptsAtNovelty) break;
  }
  if (repeated) return *repeated;
  throw HarnessError("no legal input came up: a requirement or the validator rejects nearly all");
}

void write_files(Workbench& bench, const InputMaker& maker, const std::filesystem::path& folder) {
  const std::size_t count = bench.settings.cases.value_or(kDefaultFiles);
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(count).size());
  SeenInputs seen;
  std::atomic<std::size_t> unanswered = 0;
  for (std::size_t first = 0; first < count; first += kFilesPerStep) {
    bench.progress(fmt::format("generating input {} of {}", first + 1, count));
    std::vector<Case> cases;
    for (std::size_t i = first; i < std::min(count, first + kFilesPerStep); ++i) {
      cases.push_back(next_input(maker, i, maker.size_for(i), seen));
    }
    bench.workers.for_each(cases.size(), [&](std::size_t i) {
      const auto stem = (folder / fmt::format("{:0{}}", first + i + 1, digits)).string();
      const auto answer = bench.jury.answer(cases[i].input, bench.jury.patience());
      // An answer left by an earlier run would belong to another input.
      std::error_code ignored;
      std::filesystem::remove(stem + ".ans", ignored);
      cases[i].file = stem + ".in";
      runner::write_atomically(cases[i].file, cases[i].input);
      if (answer) runner::write_atomically(stem + ".ans", *answer);
      if (!answer && bench.jury.reference) ++unanswered;
    });
    for (const Case& test : cases) bench.report.files.push_back(test.file);
  }
  if (unanswered > 0) {
    bench.note(fmt::format("{} of the inputs have no .ans: they are beyond the reference.",
                           unanswered.load()));
  }
}

}  // namespace

GenerateResult generate(const problem::Problem& problem, const Settings& settings,
                        const std::optional<std::filesystem::path>& folder, bool largest) {
  const Report report = conduct("generate", problem, settings, [&](Workbench& bench) {
    build_programs(bench, {.reference = folder.has_value(), .rules = true, .generators = true});
    // Nothing will question these answers later, so a reference must not overrun unnoticed.
    if (bench.jury.reference && bench.generators.empty()) {
      auto sanitized = bench.rebuild(*bench.jury.reference, runner::Flavour::sanitized);
      if (sanitized) bench.jury.replace_reference(std::move(sanitized));
    }
    const InputMaker maker(bench, largest);
    if (folder) return write_files(bench, maker, *folder);
    SeenInputs seen;
    bench.report.generated = next_input(maker, 0, kSizeOfOneInput, seen).input;
  });
  return {report, report.files, report.generated};
}

}  // namespace refute::campaign
