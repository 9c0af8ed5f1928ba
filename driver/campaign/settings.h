#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "driver/campaign/results.h"

namespace refute::campaign {

enum class Search {
  random,   // fresh inputs only
  answers,  // also mutates inputs on which the reference said something new
  guided,   // also follows the coverage of a C or C++ solution, and the numbers in the sources
};

// The bounds that --max lowers, by name.
using Maxima = std::vector<std::pair<std::string, std::int64_t>>;

struct Settings {
  std::uint64_t seed = 0;
  // With neither, the search takes a default time.
  std::optional<double> seconds;
  std::optional<std::size_t> cases;
  std::optional<double> shrink_seconds;  // for all failures together
  std::size_t jobs = 1;
  std::optional<Shard> shard;
  Maxima maxima;
  Search search = Search::guided;

  std::filesystem::path saved_folder = "counterexamples";
  bool use_saved = true;
  bool resume = true;

  bool cold = false;
  bool contained = true;
  bool sanitize = false;
  bool slowest = false;

  // Told what is going on, often and from any thread. May be empty.
  std::function<void(const std::string&)> progress;
  // Told of a lone solution's confirmed failure before it is shrunk, and of the result after that,
  // which may be a pass. May be empty.
  std::function<void(const SolutionResult&)> result_so_far;
};

}  // namespace refute::campaign
