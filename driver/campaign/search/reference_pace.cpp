#include "driver/campaign/search/reference_pace.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "format/bounds.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

using format::Value;

// A slightly larger small input is worth little waiting; a full-size one shows overflows.
constexpr double kLeastSecondsAllowed = 0.3;
constexpr double kSecondsPerByte = 4e-6;
constexpr double kMostSecondsAllowed = 3;
constexpr double kCheapSeconds = 0.01;

constexpr std::size_t kProbeSize = 3;
constexpr std::size_t kProbes = 6;
constexpr Value kLowestCeiling = 4;
constexpr Value kNoCeiling = std::numeric_limits<Value>::max();

class PaceProbe {
 public:
  PaceProbe(Workbench& bench, const Layout& layout) : bench_(bench), layout_(layout) {}

  ReferencePace measure() {
    const std::vector<Value> lowest(layout_.format.fields.size(), kLowestCeiling);
    time_the_start(lowest);
    for (const std::size_t size : {kProbeSize, std::size_t{1}}) {
      size_ = size;
      if (answers_all({}, pace_.time_allowed(0) / 4)) break;
      // Still slow with small values: then it is the size, which the ladder looks after.
      if (!answers_all(lowest, pace_.time_allowed(0) / 4)) continue;
      pace_.ceilings = lowest;
      raise_ceilings();
      break;
    }
    return pace_;
  }

 private:
  std::optional<std::string> probe(std::size_t variant, const std::vector<Value>& ceilings) const {
    const rc::Random random(rc::Random::Key{bench_.settings.seed, variant});
    auto input = layout_.generator->worst_case(variant, random, {size_, ceilings});
    if (input) input = bench_.rules.legalise(layout_.format, std::move(*input));
    if (!input) return std::nullopt;
    return format::print(layout_.format, *input);
  }

  void time_the_start(const std::vector<Value>& lowest) {
    for (std::size_t variant = 0; variant < kProbes; ++variant) {
      const auto input = probe(variant, lowest);
      if (!input) continue;
      const Jury& jury = bench_.jury;
      const runner::RunResult run = jury.ask(*input, jury.patience());
      if (!run.succeeded() && !jury.reference_is_contestant) {
        throw HarnessError(
            "even on one of the smallest inputs, " + complaint("reference", *jury.reference, run),
            *input);
      }
      pace_.start_seconds = run.cpu_seconds;
      return;
    }
  }

  bool answers_all(const std::vector<Value>& ceilings, double seconds) const {
    for (std::size_t variant = 0; variant < kProbes; ++variant) {
      const auto input = probe(variant, ceilings);
      if (input && !answers(*input, seconds)) return false;
    }
    return true;
  }

  // A crash on a large value is taken for a table that is too short. If it is a fault of another
  // kind, it will come again with small values.
  bool answers(const std::string& input, double seconds) const {
    constexpr std::size_t kDigitsThatExcuseACrash = 5;
    const auto is_large = [](std::string_view token) {
      return std::ranges::count_if(token, [](char c) { return c >= '0' && c <= '9'; }) >=
             static_cast<std::ptrdiff_t>(kDigitsThatExcuseACrash);
    };
    if (std::ranges::any_of(split_tokens(input), is_large)) {
      return bench_.jury.ask(input, seconds).succeeded();
    }
    return bench_.jury.answer(input, seconds).has_value();
  }

  // Frees each field that does not matter, then lifts the others together, step by step.
  void raise_ceilings() {
    const std::vector<format::Range> ranges = format::declared_ranges(layout_.format);
    std::vector<Value>& ceilings = pace_.ceilings;
    const auto try_ceiling = [&](format::FieldId field, Value ceiling, double seconds) {
      const Value before = std::exchange(ceilings[field], ceiling);
      const bool changes_nothing = -before <= ranges[field].low && ranges[field].high <= before;
      if (!changes_nothing && !answers_all(ceilings, seconds)) ceilings[field] = before;
      return ceilings[field] != before && !changes_nothing;
    };
    std::vector<format::FieldId> rising;
    for (format::FieldId field = 0; field < ceilings.size(); ++field) {
      try_ceiling(field, kNoCeiling, quick_seconds());
      if (ceilings[field] != kNoCeiling) rising.push_back(field);
    }
    while (!rising.empty()) {
      std::erase_if(rising, [&](format::FieldId field) {
        const Value now = ceilings[field];
        return now > kNoCeiling / 4 ||
               !try_ceiling(field, now < 32 ? now + 4 : now * 4, quick_seconds());
      });
    }
  }

  // Tiny inputs must stay well under cheap, to leave room for their size to grow.
  double quick_seconds() const { return 2 * pace_.start_seconds + kCheapSeconds / 2; }

  Workbench& bench_;
  const Layout& layout_;
  ReferencePace pace_;
  std::size_t size_ = 1;
};

}  // namespace

double ReferencePace::time_allowed(std::size_t input_bytes) const {
  return 4 * start_seconds +
         std::min(kMostSecondsAllowed,
                  kLeastSecondsAllowed + kSecondsPerByte * static_cast<double>(input_bytes));
}

bool ReferencePace::is_cheap(double seconds) const {
  return seconds <= 2 * start_seconds + kCheapSeconds;
}

ReferencePace measure_pace(Workbench& bench, const Layout& layout) {
  return PaceProbe(bench, layout).measure();
}

}  // namespace refute::campaign
