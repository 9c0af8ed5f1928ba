#include <span>
#include <string>

#include "generators/building/progress.h"

namespace refute::generators {

void Progress::make_readable(FieldId field) {
  constexpr int kTries = 16;  // each succeeds at least half the time
  const std::string& alphabet = plan.format.fields[field].alphabet;
  const std::vector<std::string>& sentinels = plan.fields[field].sentinels;
  if (sentinels.empty() && alphabet.find(' ') == std::string::npos) return;
  Draft& draft = drafts[field];
  const auto letter = [&](Value symbol) { return alphabet[symbol]; };
  for (std::size_t start = 0; start < draft.values.size(); start += draft.row_length) {
    const std::span<Value> row = std::span(draft.values).subspan(start, draft.row_length);
    const auto is_spelt = [&](const std::string& sentinel) {
      return std::ranges::equal(row, sentinel, {}, letter);
    };
    for (int attempt = 0; attempt < kTries; ++attempt) {
      if (letter(row.front()) == ' ' || std::ranges::any_of(sentinels, is_spelt)) {
        row.front() = uniform(dice, draft.range);
      } else if (letter(row.back()) == ' ') {
        row.back() = uniform(dice, draft.range);
      } else {
        break;
      }
    }
  }
}

}  // namespace refute::generators
