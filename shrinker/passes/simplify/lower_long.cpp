// A long integer is a string, and fewer or lower digits make it smaller. These passes keep it as
// large as they can meanwhile, so that bisection ends on the least number that still fails.
#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

constexpr Value kNine = 9;

// One value of a long field.
struct LongDigits {
  Cell length;
  FieldId field;
  Span digits;  // without the sign

  void fill(Editor& editor, std::size_t from, std::size_t to, Value digit) const {
    for (std::size_t index = from; index < to; ++index) editor.set({field, index}, digit);
  }
};

Moves each_long(const IndexedInput& indexed, const std::function<Moves(LongDigits)>& branch) {
  return each_of(indexed.facts().payload, [&indexed, branch](FieldId field) {
    const format::Field& declared = indexed.format().fields[field];
    if (!declared.long_range) return Moves{};
    const FieldId length = declared.dimensions[0].length.field;
    return each(indexed.input().columns[length].size(), [=, &indexed](std::size_t round) {
      Span digits = indexed.values(field, indexed.block_of(field), round);
      if (indexed.value({field, digits.begin}) > kNine) ++digits.begin;
      return branch({{length, round}, field, digits});
    });
  });
}

}  // namespace

// Cuts digits off, and makes the rest nines.
Moves shorten_long(const IndexedInput& indexed) {
  return each_long(indexed, [&indexed](LongDigits number) {
    const auto edit = [&indexed, number](Editor& editor, Value amount) {
      editor.set(number.length, indexed.value(number.length) - amount);
      number.fill(editor, number.digits.begin, number.digits.end, kNine);
    };
    const Value spare = static_cast<Value>(number.digits.size()) - 1;
    return by_amount(std::min(spare, indexed.excess(number.length)), FirstGuesses::bold, edit);
  });
}

// From the left: makes a run of digits zero, or lowers one, and makes those after it nines.
Moves lower_long(const IndexedInput& indexed) {
  return each_long(indexed, [&indexed](LongDigits number) {
    return each(number.digits.size(), [&indexed, number](std::size_t place) {
      const Cell cell{number.field, number.digits.begin + place};
      const std::size_t end = number.digits.end;
      const Value digit = indexed.value(cell);
      const bool is_leading = place == 0 && number.digits.size() > 1;
      if (digit == 0) return Moves{};
      const auto clear = [=](Editor& editor, Value amount) {
        number.fill(editor, cell.index, cell.index + amount, 0);
        number.fill(editor, cell.index + amount, end, kNine);
      };
      const auto lower = [=](Editor& editor, Value amount) {
        editor.set(cell, digit - amount);
        number.fill(editor, cell.index + 1, end, kNine);
      };
      const Value rest = is_leading ? 0 : static_cast<Value>(end - cell.index);
      return in_turn({by_amount(rest, FirstGuesses::bold, clear),
                      by_amount(digit - 1, FirstGuesses::bold, lower)});
    });
  });
}

}  // namespace refute::shrinker
