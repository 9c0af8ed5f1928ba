// Each function says whether a solution with one mistake, named by the function, answers wrongly.

#include <cstdlib>
#include <functional>
#include <set>
#include <utility>

#include "tests/quality/algorithms.h"

namespace refute::quality {
namespace {

bool bins_are_filled_first_fit(const Fields& in) {
  const Values w = in_order(in["w"]);
  Values rooms;
  for (auto item = w.rbegin(); item != w.rend(); ++item) {
    auto room = std::ranges::find_if(rooms, [&](Value left) { return left >= *item; });
    if (room == rooms.end()) room = rooms.insert(room, in.one("x"));
    *room -= *item;
  }
  std::vector<std::pair<Value, Value>> best(std::size_t{1} << w.size(), {kUnreached, 0});
  best[0] = {1, 0};
  for (std::size_t set = 0; set < best.size(); ++set) {
    for (std::size_t item = 0; item < w.size(); ++item) {
      const auto [bins, load] = best[set];
      auto& with = best[set | std::size_t{1} << item];
      with = std::min(with, load + w[item] <= in.one("x") ? std::pair(bins, load + w[item])
                                                          : std::pair(bins + 1, w[item]));
    }
  }
  return best.back().first != std::ssize(rooms);
}

bool player_takes_the_larger_end(const Fields& in) {
  const Values& a = in["a"];
  Values lead = a;
  for (std::size_t length = 2; length <= a.size(); ++length) {
    for (std::size_t at = 0; at + length <= a.size(); ++at) {
      lead[at] = std::max(a[at] - lead[at + 1], a[at + length - 1] - lead[at]);
    }
  }
  Value greedy = 0;
  std::size_t left = 0;
  std::size_t right = a.size();
  for (Value sign = 1; left < right; sign = -sign) {
    greedy += sign * (a[left] >= a[right - 1] ? a[left++] : a[--right]);
  }
  return greedy != lead[0];
}

bool cheapest_neighbours_merge_first(const Fields& in) {
  Values piles = in["a"];
  const std::size_t n = piles.size();
  std::vector<Values> cost(n + 1, Values(n + 1));
  for (std::size_t from = n; from-- > 0;) {
    for (std::size_t to = from + 2; to <= n; ++to) {
      Value least = kUnreached;
      for (std::size_t cut = from + 1; cut < to; ++cut) {
        least = std::min(least, cost[from][cut] + cost[cut][to]);
      }
      cost[from][to] = std::accumulate(&piles[from], piles.data() + to, least);
    }
  }
  Value greedy = 0;
  while (piles.size() > 1) {
    auto best = piles.begin();
    for (auto at = best; at + 1 != piles.end(); ++at) {
      if (at[0] + at[1] < best[0] + best[1]) best = at;
    }
    greedy += best[0] += best[1];
    piles.erase(best + 1);
  }
  return greedy != cost[0][n];
}

bool histogram_looks_one_way(const Fields& in) {
  const Values& h = in["a"];
  Value right = 0;
  Value wrong = 0;
  for (std::size_t from = 0; from < h.size(); ++from) {
    Value low = h[from];
    for (std::size_t to = from; to < h.size(); ++to) {
      low = std::min(low, h[to]);
      right = std::max(right, low * static_cast<Value>(to - from + 1));
      if (low == h[from] || low == h[to]) wrong = std::max(wrong, low * Value(to - from + 1));
    }
  }
  return right != wrong;
}

bool window_set_forgets_twins(const Fields& in) {
  const Values& a = in["a"];
  const Value k = in.one("k");
  std::set<Value> window;
  for (Value at = 0; at < in.one("n"); ++at) {
    if (at >= k) window.erase(a[at - k]);
    window.insert(a[at]);
    if (at + 1 >= k && *window.rbegin() != *std::max_element(&a[at + 1 - k], &a[at] + 1))
      return true;
  }
  return false;
}

bool gcd_of_neighbours_is_enough(const Fields& in) {
  const Values& a = in["a"];
  Value right = 0;
  Value wrong = 0;
  for (std::size_t second = 1; second < a.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      right = std::max(right, std::gcd(a[first], a[second]));
      if (second - first <= 2) wrong = std::max(wrong, std::gcd(a[first], a[second]));
    }
  }
  return right != wrong;
}

bool xor_is_raised_greedily(const Fields& in) {
  Values basis;
  Value wrong = 0;
  for (Value x : in["a"]) {
    wrong = std::max({wrong, wrong ^ x, x});
    for (const Value vector : basis) x = std::min(x, x ^ vector);
    if (x != 0) basis.push_back(x);
  }
  Value right = 0;
  for (const Value vector : basis) right = std::max(right, right ^ vector);
  return right != wrong;
}

bool product_overflows_long(const Fields& in) {
  Value product = 1;
  for (const Value x : in["a"]) {
    if (__builtin_mul_overflow(product, x, &product)) return true;
  }
  return false;
}

bool common_letters_match_greedily(const Fields& in) {
  const Values& s = in["s"];
  const Values& t = in["t"];
  const auto greedy = [](const Values& wanted, const Values& text) {
    Value matched = 0;
    auto from = text.begin();
    for (const Value letter : wanted) {
      const auto at = std::find(from, text.end(), letter);
      if (at == text.end()) continue;
      from = at + 1;
      ++matched;
    }
    return matched;
  };
  Values row(t.size() + 1);
  for (const Value letter : s) {
    const Values above = row;
    for (std::size_t at = 0; at < t.size(); ++at) {
      row[at + 1] = t[at] == letter ? above[at] + 1 : std::max(row[at], above[at + 1]);
    }
  }
  return std::max(greedy(s, t), greedy(t, s)) != row.back();
}

bool words_are_joined_in_order(const Fields& in) {
  const auto joined = [](const std::vector<Values>& words) {
    Values text;
    for (const Values& word : words) text.insert(text.end(), word.begin(), word.end());
    return text;
  };
  std::vector<Values> words = in.lists("w", "len(w)");
  std::ranges::sort(words);
  const Values wrong = joined(words);
  std::ranges::sort(words, [&](const Values& x, const Values& y) {
    return joined({x, y}) < joined({y, x});
  });
  return wrong != joined(words);
}

bool border_falls_back_only_once(const Fields& in) {
  const auto borders = [&s = in["s"]](int most_steps) {
    Values border(s.size());
    for (std::size_t at = 1; at < s.size(); ++at) {
      Value length = border[at - 1];
      for (int step = 0; step < most_steps && length > 0 && s[length] != s[at]; ++step) {
        length = border[length - 1];
      }
      border[at] = s[length] == s[at] ? length + 1 : 0;
    }
    return border;
  };
  return borders(1) != borders(1000);
}

bool rooms_are_counted_by_corners(const Fields& in) {
  const Adjacency next = grid_graph(in, 1, {{0, 1}, {1, 0}, {0, -1}, {-1, 0}});
  const Adjacency back = grid_graph(in, 1, {{0, -1}, {-1, 0}});
  for (Value cell = 0; cell < std::ssize(next); ++cell) {
    if (!back[cell].empty()) continue;
    const Values reach = distances_from(next, cell);
    if (std::any_of(reach.begin(), reach.begin() + cell, [](Value d) { return d >= 0; }))
      return true;
  }
  return false;
}

bool water_is_held_by_row_and_column(const Fields& in) {
  const Value rows = in.one("r");
  const Value width = in.one("c");
  const Values& g = in["g"];
  const auto on_rim = [&](Value at) {
    return at < width || at >= (rows - 1) * width || at % width == 0 || (at + 1) % width == 0;
  };
  Values level(g.size(), kUnreached);
  Values wrong = g;
  for (Value sweep = 0; sweep < std::ssize(g); ++sweep) {
    for (Value at = 0; at < std::ssize(g); ++at) {
      level[at] = on_rim(at) ? g[at]
                             : std::max(g[at], std::min({level[at - 1], level[at + 1],
                                                         level[at - width], level[at + width]}));
    }
  }
  for (Value at = 0; at < std::ssize(g); ++at) {
    wrong[at] = kUnreached;
    for (const Value step : {Value{1}, Value{-1}, width, -width}) {
      Value wall = g[at];
      for (Value to = at; !on_rim(at) && !on_rim(to); to += step)
        wall = std::max(wall, g[to + step]);
      wrong[at] = std::min(wrong[at], wall);
    }
  }
  return wrong != level;
}

bool any_revisit_is_a_cycle(const Fields& in) {
  const Adjacency next = adjacency_of(in, true);
  Values state(next.size());
  bool cycle = false;
  bool revisit = false;
  const std::function<void(Value, Value)> visit = [&](Value v, Value root) {
    state[v] = -1;
    for (const Value other : next[v]) {
      cycle |= state[other] < 0;
      revisit |= state[other] == root;
      if (state[other] == 0) visit(other, root);
    }
    state[v] = root;
  };
  for (Value v = 1; v < std::ssize(next); ++v) {
    if (state[v] == 0) visit(v, v);
  }
  return revisit && !cycle;
}

bool first_visit_settles_the_distance(const Fields& in) {
  const auto distance_to_last = [&](bool settle_on_push) {
    Values distance(in.one("n") + 1, kUnreached);
    distance[1] = 0;
    for (std::set<std::pair<Value, Value>> open{{0, 1}}; !open.empty(); open.erase(open.begin())) {
      const Value from = open.begin()->second;
      for (std::size_t edge = 0; edge < in["u"].size(); ++edge) {
        const Value to = in["v"][edge];
        const Value length = distance[from] + in["w"][edge];
        if (in["u"][edge] != from || length >= distance[to]) continue;
        if (settle_on_push && distance[to] != kUnreached) continue;
        open.emplace(distance[to] = length, to);
      }
    }
    return distance.back();
  };
  return distance_to_last(true) != distance_to_last(false);
}

bool colours_go_in_vertex_order(const Fields& in) {
  const Adjacency next = adjacency_of(in);
  Values colour(next.size());
  for (Value v = 1; v < std::ssize(next); ++v) {
    std::set<Value> taken{0};
    for (const Value other : next[v]) taken.insert(colour[other]);
    while (taken.contains(colour[v])) ++colour[v];
  }
  return std::ranges::max(colour) > 3;
}

bool centre_has_the_most_neighbours(const Fields& in) {
  const Adjacency next = adjacency_of(in);
  const Value hub = std::ranges::max_element(next, {}, &Values::size) - next.begin();
  return std::ranges::max(distances_from(next, hub)) > (diameter_of(next) + 1) / 2 + 1;
}

bool ancestors_climb_without_levelling(const Fields& in) {
  const auto parent = [&](Value v) { return v == 1 ? 1 : in["p"][v - 2]; };
  for (std::size_t query = 0; query < in["x"].size(); ++query) {
    Value x = in["x"][query];
    Value y = in["y"][query];
    Value wrong = x;
    for (Value other = y; wrong != other && parent(wrong) != other && wrong != parent(other);) {
      wrong = parent(wrong);
      other = parent(other);
      if (wrong == parent(other) || parent(wrong) == other) wrong = other = std::min(wrong, other);
    }
    const bool adjacent = parent(x) == y || parent(y) == x;
    while (x != y) x > y ? x = parent(x) : y = parent(y);
    if (!adjacent && wrong != x) return true;
  }
  return false;
}

bool order_is_the_longest_cycle(const Fields& in) {
  const Values& p = in["p"];
  Value longest = 1;
  Value order = 1;
  for (Value start = 1; start <= in.one("n"); ++start) {
    Value length = 1;
    for (Value at = p[start - 1]; at != start; at = p[at - 1]) ++length;
    longest = std::max(longest, length);
    order = std::lcm(order, length);
  }
  return order != longest;
}

bool min_stack_drops_equal_minima(const Fields& in) {
  Values stack;
  Values minima;
  auto pushed = in["x"].begin();
  for (const Value kind : in["kind"]) {
    if (kind == 0) {
      stack.push_back(*pushed++);
      if (minima.empty() || stack.back() < minima.back()) minima.push_back(stack.back());
    } else if (kind == 1 && !stack.empty()) {
      if (!minima.empty() && stack.back() == minima.back()) minima.pop_back();
      stack.pop_back();
    } else if (!stack.empty() && (minima.empty() || minima.back() != std::ranges::min(stack))) {
      return true;
    }
  }
  return false;
}

bool cache_ignores_hits(const Fields& in) {
  const auto misses = [&](bool refresh) {
    Values cache;
    Value count = 0;
    for (const Value key : in["key"]) {
      const bool hit = std::ranges::count(cache, key) > 0;
      count += hit ? 0 : 1;
      if (hit && !refresh) continue;
      std::erase(cache, key);
      cache.push_back(key);
      if (std::ssize(cache) > in.one("k")) cache.erase(cache.begin());
    }
    return count;
  };
  return misses(true) != misses(false);
}

bool jobs_go_by_deadline(const Fields& in) {
  std::vector<std::pair<Value, Value>> jobs;
  for (std::size_t at = 0; at < in["d"].size(); ++at) jobs.emplace_back(in["d"][at], in["t"][at]);
  std::ranges::sort(jobs);
  std::multiset<Value> taken;
  Value time = 0;
  Value wrong_time = 0;
  std::size_t wrong = 0;
  for (const auto& [deadline, length] : jobs) {
    taken.insert(length);
    if ((time += length) > deadline) time -= taken.extract(std::prev(taken.end())).value();
    if (wrong_time + length > deadline) continue;
    wrong_time += length;
    ++wrong;
  }
  return wrong != taken.size();
}

bool closest_pair_is_near_in_x(const Fields& in) {
  std::vector<std::pair<Value, Value>> points;
  for (Value at = 0; at < in.one("n"); ++at) points.emplace_back(in["x"][at], in["y"][at]);
  std::ranges::sort(points);
  Value right = kUnreached;
  Value wrong = kUnreached;
  for (std::size_t second = 1; second < points.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const Value dx = points[first].first - points[second].first;
      const Value dy = points[first].second - points[second].second;
      right = std::min(right, dx * dx + dy * dy);
      if (second - first <= 3) wrong = std::min(wrong, dx * dx + dy * dy);
    }
  }
  return right != wrong;
}

