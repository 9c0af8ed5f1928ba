#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refute::report {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

// A picture that is drawn shape by shape. `style` is a class of page.css.
class Svg {
 public:
  void rectangle(Point corner, Point size, std::string_view style);
  void circle(Point centre, double radius, std::string_view style);
  void curve(Point from, Point control, Point to, std::string_view style);
  void polygon(const std::vector<Point>& corners, std::string_view style);
  void text(Point centre, std::string_view words, std::string_view style);

  std::string element(Point size, std::string_view description) const;

 private:
  std::string shapes_;
};

}  // namespace refute::report
