#pragma once

#include <map>
#include <string>
#include <vector>

#include "driver/problem/folders.h"
#include "driver/problem/yaml/value.h"

namespace refute::problem {

// What a Kattis package's data/ says of the arguments of its validators, with constants replaced.
class KattisGroups {
 public:
  struct Arguments {
    YamlValue input;
    YamlValue output;

    // Arguments are for every input validator, or in a map by the validator's name.
    std::vector<std::string> of_input_validator(const Path& program) const;
    // A package has one output validator, so its name does not matter.
    std::vector<std::string> of_output_validator() const;
  };

  KattisGroups(Path data, YamlValue constants)
      : data_(std::move(data)), constants_(std::move(constants)) {}

  // `group` is a folder relative to data/. It inherits from the groups above it.
  const Arguments& of_group(const Path& group);

  // A case may replace its group's arguments.
  Arguments of_case(const Path& input);

 private:
  void override_from(const Path& file, Arguments& arguments) const;

  Path data_;
  YamlValue constants_;
  std::map<Path, Arguments> groups_;
};

}  // namespace refute::problem
