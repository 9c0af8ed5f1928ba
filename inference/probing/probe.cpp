#include "inference/probing/probe.h"

#include <algorithm>
#include <memory>

#include "inference/probing/prober.h"
#include "support/text.h"

namespace refute::inference {
namespace probing {
namespace {

// Every candidate rule reads them, and the shortest show the most.
constexpr std::size_t kMostExampleBytes = std::size_t{256} << 10;

constexpr std::size_t kMostLayouts = 6;
// Of the time, for looking at rival layouts.
constexpr double kShareForLayouts = 0.25;
// What a less likely layout must gain in acceptance, and what a number that cannot vary costs.
constexpr double kLeastGain = 0.25;
constexpr double kCostOfStuckNumber = 0.3;

// A search would spend its time on the rejected ones.
constexpr double kLeastAcceptance = 0.02;

constexpr const char* kNonsense = "? ?\n\n-0 1.5.x (\n?\n";

std::vector<std::string> legal_examples(std::vector<std::string> examples, BlackBox& validator) {
  std::ranges::sort(examples, {}, [](const std::string& text) {
    return std::pair(text.size(), std::string_view(text));
  });
  examples.erase(std::unique(examples.begin(), examples.end()), examples.end());
  std::vector<std::string> legal;
  std::size_t bytes = 0;
  for (std::string& example : examples) {
    if (!legal.empty() && bytes + example.size() > kMostExampleBytes) break;
    if (!validator.accepts(example)) continue;
    bytes += example.size();
    legal.push_back(std::move(example));
  }
  return legal;
}

// A first number with few values in the examples need not be a kind of line, and is less likely
// one the more values it has.
std::vector<Hypothesis> readings_of(std::span<const Example> examples) {
  constexpr InferredFor kPurpose = InferredFor::shrinking_alone;
  constexpr std::size_t kManyKinds = 4;
  std::vector<Hypothesis> found = form_hypotheses(examples, kPurpose);
  if (found.empty()) found = form_hypotheses(examples, kPurpose, FreeLines::of_any_text);
  std::vector<Hypothesis> readings;
  for (Hypothesis& hypothesis : found) {
    auto table = hypothesis.unsplit ? Table::build(*hypothesis.unsplit, examples) : std::nullopt;
    const bool comes_first = table &&
                             hypothesis.table.scopes.size() >= table->scopes.size() + kManyKinds &&
                             std::ranges::all_of(hypothesis.table.scopes, [](const Scope& scope) {
                               return std::ranges::all_of(scope.lead, is_digit);
                             });
    readings.push_back(std::move(hypothesis));
    if (!table) continue;
    LearnedRules rules = learn_rules(*table, kPurpose);
    readings.insert(readings.end() - (comes_first ? 1 : 0), {std::move(*table), std::move(rules)});
  }
  return readings;
}

double merit_of(const Prober& prober) {
  return prober.acceptance() -
         kCostOfStuckNumber * static_cast<double>(prober.count_stuck_numbers());
}

class LayoutContest {
 public:
  explicit LayoutContest(const Validator& validator) : validator_(validator) {}

  ProbedFormat run(const std::vector<std::string>& examples) {
    ProbedFormat result;
    try {
      result.why_not = find_layout(examples);
      if (result.why_not.empty()) best_->probe_large();
    } catch (const TimeIsUp&) {
      result.ran_out_of_time = true;
    }
    if (result.why_not.empty() && best_ && best_->acceptance() >= kLeastAcceptance)
      result.source = best_->source();
    if (result.source && result.ran_out_of_time)
      *result.source +=
          "# guess: the time for probing ran out" + std::string(kLargerMayBeLegal) + '\n';
    if (!result.source && result.why_not.empty())
      result.why_not = result.ran_out_of_time ? "the time for probing ran out" : kNoRules;
    result.ran_out_of_time = result.ran_out_of_time || hurried_ || validator_.was_short_of_time();
    return result;
  }

 private:
  static constexpr const char* kNoRules =
      "it demands something that was not found, and rejects nearly all other inputs";

  // Returns why there is none.
  std::string find_layout(const std::vector<std::string>& examples) {
    const double seconds = validator_.seconds_left();
    if (validator_.accepts(kNonsense) && validator_.accepts("")) return "it accepts any text";
    texts_ = legal_examples(examples, validator_);
    if (texts_.empty()) return "there is no example that it accepts";
    if (!std::ranges::all_of(texts_, is_plain_text))
      return "an example has characters that are not printable ASCII";
    examples_.reserve(texts_.size());
    for (const std::string& text : texts_) examples_.emplace_back(text, BlankLines::kept);
    hypotheses_ = readings_of(examples_);
    std::size_t tried = 0;
    for (const Hypothesis& hypothesis : hypotheses_) {
      if (best_ && (merit_of(*best_) >= kGoodAcceptance || tried >= kMostLayouts)) break;
      if (best_ && (hurried_ = validator_.seconds_left() < (1 - kShareForLayouts) * seconds)) break;
      auto prober = std::make_unique<Prober>(hypothesis, texts_, validator_);
      if (!prober->source()) continue;
      if (tried++ == 0) {
        (best_ = std::move(prober))->probe_small();
        continue;
      }
      prober->probe_small();
      if (merit_of(*prober) >= merit_of(*best_) + kLeastGain) best_ = std::move(prober);
    }
    if (!best_) return "no layout fits every example";
    return best_->acceptance() < kLeastAcceptance ? kNoRules : "";
  }

  BlackBox validator_;
  std::vector<std::string> texts_;
  std::vector<Example> examples_;
  std::vector<Hypothesis> hypotheses_;
  std::unique_ptr<Prober> best_;
  bool hurried_ = false;
};

}  // namespace
}  // namespace probing

ProbedFormat probe(const std::vector<std::string>& examples, const Validator& validator) {
  return probing::LayoutContest(validator).run(examples);
}

}  // namespace refute::inference
