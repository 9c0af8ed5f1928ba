#include "inference/statement/judging.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "inference/statement/document/characters.h"
#include "inference/statement/document/sentence.h"
#include "support/text.h"

namespace refute {
namespace document {
namespace {

using Sentences = std::vector<Sentence>;

Sentences sentences_in(const std::vector<Statement::Paragraph>& paragraphs) {
  Sentences all;
  for (const Statement::Paragraph& paragraph : paragraphs) {
    for (Sentence& sentence : sentences_of(paragraph.text)) all.push_back(std::move(sentence));
  }
  return all;
}

// The first sentence that says so; empty if none does.
std::string words_saying(std::string_view meaning, std::initializer_list<const Sentences*> parts,
                         std::string_view unless = "") {
  for (const Sentences* part : parts) {
    for (const Sentence& sentence : *part) {
      if (sentence.says(meaning) && !sentence.says(unless)) return sentence.text();
    }
  }
  return "";
}

// The first of 10^{-6}, 5 * 10^{-7}, 1e-6 and 0.001.
std::optional<double> small_number_in(std::string_view text) {
  const auto in_number = [](char c) { return is_digit(c) || c == '.'; };
  std::string factor = "1";
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const std::size_t end = end_of_run(text, at, in_number);
    std::string number(text.substr(at, end - at));
    std::string_view rest = text.substr(end);
    const bool is_power = number == "10" && (take_prefix(rest, "^{-") || take_prefix(rest, "^(-"));
    if (is_power || take_prefix(rest, "e-") || take_prefix(rest, "E-")) {
      if (is_power) number = factor;
      number.append("e-").append(rest.substr(0, end_of_run(rest, 0, is_digit)));
    }
    constexpr double kLargestTolerance = 0.1;
    const double value = std::strtod(number.c_str(), nullptr);
    if (value > 0 && value <= kLargestTolerance) return value;
    factor = rest.starts_with(" * ") ? number : "1";
    at = end;
  }
  return std::nullopt;
}

// From "at least 6 digits after the decimal point".
std::optional<double> last_decimal_in(const Sentence& sentence) {
  constexpr std::array<std::string_view, 12> kCounts = {
      "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "11", "12"};
  const auto& words = sentence.words();
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (!contains(" digits digit decimal decimals places correct ", ' ' + words[i + 1] + ' '))
      continue;
    for (std::size_t count = 1; count <= kCounts.size(); ++count) {
      if (words[i] != kCounts[count - 1] && words[i] != std::to_string(count)) continue;
      return std::strtod(("1e-" + std::to_string(count)).c_str(), nullptr);
    }
  }
  return std::nullopt;
}

void find_tolerance(const Sentences& output, std::initializer_list<const Sentences*> elsewhere,
                    Judging& judging) {
  const auto look = [&](const Sentences& part, std::string_view meaning) {
    for (const Sentence& sentence : part) {
      if (judging.tolerance || !sentence.says(meaning)) continue;
      judging.tolerance =
          meaning == "decimals" ? last_decimal_in(sentence) : small_number_in(sentence.text());
      if (judging.tolerance) judging.tolerance_words = sentence.text();
    }
  };
  look(output, "error");
  for (const Sentences* part : elsewhere) look(*part, "error of the answer");
  look(output, "decimals");
}

}  // namespace
}  // namespace document

Judging judging_of(const Statement& statement) {
  using namespace document;
  const Sentences story = sentences_in(statement.story), input = sentences_in(statement.input),
                  output = sentences_in(statement.output),
                  remarks = sentences_in(statement.remarks),
                  labels(statement.labels.begin(), statement.labels.end());
  Judging judging;
  find_tolerance(output, {&story, &remarks}, judging);

  judging.ignores_case_words = words_saying("ignores case", {&output});
  judging.ignores_case = !judging.ignores_case_words.empty();

  judging.interactive_words = words_saying("interactive", {&story, &input, &output});
  if (judging.interactive_words.empty()) {
    judging.interactive_words = words_saying("interactive label", {&labels});
  }
  judging.is_interactive = !judging.interactive_words.empty();

  std::string& several = judging.several_answers_words;
  const auto consider = [&](std::string_view meaning,
                            std::initializer_list<const Sentences*> parts) {
    if (several.empty()) several = words_saying(meaning, parts, "denial");
  };
  consider("several", {&output});
  consider("several in output", {&output});
  consider("several", {&story, &remarks});
  if (words_saying("one answer", {&output, &story}).empty()) consider("several in story", {&story});
  if (!judging.tolerance && !judging.ignores_case) consider("also accepted", {&output, &remarks});
  if (!judging.tolerance) {
    consider("checker label", {&labels});
    consider("unread error", {&output});  // its size was a picture, or got lost
  }
  judging.has_several_answers = !several.empty();
  return judging;
}

}  // namespace refute
