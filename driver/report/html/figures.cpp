#include "driver/report/html/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>

#include "format/axes.h"
#include "format/spelling.h"
#include "format/syntax/ownership.h"
#include "format/walk.h"

namespace refute::report {
namespace {

// Beyond these a picture says less than the text.
constexpr std::size_t kMaxDrawnBytes = 20'000;
constexpr std::size_t kMaxDrawnSide = 40;
constexpr format::Value kMaxDrawnVertices = 40;
constexpr std::size_t kMaxDrawnEdges = 120;
constexpr std::size_t kMaxDrawnPoints = 300;
constexpr std::size_t kMaxFigures = 8;
constexpr std::uint64_t kShades = 6;  // that page.css has

// Values get colours of their own only where there are few, and so stand for kinds of cell.
std::size_t shade_of(const format::Field& field, const format::Cursor& cursor,
                     format::Value value) {
  const auto low = static_cast<std::uint64_t>(evaluate(field.low, cursor.current).value_or(value));
  const auto high =
      static_cast<std::uint64_t>(evaluate(field.high, cursor.current).value_or(value));
  const bool is_fixed = field.high.op == format::Expr::Op::constant;
  return is_fixed && high - low < kShades ? static_cast<std::uint64_t>(value) - low : 0;
}

// `p[i in 2..n] in 1..i - 1`
bool is_parent_array(const format::Field& field) {
  if (field.dimensions.size() != 1 || !field.alphabet.empty()) return false;
  const format::Extent& extent = field.dimensions[0];
  using Op = format::Expr::Op;
  return extent.position && mentions(field.high, *extent.position) &&
         field.low.op == Op::constant && extent.first.op == Op::constant &&
         extent.first.constant - 1 == field.low.constant;
}

// Two fields that are the coordinates of points, of which each round of `owner` has a list.
struct Coordinates {
  format::FieldId x;
  format::FieldId y;
  format::BlockId owner;
  bool is_polygon = false;
};

// As x and y, px and py, or X1 and Y1.
bool are_named_as_coordinates(std::string x, std::string_view y) {
  const std::size_t letter = x.find_last_of("xX");
  if (letter == std::string::npos) return false;
  ++x[letter];
  return x == y;
}

std::vector<Coordinates> coordinates_in(const format::Format& format) {
  std::vector<Coordinates> found;
  std::vector<bool> explained(format.fields.size());
  for (format::BlockId owner = 0; owner < format.blocks.size(); ++owner) {
    for (const format::Constraint& constraint : format.blocks[owner].constraints) {
      const std::vector<format::FieldId>& fields = base_of(constraint).fields;
      const bool is_polygon = std::holds_alternative<format::Polygon>(constraint);
      if (is_polygon) found.push_back({fields[0], fields[1], owner, true});
      if (is_polygon || std::holds_alternative<format::Graph>(constraint))
        explained[fields[0]] = explained[fields[1]] = true;
    }
  }
  // Pairs that point into a count, as `x, y in 1..n` does, are edges or queries.
  for (const format::Axis& axis : format::find_axes(format).axes) {
    for (const format::Reference& reference : axis.references) {
      if (!axis.lists.empty()) explained[reference.field] = true;
    }
  }
  for (format::FieldId id = 0; id + 1 < format.fields.size(); ++id) {
    const format::Field& x = format.fields[id];
    const format::Field& y = format.fields[id + 1];
    if (explained[id] || !are_named_as_coordinates(x.name, y.name) || x.block != y.block ||
        !x.alphabet.empty() || !y.alphabet.empty() || x.coordinate ||
        x.role != format::Role::printed || x.dimensions.size() != y.dimensions.size() ||
        x.dimensions.size() > 1) {
      continue;
    }
    const auto owner =
        x.dimensions.empty() ? format::syntax::outside_repeat(format, x.block) : x.block;
    if (owner) found.push_back({id, id + 1, *owner});
  }
  return found;
}

bool is_readable(const PointsFigure& plane) {
  return plane.points.size() > 1 && plane.points.size() <= kMaxDrawnPoints;
}

bool is_readable(const GridFigure& grid) {
  return !grid.rows.empty() && grid.rows.size() <= kMaxDrawnSide && !grid.rows[0].empty() &&
         grid.rows[0].size() <= kMaxDrawnSide;
}

bool is_readable(const GraphFigure& graph) {
  return graph.vertices > 0 && graph.vertices <= kMaxDrawnVertices &&
         graph.edges.size() <= kMaxDrawnEdges &&
         std::ranges::all_of(graph.edges, [&](const FigureEdge& edge) {
           return std::max(edge.from, edge.to) < graph.vertices;
         });
}

class FigureCollector : public format::Visitor {
 public:
  FigureCollector(const format::Format& format, const format::Input& input)
      : format_(format), input_(input), coordinates_(coordinates_in(format)) {}

