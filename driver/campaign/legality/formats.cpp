#include "driver/campaign/legality/formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/parser.h"
#include "inference/infer.h"
#include "runner/os/files.h"
#include "support/encoding.h"
#include "support/errors.h"

namespace refute::campaign {
namespace {

constexpr std::size_t kFurtherSeeds = 500;
constexpr std::size_t kFurtherSeedBytes = std::size_t{24} << 20;
constexpr double kFurtherSeedSeconds = 5;
constexpr double kFurtherSeedShareOfTime = 0.4;

// Enough to tell a rule from a coincidence, and quick to read.
constexpr std::size_t kMostExamples = 200;
constexpr std::size_t kMostExampleBytes = std::size_t{4} << 20;

SharedFormat with_generator(const format::Format& format, bool is_probed = false) {
  return std::make_shared<WorkingFormat>(WorkingFormat{
      .format = format, .generator = generators::Generator(format), .is_probed = is_probed});
}

Parsed parse_with(SharedFormat working, const std::string& text) {
  auto read = format::read(working->format, text);
  if (const auto* violation = std::get_if<format::Violation>(&read)) {
    return {.why_not = fmt::format("it does not fit the format: line {}: {}", violation->line,
                                   violation->message)};
  }
  return {std::move(working), std::get<format::Input>(std::move(read))};
}

}  // namespace

SharedFormat Formats::declared() {
  if (legality_.capped_format() && !declared_)
    declared_ = with_generator(*legality_.capped_format());
  return declared_;
}

SharedFormat Formats::probed() {
  const std::lock_guard lock(mutex_);
  if (!needs_probing() || std::exchange(has_probed_, true)) return probed_;
  std::vector<std::string> samples;
  for (const problem::CaseFile& sample : evidence_.samples) {
    std::error_code ignored;
    if (std::filesystem::file_size(sample.input, ignored) <= kMostExampleBytes)
      samples.push_back(clean_text(runner::read_file(sample.input)));
  }
  inference::ProbedFormat found = probe().run(std::move(samples));
  try {
    if (found.source) probed_ = with_generator(format::parse(*found.source, "probed.format"), true);
  } catch (const UsageError&) {
    found = {.why_not = "no input could be made by the rules that were found"};
  }
  shortfall_ = why_short_of_full_size(found);
  for (const std::string& note : notes_on(found)) log_.note(note);
  return probed_;
}

SharedFormat Formats::for_search() {
  if (declared()) return declared_;
  if (const format::Format* capped = legality_.capped_probed_format())
    return probed_ = with_generator(*capped, true);
  if (probed()) return probed_;
  if (!evidence_.generators.empty() || !legality_.has_validator()) return nullptr;
  std::string why_not;
  SharedFormat inferred = infer(examples(), why_not);
  if (!inferred || !inferred->generator) return nullptr;
  log_.note(
      "There is no format or generator, so inputs follow a layout inferred from the stored cases; "
      "the validator passed each.");
  return inferred;
}

SharedFormat Formats::guess_from_samples() {
  std::string why_not;
  SharedFormat inferred = infer(examples(), why_not, true);
  if (!inferred || !inferred->generator) return nullptr;
  log_.note(
      "There is no format, statement or generator, so inputs were guessed from the samples, within "
      "the sizes and values that those show.");
  return first_inferred_ = guessed_ = std::move(inferred);
}

Parsed Formats::parse(const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (declared()) {
    Parsed parsed = parse_with(declared_, text);
    if (parsed.working) return parsed;
    log_.note("The input that was brought is past --max, so it was shrunk without that bound.");
    return parse_with(with_generator(*legality_.declared_format()), text);
  }
  for (const SharedFormat& searched : {probed_, guessed_}) {
    if (Parsed parsed = searched ? parse_with(searched, text) : Parsed{}; parsed.working)
      return parsed;
  }
  std::vector<std::string> texts = examples();
  texts.insert(texts.begin(), text);
  std::string why_not;
  SharedFormat inferred = infer(texts, why_not);
  if (!inferred) return {.why_not = "no layout fits the inputs: " + why_not};
  if (!first_inferred_) first_inferred_ = inferred;
  return parse_with(std::move(inferred), text);
}

std::string Formats::source() const {
  if (const format::Format* declared = legality_.declared_format()) return declared->source;
  if (probed_) return probed_->format.source;
  return first_inferred_ ? first_inferred_->format.source : "";
}

const std::vector<Case>& Formats::further_inputs() {
  const std::lock_guard lock(mutex_);
  if (further_inputs_) return *further_inputs_;
  std::vector<Case>& made = further_inputs_.emplace();
  const double seconds =
      std::min(kFurtherSeedSeconds, kFurtherSeedShareOfTime * budget_.at_most(kUnlimited).left());
  try {
    add_examples(evidence_.generators, legality_,
                 {evidence_.first_seed, kFurtherSeeds, kFurtherSeedBytes, budget_.at_most(seconds)},
                 workers_, made);
  } catch (const HarnessError& error) {
    // A failure is already in hand, and matters more.
    log_.note(fmt::format("While shrinking: {}", error.what()));
  }
  std::ranges::stable_sort(made, {}, [](const Case& test) { return test.input.size(); });
  return made;
}

std::vector<std::string> Formats::examples() {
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
  for (const problem::CaseFile& sample : evidence_.samples) {
    if (bytes < kMostExampleBytes) add(clean_text(runner::read_file(sample.input)));
  }
  return texts;
}

SharedFormat Formats::infer(const std::vector<std::string>& texts, std::string& why_not,
                            bool for_searching) const {
  if (texts.empty()) return nullptr;
  using enum inference::InferredFor;
  const auto alone = for_searching ? searching : shrinking_alone;
  const inference::Inference inferred =
      inference::infer(texts, legality_.has_validator() ? shrinking_with_validator : alone);
  why_not = inferred.why_not;
  if (!inferred.source) return nullptr;
  WorkingFormat working{format::parse(*inferred.source, "inferred.format"), std::nullopt,
                        inferred.admits};
  try {
    working.generator.emplace(working.format);
  } catch (const UsageError&) {
    // The examples meet the format, so it still serves for shrinking.
  }
  return std::make_shared<WorkingFormat>(std::move(working));
}

}  // namespace refute::campaign
