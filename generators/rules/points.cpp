// Polygon and Noncollinear, which are built as one where both hold of the same points.
#include "format/geometry/outline.h"
#include "generators/geometry/convex.h"
#include "generators/geometry/scattered.h"
#include "generators/geometry/simple.h"
#include "generators/rules/rule.h"
#include "generators/scale.h"

namespace refute::generators {
namespace {

struct PointsPlan {
  std::optional<format::Polygon> polygon;
  bool scattered = false;  // no three are on a line, and the polygon does not see to that
  Formula count;
  Formula bounds[2][2];  // of x and of y, low and high
};

std::size_t most_points(const PointsPlan& asked, Range x, Range y, std::size_t enough) {
  if (is_empty(x) || is_empty(y)) return 0;
  const Point room{x.high - x.low, y.high - y.low};
  if (asked.scattered || !asked.polygon) return most_scattered(room, enough);
  if (!asked.polygon->convex) return most_vertices(room, asked.polygon->strictly, enough);
  if (asked.polygon->strictly) return most_corners(room, enough);
  const Wide border = std::min(room.x, room.y) == 0 ? 0 : 2 * (Wide{room.x} + room.y);
  return static_cast<std::size_t>(std::min<Wide>(border, enough));
}

void orient(Points& points, int direction) {
  if (points.size() >= 3 && format::direction_of(points) == -direction)
    std::reverse(points.begin() + 1, points.end());
}

// Changes only the order of the points.
void reorder_as(const format::Polygon& polygon, Points& points) {
  untangle(points);
  orient(points, polygon.direction);
}

void write_points(const Points& points, std::span<Value> xs, std::span<Value> ys) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    xs[i] = points[i].x;
    ys[i] = points[i].y;
  }
}

// Drafts all the points at once; the builder takes both coordinates as they are.
class PointsRule : public Rule {
 public:
  PointsRule(const RulePlan& plan, Progress& progress, const PointsPlan& asked)
      : Rule(plan, progress), asked_(asked) {}

  bool reshape(Shape shape, Strategy& strategy) override {
    const std::size_t count = shape.cells();
    if (count < (asked_.polygon ? 3 : 1)) return !asked_.polygon;
    const Range x = range_of(0, plan_.start);
    const Range y = range_of(1, plan_.start);
    if (is_empty(x) || is_empty(y)) return false;
    Points points = strategy.replays() ? recall(x, y, shape, strategy) : Points{};
    if (points.empty()) {
      points = draw(count, strategy.under_ceiling(fields_[0], x),
                    strategy.under_ceiling(fields_[1], y), strategy.is_orderly());
    }
    if (points.empty()) points = draw(count, x, y, false);
    if (points.empty()) return false;
    for (const FieldId id : fields_) {
      progress_.drafts[id].range = kAllValues;
      progress_.drafts[id].values.resize(count);
    }
    write_points(points, progress_.drafts[fields_[0]].values, progress_.drafts[fields_[1]].values);
    return true;
  }

  // The values before the points must leave room for them.
  bool allows(FieldId field, Range tried) override {
    if (field >= plan_.start) return true;
    const auto count = static_cast<std::size_t>(
        std::clamp<Value>(progress_.estimate(asked_.count, field, tried).low, 0, kFullSize));
    progress_.effort += count / kPointsPerProbe;
    return most_points(asked_, range_of(0, field, tried), range_of(1, field, tried), count) ==
           count;
  }

 private:
  static constexpr std::size_t kPointsPerProbe = 1024;

  Range range_of(std::size_t axis, FieldId field, std::optional<Range> tried = {}) {
    return cut_to(progress_.plan.declared[fields_[axis]],
                  progress_.estimate(asked_.bounds[axis][0], field, tried).low,
                  progress_.estimate(asked_.bounds[axis][1], field, tried).high);
  }

  Points draw(std::size_t count, Range x, Range y, bool orderly) {
    Dice& dice = progress_.dice;
    const Point room{x.high - x.low, y.high - y.low};
    const std::optional<format::Polygon>& polygon = asked_.polygon;
    Points points;
    if (asked_.scattered || !polygon) {
      if (most_points(asked_, x, y, count) == count) points = scattered_points(count, room, dice);
      if (polygon) untangle(points);
    } else if (orderly) {
      points = spanning_polygon(count, room, dice);
    } else if (!polygon->convex) {
      points = simple_polygon(count, room, polygon->strictly, dice);
    } else {
      if (polygon->strictly || dice.one_in(3)) points = convex_polygon(count, room, dice);
      if (points.empty() && !polygon->strictly && most_points(asked_, x, y, count) == count)
        points = convex_polygon_with_flats(count, room, dice);
    }
    if (points.empty()) return points;
    place_within(points, x, y, dice);
    if (!polygon) return points;
    std::rotate(points.begin(), points.begin() + uniform(dice, {0, std::ssize(points) - 1}),
                points.end());
    orient(points, polygon->direction != 0 ? polygon->direction : static_cast<int>(dice.sign()));
    return points;
  }

