#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace refute::campaign {

// The ways in which one answer can be new or more extreme than others, for any problem.
enum class Measure {
  first_number,
  greatest_number,  // these three only where there are several numbers
  least_number,
  last_number,
  tokens,
  lines,
  longest_word,
  first_word,  // a hash, so its order means nothing
};
constexpr std::size_t kMeasures = 8;

struct Trait {
  Measure measure;
  std::int64_t value;

  bool operator==(const Trait&) const = default;
};

// The numbers that `traits_of` sees.
std::vector<std::int64_t> numbers_in(std::string_view answer);

// A real counts by its whole part, and a number past 64 bits as a word.
std::vector<Trait> traits_of(std::string_view answer);

}  // namespace refute::campaign
