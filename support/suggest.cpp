#include "support/suggest.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "support/text.h"

namespace refute {
namespace {

// Edits from one to the other, where swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const std::vector<std::size_t> two_above = std::move(above);
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known) {
  constexpr std::size_t kLongestName = 200;  // the distance takes quadratic time
  if (typed.size() > kLongestName) return "";
  const std::string wanted = lowercase(typed);
  std::size_t nearest = std::max<std::size_t>(1, wanted.size() / 3) + 1;
  std::string suggestion;
  for (const std::string& name : known) {
    const std::string candidate = lowercase(name);
    const bool is_part = wanted.size() >= 3 && candidate.find(wanted) != std::string::npos;
    const std::size_t distance = is_part ? 1 : edit_distance(wanted, candidate);
    if (distance < nearest) {
      nearest = distance;
      suggestion = fmt::format("; did you mean '{}'?", name);
    }
  }
  return suggestion;
}

}  // namespace refute
