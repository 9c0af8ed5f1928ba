#include <set>

#include "support/dice.h"
#include "support/errors.h"
#include "tests/quality/shapes.h"

namespace refute::quality {
namespace {

// Geometry by its definitions, over all pairs and triples.
class Ring {
 public:
  Ring(Values x, Values y) : x_(std::move(x)), y_(std::move(y)), size_(x_.size()) {}

  // "n", then the points. A real is read without its point.
  static Ring read(std::istream& text) {
    const auto next = [&] {
      std::string word;
      text >> word;
      std::erase(word, '.');
      return std::stoll(word);
    };
    Values x(next());
    Values y = x;
    for (std::size_t i = 0; i < x.size(); ++i) {
      x[i] = next();
      y[i] = next();
    }
    return {x, y};
  }

  int side(std::size_t a, std::size_t b, std::size_t c) const {
    __extension__ using Wide = __int128;
    const Wide area = Wide{x(b) - x(a)} * (y(c) - y(a)) - Wide{y(b) - y(a)} * (x(c) - x(a));
    return area > 0 ? 1 : area < 0 ? -1 : 0;
  }

  bool is_simple() const {
    return size_ >= 3 && every_pair([&](std::size_t a, std::size_t b) {
             const bool crosses = side(a, a + 1, b) * side(a, a + 1, b + 1) < 0 &&
                                  side(b, b + 1, a) * side(b, b + 1, a + 1) < 0;
             return !crosses && (b == (a + 1) % size_ || !edge_holds(a, b));
           });
  }

  // 1 for counter-clockwise.
  bool is_convex(int direction) const {
    return is_simple() && every_pair([&](std::size_t a, std::size_t b) {
             return side(a, a + 1, b) != -direction;
           });
  }

  bool has_no_three_in_line() const {
    return every_pair([&](std::size_t a, std::size_t b) {
      for (std::size_t c = b + 1; a < b && c < size_; ++c) {
        if (side(a, b, c) == 0) return false;
      }
      return x(a) != x(b) || y(a) != y(b);
    });
  }

  std::size_t turns(int way) const {
    std::size_t count = 0;
    for (std::size_t a = 0; a < size_; ++a) count += side(a, a + 1, a + 2) == way ? 1 : 0;
    return count;
  }

  bool is_rectilinear() const {
    return every_pair(
        [&](std::size_t a, std::size_t) { return x(a) == x(a + 1) || y(a) == y(a + 1); });
  }

 private:
  Value x(std::size_t at) const { return x_[at % size_]; }
  Value y(std::size_t at) const { return y_[at % size_]; }

  bool edge_holds(std::size_t a, std::size_t b) const {
    return side(a, a + 1, b) == 0 && std::min(x(a), x(a + 1)) <= x(b) &&
           x(b) <= std::max(x(a), x(a + 1)) && std::min(y(a), y(a + 1)) <= y(b) &&
           y(b) <= std::max(y(a), y(a + 1));
  }

  bool every_pair(const std::function<bool(std::size_t, std::size_t)>& test) const {
    for (std::size_t a = 0; a < size_; ++a) {
      for (std::size_t b = 0; b < size_; ++b) {
        if (a != b && !test(a, b)) return false;
      }
    }
    return true;
  }

