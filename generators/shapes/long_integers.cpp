#include "generators/shapes/long_integers.h"

#include "format/decimal.h"
#include "format/long_integer.h"
#include "generators/building/long_integers.h"

namespace refute::generators {
namespace {

namespace decimal = format::decimal;

// Other numbers use their whole range at any size, and so do these, up to just past 2^64.
constexpr std::size_t kFreeDigits = 21;

// 2^31, 2^32, 2^53, 2^63, 2^64, 2^127 and 2^128.
constexpr std::string_view kTypeLimits[] = {"2147483648",
                                            "4294967296",
                                            "9007199254740992",
                                            "9223372036854775808",
                                            "18446744073709551616",
                                            "170141183460469231731687303715884105728",
                                            "340282366920938463463374607431768211456"};

class LongDrawer {
 public:
  LongDrawer(Progress& progress, FieldId field, std::size_t digits, const Scale& scale)
      : progress_(progress),
        dice_(progress.dice),
        field_(field),
        bounds_(progress, field),
        landmarks_(scale.landmarks) {
    if (const std::optional<Value> ceiling = scale.ceiling_of(field)) bounds_.keep_under(*ceiling);
    const bool holds_zero = bounds_.low().starts_with('-') && !bounds_.high().starts_with('-');
    const auto [shorter, longer] =
        std::minmax({digits_in(bounds_.low()), digits_in(bounds_.high())});
    fewest_ = holds_zero ? 1 : shorter;
    most_ = std::clamp(std::max(digits, kFreeDigits), fewest_, longer);
  }

  std::string draw(LongShape shape) {
    constexpr int kTries = 6;  // a range that all these miss has few numbers of that shape
    for (int attempt = 0; attempt < kTries; ++attempt) {
      std::string number = of_shape(shape);
      if (digits_in(number) <= most_ && bounds_.allow(number) && !ends_rounds(number))
        return number;
      if (shape == LongShape::greatest || shape == LongShape::least) {
        shape = LongShape::longest_nines;
      } else if (shape == LongShape::longest || shape == LongShape::longest_nines) {
        // Below 10^300, say, nearly all numbers have one digit fewer than the bound.
        if (attempt % 2 == 1 && most_ > fewest_) --most_;
      } else if (attempt > 1) {
        shape = LongShape::any_length;
      }
    }
    const bool low_is_shorter = bounds_.low().size() <= bounds_.high().size();
    std::string number = random_digits((low_is_shorter ? bounds_.low() : bounds_.high()).size());
    bounds_.fit(number, dice_);
    return number;
  }

 private:
  static std::size_t digits_in(std::string_view number) {
    return number.size() - number.starts_with('-');
  }

  // Near the end of a repeat it may start like the closing line, which validation then tells apart.
  bool ends_rounds(const std::string& number) const {
    constexpr Value kFewRounds = 3;
    const FieldPlan& planned = progress_.plan.fields[field_];
    if (planned.run && progress_.rounds_left[*planned.run] < kFewRounds) return false;
    return std::ranges::any_of(planned.sentinels, [&](const std::string& line) {
      return line.substr(0, line.find(' ')) == number;
    });
  }

  std::string of_shape(LongShape shape) {
    constexpr std::uint64_t kSmall = 100;
    switch (shape) {
      case LongShape::any_length: return signed_as_allowed(random_digits(length()));
      case LongShape::small: return signed_as_allowed(std::to_string(dice_.logarithmic(kSmall)));
      case LongShape::round:
        return signed_as_allowed(nudged("1" + std::string(length() - dice_.below(2), '0')));
      case LongShape::runs: return signed_as_allowed(runs());
      case LongShape::near_bound: return near_bound();
      case LongShape::type_limit:
        if (!landmarks_.empty() && dice_.one_in(4))
          return nudged(std::to_string(dice_.pick(landmarks_)));
        return nudged(signed_as_allowed(std::string(dice_.pick(kTypeLimits))));
      case LongShape::echo: return echo();
      case LongShape::longest: return signed_as_allowed(random_digits(most_));
      case LongShape::longest_nines: return signed_as_allowed(std::string(most_, '9'));
      case LongShape::greatest: return std::string(bounds_.high());
      case LongShape::least: break;
    }
    return std::string(bounds_.low());
  }

  std::size_t length() {
    const std::size_t span = most_ - fewest_;
    return fewest_ + (dice_.one_in(3) ? dice_.logarithmic(span) : dice_.up_to(span));
  }

  std::string random_digits(std::size_t count) {
    std::string digits(count, '0');
    for (char& digit : digits) digit = static_cast<char>('0' + dice_.below(10));
    if (count > 1) digits[0] = static_cast<char>('1' + dice_.below(9));
    return digits;
  }

  std::string runs() {
    std::string digits = random_digits(length());
    for (std::size_t at = 1; at < digits.size(); at += dice_.below(2)) {
      const std::size_t count = 1 + dice_.logarithmic(digits.size() - at - 1);
      std::fill_n(&digits[at], count, dice_.one_in(2) ? '0' : '9');
      at += count;
    }
    return digits;
  }

  std::string near_bound() {
    const bool is_high = digits_in(bounds_.high()) <= most_ && dice_.one_in(2);
    if (!is_high && digits_in(bounds_.low()) > most_) return of_shape(LongShape::longest);
    constexpr std::uint64_t kReach = 9;
    const auto inward = static_cast<Value>(dice_.logarithmic(kReach));
    return decimal::sum(is_high ? bounds_.high() : bounds_.low(),
                        std::to_string(is_high ? -inward : inward));
  }

  // Of the latest long integer, which is this field's own in an array.
  std::string echo() {
    const format::Format& format = progress_.plan.format;
    const std::vector<std::vector<Value>>& columns = progress_.input.columns;
    for (FieldId id = field_ + 1; id-- > 0;) {
      if (!format.fields[id].long_range || columns[id].empty()) continue;
      const auto length = static_cast<std::size_t>(columns[id - 1].back());
      std::string number = format::long_text(std::span(columns[id]).last(length));
      if (dice_.one_in(2)) return nudged(signed_as_allowed(number));
      const std::size_t tail = dice_.below(digits_in(number));
      return number.replace(number.size() - tail, tail, random_digits(tail));
    }
    return of_shape(LongShape::any_length);
  }

  std::string nudged(const std::string& number) {
    return decimal::sum(number, std::to_string(uniform(dice_, {-1, 1})));
  }

  std::string signed_as_allowed(std::string number) {
    const bool flips =
        bounds_.low().starts_with('-') && (bounds_.high().starts_with('-') || dice_.one_in(2));
    return flips ? decimal::negated(number) : std::move(number);
  }

  const Progress& progress_;
  Dice& dice_;
  FieldId field_;
  LongBounds bounds_;
  std::span<const Value> landmarks_;
  std::size_t fewest_ = 1;  // digits
  std::size_t most_ = 1;
};

}  // namespace

LongShape pick_long_shape(Dice& dice) {
  using enum LongShape;
  constexpr Weighted<LongShape> kOdds[] = {{any_length, 5}, {small, 3},      {round, 3},
                                           {runs, 2},       {near_bound, 3}, {type_limit, 3},
                                           {echo, 2},       {longest, 3},    {longest_nines, 1}};
  return pick_weighted(kOdds, dice);
}

std::string draw_long(Progress& progress, FieldId field, LongShape shape, Value digits,
                      const Scale& scale) {
  return LongDrawer(progress, field, static_cast<std::size_t>(digits), scale).draw(shape);
}

}  // namespace refute::generators
