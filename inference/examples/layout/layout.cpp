#include "inference/examples/layout/layout.h"

namespace refute::inference {

bool is_repeat_of_tests(const LineLayout& layout, StepId step) {
  return step == 1 && layout.size() > 3 && layout[0].shape.type == Shape::Type::fixed &&
         layout[0].shape.scalars == 1 && layout[1].count.form == Form::same &&
         layout[1].end == layout.size();
}

std::optional<Value> size_at(const LineLayout& layout, const Size& size, const LineCursor& cursor) {
  return size.evaluate([&](CountPlace place) -> std::optional<Value> {
    const LayoutStep& step = layout[place.step];
    const std::uint32_t latest = cursor.latest[place.step];
    if (step.is_repeat()) return step.count.first_position() + latest - 1;
    const TextLine line = cursor.example->line(latest);
    if (place.token >= line.size() || line[place.token].kind != ExampleToken::Kind::integer) {
      return std::nullopt;
    }
    return line[place.token].value;
  });
}

std::optional<bool> begin_round(const LineLayout& layout, StepId repeat, LineCursor& cursor) {
  const LayoutStep& step = layout[repeat];
  const Value lines_left =
      static_cast<Value>(cursor.example->line_count()) - static_cast<Value>(cursor.line);
  bool more = lines_left > (step.type == LayoutStep::Type::until_last_line ? 1 : 0);
  if (step.type == LayoutStep::Type::counted) {
    const std::optional<Value> count = size_at(layout, step.count, cursor);
    if (!count || *count - cursor.latest[repeat] > lines_left + 1) return std::nullopt;
    more = cursor.latest[repeat] < *count;
  }
  if (more) ++cursor.latest[repeat];
  return more;
}

bool LayoutReader::read(const Example& example) const {
  LineCursor cursor{&example};
  return read_steps(0, layout.size(), cursor) && cursor.at_end();
}

bool LayoutReader::read_line(StepId step, LineCursor& cursor) const {
  if (cursor.line > cursor.example->line_count()) return false;
  cursor.latest[step] = static_cast<std::uint32_t>(cursor.line);
  return on_line(step, cursor.example->line(cursor.line++), cursor);
}

bool LayoutReader::read_remaining_rounds(StepId repeat, LineCursor& cursor) const {
  while (true) {
    const std::optional<bool> more = begin_round(layout, repeat, cursor);
    if (!more || !*more) return more.has_value();
    if (on_round) on_round(repeat, cursor);
    // A round must read a line, so that no walk takes longer than its example.
    const std::size_t start = cursor.line;
    if (!read_steps(repeat + 1, layout[repeat].end, cursor) || cursor.line == start) return false;
  }
}

bool LayoutReader::read_steps(StepId from, StepId to, LineCursor& cursor) const {
  for (StepId step = from; step < to;) {
    if (layout[step].is_repeat()) {
      cursor.latest[step] = 0;
      if (!read_remaining_rounds(step, cursor)) return false;
      step = layout[step].end;
    } else if (!read_line(step++, cursor)) {
      return false;
    }
  }
  return true;
}

}  // namespace refute::inference
