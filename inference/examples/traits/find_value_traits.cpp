#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "inference/examples/traits/traits.h"

namespace refute::inference {
namespace {

// A set of values is taken to be complete once each has been seen this often on average.
constexpr std::size_t kRepeatsOfEach = 8;
constexpr std::size_t kMaxVocabulary = 64;
// Different values that must share a remainder before it counts as a rule.
constexpr std::size_t kValuesForStride = 3;
// Rounds in which two lengths must agree before that counts as a rule.
constexpr std::size_t kRoundsForRelation = 8;

template <typename Item, typename Items>
std::optional<std::set<Item>> closed_set(const Items& items, auto item_of) {
  std::set<Item> seen;
  for (const auto& item : items) {
    if (seen.emplace(item_of(item)).second && seen.size() > kMaxVocabulary) return std::nullopt;
  }
  if (std::size(items) < kRepeatsOfEach * seen.size()) return std::nullopt;
  return seen;
}

// Such as -1 and 1, or the powers of two. Values below all that were seen are the bounds' business.
void find_gaps(const Table& table, ColumnId id, std::vector<Trait>& traits) {
  const auto seen = closed_set<Value>(table.columns[id].values, std::identity{});
  if (!seen || __int128{*seen->rbegin()} - *seen->begin() < std::ssize(*seen)) return;
  traits.emplace_back([id, seen = *seen](const Table& candidate) {
    return std::ranges::all_of(candidate.columns[id].values, [&](Value value) {
      return value < *seen.begin() || seen.contains(value);
    });
  });
}

void find_vocabulary(const Table& table, ColumnId id, std::vector<Trait>& traits) {
  const auto text_of = [](const ExampleToken* token) { return std::string(token->text); };
  const auto seen = closed_set<std::string>(table.columns[id].tokens, text_of);
  // Short strings over two letters all recur too, but then most that could occur do.
  const auto is_word = [](const std::string& text) {
    return std::set(text.begin(), text.end()).size() > 2;
  };
  if (!seen || std::ranges::none_of(*seen, is_word)) return;
  traits.emplace_back([id, text_of, seen = *seen](const Table& candidate) {
    return std::ranges::all_of(candidate.columns[id].tokens, [&](const ExampleToken* token) {
      return seen.contains(text_of(token));
    });
  });
}

// Always even, always odd, always a multiple of five.
void find_stride(const Table& table, ColumnId id, std::vector<Trait>& traits) {
  const std::vector<Value>& values = table.columns[id].values;
  const auto distance = [first = values[0]](Value value) {
    return static_cast<std::uint64_t>(std::max(value, first)) -
           static_cast<std::uint64_t>(std::min(value, first));
  };
  std::uint64_t stride = 0;
  std::set<Value> different;
  for (const Value value : values) {
    stride = std::gcd(stride, distance(value));
    if (stride == 1) return;
    if (different.size() < kValuesForStride) different.insert(value);
  }
  // A count that is one of 10, 100 and 1000 is only the generator's choice of sizes.
  constexpr std::uint64_t kLongestStrideOfCount = 4;
  if (different.size() < kValuesForStride || values.size() < kRoundsForRelation ||
      (stride > kLongestStrideOfCount && table.sizes_something(id))) {
    return;
  }
  traits.emplace_back([=](const Table& candidate) {
    return std::ranges::all_of(candidate.columns[id].values,
                               [&](Value value) { return distance(value) % stride == 0; });
  });
}

// Keeps `related(a, b)` in each round of the inner of the two scalars' scopes, if it always held.
template <typename Relation>
bool keep_if_always(const Table& table, ColumnId a, ColumnId b, Relation related,
                    std::vector<Trait>& traits) {
  const ScopeId scope = std::max(table.columns[a].scope, table.columns[b].scope);
  Trait trait = [=](const Table& candidate) {
    return std::ranges::equal(candidate.seen_from(scope, a), candidate.seen_from(scope, b),
                              related);
  };
  if (!trait(table)) return false;
  traits.push_back(std::move(trait));
  return true;
}

// A length that no formula gave may still be decided by a scalar, as 2^n is.
void find_decided_length(const Table& table, ColumnId length, ColumnId scalar,
                         std::vector<Trait>& traits) {
  if (!table.encloses(table.columns[scalar].scope, table.columns[length].scope)) return;
  const std::vector<Value>& lengths = table.columns[length].values;
  const std::vector<Value> scalars = table.seen_from(table.columns[length].scope, scalar);
  std::map<Value, Value> length_for;
  for (std::size_t i = 0; i < lengths.size(); ++i) length_for.emplace(scalars[i], lengths[i]);
  if (all_equal(lengths) || lengths.size() < length_for.size() + kRoundsForRelation) return;
  keep_if_always(
      table, scalar, length,
      [length_for](Value value, Value actual) {
        const auto expected = length_for.find(value);
        return expected != length_for.end() && expected->second == actual;
      },
      traits);
}

// A position in a string, or a pattern to look for in it, stays within its length.
void relate_length(const Table& table, ColumnId length, std::vector<Trait>& traits) {
  const Column& hidden = table.columns[length];
  for (ColumnId other = 0; other < table.columns.size(); ++other) {
    const Column& column = table.columns[other];
    const bool is_length = column.role == Column::Role::length;
    const bool nested =
        table.encloses(column.scope, hidden.scope) || table.encloses(hidden.scope, column.scope);
    if (other == length || !nested || !(is_length || (column.is_scalar() && column.is_integer())))
      continue;
    if (!is_length) find_decided_length(table, length, other, traits);
    const bool may_index = !table.sizes_something(other) && std::ranges::min(column.values) >= 0;
    if (hidden.measures && (column.measures || may_index)) {
      keep_if_always(table, other, length, std::less_equal{}, traits);
    }
  }
}

}  // namespace

void find_value_traits(const Table& table, const LearnedRules& rules, std::vector<Trait>& traits) {
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& column = table.columns[id];
    const bool is_length = column.role == Column::Role::length;
    if (is_length) relate_length(table, id, traits);
    if (is_length || column.is_integer()) find_stride(table, id, traits);
    if (column.is_integer() && !is_count(table, rules, id) && rules.ranges[id].ceilings.empty()) {
      find_gaps(table, id, traits);
    }
    if (column.type == Column::Type::text && table.has_own_length(id)) {
      find_vocabulary(table, id, traits);
    }
  }
}

}  // namespace refute::inference
