#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inference/statement/layout/stated_layout.h"
#include "inference/statement/prose/prose.h"

// A template as a tree. It is a sequence of values and not of lines, since the line breaks of a
// template do not survive scraping or pasting: the samples say where lines end.
namespace refute::inference::templates {

// The end of a run whose count the input does not print.
constexpr std::string_view kUnprinted = "?";

enum class Gap : std::uint8_t { none, space, line };

struct Spacing {
  Gap written = Gap::space;
  std::optional<Gap> seen;      // in the samples
  bool has_blank_line = false;  // in some sample

  Gap gap() const { return seen.value_or(written); }
};

// `factor * name + offset`; the name is empty for a constant.
struct SeenLength {
  std::string name;
  std::int64_t factor = 1;
  std::int64_t offset = 0;
};

struct Node {
  enum class Type {
    variable,
    literal,
    dots,   // only until it is folded into a run
    run,    // `body`, for `index` from `first` to `last`
    kinds,  // one of `body`, each a kind
    kind,   // `body`
  };

  Type type = Type::variable;
  std::string text;  // a variable's stem, or a literal
  std::vector<std::string> subscripts;
  std::string words;  // as the template has it
  Spacing before;

  std::vector<Node> body;
  std::string index, first, last;
  Spacing between;         // of rounds
  bool is_tests = false;   // a run of `case_i`
  bool is_packed = false;  // a run of single characters that make up one token

  // Of a variable: see Variable.
  std::string name, spelling;
  std::vector<std::string> seen;
  std::vector<SeenLength> seen_lengths;

  bool is(Type other) const { return type == other; }
  bool is_run_of_one_variable() const {
    return is(Type::run) && body.size() == 1 && body[0].is(Type::variable);
  }
  std::string count() const;
};

using Pattern = std::vector<Node>;

// The steps from text to a layout, in their order.

// Variables, literals and dots. Empty if the text holds what no template does, or is too long.
std::optional<Pattern> split_template(std::string_view text, bool commas_are_literal);

// Turns `A_1 A_2 ... A_N` into a run, and likewise `A_1 A_2 A_3 A_4`. False if dots are left.
bool fold_runs(Pattern& pattern);

// The template with its parts in their places, and every variable and index named. Empty if it
// cannot be folded, or a count is not read before it is needed.
std::optional<Pattern> assemble(const InputTemplate& input, bool commas_are_literal);

enum class Sentences { refused, allowed };

// The pattern with what the samples show, if it reads them all and their lines end alike.
// Where sentences are allowed, the last variable of a template's line may hold spaces.
std::optional<Pattern> match_samples(const Pattern& pattern, std::span<const std::string> samples,
                                     Sentences sentences);

// Empty if lines end where a format's cannot.
std::optional<StatedLayout> lay_out(const Pattern& pattern);

}  // namespace refute::inference::templates
