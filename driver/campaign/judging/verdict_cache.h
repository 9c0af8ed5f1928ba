#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "driver/campaign/budget/stopwatch.h"
#include "driver/campaign/judging/solution.h"

namespace refute::campaign {

// The verdicts that one program has earned under one set of limits and one way of judging, kept on
// disk so that `test` need not find them out again. Losing it costs only time.
class VerdictCache {
 public:
  struct Entry {
    Verdict verdict = Verdict::ok;
    double cpu_seconds = 0;
    std::int64_t peak_kb = 0;
  };

  VerdictCache(const Solution& solution, const Judge& judge, const Settings& settings);
  ~VerdictCache();
  VerdictCache(const VerdictCache&) = delete;
  VerdictCache& operator=(const VerdictCache&) = delete;

  std::optional<Entry> find(const Case& test) const;

  // Reaches the disk within a second or so, and at the latest on destruction.
  void add(const Case& test, const Entry& entry);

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
