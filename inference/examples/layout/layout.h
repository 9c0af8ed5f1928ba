#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inference/examples/example.h"
#include "inference/examples/layout/formula.h"

// A layout says which line of an input is which, and nothing about the values on them.
namespace refute::inference {

// Real statements describe a dozen lines and blocks at most.
constexpr std::size_t kMaxSteps = 20;
// A longer line is an array.
constexpr std::size_t kMaxScalars = 8;

// An index into a LineLayout.
using StepId = std::size_t;
// The parent of the steps that are in no repeat.
constexpr StepId kTop = kMaxSteps;

// A token of the latest line that a step read or, where the step is a repeat, its position.
struct CountPlace {
  StepId step = 0;
  std::size_t token = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
  auto operator<=>(const CountPlace&) const = default;
};

using Size = LengthFormula<CountPlace>;

// The lines that begin with `lead`; `width` counts the lead.
struct LineKind {
  std::string lead;
  std::size_t width = 0;
};

struct Shape {
  enum class Type {
    fixed,    // `scalars` tokens
    sized,    // `scalars` tokens, then `length` more
    free,     // any number of tokens
    kinds,    // one of `kinds`
    literal,  // `text`
  };

  Type type = Type::fixed;
  std::size_t scalars = 0;
  Size length;
  std::vector<LineKind> kinds;
  std::vector<std::string> text;
};

struct LayoutStep {
  enum class Type { line, counted, until_last_line, until_end };

  Type type = Type::line;
  StepId parent = kTop;
  Shape shape;     // of a line
  Size count;      // of a counted repeat
  StepId end = 0;  // of a repeat, whose body is the steps between itself and this one

  bool is_repeat() const { return type != Type::line; }
};

using LineLayout = std::vector<LayoutStep>;

// Whether the step is the `repeat t` after a lone t, and all the rest is its body of several lines.
bool is_repeat_of_tests(const LineLayout& layout, StepId step);

// Whether the step is a repeat of one line: a list.
inline bool is_list(const LineLayout& layout, StepId step) {
  return step != kTop && layout[step].end == step + 2;
}

// A place in one example.
struct LineCursor {
  const Example* example = nullptr;
  std::size_t line = 0;
  // For each step, the line that it last read or the rounds that it has begun.
  std::array<std::uint32_t, kMaxSteps> latest{};

  bool at_end() const { return line >= example->line_count(); }
};

std::optional<Value> size_at(const LineLayout& layout, const Size& size, const LineCursor& cursor);

// Moves into the next round of `repeat`. False if there is none, and empty if the example has no
// valid count for it.
std::optional<bool> begin_round(const LineLayout& layout, StepId repeat, LineCursor& cursor);

// Reads examples by a layout. Each function returns false once the example cannot be read.
struct LayoutReader {
  const LineLayout& layout;
  std::function<bool(StepId, TextLine, const LineCursor&)> on_line;
  std::function<void(StepId, const LineCursor&)> on_round;  // may be empty

  bool read(const Example& example) const;
  bool read_line(StepId step, LineCursor& cursor) const;
  bool read_remaining_rounds(StepId repeat, LineCursor& cursor) const;

 private:
  bool read_steps(StepId from, StepId to, LineCursor& cursor) const;
};

}  // namespace refute::inference
