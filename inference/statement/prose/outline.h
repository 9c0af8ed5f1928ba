#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inference/statement/prose/descriptions.h"
#include "inference/statement/prose/prose.h"
#include "inference/statement/prose/query_forms.h"

// An outline is a flat list of steps: enough for what sentences describe, and quick to try on the
// samples while it is still being built.
namespace refute::inference::prose {

// The count of a repeat that goes on to the end of the input.
constexpr std::string_view kUncounted = "?";

// A line or a run of equal lines; or the start of a block, which repeats all the later steps.
struct Step {
  enum class Type { line, rows, queries, tests, groups };

  Type type = Type::line;
  std::string rounds;  // for all but a line
  // A line has `scalars` values, then an array if it has a length.
  std::size_t scalars = 0;
  std::string length;
  bool is_ragged = false;      // the length is the last of the scalars
  bool is_text = false;        // one value, with its spaces
  bool is_joined = false;      // one string, which the statement writes as a sequence of characters
  std::vector<Mention> names;  // of the scalars, then of the array
  std::vector<QueryForm> forms;  // of queries
  std::size_t description = 0;   // that it came from

  bool opens_block() const { return type == Type::tests || type == Type::groups; }
  bool has_array() const { return is_ragged || !length.empty(); }
};

using Words = std::vector<std::string_view>;
using SampleLines = std::vector<Words>;  // without the blank ones

// A place in a sample, and the integers that are known there.
struct Cursor {
  const SampleLines* lines = nullptr;
  std::size_t line = 0;
  std::map<std::string, std::int64_t, std::less<>> values;

  std::size_t lines_left() const { return lines->size() - line; }
  std::optional<std::size_t> count(std::string_view expression) const;

  // Moves past a step, which may still lack its names. For a block it only checks the count.
  bool read(const Step& step);
  // Whether the steps are exactly the rest of the sample.
  bool read_to_end(const std::vector<Step>& steps);
};

InputTemplate template_of(const std::vector<Step>& steps, const Words& closing_line);

}  // namespace refute::inference::prose