  // The edited points of an earlier input, made legal again. Empty if that takes too much.
  Points recall(Range x, Range y, Shape shape, Strategy& strategy) {
    std::vector<Value> xs;
    std::vector<Value> ys;
    strategy.draft(fields_[0], x, shape, xs);
    strategy.draft(fields_[1], y, shape, ys);
    if (xs.size() != shape.cells() || ys.size() != shape.cells()) return {};
    Points points = format::points_of(xs, ys);
    for (Point& point : points) point = {clamp_to(x, point.x), clamp_to(y, point.y)};
    if (asked_.scattered && !scatter(points, xs.size(), {x.low, y.low},
                                     {x.high - x.low, y.high - y.low}, progress_.dice)) {
      return {};
    }
    return !asked_.polygon || mend_polygon(*asked_.polygon, points, x, y) ? points : Points{};
  }

  // Puts a vertex that spoils the polygon near the middle of its neighbours, a few times over.
  bool mend_polygon(const format::Polygon& polygon, Points& points, Range x, Range y) {
    constexpr std::size_t kMendingWork = 512;  // vertices, over all the tries
    Dice& dice = progress_.dice;
    const std::size_t count = points.size();
    for (std::size_t work = 0; work <= std::max(count, kMendingWork); work += count) {
      if (!format::find_flaw(points, polygon)) return true;
      reorder_as(polygon, points);
      const std::optional<format::OutlineFlaw> flaw = format::find_flaw(points, polygon);
      if (!flaw) return true;
      const Point before = points[(flaw->vertex + count - 1) % count];
      const Point after = points[(flaw->vertex + 1) % count];
      const std::uint64_t reach =
          1 + std::max(std::abs(after.x - before.x), std::abs(after.y - before.y));
      const auto near = [&](Range range, Value a, Value b) {
        return clamp_to(range, (Wide{a} + b) / 2 + Wide{dice.logarithmic(reach)} * dice.sign());
      };
      points[flaw->vertex] = {near(x, before.x, after.x), near(y, before.y, after.y)};
    }
    return false;
  }

  const PointsPlan& asked_;
};

// The constraint of that kind on the same points, if the block has one.
template <class Kind>
const Kind* companion_of(const format::ConstraintBase& points, const format::Block& block) {
  for (const format::Constraint& other : block.constraints) {
    const auto* found = std::get_if<Kind>(&other);
    if (found != nullptr && std::ranges::is_permutation(found->fields, points.fields)) return found;
  }
  return nullptr;
}

void plan_points(const format::ConstraintBase& points, PointsPlan asked, Plan& plan,
                 BlockId scope) {
  RulePlan rule(plan, points, scope);
  asked.count = Formula(plan.format, rule.rows);
  std::vector<FieldId> deciding;
  for (const std::size_t axis : {0, 1}) {
    const format::Field& field = plan.format.fields[points.fields[axis]];
    plan.fields[points.fields[axis]].edge_end = true;
    asked.bounds[axis][0] = Formula(plan.format, field.low);
    asked.bounds[axis][1] = Formula(plan.format, field.high);
    for (const Formula& bound : asked.bounds[axis])
      deciding.insert(deciding.end(), bound.reads.begin(), bound.reads.end());
  }
  if (!deciding.empty())
    deciding.insert(deciding.end(), asked.count.reads.begin(), asked.count.reads.end());
  for (const FieldId id : deciding) {
    if (id < rule.start && std::ranges::count(rule.watched, id) == 0) rule.watched.push_back(id);
  }
  const Value most =
      std::clamp<Value>(format::range_of(rule.rows, plan.declared).high, 0, kFullSize);
  const std::size_t room =
      most_points(asked, plan.declared[points.fields[0]], plan.declared[points.fields[1]], most);
  plan.ask(rule, at_most(rule.rows, number(static_cast<Value>(room))));
  if (asked.polygon) plan.ask(rule, at_most(number(3), rule.rows));
  add_rule<PointsRule>(plan, rule, std::move(asked));
}

}  // namespace

Enforcement enforcement_of(const format::Polygon& polygon) {
  const auto add = [&polygon](Plan& plan, BlockId scope) {
    const bool noncollinear =
        companion_of<format::Noncollinear>(polygon, plan.format.blocks[scope]) != nullptr;
    format::Polygon built = polygon;
    built.strictly |= noncollinear;
    plan_points(polygon, {built, noncollinear && !polygon.convex}, plan, scope);
  };
  const auto restore = [&polygon](EditedRows& rows) {
    Points points = format::points_of(rows.columns[0], rows.columns[1]);
    reorder_as(polygon, points);
    write_points(points, rows.columns[0], rows.columns[1]);
  };
  return {add, BuildTurn::graphs, restore, RestoreTurn::shapes};
}

Enforcement enforcement_of(const format::Noncollinear& points) {
  const auto add = [&points](Plan& plan, BlockId scope) {
    if (companion_of<format::Polygon>(points, plan.format.blocks[scope]) == nullptr)
      plan_points(points, {.scattered = true}, plan, scope);
  };
  return {add, BuildTurn::graphs};
}

}  // namespace refute::generators