  Values x_;
  Values y_;
  std::size_t size_;
};

std::string points_within(const std::string& range, const std::string& constraint,
                          const std::string& count = "3..1e5") {
  return "n in " + count + "\nrepeat n:\n  x, y in " + range + "\n" + constraint;
}

using RingTest = bool (*)(const Ring&);
const std::pair<std::string, RingTest> kPromises[] = {
    {"polygon x, y: convex", [](const Ring& r) { return r.is_convex(1) && r.turns(0) == 0; }},
    {"polygon x, y: convex collinear clockwise", [](const Ring& r) { return r.is_convex(-1); }},
    {"polygon x, y: simple", [](const Ring& r) { return r.is_simple(); }},
    {"polygon x, y: simple strictly",
     [](const Ring& r) { return r.is_simple() && r.turns(0) == 0; }},
    {"noncollinear x, y", [](const Ring& r) { return r.has_no_three_in_line(); }},
    {"noncollinear x, y\npolygon x, y",
     [](const Ring& r) { return r.is_simple() && r.has_no_three_in_line(); }}};

TEST(Polygons, AreLegalByAnIndependentCheck) {
  for (const auto& promise : kPromises) {
    for (const char* range : {"0..4", "-1.00..1.00", "-4e18..4e18"}) {
      expect_only_legal_text(points_within(range, promise.first),
                             [&](std::istream& text) { return promise.second(Ring::read(text)); });
    }
  }
}

// On a small lattice most rings touch themselves in some degenerate way.
TEST(Polygons, AreValidatedAsTheDefinitionsSay) {
  Dice dice(1);
  for (const auto& promise : kPromises) {
    const format::Format format = format::parse(points_within("0..4", promise.first));
    const generators::Generator generator(format);
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
      auto input = generator.fresh({.size = 3 + seed % 18})(rc::Random(seed))
                       .value()
                       .value_or(format::Input{});
      Values& x = input.columns.at(1);
      Values& y = input.columns.at(2);
      const std::size_t moved = dice.below(x.size());
      x[moved] = static_cast<Value>(dice.below(5));
      y[moved] = static_cast<Value>(dice.below(5));
      ASSERT_EQ(!format::validate(format, input), promise.second({x, y}))
          << promise.first << '\n'
          << format::print(format, input);
    }
  }
}

TEST(Polygons, FillTheirBox) {
  const auto fewest = [](const std::string& range, const std::string& constraint) {
    Value least = INT64_MAX;
    for (const format::Input& input :
         worst_cases_of(format::parse(points_within(range, constraint)), 2000))
      least = std::min(least, input.columns[0][0]);
    return least;
  };
  EXPECT_EQ(fewest("0..3", "polygon x, y: convex"), 8);
  EXPECT_GE(fewest("0..1000", "polygon x, y: convex"), 350);  // about 3.5 * 1000^(2/3) exist
  EXPECT_EQ(fewest("0..9", "polygon x, y: convex collinear"), 36);
  EXPECT_EQ(fewest("0..9", "polygon x, y: simple"), 100);
  EXPECT_EQ(fewest("0..39", "polygon x, y: simple strictly"), 400);
  EXPECT_EQ(fewest("0..100", "noncollinear x, y"), 101);
}

TEST(Polygons, AreRefusedWhereTheyCannotFit) {
  try {
    const generators::Generator generator(
        format::parse(points_within("0..3", "polygon x, y: convex", "100..100"), "f"));
    FAIL();
  } catch (const UsageError& error) {
    EXPECT_STREQ(error.what(),
                 "f:4:1: this cannot be met within the bounds of the format\n"
                 "polygon x, y: convex\n^~~~~~~~~~~~~~~~~~~~");
  }
}

TEST(Polygons, AreVaried) {
  const generators::Generator generator(
      format::parse(points_within("-1e9..1e9", "polygon x, y", "20..20")));
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto input = generator.fresh({})(rc::Random(seed)).value().value_or(format::Input{});
    const Ring ring(input.columns.at(1), input.columns.at(2));
    const auto [left, right] = std::ranges::minmax(input.columns[1]);
    const auto [bottom, top] = std::ranges::minmax(input.columns[2]);
    if (ring.is_rectilinear()) seen.insert("rectilinear");
    if (ring.is_convex(1)) seen.insert("counter-clockwise");
    if (ring.is_convex(-1)) seen.insert("clockwise");
    if (ring.turns(0) > 0) seen.insert("straight angle");
    if (right - left < 9 && top - bottom < 9) seen.insert("tiny");
    if (right - left == 2'000'000'000) seen.insert("full width");
    if (right - left > 1000 * (top - bottom)) seen.insert("thin");
  }
  EXPECT_EQ(seen.size(), 7U) << testing::PrintToString(seen);
}

Ring ring_of(const Fields& in) { return {in["x"], in["y"]}; }

const Subject kAnyPolygon{"any_polygon",
                          "n in 3..1e5\nrepeat n: x, y in -1e9..1e9\npolygon x, y: convex", 7,
                          [](const Fields&) { return true; }};
const Subject kHexagon{"hexagon", kAnyPolygon.format, 13,
                       [](const Fields& in) { return in.one("n") >= 6; }};
const Subject kTwoDents{
    "two_dents",
    "n in 3..1e5\nx[n] in 0..1e9\ny[n] in 0..1e9\npolygon x, y: simple counterclockwise", 11,
    [](const Fields& in) { return ring_of(in).turns(-1) >= 2; }};
const Subject kFivePoints{"five_points",
                          "n in 1..300\nrepeat n: x, y in -1e9..1e9\nnoncollinear x, y", 11,
                          [](const Fields& in) { return in.one("n") >= 5; }};

TEST(Polygons, ShrinkToFewVerticesAndTinyCoordinates) {
  const auto within = [](Value most) {
    return [most](const std::string& shrunk) {
      std::istringstream text(shrunk.substr(shrunk.find('\n')));
      return std::all_of(std::istream_iterator<Value>(text), {},
                         [&](Value v) { return std::abs(v) <= most; });
    };
  };
  EXPECT_GE(times_least(kAnyPolygon, within(1)), 19);
  EXPECT_GE(times_least(kHexagon, within(3)), 19);
  EXPECT_GE(times_least(kTwoDents, within(5)), 19);
  EXPECT_GE(times_least(kFivePoints, within(3)), 19);
}

TEST(Polygons, LargeInputsShrinkToTheirMinimum) {
  for (const Subject& subject : {kAnyPolygon, kHexagon, kTwoDents})
    expect_large_inputs_to_shrink(subject, 1000, 4000);
}

}  // namespace
}  // namespace refute::quality
