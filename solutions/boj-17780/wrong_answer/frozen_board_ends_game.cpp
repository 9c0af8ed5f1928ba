// Wrong: a turn in which nothing moves is taken for the end of the game.
#include <cstdio>

const int kRowStep[] = {0, 0, -1, 1};
const int kColumnStep[] = {1, -1, 0, 0};

int n, k;
int colour[14][14], height[14][14], stack[14][14][10];
int row[10], column[10], direction[10];

bool read_game() {
  if (std::scanf("%d %d", &n, &k) != 2) return false;
  for (int r = 0; r <= n + 1; ++r) {
    for (int c = 0; c <= n + 1; ++c) {
      colour[r][c] = 2;
      if (r >= 1 && r <= n && c >= 1 && c <= n && std::scanf("%d", &colour[r][c]) != 1)
        return false;
    }
  }
  for (int i = 0; i < k; ++i) {
    if (std::scanf("%d %d %d", &row[i], &column[i], &direction[i]) != 3) return false;
    --direction[i];
    stack[row[i]][column[i]][height[row[i]][column[i]]++] = i;
  }
  return true;
}

// The height of the stack that piece i lands in, or 0 if it does not move.
int move(int i) {
  const int r = row[i], c = column[i];
  if (stack[r][c][0] != i) return 0;
  if (colour[r + kRowStep[direction[i]]][c + kColumnStep[direction[i]]] == 2) direction[i] ^= 1;
  const int nr = r + kRowStep[direction[i]], nc = c + kColumnStep[direction[i]];
  if (colour[nr][nc] == 2) return 0;
  for (int j = 0; j < height[r][c]; ++j) {
    const int piece = stack[r][c][colour[nr][nc] == 1 ? height[r][c] - 1 - j : j];
    stack[nr][nc][height[nr][nc]++] = piece;
    row[piece] = nr;
    column[piece] = nc;
  }
  height[r][c] = 0;
  return height[nr][nc];
}

int play() {
  for (int turn = 1; turn <= 1000; ++turn) {
    int tallest = 0;
    for (int i = 0; i < k && tallest < 4; ++i) {
      const int landed = move(i);
      if (landed > tallest) tallest = landed;
    }
    if (tallest == 0 || tallest >= 4) return turn;
  }
  return -1;
}

int main() {
  if (!read_game()) return 1;
  std::printf("%d\n", play());
}
