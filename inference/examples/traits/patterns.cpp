#include "inference/examples/traits/patterns.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace refute::inference {
namespace {

// With fewer sequences, that all begin or end alike says nothing.
constexpr std::size_t kMinSequencesForEnds = 8;
// Up to this many symbols each is its own class of neighbour.
constexpr std::size_t kMaxDistinctNeighbours = 4;
// Stands before the first character and after the last.
constexpr Value kEdge = -1;

// No prefix has more `closing` than `opening`: brackets, or pushes and pops.
SequencePattern never_behind(Value opening, Value closing) {
  return [=](const Sequence& list) {
    std::ptrdiff_t depth = 0;
    return std::ranges::all_of(list.values, [&](Value value) {
      depth += value == opening ? 1 : value == closing ? -1 : 0;
      return depth >= 0;
    });
  };
}

SequencePattern as_many(Value a, Value b) {
  return [=](const Sequence& list) {
    return std::ranges::count(list.values, a) == std::ranges::count(list.values, b);
  };
}

SequencePattern contains(Value symbol) {
  return [=](const Sequence& list) {
    return list.values.empty() || std::ranges::count(list.values, symbol) > 0;
  };
}

bool brackets_nest(const Sequence& list) {
  constexpr std::string_view kOpening = "([{<";
  constexpr std::string_view kClosing = ")]}>";
  std::string expected;
  for (const Value value : list.values) {
    const auto c = static_cast<char>(value);
    if (kOpening.find(c) != kOpening.npos) expected += kClosing[kOpening.find(c)];
    if (kClosing.find(c) == kClosing.npos) continue;
    if (!expected.ends_with(c)) return false;
    expected.pop_back();
  }
  return expected.empty();
}

bool neighbours_differ(const Sequence& list) {
  return std::ranges::adjacent_find(list.values) == list.values.end();
}

bool is_palindrome(const Sequence& list) {
  return std::equal(list.values.begin(), list.values.end(), list.values.rbegin());
}

// Like the two copies of every card in a deck.
SequencePattern each_value_occurs(std::ptrdiff_t times) {
  return [=](const Sequence& list) {
    std::vector<Value> values(list.values.begin(), list.values.end());
    std::ranges::sort(values);
    return std::ranges::all_of(values, [&](Value value) {
      return std::ranges::upper_bound(values, value) - std::ranges::lower_bound(values, value) ==
             times;
    });
  };
}

SequencePattern no_fixed_point(Value first_position) {
  return [=](const Sequence& list) {
    Value position = first_position;
    return std::ranges::none_of(list.values, [&](Value value) { return value == position++; });
  };
}

// Parents under any numbering: following them ends at a root, which names itself or no position.
SequencePattern leads_to_roots(Value first_position) {
  return [=](const Sequence& list) {
    std::vector<std::size_t> reached_from(list.values.size(), SIZE_MAX);
    for (std::size_t start = 0; start < list.values.size(); ++start) {
      std::size_t at = start;
      while (at < list.values.size() && reached_from[at] == SIZE_MAX) {
        reached_from[at] = start;
        const auto parent = static_cast<std::size_t>(list.values[at] - first_position);
        at = parent == at ? SIZE_MAX : parent;
      }
      if (at < list.values.size() && reached_from[at] == start) return false;
    }
    return true;
  };
}

Value class_of(Value code) {
  const auto c = static_cast<unsigned char>(code);
  if (c >= '1' && c <= '9') return '1';
  if (c >= 'a' && c <= 'z') return 'a';
  return c >= 'A' && c <= 'Z' ? 'A' : code;
}

// The syntax of expressions, names and long numbers: which class of character follows which.
SequencePattern seen_neighbours(const std::vector<Sequence>& lists, bool by_class) {
  const bool with_edges = lists.size() >= kMinSequencesForEnds;
  const auto all_pairs = [=](const Sequence& list, const auto& visit) {
    Value previous = kEdge;
    for (const Value value : list.values) {
      const Value next = by_class ? class_of(value) : value;
      if ((previous != kEdge || with_edges) && !visit(std::pair(previous, next))) return false;
      previous = next;
    }
    return !with_edges || visit(std::pair(previous, kEdge));
  };
  std::set<std::pair<Value, Value>> seen;
  for (const Sequence& list : lists) {
    all_pairs(list, [&](std::pair<Value, Value> pair) { return seen.insert(pair), true; });
  }
  return [=](const Sequence& list) {
    return all_pairs(list, [&](std::pair<Value, Value> pair) { return seen.contains(pair); });
  };
}

// Whether the cell in this row and column of a grid is one of some chosen cells.
using CellFilter = bool (*)(std::size_t row, std::size_t column, const Sequence& grid);

constexpr CellFilter kFixedCells[] = {
    [](std::size_t row, std::size_t column, const Sequence&) { return row == column; },
    [](std::size_t row, std::size_t column, const Sequence&) { return row + column == 0; },
    [](std::size_t row, std::size_t column, const Sequence& grid) {
      return row + 1 == grid.height() && column + 1 == grid.width;
    },
    [](std::size_t row, std::size_t, const Sequence&) { return row == 0; },
    [](std::size_t row, std::size_t, const Sequence& grid) { return row + 1 == grid.height(); },
    [](std::size_t, std::size_t column, const Sequence&) { return column == 0; },
    [](std::size_t, std::size_t column, const Sequence& grid) { return column + 1 == grid.width; },
};

SequencePattern cells_hold(CellFilter chosen, Value value) {
  return [=](const Sequence& grid) {
    for (std::size_t i = 0; i < grid.values.size(); ++i) {
      if (grid.values[i] != value && chosen(i / grid.width, i % grid.width, grid)) return false;
    }
    return true;
  };
}

bool is_symmetric(const Sequence& grid) {
  if (grid.height() != grid.width) return false;
  for (std::size_t row = 0; row < grid.width; ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      if (grid.at(row, column) != grid.at(column, row)) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<SequencePattern> list_patterns(const std::vector<Sequence>& lists,
                                           const SequenceDomain& domain) {
  std::vector<SequencePattern> patterns{neighbours_differ, is_palindrome, each_value_occurs(2)};
  if (domain.characters) {
    patterns.emplace_back(brackets_nest);
    patterns.push_back(seen_neighbours(lists, true));
    if (!domain.symbols.empty() && domain.symbols.size() <= kMaxDistinctNeighbours) {
      patterns.push_back(seen_neighbours(lists, false));
    }
  }
  if (domain.first_position) {
    patterns.push_back(no_fixed_point(*domain.first_position));
    patterns.push_back(leads_to_roots(*domain.first_position));
  }
  for (const Value a : domain.symbols) {
    patterns.push_back(contains(a));
    for (const Value b : domain.symbols) {
      if (a != b) patterns.push_back(never_behind(a, b));
      if (a < b) patterns.push_back(as_many(a, b));
    }
  }
  if (lists.size() >= kMinSequencesForEnds) {
    patterns.emplace_back([first = lists[0].values.front()](const Sequence& list) {
      return list.values.front() == first;
    });
    patterns.emplace_back([last = lists[0].values.back()](const Sequence& list) {
      return list.values.back() == last;
    });
  }
  return patterns;
}

std::vector<SequencePattern> grid_patterns(const std::vector<Sequence>& grids,
                                           const SequenceDomain& domain) {
  std::vector<SequencePattern> patterns{is_symmetric};
  for (const CellFilter chosen : kFixedCells) {
    patterns.push_back(cells_hold(chosen, grids[0].values.front()));
    patterns.push_back(cells_hold(chosen, grids[0].values.back()));
  }
  for (const Value symbol : domain.symbols) patterns.push_back(contains(symbol));
  return patterns;
}

}  // namespace refute::inference
