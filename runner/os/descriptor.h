#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

namespace refute::runner {

// Owns a file descriptor, or none if it is negative.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

// Throws HarnessError: "cannot ACTION: " and the text for errno.
[[noreturn]] void throw_system_error(std::string_view action);

// Takes what a system call returned, and throws as above if the call failed.
Descriptor opened(long result, std::string_view action);

// An empty file that lives in memory. Throws HarnessError.
Descriptor memory_file(const char* name);

// A name by which this process can open the file again.
std::filesystem::path path_of(const Descriptor& file);

// Writes all of `bytes` at the start of a file. Returns false, with errno set, if it cannot.
bool write_from_start(const Descriptor& file, std::string_view bytes);

}  // namespace refute::runner
