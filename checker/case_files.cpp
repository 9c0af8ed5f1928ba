#include "checker/case_files.h"

#include <fmt/format.h>

#include <utility>

#include "support/errors.h"

namespace refute::checker {

ReusedFile::ReusedFile(std::filesystem::path path)
    : path_(std::move(path)), stream_(path_, std::ios::binary) {}

std::string ReusedFile::holding(std::string_view content) {
  stream_.seekp(0);
  stream_.write(content.data(), static_cast<std::streamsize>(content.size()));
  stream_.flush();
  std::error_code error;
  if (content.size() < size_) std::filesystem::resize_file(path_, content.size(), error);
  size_ = content.size();
  if (!stream_ || error) {
    throw HarnessError(fmt::format("cannot write {} for the checker", path_.string()));
  }
  return path_.string();
}

CaseFiles& CaseFiles::of_this_thread() {
  thread_local CaseFiles files;
  return files;
}

}  // namespace refute::checker
