// Wrong: an island can bend back upwards.
#include <array>
#include <cstdio>

char map[22][22];
std::array<int, 400> areas;

int flood(int r, int c) {
  if (map[r][c] != '#') return 0;
  map[r][c] = '.';
  return 1 + flood(r + 1, c) + flood(r, c - 1) + flood(r, c + 1);
}

int main() {
  int rows = 0, columns = 0, count = 0, largest = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 1; r <= rows; ++r) {
    if (std::scanf("%20s", &map[r][1]) != 1) return 1;
  }
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) {
      if (map[r][c] == '#') areas.at(count++) = flood(r, c);
    }
  }
  for (const int area : areas) {
    if (area > largest) largest = area;
  }
  std::printf("%d %d\n", count, largest);
}
