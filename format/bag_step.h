#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "format/expression.h"

// A bag is a multiset that lines of the input fill and empty, so that what is legal on one line
// can depend on those before it.
namespace refute::format {

// An index into Format::bags.
using BagId = std::size_t;

// An entry is a value, a pair or a triple.
constexpr std::size_t kMaxBagWidth = 3;

struct Bag {
  std::string name;  // that of the array, for `x in a`
  std::size_t width = 1;
  std::size_t scope = 0;     // the block in each round of which it starts empty
  bool is_searched = false;  // some step looks for a given entry
};

// A statement that prints nothing.
struct BagStep {
  enum class Action {
    put,
    put_range,  // `values` are its two ends
    has,
    lacks,
    take,  // of equal entries, the latest
    take_latest,
    take_oldest,
    take_least,
    take_greatest,
    clear,
    measure,  // gives `size` its value
  };

  Action action = Action::put;
  BagId bag = 0;
  std::vector<Expr> values;     // of an entry; an array stands for each of its values in turn
  std::optional<BagId> into;    // where what is taken goes
  std::optional<FieldId> size;  // a Role::bag_size field
  Location where;

  bool puts() const { return action == Action::put || action == Action::put_range; }
  bool takes() const { return action >= Action::take && action <= Action::take_greatest; }
  bool needs_entry() const { return takes() || action == Action::has; }
  bool changes_bag() const { return puts() || takes() || action == Action::clear; }
  bool fills(BagId other) const { return (puts() && bag == other) || into == other; }
  bool searches() const {
    return action == Action::has || action == Action::lacks || action == Action::take;
  }
};

}  // namespace refute::format
