#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "runner/os/files.h"

namespace refute::checker {

// A file that stays open and is rewritten in place: making three files costs more than a warm run.
class ReusedFile {
 public:
  explicit ReusedFile(std::filesystem::path path);

  // Returns the path, as an argument for a program. Throws HarnessError if it cannot be written.
  std::string holding(std::string_view content);

 private:
  std::filesystem::path path_;
  std::ofstream stream_;
  std::size_t size_ = 0;
};

// The files through which a checker sees one case.
struct CaseFiles {
  runner::TempFolder folder;
  runner::TempFolder feedback;
  ReusedFile input{folder.path() / "input"};
  ReusedFile answer{folder.path() / "answer"};
  ReusedFile output{folder.path() / "output"};

  static CaseFiles& of_this_thread();
};

}  // namespace refute::checker
