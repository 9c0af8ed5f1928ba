#include "driver/campaign/search/tally.h"

#include <algorithm>
#include <tuple>

#include "format/bounds.h"
#include "support/text.h"

namespace refute::campaign {
namespace {

// A common answer turns up long before this many others have.
constexpr std::size_t kMostAnswersCounted = 10'000;
constexpr std::size_t kAnswersListed = 20;
constexpr std::size_t kAnswerBytesShown = 40;

std::string short_line(std::string_view answer) {
  std::string line(answer.substr(0, kAnswerBytesShown));
  std::ranges::replace_if(line, is_space, ' ');
  return answer.size() > kAnswerBytesShown ? line + "..." : line;
}

}  // namespace

Tally::Tally(const format::Format* format) {
  if (format == nullptr) return;
  const auto ranges = format::declared_ranges(*format);
  const auto counts = format::count_fields(*format);
  for (format::FieldId id = 0; id < format->fields.size(); ++id) {
    const format::Field& field = format->fields[id];
    const bool is_integer = field.holds_numbers() && field.decimals == 0;
    if (counts[id] || (field.role == format::Role::printed && is_integer)) {
      fields_.push_back({id, {field.name, counts[id], 0, 0, ranges[id].low, ranges[id].high}});
    }
  }
}

void Tally::add(const Case& test) {
  if (test.full_size) ++totals_.large_inputs;
  if (!test.expected) return;
  ++totals_.inputs;
  if (test.mutated) ++totals_.guided;

  const std::string_view answer = trim(*test.expected);
  const std::uint64_t key = hash64(answer);
  if (const auto known = answers_.find(key); known != answers_.end()) {
    ++known->second.count;
  } else if (answers_.size() < kMostAnswersCounted) {
    answers_[key] = {short_line(answer), 1};
  } else {
    totals_.distinct_answers_capped = true;
  }

  if (!test.parsed) return;
  for (auto& [field, reach, seen] : fields_) {
    const auto& column = test.parsed->columns[field];
    if (column.empty()) continue;
    const auto [least, greatest] = std::ranges::minmax(column);
    reach.least = seen ? std::min(reach.least, least) : least;
    reach.greatest = seen ? std::max(reach.greatest, greatest) : greatest;
    seen = true;
  }
}

Coverage Tally::coverage() const {
  Coverage coverage = totals_;
  for (const FieldReach& field : fields_) {
    if (field.seen) coverage.reach.push_back(field.reach);
  }
  coverage.distinct_answers = answers_.size();
  for (const auto& [key, answer] : answers_) coverage.commonest.push_back(answer);
  std::ranges::sort(coverage.commonest, [](const AnswerCount& a, const AnswerCount& b) {
    return std::tie(b.count, a.answer) < std::tie(a.count, b.answer);
  });
  coverage.commonest.resize(std::min(coverage.commonest.size(), kAnswersListed));
  return coverage;
}

}  // namespace refute::campaign
