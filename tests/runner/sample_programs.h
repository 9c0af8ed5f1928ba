#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "runner/build.h"
#include "runner/executor.h"
#include "runner/os/files.h"
#include "support/text.h"

// The programs in programs/ say how they must behave, in comments of the form "KEY: VALUE":
//   ending       as describe() puts it; by default "exited with status 0"
//   output       all of stdout, with \n and \xHH; by default nothing
//   errors       a part of stderr
//   seconds      the limit on CPU time
//   wall         the limit on wall time
//   uncontained  all of stdout when the program is not contained
namespace refute::runner::samples {

inline std::filesystem::path path_to(const std::string& name) {
  return std::filesystem::path(REFUTE_SOURCE_DIR) / "tests/runner/programs" / name;
}

inline std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(path_to(folder))) {
    if (entry.is_regular_file()) names.push_back(folder + "/" + entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

inline std::string test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = std::filesystem::path(info.param).filename();
  std::ranges::replace(name, '.', '_');
  return name;
}

inline Program built(const std::string& name, Flavour flavour = Flavour::plain,
                     const BuildSettings& settings = {}) {
  const BuildResult result = build(path_to(name), settings, flavour);
  if (const auto* error = std::get_if<CompileError>(&result)) {
    throw std::runtime_error(error->message);
  }
  return std::get<Program>(result);
}

inline std::string unescaped(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\') {
      bytes += text[i];
    } else if (text[++i] == 'n') {
      bytes += '\n';
    } else {
      bytes += static_cast<char>(std::stoi(std::string(text.substr(i + 1, 2)), nullptr, 16));
      i += 2;
    }
  }
  return bytes;
}

inline std::optional<std::string> stated(const std::string& name, const std::string& key) {
  const std::string source = read_file(path_to(name));
  for (const std::string_view line : split_lines(source)) {
    for (const std::string& start : {"// " + key + ": ", "# " + key + ": "}) {
      if (line.starts_with(start)) return unescaped(line.substr(start.size()));
    }
  }
  return std::nullopt;
}

inline Limits stated_limits(const std::string& name, Limits limits) {
  if (const auto seconds = stated(name, "seconds")) limits.cpu_seconds = std::stod(*seconds);
  if (const auto seconds = stated(name, "wall")) limits.wall_seconds = std::stod(*seconds);
  return limits;
}

inline void expect_as_stated(const std::string& name, const RunResult& result) {
  EXPECT_EQ(describe(result), stated(name, "ending").value_or("exited with status 0"))
      << result.errors;
  if (result.ending != Ending::output_exceeded) {
    EXPECT_EQ(result.output, stated(name, "output").value_or(""));
  }
  EXPECT_NE(result.errors.find(stated(name, "errors").value_or("")), std::string::npos)
      << result.errors;
}

template <typename Check>
void in_each_executor(const Program& program, Containment containment, Check check) {
  for (const ExecutorKind* kind : executors_for(program)) {
    SCOPED_TRACE(kind->name);
    check(*kind->start(program, containment));
  }
}

}  // namespace refute::runner::samples
