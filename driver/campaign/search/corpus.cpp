#include "driver/campaign/search/corpus.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace refute::campaign {
namespace {

// Small numbers are told apart exactly, since faults sit on their boundaries; larger ones by their
// leading bits, so that a sum or a hash does not look new for ever.
constexpr int kExactBits = 11;
constexpr int kLeadingBits = 4;

constexpr std::size_t kMostCorpusBytes = std::size_t{16} << 20;
constexpr std::size_t kMostFeatures = 1 << 17;

// Hitting one exact answer near the top can take this long, and a restart loses the way there.
constexpr std::size_t kLeastStall = 120'000;
constexpr std::size_t kMostRetired = 100;

// Parents are mostly those with extreme answers, and otherwise the rarest of a few.
constexpr double kExtremeShare = 0.8;
constexpr double kGreatestShare = 0.85;  // of those; the rest go to the least
constexpr std::size_t kEdgeRanks = 6;
constexpr int kRarityContest = 4;

std::int64_t key_of(std::int64_t value) {
  const auto magnitude = static_cast<std::uint64_t>(value < 0 ? ~value : value);
  const int width = std::bit_width(magnitude);
  if (width <= kExactBits) return value;
  const int dropped = width - kLeadingBits;
  return value >> dropped << dropped;
}

std::size_t bytes_of(const SharedInput& input) {
  if (!input) return 0;
  std::size_t bytes = sizeof(format::Input);
  for (const auto& column : input->columns) {
    bytes += sizeof(std::vector<format::Value>) + column.capacity() * sizeof(format::Value);
  }
  return bytes;
}

}  // namespace

Worth Corpus::offer(const SharedInput& input, std::span<const Trait> traits) {
  ++offers_;
  Worth worth = Worth::ordinary;
  for (const Trait trait : traits) worth = std::max(worth, offer(input, trait));
  return worth;
}

Worth Corpus::offer(const SharedInput& input, Trait trait) {
  Row& row = rows_[static_cast<std::size_t>(trait.measure)];
  const bool ordered = trait.measure != Measure::first_word;
  const bool record =
      ordered && (row.empty() || trait.value > row.back().value || trait.value < row.front().value);
  if (record) offers_at_record_ = offers_;
  const std::int64_t key = key_of(trait.value);
  auto cell = std::ranges::lower_bound(row, key, {}, &Cell::key);
  if (cell == row.end() || cell->key != key) {
    SharedInput stored;
    if (!store(stored, input, record)) return Worth::ordinary;
    row.insert(cell, {key, trait.value, stored});
    return record ? Worth::essential : Worth::novel;
  }
  ++cell->hits;
  // Taking the latest lets the search drift among equals; an end keeps its record.
  const bool at_end = cell == row.begin() || cell + 1 == row.end();
  if ((!at_end || record || trait.value == cell->value) && store(cell->input, input, record)) {
    cell->value = trait.value;
  }
  return record ? Worth::novel : Worth::ordinary;
}

bool Corpus::is_commonplace(std::span<const Trait> traits) const {
  constexpr std::size_t kCommonOneIn = 20;
  return std::ranges::all_of(traits, [&](const Trait trait) {
    const Row& row = rows_[static_cast<std::size_t>(trait.measure)];
    const auto cell = std::ranges::lower_bound(row, key_of(trait.value), {}, &Cell::key);
    return cell != row.end() && cell->hits * kCommonOneIn >= offers_;
  });
}

bool Corpus::store(SharedInput& slot, const SharedInput& input, bool whatever_the_size) {
  const std::size_t bytes = bytes_ - bytes_of(slot) + bytes_of(input);
  if (bytes > std::max(bytes_, kMostCorpusBytes) && !whatever_the_size) return false;
  bytes_ = bytes;
  slot = input;
  return true;
}

bool Corpus::offer_coverage(const SharedInput& input, std::span<const std::uint32_t> features) {
  const std::size_t before = covered_.size();
  if (before > kMostFeatures) return false;
  covered_.insert(features.begin(), features.end());
  SharedInput stored;
  if (covered_.size() == before || !store(stored, input, false)) return false;
  covering_.push_back(stored);
  return true;
}

void Corpus::restart_if_stalled() {
  if (offers_ - offers_at_record_ <= std::max(kLeastStall, offers_at_record_)) return;
  retired_ = best(kMostRetired);
  for (Row& row : rows_) {
    for (const Cell& cell : row) bytes_ -= bytes_of(cell.input);
    row.clear();
  }
  offers_ = offers_at_record_ = 0;
}

bool Corpus::empty() const {
  return std::ranges::all_of(rows_, [](const Row& row) { return row.empty(); });
}

// A measure that takes many values has more to say than one that takes two.
Measure Corpus::pick_measure(Dice& dice) const {
  std::array<double, kMeasures> reach{};
  double total = 0;
  for (std::size_t i = 0; i < kMeasures; ++i) {
    const auto cells = static_cast<double>(rows_[i].size());
    if (cells > 0) total += std::sqrt(cells) - 0.99;
    reach[i] = total;
  }
  return static_cast<Measure>(std::ranges::upper_bound(reach, dice.fraction() * total) -
                              reach.begin());
}

Parent Corpus::pick(Dice& dice) const {
  const Measure measure = pick_measure(dice);
  const Row& row = rows_[static_cast<std::size_t>(measure)];
  if (measure != Measure::first_word && dice.chance(kExtremeShare)) {
    const std::size_t rank = dice.mostly_low(row.size());
    const bool greatest = dice.chance(kGreatestShare);
    return {row[greatest ? row.size() - 1 - rank : rank].input, greatest && rank < kEdgeRanks};
  }
  const Cell* rarest = &row[dice.below(row.size())];
  for (int i = 1; i < kRarityContest; ++i) {
    const Cell& other = row[dice.below(row.size())];
    if (other.hits < rarest->hits) rarest = &other;
  }
  return {rarest->input};
}

Parent Corpus::pick_by_coverage(Dice& dice) const {
  if (covering_.empty()) return pick(dice);
  return {covering_[covering_.size() - 1 - dice.mostly_low(covering_.size())]};
}

std::vector<SharedInput> Corpus::best(std::size_t most) const {
  std::vector<SharedInput> inputs;
  std::unordered_set<const format::Input*> taken;
  const auto take = [&](const SharedInput& input) {
    if (inputs.size() < most && taken.insert(input.get()).second) inputs.push_back(input);
  };
  for (std::size_t rank = 0; rank < most; ++rank) {
    if (rank < retired_.size()) take(retired_[rank]);
    for (const Row& row : rows_) {
      if (rank >= row.size()) continue;
      take(row[row.size() - 1 - rank].input);
      take(row[rank].input);
    }
  }
  return inputs;
}

}  // namespace refute::campaign
