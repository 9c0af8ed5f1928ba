// Wrong: the mark of an empty slot is itself a legal value, which is never counted.
#include <cstdio>

const int kEmpty = 987654321;
const unsigned kSlots = 257;
int table[kSlots];

int main() {
  int n = 0, different = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int& slot : table) slot = kEmpty;
  for (int i = 0, value = 0; i < n; ++i) {
    if (std::scanf("%d", &value) != 1) return 1;
    unsigned slot = static_cast<unsigned>(value) % kSlots;
    while (table[slot] != kEmpty && table[slot] != value) slot = (slot + 1) % kSlots;
    table[slot] = value;
  }
  for (const int slot : table) {
    if (slot != kEmpty) ++different;
  }
  std::printf("%d\n", different);
}
