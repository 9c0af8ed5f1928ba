#include "runner/executors/coverage_table.h"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "runner/servers/native/coverage.h"

namespace refute::runner {

namespace {

constexpr int kLevelBits = 8;  // a feature is a slot, and below it a level

// Counts up to 3 stand alone; above that each doubling is one level.
std::uint32_t hit_level(std::uint32_t hits) { return hits < 4 ? hits : std::bit_width(hits) + 1; }

// Nearly all slots are zero, so they are skipped a cache line at a time.
template <typename Slot, typename Take>
void take_slots(std::span<Slot> slots, const Take& take) {
  std::array<std::uint64_t, 8> line;
  constexpr std::uint32_t kPerLine = sizeof line / sizeof(Slot);
  for (std::uint32_t start = 0; start < slots.size(); start += kPerLine) {
    std::memcpy(line.data(), &slots[start], sizeof line);
    if ((line[0] | line[1] | line[2] | line[3] | line[4] | line[5] | line[6] | line[7]) == 0) {
      continue;
    }
    for (std::uint32_t i = start; i < start + kPerLine; ++i) {
      if (slots[i] != 0) take(i, std::exchange(slots[i], 0));
    }
  }
}

Coverage* map_table(const Descriptor& file) {
  if (::ftruncate(file.get(), sizeof(Coverage)) != 0) throw_system_error("size a coverage table");
  void* table =
      ::mmap(nullptr, sizeof(Coverage), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
  if (table == MAP_FAILED) throw_system_error("map a coverage table");
  return static_cast<Coverage*>(table);
}

}  // namespace

CoverageTable::CoverageTable() : file_(memory_file("coverage")), table_(map_table(file_)) {}

CoverageTable::~CoverageTable() { ::munmap(table_, sizeof(Coverage)); }

void CoverageTable::move_into(RunResult& result) {
  take_slots<std::uint32_t>(table_->edge_hits, [&](std::uint32_t edge, std::uint32_t hits) {
    result.edges.push_back({edge, hits});
    result.features.push_back(edge << kLevelBits | hit_level(hits));
  });
  take_slots<std::uint8_t>(table_->closeness, [&](std::uint32_t side, std::uint32_t closeness) {
    result.features.push_back((kEdgeSlots + side) << kLevelBits | closeness);
  });
}

}  // namespace refute::runner
