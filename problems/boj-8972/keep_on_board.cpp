// The repair for Crazy Arduino: the player's whole path must stay on the board. A move that would
// leave it loses only the part that points outside, so a diagonal slides along the edge.
#include <cstdio>
#include <cstring>

namespace {

// Room for 100 characters and the terminator.
constexpr int kLineSize = 101;

int step_within(int position, int step, int size) {
  return position + step >= 0 && position + step < size ? step : 0;
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  std::printf("%d %d\n", rows, columns);

  int row = 0;
  int column = 0;
  char line[kLineSize];
  for (int r = 0; r < rows; ++r) {
    if (std::scanf("%100s", line) != 1) return 1;
    std::puts(line);
    if (const char* player = std::strchr(line, 'I')) {
      row = r;
      column = static_cast<int>(player - line);
    }
  }

  if (std::scanf("%100s", line) != 1) return 1;
  for (char* move = line; *move != '\0'; ++move) {
    const int key = *move - '1';
    const int down = step_within(row, 1 - key / 3, rows);
    const int right = step_within(column, key % 3 - 1, columns);
    *move = static_cast<char>('5' - 3 * down + right);
    row += down;
    column += right;
  }
  std::puts(line);
}
