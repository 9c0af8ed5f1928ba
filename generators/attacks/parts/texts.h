#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generators/attacks/hack.h"
#include "generators/attacks/parts/collisions.h"

// Puts two colliding strings where a program will compare them, in any format.
namespace refute::generators {

// The fields of a format that a program may hash, and letters that they all have.
struct Texts {
  std::vector<FieldId> fields;
  std::vector<std::vector<Value>>
      letters;  // by field; equally far apart, and none for other fields
  Value longest = 0;

  Value spread() const { return std::ssize(letters[fields.front()]) - 1; }
};

// The strings; where there are none, and `or_numbers` is set, the arrays.
Texts texts_of(const Plan& plan, bool or_numbers);

struct HashAttack {
  std::string name;
  std::string advice;
  bool likely = false;
  std::size_t least_length = 0;  // of any collision of its kind
  // Called at most once for each argument. The first letter weighs least, unless it is mirrored.
  std::function<Differences(bool mirrored)> collision;
  bool has_direction = true;
};

// Each collision as two items, as two halves and as a false palindrome, as far as the format
// allows.
Hacks text_hacks(const Plan& plan, const Texts& texts, const std::vector<HashAttack>& attacks);

}  // namespace refute::generators
