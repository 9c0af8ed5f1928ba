// New Game, played out by its rules. See docs/bundled.md for the statement.
#include <cstdio>
#include <vector>

namespace {

constexpr int kMaxSize = 12;
constexpr int kLastTurn = 1000;
constexpr unsigned kEndingHeight = 4;

enum Colour { kWhite, kRed, kBlue };
enum Direction { kRight = 1, kLeft, kUp, kDown };

struct Position {
  int row;
  int column;
};

struct Piece {
  Position position;
  Direction direction;
};

struct Cell {
  Colour colour = kWhite;
  std::vector<int> stack;  // piece numbers, the bottom one first
};

Direction opposite(Direction direction) {
  if (direction == kRight) return kLeft;
  if (direction == kLeft) return kRight;
  return direction == kUp ? kDown : kUp;
}

Position ahead(const Piece& piece) {
  const auto [row, column] = piece.position;
  if (piece.direction == kRight) return {row, column + 1};
  if (piece.direction == kLeft) return {row, column - 1};
  if (piece.direction == kUp) return {row - 1, column};
  return {row + 1, column};
}

class Game {
 public:
  bool read() {
    int piece_count = 0;
    if (std::scanf("%d %d", &size_, &piece_count) != 2) return false;
    for (int row = 1; row <= size_; ++row) {
      for (int column = 1; column <= size_; ++column) {
        int colour = 0;
        if (std::scanf("%d", &colour) != 1) return false;
        at({row, column}).colour = static_cast<Colour>(colour);
      }
    }
    for (int number = 0; number < piece_count; ++number) {
      Position position{};
      int direction = 0;
      if (std::scanf("%d %d %d", &position.row, &position.column, &direction) != 3) return false;
      pieces_.push_back({position, static_cast<Direction>(direction)});
      at(position).stack.push_back(number);
    }
    return true;
  }

  // The turn on which the game ends, or -1 if that is after the last turn or never.
  int play() {
    for (int turn = 1; turn <= kLastTurn; ++turn) {
      for (int number = 0; number < static_cast<int>(pieces_.size()); ++number) {
        act(number);
        if (at(pieces_[number].position).stack.size() >= kEndingHeight) return turn;
      }
    }
    return -1;
  }

 private:
  Cell& at(Position position) { return cells_[position.row - 1][position.column - 1]; }

  bool blocked(Position position) {
    const auto [row, column] = position;
    return row < 1 || row > size_ || column < 1 || column > size_ || at(position).colour == kBlue;
  }

  void act(int number) {
    Piece& piece = pieces_[number];
    if (at(piece.position).stack.front() != number) return;
    if (blocked(ahead(piece))) piece.direction = opposite(piece.direction);
    if (blocked(ahead(piece))) return;
    carry(at(piece.position).stack, ahead(piece));
  }

  // The stack lands on what is at `target`; on red, it lands upside down.
  void carry(std::vector<int>& stack, Position target) {
    const bool reversed = at(target).colour == kRed;
    for (unsigned i = 0; i < stack.size(); ++i) {
      const int number = reversed ? stack[stack.size() - 1 - i] : stack[i];
      at(target).stack.push_back(number);
      pieces_[number].position = target;
    }
    stack.clear();
  }

  int size_ = 0;
  Cell cells_[kMaxSize][kMaxSize];
  std::vector<Piece> pieces_;
};

}  // namespace

int main() {
  Game game;
  if (!game.read()) return 1;
  std::printf("%d\n", game.play());
}
