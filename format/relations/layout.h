#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "format/bounds.h"

// Where the elements of a relation lie, and the instances at which it is tested.
namespace refute::format {

// The positions that the subscripts of an element can name.
struct Layout {
  // Counted from the first of the values; empty if the subscripts name none of them.
  std::optional<std::size_t> offset(const Operand& element, std::span<const Value> operands) const {
    Value found = 0;
    for (std::size_t k = 0; k < element.subscripts.size(); ++k) {
      const std::optional<Value> at = evaluate(element.subscripts[k].value, operands);
      const auto [first, count] = axes[k];
      if (!at || count == 0 || *at < first || *at > first + (count - 1)) return std::nullopt;
      found = found * count + (*at - first);
    }
    return static_cast<std::size_t>(found);
  }

  std::array<Positions, 2> axes{};
};

Layout layout_of(const Operand& element, std::span<const Value> current);

// The values of a relation's letters at which its elements may exist, in reading order.
class Instances {
 public:
  // `layouts` is by operand. `operands` holds the single values, and will hold the letters.
  Instances(const Relation& relation, std::span<const Layout> layouts, std::span<Value> operands);

  struct Letter {
    std::size_t operand;
    Range range;
  };

  const std::vector<Letter>& letters() const { return letters_; }
  // There is one if the relation has no letter.
  std::size_t size() const { return size_; }
  // Sets the letters to the next instance. They start at the first.
  void advance();

 private:
  std::span<Value> operands_;
  std::vector<Letter> letters_;
  std::size_t size_ = 1;
};

}  // namespace refute::format
