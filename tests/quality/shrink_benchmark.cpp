// Measures the shrinker on planted faults. scripts/bench/shrinking.py sums up its rows.

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <string>

#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

struct Options {
  std::string part;  // a set, or the name of one subject, which is then shown in detail
  std::uint64_t seeds = 0;

  bool wants(std::string_view set, const Subject& subject) const {
    return part == "all" || part == set || part == subject.name;
  }
  std::uint64_t seeds_or(std::uint64_t usual) const { return seeds > 0 ? seeds : usual; }
};

struct Tally {
  std::size_t tried = 0;
  std::size_t found = 0;
  std::size_t least = 0;
  std::size_t finished = 0;
  std::size_t runs = 0;
  std::size_t most_runs = 0;
  std::map<std::size_t, std::size_t> sizes;
  std::map<std::string, shrinker::PassStatistics> passes;

  void add(const std::optional<Outcome>& outcome, bool is_least) {
    ++tried;
    if (!outcome) return;
    ++found;
    ++sizes[outcome->values];
    least += is_least ? 1 : 0;
    finished += outcome->shrunk.finished ? 1 : 0;
    runs += outcome->shrunk.runs;
    most_runs = std::max(most_runs, outcome->shrunk.runs);
    for (const shrinker::PassStatistics& pass : outcome->shrunk.passes) {
      passes[pass.name].runs += pass.runs;
      passes[pass.name].improvements += pass.improvements;
    }
  }

  double mean(std::size_t total) const {
    return static_cast<double>(total) / static_cast<double>(std::max<std::size_t>(1, found));
  }

  void print(std::string_view name, const std::string& note) const {
    fmt::print("{:34} found {:4}/{:<4} least {:4} finished {:4} runs {:7.1f} most {:5}  {}\n", name,
               found, tried, least, finished, mean(runs), most_runs, note);
    std::fflush(stdout);
  }

  void print_passes() const {
    for (const auto& [name, pass] : passes) {
      if (pass.runs == 0) continue;
      fmt::print("  {:22} runs {:7.1f} improvements {:6.2f}\n", name, mean(pass.runs),
                 mean(pass.improvements));
    }
  }
};

// Shrinks one subject from each seed, and prints its row.
template <typename Shrink, typename IsLeast>
void measure(const Options& options, const Subject& subject, std::uint64_t seeds,
             const std::string& note, Tally& total, Shrink shrink, IsLeast is_least) {
  const bool in_detail = options.part == subject.name;
  const std::clock_t start = std::clock();
  Tally tally;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const std::optional<Outcome> outcome = shrink(seed);
    const bool least = outcome && is_least(*outcome);
    tally.add(outcome, least);
    total.add(outcome, least);
    if (outcome && in_detail && !least) {
      fmt::print("seed {}: {} values, where {} is the least known\n{:.400}", seed, outcome->values,
                 subject.least_values, outcome->text);
    }
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  tally.print(subject.name,
              fmt::format("{:.3f} CPU s each  {}  (values, seeds): {}", seconds / double(seeds),
                          note, fmt::join(tally.sizes, " ")));
  if (in_detail) tally.print_passes();
}

auto has_least_values(const Subject& subject) {
  return [&subject](const Outcome& outcome) { return outcome.values <= subject.least_values; };
}

void measure_faults(const Options& options, std::string_view set,
                    const std::vector<Subject>& subjects) {
  for (const Start start : {Start::campaign, Start::brought}) {
    const std::string note = start == Start::campaign ? "campaign" : "brought";
    Tally total;
    for (const Subject& subject : subjects) {
      if (!options.wants(set, subject)) continue;
      const auto shrink = [&](std::uint64_t seed) { return find_and_shrink(subject, seed, start); };
      measure(options, subject, options.seeds_or(20), note, total, shrink,
              has_least_values(subject));
    }
    if (options.part == set || options.part == "all")
      total.print(fmt::format("ALL {}", set), note + "\n");
  }
}

void measure_challenges(const Options& options) {
  Tally total;
  for (const Challenge& challenge : challenges()) {
    if (!options.wants("challenges", challenge.subject)) continue;
    measure(
        options, challenge.subject, options.seeds_or(100),
        fmt::format("published {}", challenge.published_runs), total,
        [&](std::uint64_t seed) { return find_and_shrink(challenge.subject, seed); },
        [&](const Outcome& outcome) {
          return std::ranges::count(challenge.minima, outcome.text) > 0;
        });
  }
}

void measure_large_inputs(const Options& options) {
  Tally total;
  for (const LargeInput& large : large_inputs()) {
    if (!options.wants("large", large.subject)) continue;
    const auto shrink = [&](std::uint64_t seed) {
      return shrink_text(large.subject, large.text(seed), seed);
    };
    measure(options, large.subject, options.seeds_or(5), "", total, shrink,
            has_least_values(large.subject));
  }
}

}  // namespace
}  // namespace refute::quality

int main(int argc, char** argv) {
  using namespace refute::quality;
  const Options options{argc > 1 ? argv[1] : "all", argc > 2 ? std::stoull(argv[2]) : 0};
  measure_faults(options, "tuning", tuning_faults());
  measure_faults(options, "later", later_faults());
  measure_challenges(options);
  measure_large_inputs(options);
}
