#include "driver/problem/readers/kattis_groups.h"

#include "driver/problem/readers/kattis_programs.h"

namespace refute::problem {
namespace {

void replace_constants(YamlValue& value, const YamlValue& constants) {
  value.scalar = with_constants(std::move(value.scalar), constants);
  for (YamlValue& child : value.children) replace_constants(child, constants);
}

}  // namespace

std::vector<std::string> KattisGroups::Arguments::of_input_validator(const Path& program) const {
  if (input.kind != YamlValue::Kind::map) return input.words();
  if (input["flags"]) {
    if (input["name"].scalar != program.stem()) return {};
    return input["flags"].words();
  }
  const YamlValue& by_file = input[program.filename().string()];
  return (by_file ? by_file : input[program.stem().string()]).words();
}

std::vector<std::string> KattisGroups::Arguments::of_output_validator() const {
  return (output.kind == YamlValue::Kind::map ? output["flags"] : output).words();
}

const KattisGroups::Arguments& KattisGroups::of_group(const Path& group) {
  if (const auto known = groups_.find(group); known != groups_.end()) return known->second;
  Arguments arguments = group.empty() ? Arguments{} : of_group(group.parent_path());
  for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
    override_from(data_ / group / name, arguments);
  }
  return groups_[group] = std::move(arguments);
}

KattisGroups::Arguments KattisGroups::of_case(const Path& input) {
  Arguments arguments = of_group(input.parent_path().lexically_relative(data_));
  override_from(Path(input).replace_extension(".yaml"), arguments);
  return arguments;
}

void KattisGroups::override_from(const Path& file, Arguments& arguments) const {
  YamlValue yaml = read_yaml(file);
  replace_constants(yaml, constants_);
  for (const std::string suffix : {"_validator_flags", "_validator_args"}) {
    if (const YamlValue& given = yaml["input" + suffix]) arguments.input = given;
    if (const YamlValue& given = yaml["output" + suffix]) arguments.output = given;
  }
}

}  // namespace refute::problem
