#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "driver/report/html/parts.h"
#include "driver/report/html/svg.h"

namespace refute::report {
namespace {

// In pixels.
constexpr Point kPlotSize = {400, 220};
constexpr Point kPlotCorner = {56, 12};
constexpr Point kPlotMargin = {40, 40};
constexpr double kTimingRadius = 3.5;
constexpr double kTickLabelGap = 12;

// A limit further above the slowest run than this would flatten the plot.
constexpr double kFarthestLimit = 100;

// A logarithmic axis from one power of ten to another.
struct Decades {
  int low;
  int high;

  Decades(double least, double greatest)
      : low(static_cast<int>(std::floor(std::log10(least)))),
        high(std::max(low + 1, static_cast<int>(std::ceil(std::log10(greatest))))) {}

  double share_at(double value) const { return (std::log10(value) - low) / (high - low); }
};

std::string time_tick(double seconds) {
  return seconds < 1 ? fmt::format("{:g} ms", 1000 * seconds) : fmt::format("{:g} s", seconds);
}

}  // namespace

std::string growth_html(const campaign::Growth& growth, double limit_seconds) {
  std::vector<Point> timings;
  for (const auto& [values, seconds] : growth.timings) {
    if (values > 0 && seconds > 0) timings.push_back({static_cast<double>(values), seconds});
  }
  if (timings.size() < 2) return "";
  const auto [smallest, largest] = std::ranges::minmax(timings, {}, &Point::x);
  const auto [quickest, slowest] = std::ranges::minmax(timings, {}, &Point::y);
  const bool shows_limit = limit_seconds > quickest.y && limit_seconds < kFarthestLimit * slowest.y;
  const Decades sizes(smallest.x, largest.x);
  const Decades times(quickest.y, std::max(slowest.y, shows_limit ? limit_seconds : 0));
  const auto x_of = [&](double size) { return kPlotCorner.x + kPlotSize.x * sizes.share_at(size); };
  const auto y_of = [&](double time) {
    return kPlotCorner.y + kPlotSize.y * (1 - times.share_at(time));
  };
  const Point end = kPlotCorner + kPlotSize;
  Svg svg;
  const auto line = [&](Point from, Point to, std::string_view style) {
    svg.curve(from, from, to, style);
  };
  for (int power = sizes.low; power <= sizes.high; ++power) {
    const double size = std::pow(10, power);
    line({x_of(size), kPlotCorner.y}, {x_of(size), end.y}, "gridline");
    svg.text({x_of(size), end.y + kTickLabelGap}, fmt::format("{:.0f}", size), "ruler");
  }
  for (int power = times.low; power <= times.high; ++power) {
    const double time = std::pow(10, power);
    line({kPlotCorner.x, y_of(time)}, {end.x, y_of(time)}, "gridline");
    svg.text({kPlotCorner.x / 2, y_of(time)}, time_tick(time), "ruler");
  }
  svg.text({kPlotCorner.x + kPlotSize.x / 2, end.y + 2.5 * kTickLabelGap}, "values in the input",
           "ruler");
  if (shows_limit) {
    line({kPlotCorner.x, y_of(limit_seconds)}, {end.x, y_of(limit_seconds)}, "limit");
    svg.text({end.x + kPlotMargin.x / 2, y_of(limit_seconds)}, "limit", "ruler");
  }
  for (Point& timing : timings) timing = {x_of(timing.x), y_of(timing.y)};
  for (std::size_t i = 1; i < timings.size(); ++i) line(timings[i - 1], timings[i], "trend");
  for (const Point timing : timings) svg.circle(timing, kTimingRadius, "badge");
  return fmt::format(
      "<figure class=\"picture\"><figcaption>time against size</figcaption>{}</figure>\n",
      svg.element(end + kPlotMargin, "time against size: " + growth.summary));
}

}  // namespace refute::report
