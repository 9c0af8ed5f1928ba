// Crazy Arduino with work per move proportional to the robots still alive.
//
// The board is touched only where a robot arrives, and is never cleared: a cell remembers the last
// move on which one robot came, or several. The nearest neighbour is one step along each axis.
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

constexpr int kMaxSize = 100;
constexpr int kMaxMoves = 100;
// A power of two, so that a cell's index is its row and its column side by side.
constexpr int kStride = 128;

std::uint16_t robots[kMaxSize * kMaxSize];
int alive = 0;
// 2m if one robot came on move m, 2m + 1 if several did. The board as read counts as move 1.
std::uint8_t arrivals[kMaxSize * kStride];
char board[kMaxSize][kStride];

int towards(int from, int to) { return (to > from ? 1 : 0) - (to < from ? 1 : 0); }

void step_robots(int player, int alone) {
  for (int i = 0; i < alive; ++i) {
    const int from = robots[i];
    const int to = from + towards(from / kStride, player / kStride) * kStride +
                   towards(from % kStride, player % kStride);
    robots[i] = to;
    arrivals[to] = alone + (arrivals[to] >= alone ? 1 : 0);
  }
}

void drop_crashed(int alone) {
  int kept = 0;
  for (int i = 0; i < alive; ++i) {
    robots[kept] = robots[i];
    kept += arrivals[robots[i]] == alone ? 1 : 0;
  }
  alive = kept;
}

// The number of the fatal move, or 0 if there is none.
int play(int& player, const char* moves) {
  for (int move = 1; moves[move - 1] != '\0'; ++move) {
    const int key = moves[move - 1] - '1';
    player += (1 - key / 3) * kStride + key % 3 - 1;
    if (arrivals[player] == 2 * move) return move;
    const int alone = 2 * (move + 1);
    step_robots(player, alone);
    if (arrivals[player] >= alone) return move;
    drop_crashed(alone);
  }
  return 0;
}

void print_board(int rows, int columns, int player) {
  for (int row = 0; row < rows; ++row) std::memset(board[row], '.', columns);
  for (int i = 0; i < alive; ++i) board[robots[i] / kStride][robots[i] % kStride] = 'R';
  board[player / kStride][player % kStride] = 'I';
  for (int row = 0; row < rows; ++row) std::puts(board[row]);
}

}  // namespace

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d ", &rows, &columns) != 2) return 1;
  int player = 0;
  for (int row = 0; row < rows; ++row) {
    if (std::fgets(board[row], kStride, stdin) == nullptr) return 1;
    board[row][columns] = '\0';
    for (int column = 0; column < columns; ++column) {
      const int cell = row * kStride + column;
      if (board[row][column] == 'I') player = cell;
      if (board[row][column] != 'R') continue;
      robots[alive++] = cell;
      arrivals[cell] = 2;
    }
  }
  char moves[kMaxMoves + 1];
  if (std::scanf("%100s", moves) != 1) return 1;

  if (const int fatal = play(player, moves)) {
    std::printf("kraj %d\n", fatal);
  } else {
    print_board(rows, columns, player);
  }
}
