#include "driver/problem/quantities.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>

#include "support/text.h"

namespace refute::problem {
namespace {

// Far above any judge's, and below the usual limits when written in milliseconds or bytes.
constexpr double kMaxLimitSeconds = 900;
constexpr double kMaxLimitMegabytes = 1 << 20;

// Not a number if the text is not one, or its unit is unknown.
double quantity_in(const Setting& setting, const std::map<std::string, double>& units) {
  const std::string& text = setting.text();
  double value = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
  const auto unit = units.find(lowercase(trim(text.substr(parsed.ptr - text.data()))));
  return parsed.ec == std::errc{} && unit != units.end() ? value * unit->second : std::nan("");
}

}  // namespace

double seconds_in(const Setting& setting, double bare) {
  const double seconds = quantity_in(
      setting, {{"", bare}, {"s", 1}, {"sec", 1}, {"second", 1}, {"seconds", 1}, {"ms", 1e-3}});
  if (seconds > 0 && seconds <= kMaxLimitSeconds) return seconds;
  setting.refuse(
      fmt::format("must be a time above 0 and up to {} s, such as 1.5 s or 500 ms, not '{}'",
                  kMaxLimitSeconds, setting.scalar));
}

std::int64_t megabytes_in(const Setting& setting) {
  const double megabytes = quantity_in(
      setting, {{"", 1}, {"mb", 1}, {"mib", 1}, {"megabytes", 1}, {"gb", 1024}, {"gib", 1024}});
  if (megabytes >= 1 && megabytes <= kMaxLimitMegabytes) return std::llround(megabytes);
  setting.refuse(fmt::format("must be a size from 1 to {} MB, such as 256 MB or 1 GB, not '{}'",
                             kMaxLimitMegabytes, setting.scalar));
}

}  // namespace refute::problem
