#include "generators/attacks/parts/text_strategy.h"

#include <utility>

#include "generators/attacks/parts/runs.h"
#include "generators/strategies/worst_case_strategy.h"

namespace refute::generators {
namespace {

// A query of four random ends compares the two halves about one time in a hundred.
constexpr Value kAimedQueries = 600;

class TextStrategy : public WorstCaseStrategy {
 public:
  TextStrategy(Progress& progress, const Scale& scale, const Texts& texts, TextLayout layout,
               Differences differences)
      : WorstCaseStrategy(progress, scale, kBackdropVariant),
        plan_(progress.plan),
        texts_(texts),
        layout_(layout),
        differences_(std::move(differences)),
        context_seed_(dice_.next()),
        word_length_(std::ssize(differences_)) {
    if (layout.backwards) std::ranges::reverse(differences_);
  }

  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override {
    if (!texts_.letters[field].empty()) {
      for (std::size_t row = 0; row < shape.rows; ++row) write_row(field, shape.columns, values);
    } else if (is_line_kind(plan_, field)) {
      // Lines that hold the strings must meet; a query must not come after an update.
      const Value step = is_round_with_text(*plan_.fields[field].run) ? 1 : 0;
      const auto kinds = static_cast<Value>(span_of(range)) + 1;
      for (Value round = 0; round < static_cast<Value>(shape.cells()); ++round) {
        values.push_back(range.low + (layout_.variation + step * round) % kinds);
      }
    } else if (!plan_.format.fields[field].dimensions.empty()) {
      WorstCaseStrategy::draft(field, range, shape, values);
    }
  }

  Value wish(FieldId field, Range range, Shape shape, std::size_t cell) override {
    const FieldPlan& planned = plan_.fields[field];
    if (planned.use == Use::count && !planned.counts_digits) return count_for(field, range);
    if (planned.use != Use::number) return WorstCaseStrategy::wish(field, range, shape, cell);
    if (is_parameter(plan_, field)) {
      const Value variation = layout_.variation % kParameterVariations;
      return variation == 0 ? word_length_ : clamp_to(range, Wide{range.low} + variation - 1);
    }
    const Value first = std::clamp<Value>(plan_.declared[field].low, 0, 1);
    const Value ends[] = {first, first + word_length_ - 1, first + word_length_, 2 * word_length_};
    const Value end = dice_.pick(ends);
    // The last place counted from 0, or the end of a half-open range.
    return end == ends[3] && first == 0 && dice_.one_in(2) ? end - 1 : end;
  }

 private:
  bool is_round_with_text(BlockId block) const {
    return std::ranges::any_of(texts_.fields, [&](FieldId id) {
      return !plan_.blocks[block].is_test &&
             format::encloses(plan_.format, block, plan_.format.fields[id].block);
    });
  }

  bool counts_rows(FieldId count, FieldId text) const {
    const format::Field& field = plan_.format.fields[text];
    return format::mentions(field.dimensions.front().length, count) ||
           std::ranges::any_of(plan_.blocks[field.block].outward, [&](BlockId block) {
             const std::optional<Expr>& rounds = plan_.blocks[block].rounds;
             return rounds && format::mentions(*rounds, count);
           });
  }

  Value count_for(FieldId count, Range range) {
    if (plan_.fields[count].counts_tests) return range.low;
    const Value wanted = layout_.length_for(std::ssize(differences_));
    for (const FieldId text : texts_.fields) {
      const Expr& length = plan_.format.fields[text].dimensions.back().length;
      if (!format::mentions(length, count)) continue;
      std::vector<Value> current = progress_.current;
      Value& tried = current[count] = range.low;
      while (tried < std::min(range.high, 2 * wanted) &&
             format::evaluate(length, current).value_or(wanted) < wanted) {
        ++tried;
      }
      return tried;
    }
    const bool of_rows =
        std::ranges::any_of(texts_.fields, [&](FieldId text) { return counts_rows(count, text); });
    return of_rows ? std::max<Value>(2, line_kinds_of(plan_))
                   : std::min(kAimedQueries, sizing_.size());
  }

  void write_row(FieldId field, std::size_t length, std::vector<Value>& values) {
    using enum TextLayout::Meeting;
    const std::size_t end = values.size() + length;
    const auto rank = std::ranges::find(texts_.fields, field) - texts_.fields.begin();
    const bool second = layout_.meeting == by_field ? rank > 0 : rows_written_++ % 2 == 1;
    if (layout_.meeting == halves) length /= 2;
    word_length_ = static_cast<Value>(length);
    write_word(field, layout_.meeting != halves && second, values);
    if (layout_.meeting == halves) write_word(field, true, values);
    values.resize(end, texts_.letters[field].front());
  }

  // Both words have the same random letters wherever the differences leave a choice.
  void write_word(FieldId field, bool second, std::vector<Value>& values) const {
    const bool mirrored = layout_.meeting == TextLayout::Meeting::palindrome;
    const Value start = mirrored ? (word_length_ - std::ssize(differences_)) / 2 : 0;
    for (Value i = 0; i < word_length_; ++i) {
      const bool within = contains({0, std::ssize(differences_) - 1}, i - start);
      const Value difference = within ? differences_[i - start] : 0;
      Dice context(context_seed_ + (mirrored ? std::min(i, word_length_ - 1 - i) : i));
      const Value lower = uniform(context, {0, texts_.spread() - std::abs(difference)});
      const Value rise = std::max<Value>(0, second ? -difference : difference);
      values.push_back(texts_.letters[field][lower + rise]);
    }
  }

  const Plan& plan_;
  const Texts& texts_;
  TextLayout layout_;
  Differences differences_;
  std::uint64_t context_seed_;
  Value word_length_;
  std::size_t rows_written_ = 0;
};

}  // namespace

Value TextLayout::length_for(Value collision) const {
  if (meeting == Meeting::palindrome) return padded ? 3 * collision : collision;
  const Value word = padded ? 2 * collision + 2 : collision;
  return meeting == Meeting::halves ? 2 * word : word;
}

std::string TextLayout::name() const {
  constexpr const char* kMeetings[] = {"by field", "in turn", "halves", "palindrome"};
  return std::string(kMeetings[static_cast<std::size_t>(meeting)]) + (padded ? ", padded" : "") +
         (backwards ? ", backwards" : "") + ", variation " + std::to_string(variation);
}

Value line_kinds_of(const Plan& plan) {
  Value kinds = 1;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (is_line_kind(plan, id))
      kinds = std::max(kinds, static_cast<Value>(span_of(plan.declared[id])) + 1);
  }
  return kinds;
}

std::unique_ptr<Strategy> text_strategy(Progress& progress, const Scale& scale, const Texts& texts,
                                        TextLayout layout, Differences differences) {
  return std::make_unique<TextStrategy>(progress, scale, texts, layout, std::move(differences));
}

}  // namespace refute::generators
