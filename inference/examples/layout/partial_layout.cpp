#include "inference/examples/layout/partial_layout.h"

#include <algorithm>
#include <set>
#include <utility>

#include "inference/examples/layout/count_uses.h"
#include "support/text.h"

namespace refute::inference {
namespace {

// Tests, their rows, and the lines of a row.
constexpr std::size_t kMaxDepth = 3;
// Fewer lines are written out one by one.
constexpr Value kMinConstantRounds = 4;

constexpr Cost kRepeatCost = 3;
// Of a repeat that is the first thing in another, as in the layers of a solid.
constexpr Cost kLayersCost = 15;
// A repeat without a count explains nothing, and less still if the number of rounds varies.
constexpr Cost kUncountedCost = 32;
constexpr Cost kVaryingRoundsCost = 30;
// Makes a first line of 1 a number of tests, and not just a number.
constexpr Cost kTestsBonus = kRepeatCost + 1;
constexpr Cost kSentinelCost = 8;
// The last line of a lone example may be a zero by chance.
constexpr Cost kLoneSentinelCost = 3 * kSentinelCost;

bool looks_like_sentinel(TextLine line, bool recurs) {
  return !line.empty() && line.size() <= kMaxScalars &&
         std::ranges::all_of(line, [&](const ExampleToken& token) {
           if (token.kind == ExampleToken::Kind::word) {
             return recurs || token.text.size() == 1 || lowercase(token.text) == "end";
           }
           return token.kind != ExampleToken::Kind::digits &&
                  (token.value == 0 || token.value == -1);
         });
}

bool encloses(const LineLayout& layout, StepId outer, StepId step) {
  while (step != outer && step != kTop) step = layout[step].parent;
  return step == outer;
}

bool names_only_scalars(const LineLayout& layout, const Size& size) {
  return std::ranges::all_of(size.names(), [&](CountPlace place) {
    return layout[place.step].is_repeat() || place.token < layout[place.step].shape.scalars;
  });
}

// Of a long list, the search reads both ends and some rounds between; the rest wait for the final
// test. This reads up to the last stretch, if the rounds are counted and all as long.
bool skim_rounds(const LayoutReader& layout_reader, StepId repeat, LineCursor& cursor) {
  constexpr Value kSkimmed = 32;
  const LineLayout& layout = layout_reader.layout;
  const auto body = std::span(layout).subspan(repeat + 1);
  const Value count = size_at(layout, layout[repeat].count, cursor).value_or(0);
  if (std::ranges::any_of(body, &LayoutStep::is_repeat)) return true;
  const Value stride = count / kSkimmed;
  for (Value read = 1; cursor.latest[repeat] + stride + kSkimmed < count; ++read) {
    const Value skipped = read < kSkimmed ? 0 : stride;
    cursor.latest[repeat] += skipped + 1;
    cursor.line += skipped * body.size();
    for (StepId line = repeat + 1; line < layout.size(); ++line) {
      if (!layout_reader.read_line(line, cursor)) return false;
    }
  }
  return true;
}

}  // namespace

PartialLayout::PartialLayout(std::span<const Example* const> examples, FreeLines free_lines)
    : free_lines_(free_lines) {
  for (const Example* example : examples) progress_.push_back({{example}});
}

LayoutReader PartialLayout::layout_reader() {
  return {layout_, [this](StepId step, TextLine line, const LineCursor& cursor) {
            ++work_;
            const Shape& shape = layout_[step].shape;
            if (shape.type == Shape::Type::literal) {
              return std::ranges::equal(line, shape.text, {}, &ExampleToken::text);
            }
            return fits_[step].observe(layout_, line, cursor);
          }};
}

std::vector<Size> PartialLayout::visible_sizes() const {
  std::vector<Size> sizes;
  for (StepId step = 0; step < layout_.size(); ++step) {
    if (layout_[step].is_repeat() || !encloses(layout_, layout_[step].parent, open_)) continue;
    const std::vector<std::size_t> tokens = fits_[step].possible_counts();
    for (const std::size_t token : tokens) {
      for (const Form form : {Form::same, Form::less_one, Form::plus_one, Form::twice}) {
        sizes.push_back({form, {step, token}});
      }
    }
    if (tokens.size() > 1) sizes.push_back({Form::product, {step, tokens[0]}, {step, tokens[1]}});
    if (tokens.size() == 1) sizes.push_back({Form::product, {step, tokens[0]}, {step, tokens[0]}});
  }
  return sizes;
}

bool PartialLayout::add_line() {
  if (layout_.size() == kMaxSteps) return false;
  std::vector<Size> lengths = visible_sizes();
  if (open_ != kTop && layout_[open_].count.form != Form::constant) {  // the rows of a triangle
    lengths.push_back({Form::same, {open_}});
    lengths.push_back({Form::less_one, {open_}});
    lengths.push_back({Form::difference, layout_[open_].count.x, {open_}});
  }
  const StepId step = layout_.size();
  layout_.push_back({LayoutStep::Type::line, open_});
  fits_.emplace_back(layout_, step, lengths, free_lines_);
  const LayoutReader reading = layout_reader();
  return std::ranges::all_of(progress_, [&](Progress& progress) {
    return progress.skipping || (reading.read_line(step, progress.cursor) &&
                                 leaves_lines_for_other_rounds(progress.cursor));
  });
}

// Rejects most wrong counts long before their repeat is closed.
bool PartialLayout::leaves_lines_for_other_rounds(const LineCursor& cursor) const {
  Value needed = 0;
  for (StepId repeat = open_; repeat != kTop; repeat = layout_[repeat].parent) {
    const Value lines = std::ranges::count_if(layout_, [&](const LayoutStep& step) {
      return step.parent == repeat && !step.is_repeat();
    });
    needed +=
        lines * std::max<Value>(size_at(layout_, layout_[repeat].count, cursor).value_or(0) - 1, 0);
  }
  return cursor.line + needed <= cursor.example->line_count() + 1;
}

// How many lines of one width come next, if that is the same in every example; else 0.
Value PartialLayout::common_run_length() const {
  constexpr std::size_t kLongestRun = 100;
  std::set<std::size_t> runs;
  for (const auto& [cursor, skipping] : progress_) {
    if (skipping) continue;
    const Example& example = *cursor.example;
    std::size_t end = cursor.line;
    while (end < std::min(example.line_count(), cursor.line + kLongestRun) &&
           example.line(end).size() == example.line(cursor.line).size()) {
      ++end;
    }
    runs.insert(end - cursor.line);
  }
  return runs.size() == 1 ? static_cast<Value>(*runs.begin()) : 0;
}

std::vector<Size> PartialLayout::possible_counts() const {
  std::vector<Size> counts = visible_sizes();
  const Value run = common_run_length();
  if (run >= kMinConstantRounds) counts.push_back({.constant = run});
  return counts;
}

bool PartialLayout::open_repeat(LayoutStep::Type type, const Size& count) {
  std::size_t depth = 1;
  for (StepId outer = open_; outer != kTop; outer = layout_[outer].parent) ++depth;
  if (layout_.size() + 2 > kMaxSteps ||
      depth > (type == LayoutStep::Type::counted ? kMaxDepth : 1)) {
    return false;
  }
  const StepId repeat = layout_.size();
  layout_.push_back({.type = type, .parent = open_, .count = count});
  fits_.emplace_back();
  open_ = repeat;
  for (const CountPlace place : count.names()) fits_[place.step].use_as_count(place.token);

  bool entered = false;
  for (Progress& progress : progress_) {
    if (progress.skipping) continue;
    const Example& example = *progress.cursor.example;
    if (type == LayoutStep::Type::until_last_line &&
        (progress.cursor.at_end() ||
         !looks_like_sentinel(example.line(example.line_count() - 1), progress_.size() > 1))) {
      return false;
    }
    const std::optional<bool> has_round = begin_round(layout_, repeat, progress.cursor);
    if (!has_round) return false;
    if (!*has_round) progress.skipping = repeat;
    entered = entered || *has_round;
  }
  // The 1 before a lone test is no n of "n + 1 lines".
  const bool is_derived = count.form >= Form::plus_one;
  return entered && !(is_derived && std::ranges::all_of(progress_, [&](const Progress& progress) {
                        return size_at(layout_, {Form::same, count.x}, progress.cursor) == 1;
                      }));
}

bool PartialLayout::close_repeat() {
  if (open_ == kTop ||
      std::none_of(fits_.begin() + open_, fits_.end(), std::mem_fn(&LineFit::has_tokens)))
    return false;
  const StepId repeat = std::exchange(open_, layout_[open_].parent);
  layout_[repeat].end = layout_.size();
  const LayoutReader reading = layout_reader();
  std::set<std::uint32_t> rounds;
  for (auto& [cursor, skipping] : progress_) {
    if (skipping == repeat) skipping.reset();
    if (!skipping &&
        !(skim_rounds(reading, repeat, cursor) && reading.read_remaining_rounds(repeat, cursor))) {
      return false;
    }
    rounds.insert(cursor.latest[repeat]);
  }
  const LayoutStep::Type type = layout_[repeat].type;
  if (type == LayoutStep::Type::counted) return true;
  rounds_vary_ = rounds.size() > 1;
  return *rounds.rbegin() > 1 && (type == LayoutStep::Type::until_end || add_sentinel());
}

bool PartialLayout::add_sentinel() {
  if (layout_.size() == kMaxSteps) return false;
  const Example& first = *progress_.front().cursor.example;
  Shape shape{Shape::Type::literal};
  for (const ExampleToken& token : first.line(first.line_count() - 1))
    shape.text.emplace_back(token.text);
  layout_.push_back({LayoutStep::Type::line, kTop, std::move(shape)});
  fits_.emplace_back();
  const LayoutReader reading = layout_reader();
  return std::ranges::all_of(progress_, [&](Progress& progress) {
    return reading.read_line(layout_.size() - 1, progress.cursor);
  });
}

bool PartialLayout::complete() const {
  return open_ == kTop && std::ranges::all_of(progress_, [](const Progress& progress) {
           return progress.cursor.at_end();
         });
}

Cost PartialLayout::repeat_cost(StepId repeat) const {
  const LayoutStep& step = layout_[repeat];
  if (step.type == LayoutStep::Type::until_last_line) {
    return progress_.size() > 1 ? kSentinelCost : kLoneSentinelCost;
  }
  if (step.type == LayoutStep::Type::until_end) {
    return kUncountedCost + (rounds_vary_ ? kVaryingRoundsCost : 0);
  }
  if (step.count.form == Form::constant) return kUncountedCost + 1;
  const bool begins_body = step.parent != kTop && step.parent + 1 == repeat;
  return kRepeatCost + cost_of(step.count.form) + (begins_body ? kLayersCost : 0);
}

Cost PartialLayout::cost() const {
  Cost total = 0;
  for (StepId step = 0; step < layout_.size(); ++step) {
    if (layout_[step].is_repeat()) {
      total += repeat_cost(step);
    } else if (layout_[step].shape.type != Shape::Type::literal) {
      total += fits_[step].cheapest().value_or(PricedShape{{}, kImpossible}).cost;
    }
  }
  return total;
}

std::optional<PricedLayout> PartialLayout::finish() const {
  PricedLayout result{layout_};
  CountUses uses(layout_);
  for (StepId id = 0; id < layout_.size(); ++id) {
    LayoutStep& step = result.layout[id];
    if (step.is_repeat()) {
      result.cost += repeat_cost(id) + uses.use_for_repeat(id);
      if (is_repeat_of_tests(result.layout, id)) result.cost -= kTestsBonus;
      continue;
    }
    if (step.shape.type == Shape::Type::literal) continue;
    std::optional<PricedShape> line =
        fits_[id].cheapest([&](const Size& length, std::optional<std::size_t> width) {
          return names_only_scalars(result.layout, length) ? uses.doubt(id, length, width)
                                                           : kImpossible;
        });
    if (!line || line->cost >= kImpossible) return std::nullopt;
    step.shape = std::move(line->shape);
    result.cost += line->cost + uses.use(step.shape.length);
  }
  return result;
}

}  // namespace refute::inference
