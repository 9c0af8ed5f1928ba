#include "driver/problem/limits.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <map>
#include <optional>

#include "support/text.h"

namespace refute::problem {
namespace {

// Nothing if the text is not one, or its unit is unknown.
std::optional<double> quantity_in(const YamlValue& value,
                                  const std::map<std::string, double>& units) {
  const std::string& text = value.text();
  double number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  const auto unit = units.find(lowercase(trim(text.substr(parsed.ptr - text.data()))));
  if (parsed.ec != std::errc{} || unit == units.end()) return std::nullopt;
  return number * unit->second;
}

}  // namespace

double seconds_in(const YamlValue& value, double bare) {
  const auto seconds = quantity_in(
      value, {{"", bare}, {"s", 1}, {"sec", 1}, {"second", 1}, {"seconds", 1}, {"ms", 1e-3}});
  if (seconds && *seconds > 0 && *seconds <= kMaxLimitSeconds) return *seconds;
  value.refuse(
      fmt::format("must be a time above 0 and up to {} s, such as 1.5 s or 500 ms, not '{}'",
                  kMaxLimitSeconds, value.scalar));
}

std::int64_t megabytes_in(const YamlValue& value) {
  const auto megabytes = quantity_in(
      value, {{"", 1}, {"mb", 1}, {"mib", 1}, {"megabytes", 1}, {"gb", 1024}, {"gib", 1024}});
  if (megabytes && *megabytes >= 1 && *megabytes <= kMaxLimitMegabytes)
    return std::llround(*megabytes);
  value.refuse(fmt::format("must be a size from 1 to {} MB, such as 256 MB or 1 GB, not '{}'",
                           kMaxLimitMegabytes, value.scalar));
}

}  // namespace refute::problem
