#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "runner/os/files.h"

namespace refute::runner {

struct DiskUse {
  std::uintmax_t bytes = 0;
  std::size_t files = 0;
};

// The folder in which a server's runs take place.
class Scratch {
 public:
  Scratch() { mark_unused(); }

  const std::filesystem::path& path() const { return folder_.path(); }

  // Whether anything was made or removed there since it was last emptied. One system call.
  bool used() const;
  // Empty if part of the folder cannot be read.
  std::optional<DiskUse> measure() const;
  // Returns false if it could not be made as new.
  bool clear();

 private:
  bool mark_unused();

  TempFolder folder_;
};

}  // namespace refute::runner
