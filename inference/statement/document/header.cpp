#include "inference/statement/document/header.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/formula.h"
#include "inference/statement/document/headings.h"
#include "support/text.h"

namespace refute::document {
namespace {

// Anything longer is a sentence.
constexpr std::size_t kLongestHeaderLine = 160;
// A limit may stand under its name, past an empty line.
constexpr std::size_t kBlocksToLimit = 3;

struct Unit {
  std::string_view name;  // in the table of headings
  double factor;
};

// The first number with one of the units after it.
std::optional<double> quantity_in(std::string_view text, std::initializer_list<Unit> units) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const std::size_t end =
        end_of_run(text, at, [](char c) { return is_digit(c) || c == '.' || c == ','; });
    std::string number(text.substr(at, end - at));
    if (number.size() > 4 && number[number.size() - 4] == ',') std::erase(number, ',');
    std::ranges::replace(number, ',', '.');
    const std::string_view after = trim(text.substr(end));
    for (const Unit& unit : units) {
      for (const std::string_view word : heading_table().words_for(unit.name)) {
        if (!after.starts_with(word) || is_letter(char_at(after, word.size()))) continue;
        constexpr double kLargestLimit = 1e9;
        const double value = std::strtod(number.c_str(), nullptr) * unit.factor;
        if (value > 0 && value < kLargestLimit) return value;
      }
    }
    at = end;
  }
  return std::nullopt;
}

std::string header_line(const Block& block) {
  if (block.kind == Block::Kind::preformatted || block.text.size() > 2 * kLongestHeaderLine)
    return "";
  std::string line = lowercase(with_single_spaces(block.literal));
  std::erase(line, '$');
  return line.size() > kLongestHeaderLine || line.ends_with('.') ? "" : line;
}

// Reads the limits that are named at `at`, and gives the place after the last.
std::size_t read_limits(const Blocks& blocks, std::size_t at, Statement& statement) {
  static const auto time_names = heading_table().words_for("time limit");
  static const auto memory_names = heading_table().words_for("memory limit");
  const std::string line = header_line(blocks[at]);
  std::size_t end = at;
  const auto limit = [&](const auto& names, std::initializer_list<Unit> units) {
    std::optional<double> value;
    if (std::ranges::none_of(names, [&](auto name) { return contains(line, name); })) return value;
    for (std::size_t i = at; !value && i < std::min(at + kBlocksToLimit, blocks.size()); ++i) {
      value = quantity_in(header_line(blocks[i]), units);
      if (value) end = std::max(end, i + 1);
    }
    return value;
  };
  if (!statement.seconds) {
    statement.seconds = limit(time_names, {{"seconds", 1}, {"milliseconds", 1e-3}});
  }
  if (!statement.megabytes) {
    const auto megabytes =
        limit(memory_names, {{"megabytes", 1}, {"kilobytes", 1.0 / 1024}, {"gigabytes", 1024}});
    if (megabytes) statement.megabytes = std::llround(std::ceil(*megabytes));
  }
  return end;
}

bool could_be_title(const Block& block) {
  const std::string line = header_line(block);
  return !line.empty() && !line.ends_with(':') && meaning_of_line(line).empty();
}

bool has_label(const Block& block) {
  const std::string_view line = trim(block.literal);
  return is_digit(char_at(line, 0)) &&
         std::ranges::any_of(heading_table().words_for("label"),
                             [&](std::string_view label) { return line.ends_with(label); });
}

void set_title(std::string_view line, Statement& statement) {
  const std::string plain = plain_sentence(visible_text(line));
  std::string_view title = plain;
  for (std::size_t size = 0; size != title.size();) {
    size = title.size();
    for (const std::string_view label : heading_table().words_for("label")) {
      if (!title.ends_with(label) || title == label) continue;
      statement.labels.emplace_back(label);
      title = trim(title.substr(0, title.size() - label.size()));
    }
  }
  statement.title = title;
}

}  // namespace

void take_header(Blocks& blocks, Statement& statement) {
  std::optional<Block> marked_title, first_heading, line_before;
  Blocks kept;
  bool is_past_story = false;
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    Block& block = blocks[at];
    const bool is_first_limit = !statement.seconds && !statement.megabytes;
    if (block.kind == Block::Kind::label) {
      statement.labels.push_back(with_single_spaces(block.literal));
    } else if (block.kind == Block::Kind::title && !marked_title) {
      marked_title = block;
    } else if (const std::size_t end = read_limits(blocks, at, statement); end > at) {
      if (is_first_limit && !is_past_story) {
        // BOJ lists its translations between the title and the limits.
        auto title = std::find_if(kept.rbegin(), kept.rend(), has_label);
        if (title == kept.rend()) title = std::find_if(kept.rbegin(), kept.rend(), could_be_title);
        if (title != kept.rend()) line_before = *title;
        kept.clear();
      }
      at = end - 1;
    } else {
      const auto role = role_of_heading(block.literal);
      is_past_story |=
          role == Role::input || role == Role::constraints || role == Role::sample_input;
      if (!is_past_story && block.kind == Block::Kind::heading && could_be_title(block)) {
        if (!first_heading) first_heading = block;
      }
      kept.push_back(std::move(block));
      blocks[at] = {};
    }
  }
  blocks = std::move(kept);
  if (!first_heading && !blocks.empty() && could_be_title(blocks[0])) first_heading = blocks[0];
  const auto& title = marked_title ? marked_title : line_before ? line_before : first_heading;
  if (!title) return;
  set_title(title->text, statement);
  if (!blocks.empty() && blocks[0].text == title->text) blocks.erase(blocks.begin());
}

}  // namespace refute::document
