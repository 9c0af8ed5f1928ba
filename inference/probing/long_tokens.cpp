// Words and long integers. A table holds no value for their length, so the Prober asks about it by
// editing the text of an example.

#include <algorithm>
#include <functional>

#include "inference/probing/prober.h"

namespace refute::inference::probing {
namespace {

constexpr Value kLongestToken = 2'000'000;
// An integer with no more digits may only have met the end of the validator's own type.
constexpr Value kDigitsOfValue = 19;

}  // namespace

// In place of the column's last token in the shortest example that has one.
bool Prober::accepts_token(ColumnId id, const std::string& token) {
  for (const std::string& example : examples_) {
    const ExampleToken* last = nullptr;
    for (const ExampleToken* each : table_.columns[id].tokens) {
      if (std::less_equal{}(example.data(), each->text.data()) &&
          std::less{}(each->text.data(), example.data() + example.size()))
        last = each;
    }
    if (last == nullptr) continue;
    const auto start = static_cast<std::size_t>(last->text.data() - example.data());
    return validator_.accepts(std::string(example).replace(start, last->text.size(), token));
  }
  return false;
}

void Prober::lengthen_tokens(ColumnId id) {
  const Column& column = table_.columns[id];
  const bool is_word = column.type == Column::Type::words;
  const bool looked_short = column.is_integer() && !is_count(id) && unbounded_.contains(id);
  if (!is_word && !looked_short && column.type != Column::Type::long_integer) return;
  const std::string_view longest = std::ranges::max(column.tokens, {}, [](const auto* token) {
                                     return token->text.size();
                                   })->text;
  const auto accepts_length = [&](Value length, Effort) {
    std::string token(is_word ? longest : "");
    token.resize(static_cast<std::size_t>(length), is_word ? longest.back() : '9');
    return accepts_token(id, token);
  };
  // The longest example of a number may be the power of ten that is its bound.
  const Value known = std::max<Value>(1, std::ssize(longest) - (is_word ? 0 : 1));
  std::vector<Value> likely;
  for (const Value literal : validator_.literals()) {
    if (literal < kLongestToken) likely.insert(likely.end(), {literal, literal + 1});
  }
  const Bound bound = find_bound({known, kLongestToken, 1, likely, true, accepts_length});
  // Nothing but its source tells the validator's bound from a limit of its language.
  if (bound.is_open || (looked_short && (bound.value <= kDigitsOfValue ||
                                         std::ranges::count(likely, bound.value) == 0)))
    return;
  const ColumnRange before = conjecture_.ranges[id];
  conjecture_.ranges[id].most_characters = bound.value;
  conjecture_.ranges[id].includes_power =
      !is_word && accepts_token(id, '1' + std::string(static_cast<std::size_t>(bound.value), '0'));
  if (source()) {
    unbounded_.erase(id);
  } else {
    conjecture_.ranges[id] = before;
  }
}

}  // namespace refute::inference::probing
