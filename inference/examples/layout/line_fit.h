#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "inference/examples/layout/layout.h"

namespace refute::inference {

// How unlikely a part of a layout is. Everything is relative to one plain line.
using Cost = double;
constexpr Cost kLineCost = 10;
constexpr Cost kImpossible = 1e9;

// What a length of this form costs beyond a plain count.
Cost cost_of(Form form);

// Whether a line may hold any number of tokens, with nothing to count them.
enum class FreeLines {
  refused,
  allowed,
  // Words and numbers may be mixed too. Only a validator can tell whether such a line means
  // anything.
  of_any_text,
};

struct PricedShape {
  Shape shape;
  Cost cost = 0;
};

// The shapes that fit all the lines that one step has read so far.
class LineFit {
 public:
  LineFit() = default;
  // `lengths` are the sizes that an array on this line might have.
  LineFit(const LineLayout& layout, StepId step, const std::vector<Size>& lengths,
          FreeLines free_lines);

  // False once no shape fits.
  bool observe(const LineLayout& layout, TextLine line, const LineCursor& cursor);

  bool has_tokens() const { return widest_ > 0; }

  // The leading tokens that could be counts: integers that some shape reads as scalars.
  std::vector<std::size_t> possible_counts() const;

  // Rules out the shapes in which `token` is not a scalar.
  void use_as_count(std::size_t token);

  // `doubt` adds to the cost of an array's length, and is told the width if that never varied.
  using Doubt = std::function<Cost(const Size&, std::optional<std::size_t> width)>;
  std::optional<PricedShape> cheapest(const Doubt& doubt = {}) const;

 private:
  struct Array {
    std::size_t scalars = 0;
    Size length;
  };

  void observe_kind(TextLine line);
  std::optional<PricedShape> as_fixed() const;
  std::optional<PricedShape> as_kinds() const;
  std::optional<PricedShape> as_free() const;

  std::vector<Array> arrays_;
  std::vector<LineKind> kinds_;
  bool kinds_fit_ = true;
  bool gave_up_array_ = false;  // for the sake of a count among its tokens
  bool in_repeat_ = false;
  bool may_mix_ = false;
  bool may_be_free_ = false;
  std::size_t lines_ = 0;
  std::size_t narrowest_ = SIZE_MAX;
  std::size_t widest_ = 0;
  std::size_t scalars_used_ = 0;
  // One bit for each of the first positions on the line.
  std::uint32_t words_ = 0;
  std::uint32_t long_words_ = 0;  // no array holds these beside numbers
  std::uint32_t numbers_ = 0;
  std::uint32_t not_counts_ = 0;
};

}  // namespace refute::inference
