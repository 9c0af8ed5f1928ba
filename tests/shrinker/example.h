#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "format/parser.h"
#include "shrinker/edit/editor.h"

namespace refute::shrinker {

// A format and one of its inputs, both given as text.
class Example {
 public:
  Example(std::string_view source, std::string_view text)
      : format(format::parse(source)), facts(format), indexed(facts, read(text)) {}

  std::string print(const format::Input& input) const { return format::print(format, input); }

  // The settled result of an edit, or "invalid".
  std::string after(const std::function<void(Editor&)>& edit) const {
    Editor editor(indexed);
    edit(editor);
    const std::optional<format::Input> input = editor.settle();
    return input ? print(*input) : "invalid";
  }

  FieldId field(std::string_view name) const {
    FieldId id = 0;
    while (format.fields.at(id).name != name) ++id;
    return id;
  }

  Track track(std::string_view count, std::size_t round = 0) const {
    for (const Axis& axis : facts.axes.axes) {
      if (axis.count == field(count)) return indexed.track(axis, round);
    }
    throw std::invalid_argument("not an axis");
  }

  const format::Format format;
  const FormatFacts facts;
  const IndexedInput indexed;

 private:
  format::Input read(std::string_view text) const {
    auto result = format::read(format, text);
    if (const auto* violation = std::get_if<format::Violation>(&result)) {
      throw std::invalid_argument(violation->message);
    }
    return std::get<format::Input>(result);
  }
};

constexpr std::string_view kArray = "n in 1..2e5\na[n] in 0..1e9\n";
constexpr std::string_view kTree = "n in 1..99\nrepeat n - 1:\n  u in 1..n, v in 1..n\ntree u, v\n";
constexpr std::string_view kTests = "t in 1..9\nrepeat t:\n  n in 1..9\n  a[n] in 0..99\n";
constexpr std::string_view kGrid = "r in 1..9, c in 1..9\ng[r][c] in \".#I\"\n";

}  // namespace refute::shrinker
