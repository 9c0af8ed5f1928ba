// New Game, played out by its rules. See docs/bundled.md for the statement.
#include <cstdio>

namespace {

constexpr int kMaxSize = 12;
constexpr int kMaxPieces = 10;
constexpr int kLastTurn = 1000;
constexpr int kEndingHeight = 4;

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
  int height = 0;
  int stack[kMaxPieces] = {};  // piece numbers, the bottom one first
};

Direction opposite(Direction direction) {
  if (direction == kRight) return kLeft;
  if (direction == kLeft) return kRight;
  return direction == kUp ? kDown : kUp;
}

Position ahead(const Piece& piece) {
  static constexpr Position kSteps[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};  // right, left, up, down
  const Position step = kSteps[piece.direction - kRight];
  return {piece.position.row + step.row, piece.position.column + step.column};
}

class Game {
 public:
  bool read() {
    if (std::scanf("%d %d", &size_, &piece_count_) != 2) return false;
    for (int row = 1; row <= size_; ++row) {
      for (int column = 1; column <= size_; ++column) {
        int colour = 0;
        if (std::scanf("%d", &colour) != 1) return false;
        at({row, column}).colour = static_cast<Colour>(colour);
      }
    }
    for (int number = 0; number < piece_count_; ++number) {
      Position position{};
      int direction = 0;
      if (std::scanf("%d %d %d", &position.row, &position.column, &direction) != 3) return false;
      pieces_[number].direction = static_cast<Direction>(direction);
      put_on_top(number, position);
    }
    return true;
  }

  // The turn on which the game ends, or -1 if that is after the last turn or never.
  int play() {
    for (int turn = 1; turn <= kLastTurn; ++turn) {
      for (int number = 0; number < piece_count_; ++number) {
        act(number);
        if (at(pieces_[number].position).height >= kEndingHeight) return turn;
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
    if (at(piece.position).stack[0] != number) return;
    Position target = ahead(piece);
    if (blocked(target)) {
      piece.direction = opposite(piece.direction);
      target = ahead(piece);
      if (blocked(target)) return;
    }
    carry(at(piece.position), target);
  }

  // The stack lands on what is at `target`; on red, it lands upside down.
  void carry(Cell& from, Position target) {
    const bool reversed = at(target).colour == kRed;
    for (int i = 0; i < from.height; ++i) {
      put_on_top(from.stack[reversed ? from.height - 1 - i : i], target);
    }
    from.height = 0;
  }

  void put_on_top(int number, Position position) {
    Cell& cell = at(position);
    cell.stack[cell.height++] = number;
    pieces_[number].position = position;
  }

  int size_ = 0;
  Cell cells_[kMaxSize][kMaxSize];
  int piece_count_ = 0;
  Piece pieces_[kMaxPieces] = {};
};

}  // namespace

int main() {
  Game game;
  if (!game.read()) return 1;
  std::printf("%d\n", game.play());
}
