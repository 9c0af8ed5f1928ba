#include "inference/examples/table/joins.h"

#include <algorithm>
#include <charconv>

namespace refute::inference {
namespace {

// Of times, dates, scores, fractions and addresses. Other marks are more often operators.
constexpr std::string_view kMarks = ":-/.,";
// A date with its time. More are a list or an expression.
constexpr std::size_t kMostParts = 6;
constexpr std::size_t kMostEndings = 4;
constexpr std::size_t kMostDigitsOfPart = 18;
constexpr std::size_t kWidthOfLoneNumber = 2;

struct SplitToken {
  std::vector<std::string_view> numbers;
  std::vector<std::string_view> marks;  // one before each number
  std::string_view ending;
};

std::optional<SplitToken> split_at_marks(std::string_view text) {
  SplitToken split{.marks = {""}};
  while (split.numbers.size() < kMostParts) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 0 || digits > kMostDigitsOfPart) break;
    split.numbers.push_back(text.substr(0, digits));
    split.ending = text.substr(digits);
    if (only_letters(split.ending)) return split;
    if (kMarks.find(text[digits]) == kMarks.npos) break;
    split.marks.push_back(text.substr(digits, 1));
    text.remove_prefix(digits + 1);
  }
  return std::nullopt;
}

std::optional<JoinedPart> part_of(const std::vector<SplitToken>& tokens, std::size_t at) {
  JoinedPart part{.low = INT64_MAX, .mark = tokens[0].marks[at]};
  const std::size_t width = tokens[0].numbers[at].size();
  bool is_even = true;
  bool is_padded = false;
  for (const SplitToken& token : tokens) {
    const std::string_view digits = token.numbers[at];
    Value value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    part.low = std::min(part.low, value);
    part.high = std::max(part.high, value);
    is_even = is_even && digits.size() == width;
    is_padded = is_padded || (digits.size() > 1 && digits[0] == '0');
  }
  if (is_padded && !is_even) return std::nullopt;
  if (is_padded || (is_even && width > 1 && at > 0)) part.width = width;
  return part;
}

}  // namespace

std::optional<Joins> joins_of(const Column& column) {
  std::vector<SplitToken> tokens;
  Joins joins;
  for (const ExampleToken* token : column.tokens) {
    std::optional<SplitToken> split = split_at_marks(token->text);
    if (!split || (!tokens.empty() && split->marks != tokens[0].marks)) return std::nullopt;
    joins.endings.insert(split->ending);
    tokens.push_back(std::move(*split));
  }
  const bool lacks_endings = joins.endings.erase("") > 0;
  if (joins.endings.size() > (lacks_endings ? 0 : kMostEndings)) return std::nullopt;
  for (std::size_t at = 0; at < tokens[0].numbers.size(); ++at) {
    const std::optional<JoinedPart> part = part_of(tokens, at);
    if (!part) return std::nullopt;
    joins.parts.push_back(*part);
  }
  const bool is_real = joins.parts.size() == 2 && joins.parts[1].mark == ".";
  const bool is_plain =
      joins.parts.size() == 1 && (joins.parts[0].width != kWidthOfLoneNumber || !lacks_endings);
  return is_real || is_plain ? std::nullopt : std::optional(std::move(joins));
}

}  // namespace refute::inference
