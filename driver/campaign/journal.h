#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "driver/campaign/stopwatch.h"
#include "driver/campaign/workbench.h"

namespace refute::campaign {

// The verdicts that one program has earned under one set of limits and one way of judging, kept in
// the cache so that `test` need not find them out again. Losing it costs only time.
class Journal {
 public:
  struct Entry {
    Verdict verdict = Verdict::ok;
    double cpu_seconds = 0;
    std::int64_t peak_kb = 0;
  };

  Journal(const Workbench& bench, const Contestant& contestant);
  ~Journal();
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  // Covers the input and the answer.
  static std::string key_of(const Case& test);

  std::optional<Entry> find(const std::string& key) const;

  // Reaches the disk within a second or so, and at the latest on destruction.
  void add(const std::string& key, const Entry& entry);

  // For a program whose verdicts have changed from run to run: nothing is found from now on.
  void discredit();

 private:
  void flush();

  std::filesystem::path file_;
  std::map<std::string, Entry> entries_;
  bool changed_ = false;
  Stopwatch since_flush_;
};

}  // namespace refute::campaign
