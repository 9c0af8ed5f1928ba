#include "runner/os/process/streams.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace refute::runner {

namespace {

// Kept at each end of stderr: room for a compiler's first errors, or a sanitizer's last words.
constexpr std::size_t kKeptErrorBytes = 8 << 10;
constexpr std::size_t kPipeBytes = 64 << 10;  // what a pipe holds on Linux
// So much in one read comes from a writer that could fill the pipe before the next.
constexpr std::size_t kFastWriterBytes = kPipeBytes / 8;

}  // namespace

InputFile::InputFile()
    : writer_(memory_file("stdin")),
      reader_(opened(::open(path_of(writer_).c_str(), O_RDONLY | O_CLOEXEC),
                     "run programs without /proc")) {}

void InputFile::load(std::string_view input) {
  const bool shorter = input.size() < size_;
  size_ = input.size();
  if ((shorter && ::ftruncate(writer_.get(), static_cast<off_t>(size_)) != 0) ||
      !write_from_start(writer_, input)) {
    throw_system_error("hand a program its input");
  }
  ::lseek(reader_.get(), 0, SEEK_SET);
}

std::size_t OutputFile::size() const {
  struct stat status {};
  return ::fstat(file_.get(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

std::string OutputFile::take(std::size_t bytes) {
  std::string output(bytes, '\0');
  if (::pread(file_.get(), output.data(), bytes, 0) < 0 || ::ftruncate(file_.get(), 0) != 0) {
    throw_system_error("collect a program's output");
  }
  ::lseek(file_.get(), 0, SEEK_SET);
  return output;
}

ErrorPipe::ErrorPipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("open a pipe");
  reader_ = Descriptor(ends[0]);
  writer_ = Descriptor(ends[1]);
  ::fcntl(reader_.get(), F_SETFL, O_NONBLOCK);
}

bool ErrorPipe::drain() {
  std::array<char, kPipeBytes> block;
  const ssize_t count = ::read(reader_.get(), block.data(), block.size());
  if (count <= 0) return false;
  text_.append(block.data(), static_cast<std::size_t>(count));
  if (text_.size() > 2 * kKeptErrorBytes) {
    text_.erase(kKeptErrorBytes, text_.size() - 2 * kKeptErrorBytes);
    cut_ = true;
  }
  return static_cast<std::size_t>(count) >= kFastWriterBytes;
}

std::string ErrorPipe::take() {
  if (std::exchange(cut_, false)) text_.insert(kKeptErrorBytes, "\n[...]\n");
  return std::exchange(text_, {});
}

}  // namespace refute::runner
