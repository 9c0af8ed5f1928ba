#include "driver/campaign/layouts.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "driver/campaign/stopwatch.h"
#include "driver/campaign/workbench.h"
#include "format/parser.h"
#include "inference/infer.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr std::size_t kFurtherSeeds = 500;
constexpr double kFurtherSeedSeconds = 5;
constexpr std::size_t kFurtherSeedBytes = std::size_t{24} << 20;

// Enough to tell a rule from a coincidence, and quick to read.
constexpr std::size_t kMostExamples = 200;
constexpr std::size_t kMostExampleBytes = std::size_t{4} << 20;

Parsed parse_with(std::shared_ptr<const Layout> layout, const std::string& text) {
  auto read = format::read(layout->format, text);
  if (const auto* violation = std::get_if<format::Violation>(&read)) {
    return {.why_not = fmt::format("it does not fit the format: line {}: {}", violation->line,
                                   violation->message)};
  }
  return {std::move(layout), std::get<format::Input>(std::move(read))};
}

}  // namespace

std::shared_ptr<const Layout> Layouts::for_search() {
  if (bench_.rules.format) {
    format::Format capped = *bench_.rules.format;
    for (const auto& [name, maximum] : bench_.settings.maxima) {
      format::cap_field(capped, name, maximum);
    }
    return std::make_shared<Layout>(Layout{capped, generators::Generator(capped)});
  }
  if (!bench_.generators.empty() || bench_.rules.validators.empty()) return nullptr;
  std::string why_not;
  auto layout = infer(examples(), why_not);
  if (!layout || !layout->generator) return nullptr;
  bench_.note(
      "There is no format or generator, so inputs follow a layout inferred from the stored cases; "
      "the validator passed each.");
  return layout;
}

Parsed Layouts::parse(const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (const auto& format = bench_.rules.format) {
    if (!declared_) {
      declared_ = std::make_shared<Layout>(Layout{*format, generators::Generator(*format)});
    }
    return parse_with(declared_, text);
  }
  std::vector<std::string> texts = examples();
  texts.insert(texts.begin(), text);
  std::string why_not;
  auto layout = infer(texts, why_not);
  if (!layout) return {.why_not = "no layout fits the inputs: " + why_not};
  if (bench_.report.format.empty()) bench_.report.format = layout->format.source;
  return parse_with(std::move(layout), text);
}

const std::vector<Case>& Layouts::further_inputs() {
  const std::lock_guard lock(mutex_);
  if (further_inputs_) return *further_inputs_;
  const auto& programs = bench_.generators;
  std::vector<Case> made(programs.empty() ? 0 : kFurtherSeeds);
  const std::uint32_t first_seed = first_program_seed(~bench_.stream_seed());
  const Stopwatch watch;
  std::atomic<std::size_t> bytes = 0;
  made.resize(bench_.workers.for_each(
      made.size(),
      [&](std::size_t i) {
        const auto seed = first_seed + static_cast<std::uint32_t>(i);
        try {
          made[i] = programs[i % programs.size()].generate(seed, bench_.rules);
          bytes += made[i].input.size();
        } catch (const HarnessError& error) {
          // A failure is already in hand, and matters more.
          bench_.note(fmt::format("While shrinking: {}", error.what()));
          bytes = kFurtherSeedBytes + 1;
        }
      },
      [&] { return watch.seconds() > kFurtherSeedSeconds || bytes > kFurtherSeedBytes; }));
  std::erase_if(made, [](const Case& test) { return test.input.empty(); });
  std::ranges::stable_sort(made, {}, [](const Case& test) { return test.input.size(); });
  return further_inputs_.emplace(std::move(made));
}

std::vector<std::string> Layouts::examples() {
  std::vector<std::string> texts;
  std::size_t bytes = 0;
  const auto add = [&](std::string text) {
    if (bytes + text.size() > kMostExampleBytes) return;
    bytes += text.size();
    texts.push_back(std::move(text));
  };
  const std::vector<Case>& made = further_inputs();
  const std::size_t count = std::min(made.size(), kMostExamples);
  for (std::size_t i = 0; i < count; ++i) add(made[i * made.size() / count].input);
  for (const auto& stored : bench_.problem.cases) {
    if (bytes < kMostExampleBytes) add(clean_text(runner::read_file(stored.input)));
  }
  return texts;
}

std::shared_ptr<const Layout> Layouts::infer(const std::vector<std::string>& texts,
                                             std::string& why_not) {
  if (texts.empty()) return nullptr;
  const bool validated = !bench_.rules.validators.empty();
  const inference::Inference inference =
      inference::infer(texts, validated ? inference::InferredFor::shrinking_with_validator
                                        : inference::InferredFor::shrinking_alone);
  why_not = inference.why_not;
  if (!inference.source) return nullptr;
  Layout layout{format::parse(*inference.source, "inferred.format"), std::nullopt, inference.admits,
                validated};
  try {
    layout.generator.emplace(layout.format);
  } catch (const UsageError&) {
    // The examples meet the format, so it still serves for shrinking.
  }
  return std::make_shared<Layout>(std::move(layout));
}

}  // namespace refute::campaign
