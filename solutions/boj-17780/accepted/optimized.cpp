// New Game on packed stacks, stopping as soon as a state repeats.
//
// A stack that is still in play has at most three pieces, so it fits in twelve bits, and it is
// kept with its bottom piece: a move costs the same whatever it carries.
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

constexpr int kLastTurn = 1000;
constexpr int kMaxPieces = 10;
// A row of the board, with a border on both sides, fits in 16 cells; a cell's index, in a byte.
constexpr int kStride = 16;
constexpr int kSteps[] = {1, -1, -kStride, kStride};

enum Ground : std::uint8_t { kBlocked, kWhite, kRed };

struct Piece {
  // Four bits for each piece's number, counted from 1, the bottom one lowest. This and `cell` are
  // zero for a piece that is carried, so that equal positions have equal bytes.
  std::uint16_t stack;
  std::uint8_t cell;
  std::int8_t step;
};

Ground ground[kStride * kStride];
std::uint8_t bottom_at[kStride * kStride];  // 0 for an empty cell
Piece pieces[kMaxPieces + 1];

// Every number of the input is short and unsigned.
int read_number() {
  int symbol = getchar_unlocked();
  while (symbol != EOF && symbol < '0') symbol = getchar_unlocked();
  int number = 0;
  for (; symbol >= '0'; symbol = getchar_unlocked()) number = number * 10 + symbol - '0';
  return number;
}

unsigned height(unsigned stack) { return 1U + (stack > 0xF ? 1 : 0) + (stack > 0xFF ? 1 : 0); }

unsigned upside_down(unsigned stack) {
  const unsigned mirrored = (stack & 0xF) << 8 | (stack & 0xF0) | stack >> 8;
  return mirrored >> 4 * (3 - height(stack));
}

// Moves the stack of a bottom piece, and says whether that ends the game.
bool move_ends_game(Piece& piece) {
  if (ground[piece.cell + piece.step] == kBlocked) {
    piece.step = static_cast<std::int8_t>(-piece.step);
    if (ground[piece.cell + piece.step] == kBlocked) return false;
  }
  const int target = piece.cell + piece.step;
  unsigned stack = piece.stack;
  bottom_at[piece.cell] = 0;
  piece.stack = 0;
  piece.cell = 0;
  if (stack > 0xF && ground[target] == kRed) stack = upside_down(stack);
  if (bottom_at[target] != 0) {
    const unsigned below = pieces[bottom_at[target]].stack;
    stack = stack << 4 * height(below) | below;
    if (stack > 0xFFF) return true;
  }
  Piece& bottom = pieces[stack & 0xF];
  bottom.stack = stack;
  bottom.cell = target;
  bottom_at[target] = stack & 0xF;
  return false;
}

// Brent's cycle detection: each state is compared with the one at the last power of two.
int ending_turn(int count) {
  Piece earlier[kMaxPieces + 1] = {};
  for (int turn = 1; turn <= kLastTurn; ++turn) {
    for (int number = 1; number <= count; ++number) {
      if (pieces[number].stack != 0 && move_ends_game(pieces[number])) return turn;
    }
    if (std::memcmp(earlier, pieces, sizeof pieces) == 0) break;
    if ((turn & (turn - 1)) == 0) std::memcpy(earlier, pieces, sizeof pieces);
  }
  return -1;
}

}  // namespace

int main() {
  constexpr Ground kGrounds[] = {kWhite, kRed, kBlocked};
  const int size = read_number();
  const int count = read_number();
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) {
      ground[row * kStride + column] = kGrounds[read_number()];
    }
  }
  for (int number = 1; number <= count; ++number) {
    const int row = read_number();
    const int cell = row * kStride + read_number();
    pieces[number].stack = number;
    pieces[number].cell = cell;
    pieces[number].step = static_cast<std::int8_t>(kSteps[read_number() - 1]);
    bottom_at[cell] = number;
  }
  std::printf("%d\n", ending_turn(count));
}