  bool enter(format::BlockId block, const format::Cursor& cursor) {
    round_starts_[block] = cursor.taken;
    std::erase_if(open_,
                  [&](const auto& entry) { return format_.fields[entry.first].block == block; });
    return true;
  }

  bool leave(format::BlockId block, const format::Cursor& cursor) {
    for (const format::Constraint& constraint : format_.blocks[block].constraints) {
      if (const auto* graph = std::get_if<format::Graph>(&constraint))
        add_graph(*graph, block, cursor);
      if (const auto* tree = std::get_if<format::ParentArray>(&constraint))
        add_tree(*tree, block, cursor);
    }
    for (const Coordinates& pair : coordinates_) {
      if (pair.owner == block) add_points(pair, cursor);
    }
    return true;
  }

  bool row(format::FieldId id, std::size_t length, const format::Cursor& cursor) {
    const format::Field& field = format_.fields[id];
    if (open_.try_emplace(id, OpenFigure{figures_.size()}).second) {
      if (is_parent_array(field)) {
        figures_.emplace_back(GraphFigure{field.name, field.low.constant, length + 1, {}, true});
      } else {
        const format::Extent& columns = field.dimensions.back();
        const auto first = columns.position ? evaluate(columns.first, cursor.current) : 1;
        figures_.emplace_back(
            GridFigure{field.name, {}, field.dimensions.size() == 1, first.value_or(1)});
      }
    }
    if (auto* grid = std::get_if<GridFigure>(&figures_[open_[id].index])) grid->rows.emplace_back();
    return true;
  }

  bool value(format::FieldId id, std::size_t /*index*/, const format::Cursor& cursor) {
    const format::Field& field = format_.fields[id];
    const format::Value value = cursor.current[id];
    if (field.coordinate) add_coordinate(*field.coordinate, value);
    if (field.dimensions.empty()) return true;
    Figure& figure = figures_[open_[id].index];
    if (auto* tree = std::get_if<GraphFigure>(&figure)) {
      tree->edges.push_back({vertex_of(*tree, value), tree->edges.size() + 1});
    } else {
      std::get<GridFigure>(figure).rows.back().push_back(
          {value_text(field, value), shade_of(field, cursor, value)});
    }
    return true;
  }

  std::vector<Figure> take() { return std::move(figures_); }

 private:
  // The figure of a field in the current round of its block.
  struct OpenFigure {
    std::size_t index = 0;
    std::size_t pointers = 0;
    std::size_t pointed_row = 0;
  };

  static std::size_t vertex_of(const GraphFigure& graph, format::Value value) {
    return static_cast<std::size_t>(value) - static_cast<std::size_t>(graph.first_vertex);
  }

  void add_coordinate(const format::GridCoordinate& coordinate, format::Value value) {
    const auto open = open_.find(coordinate.grid);
    if (open == open_.end()) return;
    auto& [index, pointers, row] = open->second;
    const std::size_t place = static_cast<std::size_t>(value) - 1;
    auto* grid = std::get_if<GridFigure>(&figures_[index]);
    if (coordinate.dimension == 0) {
      row = place;
    } else if (grid != nullptr && row < grid->rows.size() && place < grid->rows[row].size()) {
      grid->rows[row][place].pointers.push_back(++pointers);
    }
  }

  // The single values that stand on an edge's line beside its ends.
  std::string edge_label(const format::Graph& constraint, std::size_t row) const {
    const format::Field& end = format_.fields[constraint.fields[0]];
    std::string label;
    for (format::FieldId id = 0; id < format_.fields.size(); ++id) {
      const format::Field& field = format_.fields[id];
      if (field.block != end.block || field.role != format::Role::printed ||
          !field.dimensions.empty() || !end.dimensions.empty() ||
          std::ranges::count(constraint.fields, id) > 0) {
        continue;
      }
      label += (label.empty() ? "" : " ") + value_text(field, input_.columns[id][row]);
    }
    return label;
  }

