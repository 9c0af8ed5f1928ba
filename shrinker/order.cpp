#include "shrinker/order.h"

#include <algorithm>

#include "support/hash.h"

namespace refute::shrinker {
namespace {

std::uint64_t magnitude(Value value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? 0 - bits : bits;
}

}  // namespace

bool simpler(Value left, Value right) {
  return magnitude(left) != magnitude(right) ? magnitude(left) < magnitude(right) : left > right;
}

bool smaller(const format::Format& format, const format::Input& left, const format::Input& right) {
  const std::size_t left_size = format::count_values(format, left);
  const std::size_t right_size = format::count_values(format, right);
  if (left_size != right_size) return left_size < right_size;
  const auto [ours, theirs] = std::ranges::mismatch(left.columns, right.columns);
  return ours != left.columns.end() &&
         std::ranges::lexicographical_compare(*ours, *theirs, simpler);
}

std::uint64_t fingerprint(const format::Input& input) {
  std::uint64_t hash = 0;
  for (const std::vector<Value>& column : input.columns) {
    hash =
        hash64({reinterpret_cast<const char*>(column.data()), column.size() * sizeof(Value)}, hash);
  }
  return hash;
}

Value gap(Value left, Value right) { return minus(std::max(left, right), std::min(left, right)); }

Value toward(Value value, Value target, Value amount) {
  return value > target ? std::max(target, minus(value, amount))
                        : std::min(target, plus(value, amount));
}

}  // namespace refute::shrinker
