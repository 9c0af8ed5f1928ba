// A long integer is a string, and fewer or lower digits make it smaller. These passes keep it as
// large as they can meanwhile, so that bisection ends on the least number that still fails.
#include <algorithm>

#include "shrinker/passes/passes.h"

namespace refute::shrinker {
namespace {

constexpr Value kNine = 9;

// Equal numbers are sought among this many of a field, by comparing all pairs.
constexpr std::size_t kFewNumbers = 32;

// One value of a long field.
struct LongNumber {
  Cell length;
  FieldId field;
  Span digits;  // without the sign
};

// Equal numbers that are edited alike. A place counts digits from the left.
struct LongTwins {
  std::vector<LongNumber> numbers;

  std::size_t size() const { return numbers[0].digits.size(); }

  void fill(Editor& editor, std::size_t from, std::size_t to, Value digit) const {
    for (const LongNumber& number : numbers) {
      for (std::size_t place = from; place < to; ++place) {
        editor.set({number.field, number.digits.begin + place}, digit);
      }
    }
  }
};

std::size_t count_long(const IndexedInput& indexed, FieldId field) {
  const format::Field& declared = indexed.format().fields[field];
  if (!declared.long_range) return 0;
  return indexed.input().columns[declared.dimensions[0].length.field].size();
}

LongNumber long_number(const IndexedInput& indexed, FieldId field, std::size_t round) {
  Span digits = indexed.values(field, indexed.block_of(field), round);
  if (indexed.value({field, digits.begin}) > kNine) ++digits.begin;
  return {{indexed.format().fields[field].dimensions[0].length.field, round}, field, digits};
}

// The number, and the later ones that have its digits.
LongTwins twins_of(const IndexedInput& indexed, const LongNumber& first) {
  const auto digits = [&](const LongNumber& number) {
    return std::span(indexed.input().columns[number.field])
        .subspan(number.digits.begin, number.digits.size());
  };
  LongTwins twins{{first}};
  for (FieldId field = first.field; field < indexed.format().fields.size(); ++field) {
    const std::size_t end = std::min(count_long(indexed, field), kFewNumbers);
    for (std::size_t round = field == first.field ? first.length.index + 1 : 0; round < end;
         ++round) {
      const LongNumber other = long_number(indexed, field, round);
      if (std::ranges::equal(digits(first), digits(other))) twins.numbers.push_back(other);
    }
  }
  return twins;
}

// Each number with its twins, and then alone.
Moves each_long(const IndexedInput& indexed, const std::function<Moves(const LongTwins&)>& branch) {
  return each_of(indexed.facts().payload, [&indexed, branch](FieldId field) {
    return each(count_long(indexed, field), [&indexed, branch, field](std::size_t round) {
      const LongNumber number = long_number(indexed, field, round);
      const LongTwins twins = twins_of(indexed, number);
      return in_turn({twins.numbers.size() > 1 ? branch(twins) : Moves{}, branch({{number}})});
    });
  });
}

}  // namespace

// Cuts digits off, and makes the rest nines.
Moves shorten_long(const IndexedInput& indexed) {
  return each_long(indexed, [&indexed](const LongTwins& twins) {
    const auto edit = [&indexed, twins](Editor& editor, Value amount) {
      for (const LongNumber& number : twins.numbers) {
        editor.set(number.length, indexed.value(number.length) - amount);
      }
      twins.fill(editor, 0, twins.size(), kNine);
    };
    const Value spare = static_cast<Value>(twins.size()) - 1;
    return by_amount(std::min(spare, indexed.excess(twins.numbers[0].length)), FirstGuesses::bold,
                     edit);
  });
}

// From the left: makes a run of digits zero, or lowers one, and makes those after it nines.
Moves lower_long(const IndexedInput& indexed) {
  return each_long(indexed, [&indexed](const LongTwins& twins) {
    return each(twins.size(), [&indexed, twins](std::size_t place) {
      const LongNumber& first = twins.numbers[0];
      const Value digit = indexed.value({first.field, first.digits.begin + place});
      if (digit == 0) return Moves{};
      const auto clear = [=](Editor& editor, Value amount) {
        twins.fill(editor, place, place + amount, 0);
        twins.fill(editor, place + amount, twins.size(), kNine);
      };
      const auto lower = [=](Editor& editor, Value amount) {
        twins.fill(editor, place, place + 1, digit - amount);
        twins.fill(editor, place + 1, twins.size(), kNine);
      };
      const bool is_leading = place == 0 && twins.size() > 1;
      const Value rest = is_leading ? 0 : static_cast<Value>(twins.size() - place);
      return in_turn({by_amount(rest, FirstGuesses::bold, clear),
                      by_amount(digit - 1, FirstGuesses::bold, lower)});
    });
  });
}

}  // namespace refute::shrinker
