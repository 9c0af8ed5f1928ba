// The properties of github.com/jlink/shrinking-challenge, written from their descriptions.

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

#include "tests/quality/subject.h"

namespace refute::quality {
namespace {

constexpr std::string_view kIntegers = "n in 0..100\na[n] in -1e9..1e9\n";
constexpr std::string_view kListsOfIntegers =
    "t in 0..100\nrepeat t:\n  n in 0..100\n  a[n] in -1e9..1e9\n";
constexpr std::string_view kTwoIntegers = "x in 1..1e9, y in 1..1e9\n";

bool is_no_palindrome(const Fields& in) {
  return !std::equal(in["a"].begin(), in["a"].end(), in["a"].rbegin());
}

bool reaches_900(const Fields& in) { return std::ranges::max(in["a"]) >= 900; }

bool short_sums_overflow(const Fields& in) {
  Value total = 0;
  for (const Values& list : in.lists("a", "n")) {
    const Value sum = std::accumulate(list.begin(), list.end(), Value{0});
    if (static_cast<std::int16_t>(sum) >= 256) return false;
    total += sum;
  }
  return static_cast<std::int16_t>(total) >= 5 * 256;
}

template <std::size_t Count>
bool has_distinct(const Fields& in) {
  return std::set(in["a"].begin(), in["a"].end()).size() >= Count;
}

bool has_couple(const Fields& in) {
  const Values& a = in["a"];
  for (Value i = 0; i < in.one("n"); ++i) {
    if (a[i] != i && a[a[i]] == i) return true;
  }
  return false;
}

bool survives_deletion(const Fields& in) {
  return std::ranges::count(in["a"], in["a"][in.one("i")]) > 1;
}

bool holds_over_ten(const Fields& in) { return in["a"].size() > 10; }

template <Value Least, Value Most>
bool differ_by(const Fields& in) {
  const Value difference = std::abs(in.one("x") - in.one("y"));
  return in.one("x") >= 10 && difference >= Least && difference <= Most;
}

}  // namespace

std::vector<Challenge> challenges() {
  return {
      {{"reverse", kIntegers, 3, is_no_palindrome}, {"2\n0 1\n"}, 18},
      {{"lengthlist", "n in 1..100\na[n] in 0..1000\n", 2, reaches_900}, {"1\n900\n"}, 85},
      {{"bound5", "repeat 5:\n  n in 0..10\n  a[n] in -32768..32767\n", 7, short_sums_overflow},
       {"0\n\n0\n\n0\n\n1\n-1\n1\n-32768\n"},
       137},
      {{"large_union_list", kListsOfIntegers, 7, has_distinct<5>}, {"1\n5\n0 1 -1 2 -2\n"}, 81},
      {{"coupling", "n in 1..100\na[n] in 0..n - 1\n", 3, has_couple}, {"2\n1 0\n"}, 140},
      {{"deletion", "n in 1..100\na[n] in -1e9..1e9\ni in 0..n - 1\n", 4, survives_deletion},
       {"2\n0 0\n0\n"},
       133},
      {{"distinct", kIntegers, 4, has_distinct<3>}, {"3\n0 1 -1\n", "3\n0 1 2\n"}, 24},
      {{"nestedlists", kListsOfIntegers, 13, holds_over_ten},
       {"1\n11\n0 0 0 0 0 0 0 0 0 0 0\n"},
       21},
      {{"difference_zero", kTwoIntegers, 2, differ_by<0, 0>}, {"10 10\n"}, 386},
      {{"difference_small", kTwoIntegers, 2, differ_by<1, 4>}, {"10 6\n"}, 296},
      {{"difference_one", kTwoIntegers, 2, differ_by<1, 1>}, {"10 9\n"}, 513},
  };
}

}  // namespace refute::quality
