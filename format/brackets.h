#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "format/expression.h"

namespace refute::format {

// Which symbols of an alphabet are brackets: those of ()[]{}<> whose partner it holds too.
class Brackets {
 public:
  Brackets() = default;
  explicit Brackets(std::string_view alphabet);

  // 1 for an opening bracket, -1 for a closing one, 0 for any other symbol.
  int direction(Value symbol) const { return directions_[symbol]; }
  Value partner(Value bracket) const { return partners_[bracket]; }
  Value opener_of(Value bracket) const {
    return direction(bracket) > 0 ? bracket : partner(bracket);
  }
  const std::vector<Value>& openers() const { return openers_; }
  const std::vector<Value>& others() const { return others_; }

  // Calls `paired(opening, closing)` with the positions of each pair, up to the first closing
  // bracket that does not fit. Returns the positions that are then open, followed by that one.
  template <class Paired>
  std::vector<std::size_t> match(std::span<const Value> text, Paired paired) const {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (direction(text[at]) == 0) continue;
      if (direction(text[at]) < 0 && !open.empty() && text[open.back()] == partner(text[at])) {
        paired(open.back(), at);
        open.pop_back();
        continue;
      }
      open.push_back(at);
      if (direction(text[at]) < 0) break;
    }
    return open;
  }

 private:
  std::vector<int> directions_;
  std::vector<Value> partners_;
  std::vector<Value> openers_;
  std::vector<Value> others_;
};

}  // namespace refute::format
