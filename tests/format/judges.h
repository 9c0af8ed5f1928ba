#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "format/parser.h"

// The fuzzers are run from the project's root.
#ifndef REFUTE_SOURCE_DIR
#define REFUTE_SOURCE_DIR "."
#endif

namespace refute::format {

// A format for a problem of a real judge, and a small input written for it.
struct JudgeProblem {
  Format format;
  std::string example;
};

inline std::vector<JudgeProblem> judge_problems() {
  namespace fs = std::filesystem;
  const auto contents = [](const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  const std::set<fs::path> paths(fs::directory_iterator(REFUTE_SOURCE_DIR "/tests/format/judges"),
                                 {});
  std::vector<JudgeProblem> problems;
  for (fs::path path : paths) {
    if (path.extension() != ".format") continue;
    Format format = parse(contents(path), path.filename());
    problems.push_back({std::move(format), contents(path.replace_extension(".in"))});
  }
  return problems;
}

}  // namespace refute::format