  void add_graph(const format::Graph& constraint, format::BlockId block,
                 const format::Cursor& cursor) {
    const auto first = evaluate(constraint.first_vertex, cursor.current);
    const auto last = evaluate(constraint.last_vertex, cursor.current);
    if (!first || !last) return;
    const format::FieldId from = constraint.fields[0];
    const format::FieldId to = constraint.fields[1];
    GraphFigure graph = {.name = format_.fields[from].name + ", " + format_.fields[to].name,
                         .first_vertex = *first,
                         .is_tree = constraint.is_tree,
                         .directed = constraint.directed};
    graph.vertices = vertex_of(graph, *last) + 1;
    if (const auto& root = constraint.source ? constraint.source : constraint.target)
      graph.roots.push_back(vertex_of(graph, evaluate(*root, cursor.current).value_or(*first)));
    for (std::size_t row = round_starts_[block][from]; row < cursor.taken[from]; ++row) {
      graph.edges.push_back({vertex_of(graph, input_.columns[from][row]),
                             vertex_of(graph, input_.columns[to][row]),
                             edge_label(constraint, row)});
    }
    figures_.emplace_back(std::move(graph));
  }

  std::span<const format::Value> values_in(format::FieldId id, format::BlockId block,
                                           const format::Cursor& cursor) {
    const std::size_t start = round_starts_[block][id];
    return std::span(input_.columns[id]).subspan(start, cursor.taken[id] - start);
  }

  void add_tree(const format::ParentArray& tree, format::BlockId block,
                const format::Cursor& cursor) {
    const std::span<const format::Value> parents = values_in(tree.fields[0], block, cursor);
    const std::size_t skipped = tree.root == format::ParentArray::Root::first ? 1 : 0;
    GraphFigure graph = {.name = format_.fields[tree.fields[0]].name,
                         .first_vertex = tree.first_child - static_cast<format::Value>(skipped),
                         .vertices = parents.size() + (tree.lists_root() ? 0 : 1),
                         .is_tree = true};
    if (tree.root == format::ParentArray::Root::last) graph.roots.push_back(parents.size());
    for (std::size_t row = 0; row < parents.size(); ++row) {
      if (tree.lists_root() && parents[row] == tree.top(row, parents.size())) {
        graph.roots.push_back(row);
      } else {
        graph.edges.push_back({vertex_of(graph, parents[row]), row + skipped});
      }
    }
    figures_.emplace_back(std::move(graph));
  }

  void add_points(const Coordinates& pair, const format::Cursor& cursor) {
    const format::Field& x = format_.fields[pair.x];
    const format::Field& y = format_.fields[pair.y];
    const std::span<const format::Value> xs = values_in(pair.x, pair.owner, cursor);
    const std::span<const format::Value> ys = values_in(pair.y, pair.owner, cursor);
    if (xs.size() != ys.size()) return;
    PointsFigure plane{x.name + ", " + y.name, {}, pair.is_polygon, y.decimals - x.decimals};
    for (const format::Point point : format::points_of(xs, ys))
      plane.points.push_back({point, value_text(x, point.x) + ", " + value_text(y, point.y)});
    figures_.emplace_back(std::move(plane));
  }

  const format::Format& format_;
  const format::Input& input_;
  std::vector<Coordinates> coordinates_;
  std::vector<Figure> figures_;
  std::map<format::FieldId, OpenFigure> open_;
  std::map<format::BlockId, std::vector<std::size_t>> round_starts_;
};

}  // namespace

std::vector<Figure> figures_in(const format::Format& format, std::string_view text) {
  if (text.size() > kMaxDrawnBytes) return {};
  const auto parsed = format::read(format, text);
  const auto* input = std::get_if<format::Input>(&parsed);
  if (input == nullptr) return {};
  FigureCollector collector(format, *input);
  format::walk(format, *input, collector);
  std::vector<Figure> figures = collector.take();
  std::erase_if(figures, [](const Figure& figure) {
    return !std::visit([](const auto& shape) { return is_readable(shape); }, figure);
  });
  if (figures.size() > kMaxFigures) figures.resize(kMaxFigures);
  return figures;
}

}  // namespace refute::report
