#pragma once

#include <rapidcheck/Gen.h>

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// refute's generator and shrinker, for rapidcheck properties of C++ functions.
namespace refute {

// One legal input of a format. A name stands for all the values that it takes, in reading order.
// The accessors throw std::invalid_argument if the format has no such name, or if it holds another
// type; those in the singular also if it does not hold exactly one.
class Case {
 public:
  // As a program would read it.
  std::string text() const;

  std::int64_t integer(std::string_view name) const;
  std::vector<std::int64_t> integers(std::string_view name) const;
  // One row for each line of an array or a grid.
  std::vector<std::vector<std::int64_t>> rows(std::string_view name) const;

  double real(std::string_view name) const;
  std::vector<double> reals(std::string_view name) const;

  std::string string(std::string_view name) const;
  // One for each string, row of a grid or single character.
  std::vector<std::string> strings(std::string_view name) const;

 private:
  friend rc::Gen<Case> cases(std::string_view format);
  struct Data;

  explicit Case(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// Writes the text, so that rapidcheck shows a counterexample as an input.
std::ostream& operator<<(std::ostream& out, const Case& input);

// Inputs of `format`, which is written as in a .format file. No count passes rapidcheck's size
// unless the format demands it, and every shrink is legal. Throws std::runtime_error, with line
// and caret, if the format is malformed or cannot be met, or if it names a repair program.
rc::Gen<Case> cases(std::string_view format);

}  // namespace refute
