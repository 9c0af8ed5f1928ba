#include "inference/examples/layout/line_fit.h"

#include <algorithm>

namespace refute::inference {
namespace {

// A row may give its own length after a name or a weight, but not much later.
constexpr std::size_t kMaxOwnLengthPosition = 3;
constexpr std::size_t kMaxKinds = 12;
// Leads that recur this often on average are kinds, not values.
constexpr std::size_t kLinesPerKind = 3;
// "1 x" and "2 l r" also read as rows that start with their length. Kinds are safe for both.
constexpr std::size_t kMaxKindsThatMimicRows = 3;
// The type of a longer line is judged by this many tokens, to keep the search cheap.
constexpr std::size_t kTypedTokens = 32;

constexpr Cost kBlankCost = 6;
constexpr Cost kOwnLengthCost = 3;
// Two words after a 2 are as likely two fields; three after a 3 are a list.
constexpr Cost kWordsCost = 0.5;
constexpr Cost kKindCost = 5;
// Among small values, one that equals the number of later lines is a common coincidence.
constexpr Cost kCountInArrayCost = 4;
// Kinds are numbered from 0 or 1, so a longer number that leads a line is a value.
constexpr Cost kLongLeadCost = 10;
constexpr Cost kMixedTypesCost = 14;
constexpr Cost kConstantArrayCost = 8;
constexpr Cost kEmptyStringCost = 16;
// It fits any line of numbers, so it must lose to three lines that explain their widths.
constexpr Cost kFreeCost = 35;

void keep_cheaper(std::optional<PricedShape>& best, std::optional<PricedShape> other) {
  if (other && (!best || other->cost < best->cost)) best = std::move(other);
}

}  // namespace

Cost cost_of(Form form) {
  switch (form) {
    case Form::same: return 0;
    case Form::less_one: return 2;
    case Form::plus_one:
    case Form::twice: return 5;
    default: return 8;
  }
}

LineFit::LineFit(const LineLayout& layout, StepId step, const std::vector<Size>& lengths,
                 FreeLines free_lines) {
  const StepId parent = layout[step].parent;
  in_repeat_ = parent != kTop;
  // "Any lines of any numbers" would fit every input, and its shrunk forms would be nonsense.
  const bool begins_round = in_repeat_ && parent + 1 == step;
  may_mix_ = free_lines == FreeLines::of_any_text;
  may_be_free_ = free_lines != FreeLines::refused &&
                 (!begins_round || layout[parent].count.form == Form::same || may_mix_);
  for (const Size& length : lengths) arrays_.push_back({0, length});
  for (std::size_t token = 0; token < kMaxOwnLengthPosition; ++token) {
    for (std::size_t scalars = token + 1; scalars <= kMaxOwnLengthPosition; ++scalars) {
      for (const Form form : {Form::same, Form::twice}) {
        arrays_.push_back({scalars, {form, {step, token}}});
      }
    }
  }
}

bool LineFit::observe(const LineLayout& layout, TextLine line, const LineCursor& cursor) {
  ++lines_;
  narrowest_ = std::min(narrowest_, line.size());
  widest_ = std::max(widest_, line.size());
  for (std::size_t i = 0; i < std::min(line.size(), kTypedTokens); ++i) {
    (line[i].kind == ExampleToken::Kind::word ? words_ : numbers_) |= 1U << i;
    if (line[i].kind == ExampleToken::Kind::word && line[i].text.size() > 1) long_words_ |= 1U << i;
    if (line[i].kind != ExampleToken::Kind::integer || line[i].value < 0) not_counts_ |= 1U << i;
  }
  std::erase_if(arrays_, [&](const Array& array) {
    const Value length = static_cast<Value>(line.size()) - static_cast<Value>(array.scalars);
    return size_at(layout, array.length, cursor) != length;
  });
  if (kinds_fit_) observe_kind(line);
  return narrowest_ == widest_ || !arrays_.empty() || kinds_fit_ || as_free();
}

void LineFit::observe_kind(TextLine line) {
  kinds_fit_ = !line.empty() && line.size() <= kMaxScalars;
  if (!kinds_fit_) return;
  const auto kind = std::ranges::find(kinds_, line[0].text, &LineKind::lead);
  if (kind == kinds_.end()) {
    kinds_.push_back({std::string(line[0].text), line.size()});
    kinds_fit_ = kinds_.size() <= kMaxKinds;
  } else {
    kinds_fit_ = kind->width == line.size();
  }
}

std::vector<std::size_t> LineFit::possible_counts() const {
  std::size_t scalars = narrowest_ == widest_ && widest_ <= kMaxScalars ? widest_ : 0;
  for (const Array& array : arrays_) scalars = std::max(scalars, array.scalars);
  std::vector<std::size_t> tokens;
  for (std::size_t token = 0; token < scalars; ++token) {
    if ((not_counts_ >> token & 1U) == 0) tokens.push_back(token);
  }
  return tokens;
}

void LineFit::use_as_count(std::size_t token) {
  scalars_used_ = std::max(scalars_used_, token + 1);
  kinds_fit_ = false;
  gave_up_array_ =
      gave_up_array_ || (widest_ > 2 && std::ranges::count(arrays_, 0, &Array::scalars) > 0);
  std::erase_if(arrays_, [&](const Array& array) { return array.scalars <= token; });
}

std::optional<PricedShape> LineFit::as_fixed() const {
  if (narrowest_ != widest_) return std::nullopt;
  if (widest_ == 0) return PricedShape{{}, kBlankCost};
  if (widest_ > kMaxScalars) {
    if (long_words_ != 0) return std::nullopt;
    const Size length{.constant = static_cast<Value>(widest_)};
    return PricedShape{{Shape::Type::sized, 0, length}, kLineCost + kConstantArrayCost};
  }
  const Cost width = std::max(static_cast<Cost>(widest_) - 2, 0.0);
  const Cost mixed = (words_ & numbers_) != 0 ? kMixedTypesCost : 0;
  return PricedShape{{Shape::Type::fixed, widest_},
                     kLineCost + width + mixed + (gave_up_array_ ? kCountInArrayCost : 0)};
}

std::optional<PricedShape> LineFit::as_kinds() const {
  const bool seen_often = lines_ >= kLinesPerKind * kinds_.size();
  if (!kinds_fit_ || narrowest_ == widest_ || !(in_repeat_ || seen_often)) return std::nullopt;
  PricedShape result{{.type = Shape::Type::kinds, .kinds = kinds_}};
  std::ranges::sort(result.shape.kinds, {}, &LineKind::lead);
  const bool mimics_rows = !arrays_.empty() && kinds_.size() <= kMaxKindsThatMimicRows &&
                           arrays_.front().scalars == 1 && in_repeat_ && kinds_.size() > 1;
  // Leads that are words are no coincidence, however many there are.
  const std::size_t charged = (numbers_ & 1U) == 0 || seen_often ? 2 : kinds_.size();
  result.cost = kLineCost + (mimics_rows ? kOwnLengthCost - 1 : kKindCost * charged);
  const auto is_long = [](const LineKind& kind) { return kind.lead.size() > 1; };
  if (!seen_often && (words_ & 1U) == 0 && std::ranges::any_of(kinds_, is_long))
    result.cost += kLongLeadCost;
  return result;
}

std::optional<PricedShape> LineFit::as_free() const {
  if (scalars_used_ > 0) return std::nullopt;
  if (words_ == 1 && widest_ == 1) {
    return PricedShape{{Shape::Type::fixed, 1}, kLineCost + kEmptyStringCost};
  }
  if (!may_be_free_) return std::nullopt;
  // Words that nothing counts are a sentence.
  if (words_ != 0 && ((numbers_ != 0 && !may_mix_) || !arrays_.empty())) return std::nullopt;
  return PricedShape{{Shape::Type::free}, kLineCost + kFreeCost};
}

std::optional<PricedShape> LineFit::cheapest(const Doubt& doubt) const {
  const std::optional<std::size_t> width =
      narrowest_ == widest_ ? std::optional(widest_) : std::nullopt;
  std::optional<PricedShape> best;
  for (const Array& array : arrays_) {
    const bool has_words = (long_words_ >> array.scalars) != 0;
    const bool has_numbers = (numbers_ >> array.scalars) != 0;
    if ((width && *width <= array.scalars + 1) || (has_words && has_numbers && !may_mix_)) continue;
    Cost cost = kLineCost + cost_of(array.length.form) / 2 + (has_words ? kWordsCost : 0);
    if (width && (words_ >> array.scalars) != 0 && has_numbers) {
      cost += kOwnLengthCost;
    }
    if (array.scalars > 0) {
      cost += kOwnLengthCost + static_cast<Cost>(array.scalars - 1);
    } else if (doubt) {
      cost += doubt(array.length, width);
    }
    keep_cheaper(best, PricedShape{{Shape::Type::sized, array.scalars, array.length}, cost});
  }
  keep_cheaper(best, as_fixed());
  keep_cheaper(best, as_kinds());
  keep_cheaper(best, as_free());
  return best;
}

}  // namespace refute::inference
