#include "inference/statement/prose/prose.h"

#include <algorithm>
#include <map>

#include "inference/statement/prose/extensions.h"
#include "support/text.h"

namespace refute::inference {
namespace prose {
namespace {

constexpr std::size_t kMostTemplates = 2;
// An outline that costs this much more than the best is no second reading of the same words.
constexpr Cost kWidestMargin = 2;
// A sample may end so by chance, but then the wording fits far better without.
constexpr Cost kIgnoredClosingLine = 6;
// Real statements describe a dozen lines and blocks at most.
constexpr std::size_t kMostSteps = 16;
// Outlines that have come equally far differ in names and counts, which a later step may need.
constexpr int kMostOutlinesAtOnePlace = 6;
// Bounds the time. Real statements need a few hundred at most, on samples of a few dozen words.
constexpr std::size_t kMostOutlines = 1500;
constexpr std::size_t kMostWordsToRead = 3'000'000;

Wording wording_of(const Statement& statement) {
  const Tokens input(statement.input);
  const Tokens story(statement.story);
  const Tokens constraints(statement.constraints);
  Wording wording{.text = input.text(),
                  .descriptions = describe(input),
                  .query_forms = {query_forms(input), conditional_forms(input), query_forms(story)},
                  .counts_tests = mentions(statement.input, "test count"),
                  .may_run_to_end = mentions(statement.input, "until end")};
  const auto add_stems = [&](const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].type == Token::Type::name) wording.stems.insert(tokens[i].text);
    }
  };
  add_stems(input);
  for (const Description& description : describe(constraints)) {
    for (const Mention& name : description.names) {
      if (wording.stems.insert(name.stem).second) wording.bounded_only.push_back(name);
    }
  }
  add_stems(story);
  wording.names_lines = std::ranges::any_of(wording.descriptions, &Description::names_a_line);
  wording.has_tests = std::ranges::any_of(wording.descriptions, &Description::is_about_tests);
  return wording;
}

SampleLines lines_of(const Sample& sample) {
  SampleLines lines;
  for (const std::string_view line : split_lines(sample.input)) {
    if (Words words = split_tokens(line); !words.empty()) lines.push_back(std::move(words));
  }
  return lines;
}

// The last line of every sample, if the statement speaks of one that ends the input.
Words closing_line_of(const Statement& statement, const std::vector<SampleLines>& samples) {
  const Words& last = samples[0].back();
  const bool is_shared = std::ranges::all_of(
      samples, [&](const SampleLines& lines) { return lines.size() > 1 && lines.back() == last; });
  const bool is_uniform = std::ranges::count(last, last[0]) == std::ssize(last);
  return is_shared && is_uniform && mentions(statement.input, "closing") ? last : Words();
}

PartialOutline start_of(const std::vector<SampleLines>& samples, bool has_closing_line) {
  PartialOutline outline{.has_closing_line = has_closing_line};
  for (const SampleLines& lines : samples) outline.cursors.push_back({.lines = &lines});
  return outline;
}

bool reads_samples(const PartialOutline& outline) {
  if (outline.steps.empty()) return false;
  const Step& last = outline.block() ? *outline.block() : outline.steps.back();
  if (outline.has_closing_line && last.rounds != kUncounted) return false;
  return std::ranges::all_of(outline.cursors, [&](const Cursor& cursor) {
    return Cursor{.lines = cursor.lines}.read_to_end(outline.steps);
  });
}

std::vector<std::size_t> place_of(const PartialOutline& outline) {
  std::vector<std::size_t> place = {outline.description, outline.block() != nullptr,
                                    outline.has_closing_line, outline.taken_steps};
  for (const Cursor& cursor : outline.cursors) place.push_back(cursor.line);
  return place;
}

// The cheapest outlines that read the samples, by Dijkstra's algorithm.
std::vector<PartialOutline> search(std::multimap<Cost, PartialOutline> open, const Wording& wording,
                                   std::size_t budget) {
  std::vector<PartialOutline> found;
  std::map<std::vector<std::size_t>, int> visits;
  while (!open.empty() && budget > 0 && found.size() < kMostTemplates) {
    PartialOutline outline = std::move(open.extract(open.begin()).mapped());
    if (!found.empty() && outline.cost > found[0].cost + kWidestMargin) break;
    if (outline.description == wording.descriptions.size()) {
      const auto is_same = [&](const PartialOutline& other) {
        return template_of(other.steps, {}) == template_of(outline.steps, {});
      };
      if (std::ranges::none_of(found, is_same)) found.push_back(std::move(outline));
      continue;
    }
    const bool is_whole = reads_samples(outline);
    if (!is_whole && ++visits[place_of(outline)] > kMostOutlinesAtOnePlace) continue;
    --budget;
    if (!is_whole && outline.steps.size() < kMostSteps) {
      for (PartialOutline& next : extensions(outline, wording)) {
        const Cost cost = next.cost;
        open.emplace(cost, std::move(next));
      }
    }
    do {
      leave_description(outline, wording);
    } while (is_whole && outline.description < wording.descriptions.size());
    const Cost cost = outline.cost;
    if (is_whole || outline.description < wording.descriptions.size()) {
      open.emplace(cost, std::move(outline));
    }
  }
  return found;
}

std::vector<Origin> origins_of(const std::vector<Step>& steps, const Wording& wording) {
  std::vector<Origin> origins;
  for (const Step& step : steps) {
    const Description& description = wording.descriptions[step.description];
    const std::size_t end = step.description + 1 < wording.descriptions.size()
                                ? wording.descriptions[step.description + 1].begin
                                : wording.text.size();
    std::vector<Mention> names = step.names;
    for (const QueryForm& form : step.forms)
      names.insert(names.end(), form.names.begin(), form.names.end());
    for (const Mention& name : names) {
      origins.push_back({name.stem, !name.is_made_up, description.begin,
                         wording.text.substr(description.begin, end - description.begin),
                         description.lengths});
    }
  }
  return origins;
}

}  // namespace
}  // namespace prose

std::vector<InputTemplate> templates_from_prose(const Statement& statement) {
  std::vector<prose::SampleLines> samples;
  std::size_t words = 0;
  for (const Sample& sample : statement.samples) {
    prose::SampleLines lines = prose::lines_of(sample);
    for (const prose::Words& line : lines) words += line.size();
    if (!lines.empty()) samples.push_back(std::move(lines));
  }
  if (samples.empty()) return {};

  std::multimap<prose::Cost, prose::PartialOutline> starts;
  const prose::Words closing_line = prose::closing_line_of(statement, samples);
  std::vector<prose::SampleLines> before_closing = samples;
  if (!closing_line.empty()) {
    for (prose::SampleLines& lines : before_closing) lines.pop_back();
    starts.emplace(0, prose::start_of(before_closing, true));
  }
  prose::PartialOutline plain = prose::start_of(samples, false);
  const prose::Cost cost = plain.cost = closing_line.empty() ? 0 : prose::kIgnoredClosingLine;
  starts.emplace(cost, std::move(plain));

  const std::size_t budget = std::min(prose::kMostOutlines, prose::kMostWordsToRead / words);
  const prose::Wording wording = prose::wording_of(statement);
  std::vector<InputTemplate> templates;
  for (const prose::PartialOutline& outline : prose::search(std::move(starts), wording, budget)) {
    templates.push_back(prose::template_of(
        outline.steps, outline.has_closing_line ? closing_line : prose::Words()));
    templates.back().origins = prose::origins_of(outline.steps, wording);
  }
  return templates;
}

}  // namespace refute::inference
