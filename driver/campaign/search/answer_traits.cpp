#include "driver/campaign/search/answer_traits.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "support/hash.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// Few enough that a problem whose answers are arbitrary strings soon stops looking new.
constexpr std::uint64_t kWordClasses = 64;

std::optional<std::int64_t> whole_part(std::string_view token) {
  std::int64_t value = 0;
  const char* end = token.data() + token.size();
  const auto [rest, error] = std::from_chars(token.data(), end, value);
  if (error != std::errc() || (rest != end && *rest != '.')) return std::nullopt;
  return value;
}

}  // namespace

std::vector<std::int64_t> numbers_in(std::string_view answer) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view token : split_tokens(answer)) {
    if (const auto number = whole_part(token)) numbers.push_back(*number);
  }
  return numbers;
}

std::vector<Trait> traits_of(std::string_view answer) {
  const std::vector<std::string_view> tokens = split_tokens(answer);
  std::vector<std::int64_t> numbers;
  std::string_view first_word;
  std::size_t longest_word = 0;
  for (const std::string_view token : tokens) {
    if (const auto number = whole_part(token)) {
      numbers.push_back(*number);
      continue;
    }
    if (first_word.empty()) first_word = token;
    longest_word = std::max(longest_word, token.size());
  }
  std::vector<Trait> traits;
  traits.reserve(kMeasures);
  if (!numbers.empty()) traits.push_back({Measure::first_number, numbers.front()});
  if (numbers.size() > 1) {
    const auto [least, greatest] = std::ranges::minmax(numbers);
    traits.push_back({Measure::greatest_number, greatest});
    traits.push_back({Measure::least_number, least});
    traits.push_back({Measure::last_number, numbers.back()});
  }
  traits.push_back({Measure::tokens, static_cast<std::int64_t>(tokens.size())});
  traits.push_back({Measure::lines, std::ranges::count(trim(answer), '\n')});
  if (!first_word.empty()) {
    traits.push_back({Measure::longest_word, static_cast<std::int64_t>(longest_word)});
    traits.push_back(
        {Measure::first_word, static_cast<std::int64_t>(hash64(first_word) % kWordClasses)});
  }
  return traits;
}

}  // namespace refute::campaign
