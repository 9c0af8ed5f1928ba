// Each function says whether a solution with one mistake, named by the function, answers wrongly.

#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "tests/quality/algorithms.h"

namespace refute::quality {
namespace {

bool sum_overflows_int(const Fields& in) { return total_of(in["a"]) > INT32_MAX; }

Value longest_rise(const Values& values, bool strict) {
  Values tails;
  for (const Value x : values) {
    const auto at =
        strict ? std::ranges::lower_bound(tails, x) : std::ranges::upper_bound(tails, x);
    at == tails.end() ? tails.push_back(x) : void(*at = x);
  }
  return std::ssize(tails);
}

bool rise_is_not_strict(const Fields& in) {
  return longest_rise(in["a"], true) != longest_rise(in["a"], false);
}

bool rise_is_greedy(const Fields& in) {
  const Values& a = in["a"];
  Value best = 0;
  for (std::size_t start = 0; start < a.size(); ++start) {
    Values taken{a[start]};
    for (std::size_t at = start; at < a.size(); ++at) {
      if (a[at] > taken.back()) taken.push_back(a[at]);
    }
    best = std::max(best, std::ssize(taken));
  }
  return best != longest_rise(a, true);
}

bool coins_are_greedy(const Fields& in) {
  const Values coins = in_order(in["c"]);
  Values fewest(in.one("x") + 1, kUnreached);
  fewest[0] = 0;
  for (const Value coin : coins) {
    for (Value sum = coin; sum < std::ssize(fewest); ++sum) {
      fewest[sum] = std::min(fewest[sum], fewest[sum - coin] + 1);
    }
  }
  Value left = in.one("x");
  Value used = 0;
  for (auto coin = coins.rbegin(); coin != coins.rend(); ++coin) {
    used += left / *coin;
    left %= *coin;
  }
  return left == 0 && used != fewest.back();
}

bool knapsack_is_greedy(const Fields& in) {
  const Values& w = in["w"];
  const Values& p = in["p"];
  Values best(in.one("cap") + 1);
  Values items(w.size());
  for (std::size_t item = 0; item < w.size(); ++item) {
    items[item] = static_cast<Value>(item);
    for (Value room = in.one("cap"); room >= w[item]; --room) {
      best[room] = std::max(best[room], best[room - w[item]] + p[item]);
    }
  }
  std::ranges::stable_sort(items, [&](Value x, Value y) { return p[x] * w[y] > p[y] * w[x]; });
  Value room = in.one("cap");
  Value gained = 0;
  for (const Value item : items) {
    if (w[item] > room) continue;
    room -= w[item];
    gained += p[item];
  }
  return gained != best.back();
}

bool partition_is_greedy(const Fields& in) {
  const Values a = in_order(in["a"]);
  Value greedy = 0;
  std::set<Value> differences{0};
  for (auto x = a.rbegin(); x != a.rend(); ++x) {
    greedy = std::abs(greedy - *x);
    for (const Value old : std::exchange(differences, {})) {
      differences.insert({old + *x, std::abs(old - *x)});
    }
  }
  return greedy != *differences.begin();
}

bool window_assumes_positive(const Fields& in) {
  const Values& a = in["a"];
  const Value target = in.one("k");
  std::map<Value, Value> prefixes{{0, 1}};
  Value prefix = 0;
  Value window = 0;
  Value miscount = 0;
  std::size_t left = 0;
  for (std::size_t right = 0; right < a.size(); ++right) {
    prefix += a[right];
    miscount += prefixes[prefix - target];
    ++prefixes[prefix];
    for (window += a[right]; window > target && left < right;) window -= a[left++];
    miscount -= window == target ? 1 : 0;
  }
  return miscount != 0;
}

bool counts_leak_between_tests(const Fields& in) {
  std::map<Value, Value> leaked;
  for (const Values& test : in.lists("a", "n")) {
    std::map<Value, Value> own;
    Value right = 0;
    Value wrong = 0;
    for (const Value x : test) {
      right = std::max(right, ++own[x]);
      wrong = std::max(wrong, ++leaked[x]);
    }
    if (right != wrong) return true;
  }
  return false;
}

bool longer_test_leaves_a_tail(const Fields& in) {
  Values buffer(101);
  for (const Values& test : in.lists("a", "n")) {
    std::ranges::copy(test, buffer.begin());
    if (test.size() >= 2 && buffer[test.size()] == test.back()) return true;
  }
  return false;
}

bool intervals_sorted_by_start(const Fields& in) {
  const auto chosen = [&](bool by_start) {
    std::vector<std::pair<Value, Value>> spans;
    for (Value at = 0; at < in.one("n"); ++at) spans.emplace_back(in["l"][at], in["r"][at]);
    std::ranges::sort(spans, {},
                      [&](auto s) { return by_start ? s : std::pair(s.second, s.first); });
    Value count = 0;
    Value end = 0;
    for (const auto& [from, to] : spans) {
      if (from <= end) continue;
      ++count;
      end = to;
    }
    return count;
  };
  return chosen(true) != chosen(false);
}

bool diameter_passes_the_root(const Fields& in) {
  Adjacency next = adjacency_of(in);
  Values heights{0, 0};
  for (const Value child : std::exchange(next[1], {})) {
    std::erase(next[child], 1);
    heights.push_back(1 + std::ranges::max(distances_from(next, child)));
  }
  std::ranges::sort(heights, std::greater{});
  return heights[0] + heights[1] != diameter_of(adjacency_of(in));
}

bool independent_set_is_a_colour(const Fields& in) {
  const Value n = in.one("n");
  Values with(n + 1, 1);
  Values without(n + 1);
  Values depth(n + 1);
  for (Value v = 2; v <= n; ++v) depth[v] = 1 - depth[in["p"][v - 2]];
  for (Value v = n; v >= 2; --v) {
    with[in["p"][v - 2]] += without[v];
    without[in["p"][v - 2]] += std::max(with[v], without[v]);
  }
  return std::max(total_of(depth), n - total_of(depth)) != std::max(with[1], without[1]);
}

Values relaxed(const Fields& in, Value sweeps) {
  Values distance(in.one("n") + 1, kUnreached);
  distance[1] = 0;
  const Values& u = in["u"];
  const Values& v = in["v"];
  const Values& w = in["w"];
  for (Value sweep = 0; sweep < sweeps; ++sweep) {
    for (std::size_t edge = 0; edge < u.size(); ++edge) {
      distance[v[edge]] = std::min(distance[v[edge]], distance[u[edge]] + w[edge]);
      distance[u[edge]] = std::min(distance[u[edge]], distance[v[edge]] + w[edge]);
    }
  }
  return distance;
}

bool two_sweeps_are_enough(const Fields& in) { return relaxed(in, 2) != relaxed(in, in.one("n")); }

bool infinity_is_too_small(const Fields& in) {
  return relaxed(in, in.one("n")).back() > 2'000'000'000;
}

bool colouring_starts_at_one(const Fields& in) {
  const Adjacency next = adjacency_of(in);
  const auto has_odd_cycle = [&](Value start) {
    const Values depth = distances_from(next, start);
    for (Value v = 1; v < std::ssize(next); ++v) {
      for (const Value other : next[v]) {
        if (depth[v] >= 0 && depth[v] == depth[other]) return true;
      }
    }
    return false;
  };
  return !has_odd_cycle(1) && std::ranges::any_of(in["u"], has_odd_cycle);
}

bool maze_never_goes_up(const Fields& in) {
  const auto far_corner = [&](const std::vector<Offset>& offsets) {
    return distances_from(grid_graph(in, 1, offsets), 0).back();
  };
  return far_corner({{0, 1}, {1, 0}, {0, -1}}) != far_corner({{0, 1}, {1, 0}, {0, -1}, {-1, 0}});
}

bool path_takes_the_cheaper_step(const Fields& in) {
  const Value n = in.one("n");
  const Values& g = in["g"];
  Values best = g;
  for (Value at = 1; at < n * n; ++at) {
    best[at] +=
        std::min(at >= n ? best[at - n] : kUnreached, at % n > 0 ? best[at - 1] : kUnreached);
  }
  Value cost = g[0];
  for (Value at = 0; at + 1 < n * n; cost += g[at]) {
    const bool right = at + n >= n * n || (at % n + 1 < n && g[at + 1] <= g[at + n]);
    at += right ? 1 : n;
  }
  return cost != best.back();
}

bool matcher_restarts_from_nothing(const Fields& in) {
  const Values& pattern = in["p"];
  std::size_t matched = 0;
  for (const Value letter : in["s"]) {
    matched = pattern[matched] == letter ? matched + 1 : pattern[0] == letter ? 1 : 0;
    if (matched == pattern.size()) return false;
  }
  const Values& text = in["s"];
  return std::search(text.begin(), text.end(), pattern.begin(), pattern.end()) != text.end();
}

bool bracket_kinds_counted_apart(const Fields& in) {
  Values open;
  Values depth(2);
  bool nested = true;
  for (const Value symbol : in["s"]) {
    if (symbol % 2 == 0) {
      open.push_back(symbol);
      ++depth[symbol / 2];
      continue;
    }
    if (--depth[symbol / 2] < 0) return false;
    nested = nested && open.back() + 1 == symbol;
    open.pop_back();
  }
  return open.empty() && !nested;
}

bool swaps_are_half_the_misplaced(const Fields& in) {
  Values p = in["p"];
  Value misplaced = 0;
  Value swaps = 0;
  for (Value at = 0; at < in.one("n"); ++at) misplaced += p[at] != at + 1 ? 1 : 0;
  for (Value at = 0; at < in.one("n"); ++at) {
    for (; p[at] != at + 1; ++swaps) std::swap(p[at], p[p[at] - 1]);
  }
  return swaps != (misplaced + 1) / 2;
}

bool update_adds_to_the_first_value(const Fields& in) {
  Values right = in["a"];
  Values wrong = right;
  std::size_t updates = 0;
  std::size_t asks = 0;
  for (const Value kind : in["kind"]) {
    if (kind == 0) {
      const Value at = in["s"][updates] - 1;
      right[at] = in["x"][updates++];
      wrong[at] += right[at] - in["a"][at];
      continue;
    }
    Value error = 0;
    for (Value at = in["l"][asks] - 1; at < in["r"][asks]; ++at) error += right[at] - wrong[at];
    if (error != 0) return true;
    ++asks;
  }
  return false;
}

bool union_links_no_roots(const Fields& in) {
  Values right(in.one("n") + 1);
  std::iota(right.begin(), right.end(), 0);
  Values wrong = right;
  const auto root = [](const Values& parent, Value v) {
    while (parent[v] != v) v = parent[v];
    return v;
  };
  for (std::size_t at = 0; at < in["u"].size(); ++at) {
    const Value u = in["u"][at];
    const Value v = in["v"][at];
    const bool joined = root(right, u) == root(right, v);
    if (joined != (root(wrong, u) == root(wrong, v))) return true;
    if (joined) continue;
    right[root(right, u)] = root(right, v);
    wrong[u] = v;
  }
  return false;
}

bool diameter_from_extreme_points(const Fields& in) {
  const Values& x = in["x"];
  const Values& y = in["y"];
  const auto farthest = [&](Value from) {
    Value most = 0;
    for (std::size_t to = 0; to < x.size(); ++to) {
      most = std::max(most, std::abs(x[to] - x[from]) + std::abs(y[to] - y[from]));
    }
    return most;
  };
  const Value guess = std::max(farthest(std::ranges::min_element(x) - x.begin()),
                               farthest(std::ranges::max_element(x) - x.begin()));
  for (Value from = 0; from < in.one("n"); ++from) {
    if (farthest(from) > guess) return true;
  }
  return false;
}

Offset keypad_step(Value key) { return {1 - key / 3, key % 3 - 1}; }

// Columns: R, C, the board, the number of moves, the moves.
format::Input keep_on_board(format::Input input) {
  const Value width = input.columns[1][0];
  const Value start = std::ranges::find(input.columns[2], 2) - input.columns[2].begin();
  Offset at{start / width, start % width};
  for (Value& key : input.columns[4]) {
    const Offset to{std::clamp<Value>(at.down + keypad_step(key).down, 0, input.columns[0][0] - 1),
                    std::clamp<Value>(at.right + keypad_step(key).right, 0, width - 1)};
    key = 3 * (1 - (to.down - at.down)) + (to.right - at.right) + 1;
    at = to;
  }
  return input;
}

bool last_move_cannot_lose(const Fields& in) {
  using Spot = std::pair<Value, Value>;
  std::map<Spot, int> robots;
  Spot player;
  for (Value cell = 0; cell < std::ssize(in["board"]); ++cell) {
    const Spot spot{cell / in.one("C"), cell % in.one("C")};
    if (in["board"][cell] == 1) robots[spot] = 1;
    if (in["board"][cell] == 2) player = spot;
  }
  const auto closer = [](Value from, Value to) {
    return from + std::clamp<Value>(to - from, -1, 1);
  };
  for (const Value& key : in["moves"]) {
    player = {player.first + keypad_step(key).down, player.second + keypad_step(key).right};
    for (const auto& [spot, count] : std::exchange(robots, {})) {
      if (count == 1)
        ++robots[{closer(spot.first, player.first), closer(spot.second, player.second)}];
    }
    if (robots.contains(player)) return &key == &in["moves"].back();
  }
  return false;
}

}  // namespace

std::vector<Subject> tuning_faults() {
  constexpr std::string_view kArray = "n in 1..2e5\na[n] in 1..1e9\n";
  constexpr std::string_view kTests =
      "t in 1..1e4\nrepeat t:\n  n in 1..100\n  a[n] in 1..1e9\nsum n <= 2e5\n";
  constexpr std::string_view kRoads =
      "n in 2..1e5, m in n - 1..2e5\nrepeat m:\n  u in 1..n, v in 1..n, w in 1..1e9\n"
      "graph u, v: simple connected\n";
  return {
      {"sum_overflows_int", kArray, 4, sum_overflows_int},
      {"rise_is_not_strict", kArray, 3, rise_is_not_strict},
      {"rise_is_greedy", kArray, 5, rise_is_greedy},
      {"coins_are_greedy", "n in 1..100, x in 1..1000\nc[n] in 1..1000\ndistinct c\n", 5,
       coins_are_greedy},
      {"knapsack_is_greedy", "n in 1..100, cap in 1..1000\nrepeat n:\n  w in 1..cap, p in 1..1e9\n",
       6, knapsack_is_greedy},
      {"partition_is_greedy", "n in 1..20\na[n] in 1..100\n", 6, partition_is_greedy},
      {"window_assumes_positive", "n in 1..2e5, k in 1..1e9\na[n] in -1e9..1e9\n", 4,
       window_assumes_positive},
      {"counts_leak_between_tests", kTests, 5, counts_leak_between_tests},
      {"longer_test_leaves_a_tail", kTests, 8, longer_test_leaves_a_tail},
      {"intervals_sorted_by_start", "n in 1..2e5\nrepeat n:\n  l in 1..1e9, r in l..1e9\n", 7,
       intervals_sorted_by_start},
      {"diameter_passes_the_root",
       "n in 1..2e5\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n", 11,
       diameter_passes_the_root},
      {"independent_set_is_a_colour", "n in 2..2e5\np[i in 2..n] in 1..i - 1\n", 6,
       independent_set_is_a_colour},
      {"two_sweeps_are_enough", kRoads, 11, two_sweeps_are_enough},
      {"infinity_is_too_small", kRoads, 11, infinity_is_too_small},
      {"colouring_starts_at_one",
       "n in 1..1000, m in 0..2e5\nrepeat m:\n  u in 1..n, v in 1..n\ngraph u, v: simple\n", 8,
       colouring_starts_at_one},
      {"maze_never_goes_up", "r in 1..7, c in 1..7\ng[r][c] in \".#\"\n", 12, maze_never_goes_up},
      {"path_takes_the_cheaper_step", "n in 1..100\ng[n][n] in 0..1000\n", 10,
       path_takes_the_cheaper_step},
      {"matcher_restarts_from_nothing", "s[1..1000] in \"a\"..\"z\"\np[1..10] in \"a\"..\"z\"\n", 7,
       matcher_restarts_from_nothing},
      {"bracket_kinds_counted_apart", "s[1..100] in \"()[]\"\n", 4, bracket_kinds_counted_apart},
      {"swaps_are_half_the_misplaced", "n in 1..2e5\np[n] in 1..n\ndistinct p\n", 5,
       swaps_are_half_the_misplaced},
      {"update_adds_to_the_first_value",
       "n in 1..2e5, q in 1..2e5\na[n] in 1..1e9\nrepeat q:\n  | \"1\", s in 1..n, x in 1..1e9\n"
       "  | \"2\", l in 1..n, r in l..n\n",
       9, update_adds_to_the_first_value},
      {"union_links_no_roots", "n in 1..1000, q in 1..1e5\nrepeat q:\n  u in 1..n, v in 1..n\n", 8,
       union_links_no_roots},
      {"diameter_from_extreme_points",
       "n in 2..1e5\nrepeat n:\n  x in -1e6..1e6, y in -1e6..1e6\ndistinct x, y\n", 7,
       diameter_from_extreme_points},
      {"last_move_cannot_lose",
       "R in 1..100, C in 1..100\nboard[R][C] in \".RI\"\nmoves[1..100] in \"123456789\"\n"
       "exactly 1 \"I\" in board\n",
       5, last_move_cannot_lose, keep_on_board},
  };
}

}  // namespace refute::quality
