#include "inference/statement/prose/outline.h"

#include <algorithm>
#include <charconv>

#include "inference/statement/layout/sizes.h"
#include "support/text.h"

namespace refute::inference::prose {
namespace {

// No sample has more of anything, and the product of two such counts fits.
constexpr std::int64_t kLargestCount = 1'000'000'000;

std::optional<std::int64_t> small_integer(std::string_view word) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return value >= 0 && value <= kLargestCount ? std::optional(value) : std::nullopt;
}

bool fits(const Step& step, const Words& words, std::size_t length) {
  if (step.type == Step::Type::queries) {
    return std::ranges::any_of(step.forms, [&](const QueryForm& form) {
      return form.lead == words[0] && form.names.size() + 1 == words.size();
    });
  }
  if (step.is_text) return true;
  if (words.size() < step.scalars) return false;
  if (!step.is_ragged) return words.size() == step.scalars + length;
  return small_integer(words[step.scalars - 1]) ==
         static_cast<std::int64_t>(words.size() - step.scalars);
}

std::string subscripted(const Mention& name, std::vector<std::string> parts) {
  if (!name.fixed.empty()) parts.push_back(name.fixed);
  std::string subscript;
  for (const std::string& part : parts) {
    if (!part.empty()) subscript += (subscript.empty() ? "" : ",") + part;
  }
  if (subscript.empty()) return name.stem;
  return name.stem + (subscript.size() == 1 ? "_" + subscript : "_{" + subscript + "}");
}

// The line of a step, in its round `row` if it has rounds.
std::string line_text(const Step& step, const std::string& row) {
  const Mention& last = step.names.back();
  if (step.is_joined) {
    const auto character = [&](const std::string& index) {
      return last.stem + "_{" + (row.empty() ? "" : row + ",") + index + "}";
    };
    return character(last.first) + "..." + character(last.last);
  }
  std::string text;
  for (std::size_t i = 0; i < step.scalars; ++i) {
    text += (i == 0 ? "" : " ") + subscripted(step.names[i], {row});
  }
  if (!step.has_array()) return text;
  std::string from = "1";
  std::string to = step.is_ragged ? subscripted(step.names[step.scalars - 1], {row}) : step.length;
  if (!last.first.empty()) {
    from = last.first;
    to = last.last;
  }
  return text + (text.empty() ? "" : " ") + subscripted(last, {row, from}) + " ... " +
         subscripted(last, {row, to});
}

std::string repeat_text(const std::string& part, const std::string& rounds) {
  return part + "_1\n:\n" + subscripted({.stem = part}, {rounds}) + "\n";
}

std::string literal_text(std::string_view word) {
  return small_integer(word) ? std::string(word) : "`" + std::string(word) + "`";
}

}  // namespace

std::optional<std::size_t> Cursor::count(std::string_view expression) const {
  // Names that stand together, as in `nm`, are a product.
  const auto value_of = [&](std::string_view name) -> std::optional<std::string> {
    std::string product = "1";
    for (std::size_t size = name.size(); size > 0; --size) {
      const auto found = values.find(name.substr(0, size));
      if (found == values.end()) continue;
      product += "*" + std::to_string(found->second);
      name.remove_prefix(size);
      size = name.size() + 1;
    }
    return name.empty() ? std::optional(product) : std::nullopt;
  };
  const std::optional<format::Value> value = templates::constant_of(expression, value_of);
  if (!value || *value < 0 || *value > kLargestCount) return std::nullopt;
  return static_cast<std::size_t>(*value);
}

bool Cursor::read(const Step& step) {
  std::optional<std::size_t> rounds = 1;
  if (step.type != Step::Type::line) {
    rounds = step.rounds == kUncounted ? lines_left() : count(step.rounds);
  }
  std::optional<std::size_t> length = 0;
  if (!step.length.empty()) length = count(step.length);
  if (!rounds || !length) return false;
  if (step.opens_block()) return *rounds > 0 && *rounds <= lines_left();
  if (step.scalars == 0 && *length == 0 && step.has_array()) {
    return true;  // its lines are blank
  }
  if (*rounds > lines_left()) return false;
  for (const std::size_t end = line + *rounds; line < end; ++line) {
    if (!fits(step, (*lines)[line], *length)) return false;
  }
  if (step.type != Step::Type::line || step.is_text) return true;
  for (std::size_t i = 0; i < std::min(step.scalars, step.names.size()); ++i) {
    const std::string name = step.names[i].spelling();
    values.erase(name);
    if (const auto value = small_integer((*lines)[line - 1][i])) values[name] = *value;
  }
  return true;
}

bool Cursor::read_to_end(const std::vector<Step>& steps) {
  const auto read_all = [&](auto first, auto last) {
    return std::all_of(first, last, [&](const Step& step) { return read(step); });
  };
  const auto block = std::ranges::find_if(steps, &Step::opens_block);
  if (!read_all(steps.begin(), block)) return false;
  if (block == steps.end()) return lines_left() == 0;
  if (!read(*block)) return false;
  const std::optional<std::size_t> rounds = count(block->rounds);
  for (std::size_t round = 0; rounds ? round < *rounds : lines_left() > 0; ++round) {
    const std::size_t before = line;
    if (!read_all(block + 1, steps.end()) || line == before) return false;
  }
  return lines_left() == 0;
}

InputTemplate template_of(const std::vector<Step>& steps, const Words& closing_line) {
  InputTemplate result;
  InputTemplate::Part block;
  for (const Step& step : steps) {
    std::string& text = block.name.empty() ? result.text : block.text;
    if (step.opens_block()) {
      block.name = step.type == Step::Type::tests ? "case" : "query";
      text += repeat_text(block.name, step.rounds);
    } else if (step.type == Step::Type::queries) {
      text += repeat_text("query", step.rounds);
    } else if (step.type == Step::Type::rows) {
      const Mention& name = step.names[0];
      const bool is_numbered = !name.first.empty() && !step.has_array() && !step.is_joined;
      text += line_text(step, is_numbered ? name.first : "1") + "\n:\n" +
              line_text(step, is_numbered ? name.last : step.rounds) + "\n";
    } else {
      text += line_text(step, "") + "\n";
    }
    for (const QueryForm& form : step.forms) {
      std::string line = literal_text(form.lead);
      for (const Mention& name : form.names) line += " " + subscripted(name, {});
      result.parts.push_back({"query", line});
    }
  }
  if (!block.name.empty()) result.parts.insert(result.parts.begin(), block);
  for (std::size_t i = 0; i < closing_line.size(); ++i) {
    result.text += literal_text(closing_line[i]) + (i + 1 < closing_line.size() ? " " : "\n");
  }
  return result;
}

}  // namespace refute::inference::prose
