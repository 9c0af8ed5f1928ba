#include "generators/building/long_integers.h"

#include "format/decimal.h"
#include "format/long_integer.h"

namespace refute::generators {
namespace {

// Redraws each digit that would take `digits` out of `least`..`most`, which are as long.
void fit_digits(std::span<char> digits, std::string_view least, std::string_view most, Dice& dice) {
  bool on_least = true;
  bool on_most = true;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const Range allowed{on_least ? least[i] : '0', on_most ? most[i] : '9'};
    if (!contains(allowed, digits[i])) digits[i] = static_cast<char>(uniform(dice, allowed));
    on_least = on_least && digits[i] == least[i];
    on_most = on_most && digits[i] == most[i];
  }
}

}  // namespace

LongBounds::LongBounds(const Progress& progress, FieldId field)
    : declared_(*progress.plan.format.fields[field].long_range) {
  using enum format::LongRelation::Comparison;
  const format::InputSoFar input{progress.plan.format, progress.input.columns, progress.current};
  for (const format::LongRelation& relation : declared_.relations) {
    std::optional<std::string> other = input.other_side(relation);
    if (!other) continue;  // validation refuses it
    if (relation.comparison == differs) {
      excluded_.push_back(std::move(*other));
    } else if (relation.comparison == at_least && format::decimal::less(low(), *other)) {
      raised_low_ = std::move(other);
    } else if (relation.comparison == at_most && format::decimal::less(*other, high())) {
      lowered_high_ = std::move(other);
    }
  }
}

bool LongBounds::allow(std::string_view number) const {
  return format::decimal::is_plain(number) && !format::decimal::less(number, low()) &&
         !format::decimal::less(high(), number) && std::ranges::count(excluded_, number) == 0;
}

void LongBounds::keep_under(Value ceiling) {
  const auto clamped = [this](const std::string& number) {
    return std::string(std::clamp<std::string_view>(number, low(), high(), format::decimal::less));
  };
  if (format::decimal::less(high(), low())) return;
  raised_low_ = clamped(std::to_string(-ceiling));
  lowered_high_ = clamped(std::to_string(ceiling));
}

bool LongBounds::fit(std::string& text, Dice& dice) const {
  constexpr int kTries = 8;  // to get off an excluded number
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const bool negative = text.starts_with('-');
    if (!fit_with_sign(text, negative, dice) && !fit_with_sign(text, !negative, dice)) return false;
    if (allow(text)) return true;
    text.back() = '-';  // no digit, so it is drawn again
  }
  return false;
}

bool LongBounds::fit_with_sign(std::string& text, bool negative, Dice& dice) const {
  const std::size_t count = text.size() - negative;
  if (count == 0) return false;
  const std::string sign = negative ? "-" : "";
  const std::string roundest = text.size() == 1 ? "0" : sign + "1" + std::string(count - 1, '0');
  const std::string nines = sign + std::string(count, '9');
  const auto from =
      std::max<std::string_view>(negative ? nines : roundest, low(), format::decimal::less);
  const auto to =
      std::min<std::string_view>(negative ? roundest : nines, high(), format::decimal::less);
  if (format::decimal::less(to, from)) return false;
  if (negative) text[0] = '-';
  fit_digits(std::span(text).last(count), (negative ? to : from).substr(negative),
             (negative ? from : to).substr(negative), dice);
  return true;
}

bool fit_long_draft(Progress& progress, FieldId field) {
  if (!progress.plan.format.fields[field].long_range) return true;
  std::vector<Value>& values = progress.drafts[field].values;
  std::string text = format::long_text(values);
  const LongBounds bounds(progress, field);
  if (bounds.allow(text)) return true;
  if (!bounds.fit(text, progress.dice)) return false;
  std::ranges::transform(text, values.begin(), format::long_symbol);
  return true;
}

}  // namespace refute::generators
