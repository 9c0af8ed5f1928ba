// Crazy Arduino, played out by its rules. See docs/bundled.md for the statement.
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

constexpr int kMaxSize = 100;
constexpr int kMaxMoves = 100;

struct Position {
  int row;
  int column;
};

int manhattan(Position a, Position b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

Position after_key(Position position, char key) {
  if (std::strchr("789", key) != nullptr) --position.row;
  if (std::strchr("123", key) != nullptr) ++position.row;
  if (std::strchr("147", key) != nullptr) --position.column;
  if (std::strchr("369", key) != nullptr) ++position.column;
  return position;
}

// Of the eight neighbours of `robot`, the one nearest the player.
Position nearest_neighbour(Position robot, Position player) {
  Position best = {robot.row - 1, robot.column - 1};
  for (int row = robot.row - 1; row <= robot.row + 1; ++row) {
    for (int column = robot.column - 1; column <= robot.column + 1; ++column) {
      if (row == robot.row && column == robot.column) continue;
      if (manhattan({row, column}, player) < manhattan(best, player)) best = {row, column};
    }
  }
  return best;
}

class Game {
 public:
  bool read() {
    if (std::scanf("%d %d", &rows_, &columns_) != 2) return false;
    for_each_cell([this](Position cell) {
      char symbol = '.';
      if (std::scanf(" %c", &symbol) != 1) return;
      if (symbol == 'I') player_ = cell;
      if (symbol == 'R') robots_at(cell) = 1;
    });
    return std::scanf("%100s", moves_) == 1;
  }

  void play() {
    for (int move = 0; moves_[move] != '\0'; ++move) {
      if (!survives(moves_[move])) {
        std::printf("kraj %d\n", move + 1);
        return;
      }
    }
    print_board();
  }

 private:
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Position{row, column});
    }
  }

  int& robots_at(Position cell) { return robots_[cell.row * columns_ + cell.column]; }

  bool survives(char key) {
    player_ = after_key(player_, key);
    if (robots_at(player_) > 0) return false;
    step_robots();
    if (robots_at(player_) > 0) return false;
    for_each_cell([this](Position cell) {
      if (robots_at(cell) > 1) robots_at(cell) = 0;
    });
    return true;
  }

  // All at once: every robot leaves its cell before any arrives.
  void step_robots() {
    Position targets[kMaxSize * kMaxSize];
    int count = 0;
    for_each_cell([&](Position cell) {
      if (robots_at(cell) > 0) targets[count++] = nearest_neighbour(cell, player_);
      robots_at(cell) = 0;
    });
    for (int i = 0; i < count; ++i) ++robots_at(targets[i]);
  }

  void print_board() {
    for_each_cell([this](Position cell) {
      char symbol = robots_at(cell) > 0 ? 'R' : '.';
      if (manhattan(cell, player_) == 0) symbol = 'I';
      std::putchar(symbol);
      if (cell.column == columns_ - 1) std::putchar('\n');
    });
  }

  int rows_ = 0;
  int columns_ = 0;
  int robots_[kMaxSize * kMaxSize] = {};
  Position player_ = {};
  char moves_[kMaxMoves + 1] = {};
};

}  // namespace

int main() {
  static Game game;
  if (!game.read()) return 1;
  game.play();
}