bool matching_takes_the_first_free(const Fields& in) {
  const std::vector<Values> likes = in.lists("b", "k");
  Values owner(in.one("m") + 1, -1);
  std::set<Value> asked;
  const std::function<bool(Value)> place = [&](Value who) {
    return std::ranges::any_of(likes[who], [&](Value seat) {
      if (!asked.insert(seat).second || (owner[seat] >= 0 && !place(owner[seat]))) return false;
      owner[seat] = who;
      return true;
    });
  };
  std::set<Value> taken;
  std::size_t placed = 0;
  for (Value who = 0; who < in.one("n"); ++who) {
    asked.clear();
    placed += place(who) ? 1 : 0;
    const auto free = std::ranges::find_if(likes[who], [&](Value b) { return !taken.contains(b); });
    if (free != likes[who].end()) taken.insert(*free);
  }
  return placed != taken.size();
}

bool early_answer_skips_the_input(const Fields& in) {
  const std::vector<Values> tests = in.lists("a", "n");
  return std::any_of(tests.begin(), tests.end() - 1, [](const Values& a) {
    return a.end() - std::is_sorted_until(a.begin(), a.end()) > 1;
  });
}

}  // namespace

std::vector<Subject> later_faults() {
  constexpr std::string_view kShortArray = "n in 1..40\na[n] in 1..1e6\n";
  constexpr std::string_view kPlainTree =
      "n in 2..2e5\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n";
  return {
      {"bins_are_filled_first_fit", "n in 1..9, x in 1..1e9\nw[n] in 1..x\n", 8,
       bins_are_filled_first_fit},
      {"player_takes_the_larger_end", kShortArray, 5, player_takes_the_larger_end},
      {"cheapest_neighbours_merge_first", kShortArray, 5, cheapest_neighbours_merge_first},
      {"histogram_looks_one_way", kShortArray, 4, histogram_looks_one_way},
      {"window_set_forgets_twins", "n in 1..2e5, k in 1..n\na[n] in 1..1e9\n", 5,
       window_set_forgets_twins},
      {"gcd_of_neighbours_is_enough", kShortArray, 5, gcd_of_neighbours_is_enough},
      {"xor_is_raised_greedily", kShortArray, 4, xor_is_raised_greedily},
      {"product_overflows_long", kShortArray, 5, product_overflows_long},
      {"common_letters_match_greedily", "s[1..50] in \"a\"..\"z\"\nt[1..50] in \"a\"..\"z\"\n", 7,
       common_letters_match_greedily},
      {"words_are_joined_in_order", "n in 1..100\nrepeat n:\n  w[1..20] in \"a\"..\"z\"\n", 4,
       words_are_joined_in_order},
      {"border_falls_back_only_once", "s[1..1000] in \"abc\"\n", 6, border_falls_back_only_once},
      {"rooms_are_counted_by_corners", "r in 1..12, c in 1..12\ng[r][c] in \".#\"\n", 6,
       rooms_are_counted_by_corners},
      {"water_is_held_by_row_and_column", "r in 1..8, c in 1..8\ng[r][c] in 0..100\n", 14,
       water_is_held_by_row_and_column},
      {"any_revisit_is_a_cycle",
       "n in 1..1000, m in 0..2000\nrepeat m:\n  u in 1..n, v in 1..n\n"
       "graph u, v: simple directed\n",
       8, any_revisit_is_a_cycle},
      {"first_visit_settles_the_distance",
       "n in 2..1000, m in 1..2000\nrepeat m:\n  u in 1..n, v in 1..n, w in 1..1e9\n"
       "graph u, v: simple directed\n",
       11, first_visit_settles_the_distance},
      {"colours_go_in_vertex_order", kPlainTree, 15, colours_go_in_vertex_order},
      {"centre_has_the_most_neighbours", kPlainTree, 13, centre_has_the_most_neighbours},
      {"ancestors_climb_without_levelling",
       "n in 2..2e5, q in 1..2e5\np[i in 2..n] in 1..i - 1\nrepeat q:\n  x in 1..n, y in 1..n\n", 7,
       ancestors_climb_without_levelling},
      {"order_is_the_longest_cycle", "n in 1..100\np[n] in 1..n\ndistinct p\n", 6,
       order_is_the_longest_cycle},
      {"min_stack_drops_equal_minima",
       "q in 1..1e5\nrepeat q:\n  | \"push\", x in 1..1e9\n  | \"pop\"\n  | \"min\"\n", 3,
       min_stack_drops_equal_minima},
      {"cache_ignores_hits", "k in 1..10\nrepeat 1..100:\n  key in 1..100\n", 6,
       cache_ignores_hits},
      {"jobs_go_by_deadline", "repeat 1..100:\n  t in 1..1000, d in t..1000\n\"0 0\"\n", 6,
       jobs_go_by_deadline},
      {"closest_pair_is_near_in_x",
       "n in 2..1e5\nrepeat n:\n  x in -1e6..1e6, y in -1e6..1e6\ndistinct x, y\n", 11,
       closest_pair_is_near_in_x},
      {"matching_takes_the_first_free",
       "n in 1..200, m in 1..200\nrepeat n:\n  k in 0..m, b[k] in 1..m\n  distinct b\n", 7,
       matching_takes_the_first_free},
      {"early_answer_skips_the_input",
       "t in 1..1e4\nrepeat t:\n  n in 1..1e5\n  a[n] in 1..n\nsum n <= 2e5\n", 7,
       early_answer_skips_the_input},
  };
}

}  // namespace refute::quality
