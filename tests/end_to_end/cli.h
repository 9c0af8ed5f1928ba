#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "runner/os/files.h"
#include "runner/tool.h"

namespace refute::end_to_end {

using Json = nlohmann::json;
using Words = std::vector<std::string>;
using testing::HasSubstr;
using testing::Not;

inline const std::string kRefute = REFUTE_BINARY_DIR "/refute";
inline const std::string kSubarray = REFUTE_SOURCE_DIR "/tests/end_to_end/subarray";

inline std::string program(const std::string& name) {
  return REFUTE_SOURCE_DIR "/tests/end_to_end/programs/" + name;
}

struct Reply {
  int status;
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
  Json solution(std::size_t index = 0) const { return json().at("solutions").at(index); }
  Json failure() const { return solution().at("failure"); }
  std::string notes() const { return json().at("notes").dump(); }
};

// Runs the real executable in an empty folder of the test's own.
class Cli : public testing::Test {
 protected:
  Reply run(Words command) const {
    const runner::RunResult result =
        runner::run_tool({.command = std::move(command),
                          .folder = folder_.path(),
                          .limits = {.cpu_seconds = 300, .memory_mb = 8192}});
    return {result.code, result.output, result.errors};
  }

  Reply refute(Words words) const {
    words.insert(words.begin(), kRefute);
    return run(std::move(words));
  }

  // With a fixed seed and a JSON report. Later options win.
  Reply seeded(const std::string& command, const Words& more) const {
    Words words = {command, "--seed", "1", "--json"};
    words.insert(words.end(), more.begin(), more.end());
    return refute(words);
  }

  // The same, on the subarray problem.
  Reply judge(const std::string& command, Words more) const {
    more.insert(more.begin(), {"--problem", kSubarray});
    return seeded(command, more);
  }

  std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }

  std::string write(const std::string& name, const std::string& content) const {
    runner::write_atomically(path(name), content);
    return name;
  }

  std::string read(const std::string& name) const { return runner::read_file(path(name)); }

  // A program of the fixtures under another name, with the module that it imports.
  std::string copy(const std::string& fixture, const std::string& name) const {
    const auto beside = std::filesystem::path(name).replace_filename("subarray.py");
    write(beside.string(), runner::read_file(program("subarray.py")));
    return write(name, runner::read_file(program(fixture)));
  }

 private:
  runner::TempFolder folder_;
};

}  // namespace refute::end_to_end
