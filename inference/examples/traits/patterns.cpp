#include "inference/examples/traits/patterns.h"

#include <fmt/format.h>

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
SequenceTest never_behind(Value opening, Value closing) {
  return [=](const Sequence& list) {
    std::ptrdiff_t depth = 0;
    return std::ranges::all_of(list.values, [&](Value value) {
      depth += value == opening ? 1 : value == closing ? -1 : 0;
      return depth >= 0;
    });
  };
}

SequenceTest as_many(Value a, Value b) {
  return [=](const Sequence& list) {
    return std::ranges::count(list.values, a) == std::ranges::count(list.values, b);
  };
}

SequenceTest contains(Value symbol) {
  return [=](const Sequence& list) {
    return list.values.empty() || std::ranges::count(list.values, symbol) > 0;
  };
}

constexpr std::string_view kOpening = "([{<";
constexpr std::string_view kClosing = ")]}>";

bool brackets_nest(const Sequence& list) {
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
SequenceTest each_value_occurs(std::ptrdiff_t times) {
  return [=](const Sequence& list) {
    std::vector<Value> values(list.values.begin(), list.values.end());
    std::ranges::sort(values);
    return std::ranges::all_of(values, [&](Value value) {
      return std::ranges::upper_bound(values, value) - std::ranges::lower_bound(values, value) ==
             times;
    });
  };
}

SequenceTest no_fixed_point(Value first_position) {
  return [=](const Sequence& list) {
    Value position = first_position;
    return std::ranges::none_of(list.values, [&](Value value) { return value == position++; });
  };
}

// Parents under any numbering: following them ends at a root, which names itself or no position.
SequenceTest leads_to_roots(Value first_position) {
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
SequenceTest seen_neighbours(const std::vector<Sequence>& lists, bool by_class) {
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

struct FixedCells {
  CellFilter chosen;
  std::string_view source;  // {0} is the last row, and {1} the last column
};

constexpr FixedCells kFixedCells[] = {
    {[](std::size_t row, std::size_t column, const Sequence&) { return row == column; },
     "[row][row]"},
    {[](std::size_t row, std::size_t column, const Sequence&) { return row + column == 0; },
     "[1][1]"},
    {[](std::size_t row, std::size_t column, const Sequence& grid) {
       return row + 1 == grid.height() && column + 1 == grid.width;
     },
     "[{0}][{1}]"},
    {[](std::size_t row, std::size_t, const Sequence&) { return row == 0; }, "[1][column]"},
    {[](std::size_t row, std::size_t, const Sequence& grid) { return row + 1 == grid.height(); },
     "[{0}][column]"},
    {[](std::size_t, std::size_t column, const Sequence&) { return column == 0; }, "[row][1]"},
    {[](std::size_t, std::size_t column, const Sequence& grid) { return column + 1 == grid.width; },
     "[row][{1}]"},
};

SequenceTest cells_hold(CellFilter chosen, Value value) {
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

std::string equality(std::string_view subscripts, Value value, const SequenceDomain& domain) {
  return fmt::format("require {{0}}{} == {}", subscripts, value_pattern(domain.column, value));
}

void add_symbols_present(const SequenceDomain& domain, std::vector<SequencePattern>& patterns) {
  for (const Value symbol : domain.symbols) {
    patterns.push_back({contains(symbol), fmt::format("at least 1 {} in {{0}}",
                                                      value_pattern(domain.column, symbol))});
  }
}

// A list whose positions start late leaves out the root.
bool has_one_root(const Sequence& list, Value first_position) {
  std::set<Value> roots;
  Value position = first_position;
  for (const Value parent : list.values) {
    const bool is_outside =
        parent < first_position || parent - first_position >= std::ssize(list.values);
    if (is_outside || parent == position) roots.insert(first_position > 1 ? parent : position);
    ++position;
  }
  return roots.size() == 1;
}

}  // namespace

std::vector<SequencePattern> list_patterns(const std::vector<Sequence>& lists,
                                           const SequenceDomain& domain) {
  std::vector<SequencePattern> patterns{
      {is_palindrome,
       domain.length.empty()
           ? ""
           : fmt::format("require {{0}}[place] == {{0}}[{} + 1 - place]", domain.length)},
      {each_value_occurs(2), "require count({0}, {0}[place]) == 2"}};
  if (!domain.is_distinct || domain.column.has_characters())
    patterns.push_back({neighbours_differ, "require {0}[place] != {0}[place + 1]"});
  if (domain.column.has_characters()) {
    if (domain.column.values.end() != std::ranges::find_first_of(domain.column.values, kOpening))
      patterns.push_back({brackets_nest, "balanced {0}", true});
    patterns.push_back({seen_neighbours(lists, true)});
    if (!domain.symbols.empty() && domain.symbols.size() <= kMaxDistinctNeighbours) {
      patterns.push_back({seen_neighbours(lists, false)});
    }
  }
  if (const auto first = domain.first_position) {
    const bool are_trees = std::ranges::all_of(
        lists, [&](const Sequence& list) { return has_one_root(list, *first); });
    patterns.push_back({leads_to_roots(*first), are_trees ? "tree {0}" : "forest {0}"});
    patterns.push_back(
        {no_fixed_point(*first),
         *first > 1 ? "" : fmt::format("require {{0}}[place] != place - {}", 1 - *first)});
  }
  add_symbols_present(domain, patterns);
  for (const Value a : domain.symbols) {
    for (const Value b : domain.symbols) {
      if (a != b) patterns.push_back({never_behind(a, b)});
      if (a >= b) continue;
      patterns.push_back({as_many(a, b), fmt::format("require count({{0}}, {}) == count({{0}}, {})",
                                                     value_pattern(domain.column, a),
                                                     value_pattern(domain.column, b))});
    }
  }
  if (lists.size() >= kMinSequencesForEnds) {
    const Value first = lists[0].values.front();
    const Value last = lists[0].values.back();
    patterns.push_back({[=](const Sequence& list) { return list.values.front() == first; },
                        equality("[1]", first, domain)});
    patterns.push_back({[=](const Sequence& list) { return list.values.back() == last; },
                        equality('[' + domain.length + ']', last, domain)});
  }
  return patterns;
}

std::vector<SequencePattern> grid_patterns(const std::vector<Sequence>& grids,
                                           const SequenceDomain& domain) {
  std::vector<SequencePattern> patterns{{is_symmetric, "symmetric {0}"}};
  for (const auto& [chosen, source] : kFixedCells) {
    const std::string cells = fmt::format(fmt::runtime(source), domain.length, domain.width);
    for (const Value value : std::set{grids[0].values.front(), grids[0].values.back()})
      patterns.push_back({cells_hold(chosen, value), equality(cells, value, domain)});
  }
  add_symbols_present(domain, patterns);
  return patterns;
}

}  // namespace refute::inference
