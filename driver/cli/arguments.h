#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace refute::cli {

constexpr std::nullopt_t kSwitch = std::nullopt;

struct Option {
  std::string_view name;
  std::optional<std::string_view> value;  // its name in the help, or kSwitch
  std::string_view help;
  bool repeatable = false;
  char letter = '\0';  // of its short form, if it has one
};

// One command's parsed words. Each accessor throws UsageError, naming the option, for a bad value.
class Arguments {
 public:
  // Throws UsageError, with a suggestion, for an unknown option.
  Arguments(std::string program_name, const std::vector<std::string>& words,
            const std::vector<Option>& options);

  std::string program;  // as it was typed
  std::vector<std::filesystem::path> operands;

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::uint64_t> whole(const std::string& name, std::uint64_t least,
                                     std::uint64_t most) const;
  std::optional<double> positive(const std::string& name) const;
  std::optional<std::string> choice(const std::string& name,
                                    const std::vector<std::string>& choices) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

// The options as a table for --help.
std::string describe(const std::vector<Option>& options);

// Reads "200000" and "2e5" alike.
std::optional<std::uint64_t> whole_number(std::string_view text);

}  // namespace refute::cli
