#include "inference/infer.h"

#include <algorithm>
#include <utility>

#include "format/input.h"
#include "format/parser.h"
#include "inference/examples/hypothesis.h"
#include "inference/examples/render/render.h"
#include "inference/examples/traits/traits.h"
#include "support/encoding.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::inference {
namespace {

// A token takes some fifty bytes here, so this keeps memory to a few hundred megabytes.
constexpr std::size_t kExampleBytes = std::size_t{16} << 20;
// Finding the constraint that is at fault reads the examples once for each.
constexpr std::size_t kMaxRetriedConstraints = 16;

std::vector<std::string> clean_examples(const std::vector<std::string>& examples) {
  std::vector<std::string> texts;
  std::size_t bytes = 0;
  for (const std::string& example : examples) {
    bytes += example.size();
    if (bytes > kExampleBytes && !texts.empty()) break;
    texts.push_back(clean_text(example));
  }
  return texts;
}

bool reads_all(const std::string& source, const std::vector<std::string>& texts) {
  try {
    const format::Format format = format::parse(source);
    return std::ranges::all_of(texts, [&](const std::string& text) {
      return std::holds_alternative<format::Input>(format::read(format, text));
    });
  } catch (const UsageError&) {
    return false;
  }
}

// The language has the last word: a guess that it refuses or reads otherwise is dropped.
std::optional<std::string> verified_source(Hypothesis& hypothesis,
                                           const std::vector<std::string>& texts) {
  const auto verified = [&]() -> std::optional<std::string> {
    std::string source = render(hypothesis.table, hypothesis.rules);
    return reads_all(source, texts) ? std::optional(std::move(source)) : std::nullopt;
  };
  if (std::optional<std::string> whole = verified()) return whole;
  std::vector<LearnedRule>& kept = hypothesis.rules.constraints;
  const std::vector<LearnedRule> guesses = std::exchange(kept, {});
  std::optional<std::string> source = verified();
  if (!source || guesses.size() > kMaxRetriedConstraints) return std::nullopt;
  for (const LearnedRule& guess : guesses) {
    kept.push_back(guess);
    if (std::optional<std::string> more = verified()) {
      source = std::move(more);
    } else {
      kept.pop_back();
    }
  }
  return source;
}

// Adds to the format the arrangements that the language takes, and returns the rest.
std::vector<Trait> state_arrangements(Hypothesis& hypothesis, const std::vector<std::string>& texts,
                                      std::string& source) {
  std::vector<Trait> unstated;
  std::vector<LearnedRule>& kept = hypothesis.rules.constraints;
  for (Arrangement& found : find_arrangements(hypothesis.table, hypothesis.rules)) {
    if (found.rule) {
      kept.push_back(*found.rule);
      std::string more = render(hypothesis.table, hypothesis.rules);
      if (reads_all(more, texts)) {
        source = std::move(more);
        continue;
      }
      kept.pop_back();
    }
    unstated.push_back(std::move(found.trait));
  }
  return unstated;
}

std::function<bool(std::string_view)> filter_by_traits(const Hypothesis& hypothesis,
                                                       std::vector<Trait> traits,
                                                       BlankLines blank_lines) {
  find_value_traits(hypothesis.table, traits);
  if (traits.empty()) return {};
  return [outline = hypothesis.table.emptied(), traits = std::move(traits),
          blank_lines](std::string_view input) {
    const Example example(input, blank_lines);
    Table table = outline;
    return table.load(example) &&
           std::ranges::all_of(traits, [&](const Trait& trait) { return trait(table); });
  };
}

Inference infer_with(const std::vector<std::string>& texts, BlankLines blank_lines,
                     InferredFor purpose) {
  std::vector<Example> examples;
  examples.reserve(texts.size());
  for (const std::string& text : texts) examples.emplace_back(text, blank_lines);
  for (Hypothesis& hypothesis : form_hypotheses(examples, purpose)) {
    Inference result{verified_source(hypothesis, texts)};
    if (!result.source) continue;
    if (!hypothesis.rules.stands_alone()) return result;
    std::vector<Trait> unstated = state_arrangements(hypothesis, texts, *result.source);
    result.admits = filter_by_traits(hypothesis, std::move(unstated), blank_lines);
    return result;
  }
  return {.why_not =
              "no arrangement of counts, arrays, strings and repeated lines fits every example"};
}

std::optional<std::string> obstacle(const std::vector<std::string>& texts) {
  if (texts.empty()) return "there is no example";
  if (texts.front().size() > 4 * kExampleBytes) return "the input is over 64 MB";
  if (!std::ranges::all_of(texts, is_plain_text)) {
    return "an example has characters that are not printable ASCII";
  }
  if (std::ranges::all_of(texts, [](const std::string& text) { return trim(text).empty(); })) {
    return "every example is empty";
  }
  return std::nullopt;
}

bool has_blank_line(const std::string& text) { return text.find("\n\n") != std::string::npos; }

}  // namespace

Inference infer(const std::vector<std::string>& examples, InferredFor purpose) {
  const std::vector<std::string> texts = clean_examples(examples);
  if (std::optional<std::string> why_not = obstacle(texts)) return {.why_not = *why_not};
  Inference result = infer_with(texts, BlankLines::kept, purpose);
  if (!result.source && std::ranges::any_of(texts, has_blank_line)) {
    result = infer_with(texts, BlankLines::dropped, purpose);
  }
  return result;
}

}  // namespace refute::inference
