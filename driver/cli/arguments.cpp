#include "driver/cli/arguments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>
#include <cmath>
#include <sstream>
#include <utility>

#include "support/errors.h"
#include "support/suggest.h"

namespace refute::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpColumns = 100;  // most descriptions then take one line

po::options_description description_of(const std::vector<Option>& options) {
  po::options_description description(kHelpColumns);
  for (const Option& option : options) {
    std::string name(option.name);
    if (option.letter != '\0') name += {',', option.letter};
    const std::string help(option.help);
    if (!option.value) {
      description.add_options()(name.c_str(), help.c_str());
    } else {
      description.add_options()(name.c_str(),
                                po::value<std::string>()->value_name(std::string(*option.value)),
                                help.c_str());
    }
  }
  return description;
}

std::vector<po::option> parse_words(const std::vector<std::string>& words,
                                    const std::vector<Option>& options) {
  // No abbreviations: each would be a spelling to keep working for ever.
  constexpr int kStyle = po::command_line_style::unix_style ^
                         po::command_line_style::allow_guessing ^
                         po::command_line_style::allow_sticky;
  const po::options_description description = description_of(options);
  try {
    return po::command_line_parser(words).options(description).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> known;
    known.reserve(options.size());
    for (const Option& option : options) known.push_back(fmt::format("--{}", option.name));
    const std::string typed = error.get_option_name().substr(0, error.get_option_name().find('='));
    const std::string hint = std::filesystem::exists(typed) ? fmt::format("; write ./{}", typed)
                                                            : did_you_mean(typed, known);
    throw UsageError(fmt::format("unknown option '{}'{}", typed, hint));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || rest != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

Arguments::Arguments(std::string program_name, const std::vector<std::string>& words,
                     const std::vector<Option>& options)
    : program(std::move(program_name)) {
  for (const po::option& given : parse_words(words, options)) {
    if (given.position_key >= 0) {
      operands.emplace_back(given.value.front());
      continue;
    }
    auto& values = values_[given.string_key];
    if (!std::ranges::find(options, given.string_key, &Option::name)->repeatable) values.clear();
    values.insert(values.end(), given.value.begin(), given.value.end());
  }
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return values_.at(name).back();
}

std::optional<std::uint64_t> Arguments::whole(const std::string& name, std::uint64_t least,
                                              std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  const auto number = whole_number(*text(name));
  if (!number || *number < least || *number > most) {
    throw UsageError(fmt::format("--{} takes a whole number from {} to {}, not '{}'", name, least,
                                 most, *text(name)));
  }
  return number;
}

std::optional<double> Arguments::positive(const std::string& name) const {
  // Three years, if it is seconds; far more would overflow a clock.
  constexpr double kGreatest = 1e8;
  if (!has(name)) return std::nullopt;
  const auto number = number_in<double>(*text(name));
  if (!number || !(*number > 0 && *number <= kGreatest)) {
    throw UsageError(fmt::format("--{} takes a number above 0, not '{}'", name, *text(name)));
  }
  return number;
}

std::optional<std::string> Arguments::choice(const std::string& name,
                                             const std::vector<std::string>& choices) const {
  auto value = text(name);
  if (!value || std::ranges::count(choices, *value) > 0) return value;
  throw UsageError(fmt::format("--{} takes one of {}, not '{}'{}", name, fmt::join(choices, ", "),
                               *value, did_you_mean(*value, choices)));
}

std::string describe(const std::vector<Option>& options) {
  std::ostringstream table;
  table << description_of(options);
  return table.str();
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  if (const auto exact = number_in<std::uint64_t>(text)) return exact;
  const auto real = number_in<double>(text);
  if (!real || !(*real >= 0 && *real < 0x1p63) || std::trunc(*real) != *real) return std::nullopt;
  return static_cast<std::uint64_t>(*real);
}

}  // namespace refute::cli
