#include "format/inference/sketch.h"

#include <algorithm>
#include <set>
#include <utility>

#include "format/inference/count_uses.h"
#include "support/text.h"

namespace refute::format::inference {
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

bool looks_like_sentinel(TextLine line, bool recurs) {
  return !line.empty() && line.size() <= kMaxScalars &&
         std::ranges::all_of(line, [&](const Token& token) {
           if (token.kind == Token::Kind::word) {
             return recurs || token.text.size() == 1 || lowercase(token.text) == "end";
           }
           return token.kind != Token::Kind::digits && (token.value == 0 || token.value == -1);
         });
}

bool encloses(const Layout& layout, StepId outer, StepId step) {
  while (step != outer && step != kTop) step = layout[step].parent;
  return step == outer;
}

bool names_only_scalars(const Layout& layout, const Size& size) {
  return std::ranges::all_of(size.names(), [&](Source source) {
    return layout[source.step].is_repeat() || source.token < layout[source.step].shape.scalars;
  });
}

// Of a long list, the search reads both ends and some rounds between; the rest wait for the final
// test. This reads up to the last stretch, if the rounds are counted and all as long.
bool skim_rounds(const Walker& walker, StepId repeat, Cursor& cursor) {
  constexpr Value kSkimmed = 32;
  const Layout& layout = walker.layout;
  const auto body = std::span(layout).subspan(repeat + 1);
  const Value count = size_at(layout, layout[repeat].count, cursor).value_or(0);
  if (std::ranges::any_of(body, &Step::is_repeat)) return true;
  const Value stride = count / kSkimmed;
  for (Value read = 1; cursor.latest[repeat] + stride + kSkimmed < count; ++read) {
    const Value skipped = read < kSkimmed ? 0 : stride;
    cursor.latest[repeat] += skipped + 1;
    cursor.line += skipped * body.size();
    for (StepId line = repeat + 1; line < layout.size(); ++line) {
      if (!walker.read_line(line, cursor)) return false;
    }
  }
  return true;
}

}  // namespace

Sketch::Sketch(std::span<const Example* const> examples, FreeLines free_lines)
    : free_lines_(free_lines) {
  for (const Example* example : examples) readers_.push_back({{example}});
}

Walker Sketch::walker() {
  return {layout_, [this](StepId step, TextLine line, const Cursor& cursor) {
            ++work_;
            const Shape& shape = layout_[step].shape;
            if (shape.type == Shape::Type::literal) {
              return std::ranges::equal(line, shape.text, {}, &Token::text);
            }
            return fits_[step].observe(layout_, line, cursor);
          }};
}

