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

// An answer that this share of the inputs get says little of a solution, and is seldom a parent.
constexpr double kDominantShare = 0.6;
constexpr std::size_t kOffersToShowDominance = 64;
constexpr int kPicksToAvoidDominant = 3;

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
  Buckets& buckets = by_measure_[static_cast<std::size_t>(trait.measure)];
  ++offered_[static_cast<std::size_t>(trait.measure)];
  const bool ordered = trait.measure != Measure::first_word;
  const bool record = ordered && (buckets.empty() || trait.value > buckets.back().value ||
                                  trait.value < buckets.front().value);
  if (record) offers_at_record_ = offers_;
  const std::int64_t key = key_of(trait.value);
  auto bucket = std::ranges::lower_bound(buckets, key, {}, &Bucket::key);
  if (bucket == buckets.end() || bucket->key != key) {
    SharedInput stored;
    if (!store(stored, input, record)) return Worth::ordinary;
    buckets.insert(bucket, {key, trait.value, stored});
    return record ? Worth::essential : Worth::novel;
  }
  std::size_t& most_hits = most_hits_[static_cast<std::size_t>(trait.measure)];
  most_hits = std::max(most_hits, ++bucket->hits);
  // Taking the latest lets the search drift among equals; an end keeps its record.
  const bool at_end = bucket == buckets.begin() || bucket + 1 == buckets.end();
  if ((!at_end || record || trait.value == bucket->value) && store(bucket->input, input, record)) {
    bucket->value = trait.value;
  }
  return record ? Worth::novel : Worth::ordinary;
}

const Corpus::Bucket* Corpus::bucket_of(Trait trait) const {
  const Buckets& buckets = by_measure_[static_cast<std::size_t>(trait.measure)];
  const auto bucket = std::ranges::lower_bound(buckets, key_of(trait.value), {}, &Bucket::key);
  return bucket == buckets.end() ? nullptr : &*bucket;
}

bool Corpus::is_commonplace(std::span<const Trait> traits) const {
  constexpr std::size_t kCommonOneIn = 20;
  return std::ranges::all_of(traits, [&](const Trait trait) {
    const Bucket* bucket = bucket_of(trait);
    return bucket != nullptr && bucket->hits * kCommonOneIn >= offers_;
  });
}

bool Corpus::is_dominant(std::size_t hits) const {
  return offers_ >= kOffersToShowDominance &&
         static_cast<double>(hits) > kDominantShare * static_cast<double>(offers_);
}

bool Corpus::is_dominated() const {
  for (std::size_t i = 0; i < kMeasures; ++i) {
    if (2 * offered_[i] > offers_ && !is_dominant(most_hits_[i])) return false;
  }
  return true;
}

bool Corpus::is_exception(std::span<const Trait> traits) const {
  return is_dominated() && std::ranges::any_of(traits, [&](const Trait trait) {
           const Bucket* bucket = bucket_of(trait);
           return bucket == nullptr || !is_dominant(bucket->hits);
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
  for (Buckets& buckets : by_measure_) {
    for (const Bucket& bucket : buckets) bytes_ -= bytes_of(bucket.input);
    buckets.clear();
  }
  offers_ = offers_at_record_ = 0;
  offered_ = most_hits_ = {};
}

bool Corpus::empty() const {
  return std::ranges::all_of(by_measure_, [](const Buckets& buckets) { return buckets.empty(); });
}

// A measure that takes many values has more to say than one that takes two.
Measure Corpus::pick_measure(Dice& dice) const {
  std::array<double, kMeasures> reach{};
  double total = 0;
  for (std::size_t i = 0; i < kMeasures; ++i) {
    const auto buckets_seen = static_cast<double>(by_measure_[i].size());
    if (buckets_seen > 0) total += std::sqrt(buckets_seen) - 0.99;
    reach[i] = total;
  }
  return static_cast<Measure>(std::ranges::upper_bound(reach, dice.fraction() * total) -
                              reach.begin());
}

std::pair<const Corpus::Bucket*, bool> Corpus::pick_bucket(Dice& dice) const {
  const Measure measure = pick_measure(dice);
  const Buckets& buckets = by_measure_[static_cast<std::size_t>(measure)];
  if (measure != Measure::first_word && dice.chance(kExtremeShare)) {
    const std::size_t rank = dice.mostly_low(buckets.size());
    const bool greatest = dice.chance(kGreatestShare);
    return {&buckets[greatest ? buckets.size() - 1 - rank : rank], greatest && rank < kEdgeRanks};
  }
  const Bucket* rarest = &buckets[dice.below(buckets.size())];
  for (int i = 1; i < kRarityContest; ++i) {
    const Bucket& other = buckets[dice.below(buckets.size())];
    if (other.hits < rarest->hits) rarest = &other;
  }
  return {rarest, false};
}

Parent Corpus::pick(Dice& dice) const {
  for (int picks = 1;; ++picks) {
    const auto [bucket, at_edge] = pick_bucket(dice);
    if (picks == kPicksToAvoidDominant || !is_dominated() || !is_dominant(bucket->hits))
      return {bucket->input, at_edge};
  }
}

std::vector<std::pair<std::int64_t, SharedInput>> Corpus::by_first_number() const {
  std::vector<std::pair<std::int64_t, SharedInput>> inputs;
  for (const Bucket& bucket : by_measure_[static_cast<std::size_t>(Measure::first_number)]) {
    inputs.emplace_back(bucket.value, bucket.input);
  }
  return inputs;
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
    for (const Buckets& buckets : by_measure_) {
      if (rank >= buckets.size()) continue;
      take(buckets[buckets.size() - 1 - rank].input);
      take(buckets[rank].input);
    }
  }
  return inputs;
}

}  // namespace refute::campaign