std::vector<Size> Sketch::visible_sizes() const {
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

bool Sketch::add_line() {
  if (layout_.size() == kMaxSteps) return false;
  std::vector<Size> lengths = visible_sizes();
  if (open_ != kTop && layout_[open_].count.form != Form::constant) {  // the rows of a triangle
    lengths.push_back({Form::same, {open_}});
    lengths.push_back({Form::less_one, {open_}});
    lengths.push_back({Form::difference, layout_[open_].count.x, {open_}});
  }
  const StepId step = layout_.size();
  layout_.push_back({Step::Type::line, open_});
  fits_.emplace_back(layout_, step, lengths, free_lines_);
  const Walker reading = walker();
  return std::ranges::all_of(readers_, [&](Reader& reader) {
    return reader.skipping ||
           (reading.read_line(step, reader.cursor) && leaves_lines_for_other_rounds(reader.cursor));
  });
}

// Rejects most wrong counts long before their repeat is closed.
bool Sketch::leaves_lines_for_other_rounds(const Cursor& cursor) const {
  Value needed = 0;
  for (StepId repeat = open_; repeat != kTop; repeat = layout_[repeat].parent) {
    const Value lines = std::ranges::count_if(
        layout_, [&](const Step& step) { return step.parent == repeat && !step.is_repeat(); });
    needed +=
        lines * std::max<Value>(size_at(layout_, layout_[repeat].count, cursor).value_or(0) - 1, 0);
  }
  return cursor.line + needed <= cursor.example->line_count() + 1;
}

// How many lines of one width come next, if that is the same in every example.
std::optional<Value> Sketch::common_run_length() const {
  constexpr std::size_t kLongestRun = 100;
  std::set<std::size_t> runs;
  for (const auto& [cursor, skipping] : readers_) {
    if (skipping) continue;
    const Example& example = *cursor.example;
    std::size_t end = cursor.line;
    while (end < std::min(example.line_count(), cursor.line + kLongestRun) &&
           example.line(end).size() == example.line(cursor.line).size()) {
      ++end;
    }
    runs.insert(end - cursor.line);
  }
  if (runs.size() != 1) return std::nullopt;
  return static_cast<Value>(*runs.begin());
}

std::vector<Size> Sketch::possible_counts() const {
  std::vector<Size> counts = visible_sizes();
  const Value run = common_run_length().value_or(0);
  if (run >= kMinConstantRounds) counts.push_back({.constant = run});
  return counts;
}

bool Sketch::open_repeat(Step::Type type, const Size& count) {
  std::size_t depth = 1;
  for (StepId outer = open_; outer != kTop; outer = layout_[outer].parent) ++depth;
  if (layout_.size() + 2 > kMaxSteps || depth > (type == Step::Type::counted ? kMaxDepth : 1)) {
    return false;
  }
  const StepId repeat = layout_.size();
  layout_.push_back({.type = type, .parent = open_, .count = count});
  fits_.emplace_back();
  open_ = repeat;
  for (const Source source : count.names()) fits_[source.step].use_as_count(source.token);

  bool entered = false;
  for (Reader& reader : readers_) {
    if (reader.skipping) continue;
    const Example& example = *reader.cursor.example;
    if (type == Step::Type::until_last_line &&
        (reader.cursor.at_end() ||
         !looks_like_sentinel(example.line(example.line_count() - 1), readers_.size() > 1))) {
      return false;
    }
    const std::optional<bool> has_round = begin_round(layout_, repeat, reader.cursor);
    if (!has_round) return false;
    if (!*has_round) reader.skipping = repeat;
    entered = entered || *has_round;
  }
  // The 1 before a lone test is no n of "n + 1 lines".
  const bool is_derived = count.form >= Form::plus_one;
  return entered && !(is_derived && std::ranges::all_of(readers_, [&](const Reader& reader) {
                        return size_at(layout_, {Form::same, count.x}, reader.cursor) == 1;
                      }));
}

bool Sketch::close_repeat() {
  if (open_ == kTop ||
      std::none_of(fits_.begin() + open_, fits_.end(), std::mem_fn(&LineFit::has_tokens)))
    return false;
  const StepId repeat = std::exchange(open_, layout_[open_].parent);
  layout_[repeat].end = layout_.size();
  const Walker reading = walker();
  std::set<std::uint32_t> rounds;
  for (auto& [cursor, skipping] : readers_) {
    if (skipping == repeat) skipping.reset();
    if (!skipping &&
        !(skim_rounds(reading, repeat, cursor) && reading.read_remaining_rounds(repeat, cursor))) {
      return false;
    }
    rounds.insert(cursor.latest[repeat]);
  }
  const Step::Type type = layout_[repeat].type;
  if (type == Step::Type::counted) return true;
  rounds_vary_ = rounds.size() > 1;
  return *rounds.rbegin() > 1 && (type == Step::Type::until_end || add_sentinel());
}

bool Sketch::add_sentinel() {
  if (layout_.size() == kMaxSteps) return false;
  const Example& first = *readers_.front().cursor.example;
  Shape shape{Shape::Type::literal};
  for (const Token& token : first.line(first.line_count() - 1)) shape.text.emplace_back(token.text);
  layout_.push_back({Step::Type::line, kTop, std::move(shape)});
  fits_.emplace_back();
  const Walker reading = walker();
  return std::ranges::all_of(readers_, [&](Reader& reader) {
    return reading.read_line(layout_.size() - 1, reader.cursor);
  });
}

bool Sketch::complete() const {
  return open_ == kTop &&
         std::ranges::all_of(readers_, [](const Reader& reader) { return reader.cursor.at_end(); });
}

Cost Sketch::repeat_cost(StepId repeat) const {
  const Step& step = layout_[repeat];
  if (step.type == Step::Type::until_last_line) {
    return readers_.size() > 1 ? kSentinelCost : 3 * kSentinelCost;
  }
  if (step.type == Step::Type::until_end) {
    return kUncountedCost + (rounds_vary_ ? kVaryingRoundsCost : 0);
  }
  if (step.count.form == Form::constant) return kUncountedCost + 1;
  const bool begins_body = step.parent != kTop && step.parent + 1 == repeat;
  return kRepeatCost + cost_of(step.count.form) + (begins_body ? kLayersCost : 0);
}

Cost Sketch::cost() const {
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

std::size_t Sketch::take_work() { return std::exchange(work_, 0); }

bool Sketch::read(const Example& example) { return walker().read(example); }

std::optional<PricedLayout> Sketch::finish() const {
  PricedLayout result{layout_};
  CountUses uses(layout_);
  for (StepId id = 0; id < layout_.size(); ++id) {
    Step& step = result.layout[id];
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

}  // namespace refute::format::inference
