#include "inference/statement/derive.h"

#include <algorithm>
#include <utility>

#include "inference/statement/constraints/constraints.h"
#include "inference/statement/layout/find_templates.h"
#include "inference/statement/layout/pattern.h"
#include "inference/statement/rendering/verify.h"
#include "inference/statement/rendering/write_format.h"
#include "support/encoding.h"
#include "support/text.h"

namespace refute::inference {
namespace {

std::vector<std::string> legal_inputs(const Statement& statement, std::vector<std::string> inputs) {
  for (const Sample& sample : statement.samples) inputs.push_back(sample.input);
  for (std::string& input : inputs) input = clean_text(input);
  std::erase_if(inputs, [](const std::string& input) { return trim(input).empty(); });
  std::ranges::stable_sort(inputs, {}, &std::string::size);  // a misfit shows sooner
  return inputs;
}

void attach_origins(const std::vector<Origin>& origins, StatedLayout& layout) {
  auto next = origins.begin();
  for (Variable& variable : layout.variables) {
    const auto origin = std::ranges::find(next, origins.end(), variable.stem, &Origin::stem);
    if (origin == origins.end()) continue;
    variable.origin = *origin;
    next = origin + 1;
  }
}

class FormatDeriver {
 public:
  FormatDeriver(const Statement& statement, const std::vector<std::string>& more_examples)
      : statement_(statement), samples_(legal_inputs(statement, more_examples)) {}

  DerivedFormat derive() const {
    if (!std::ranges::all_of(samples_, is_plain_text))
      return {.why_not = "a sample has characters that are not printable ASCII"};
    std::vector<InputTemplate> stated = templates::templates_shown(statement_, samples_);
    if (stated.empty()) stated = templates_from_prose(statement_);
    if (samples_.empty()) {
      return first_that_fits(stated, "the layout of the input, which no sample confirms")
          .value_or(DerivedFormat{
              .why_not = "the statement has no sample, and its Input section was not understood"});
    }
    if (std::optional<DerivedFormat> derived = first_that_fits(stated, "")) return *derived;
    return first_that_fits(templates::templates_from_samples(statement_, samples_),
                           "the layout of the input, guessed from the samples")
        .value_or(DerivedFormat{.why_not =
                                    "neither the Input section nor any arrangement of counts, "
                                    "arrays, strings and repeated lines fits every sample"});
  }

 private:
  // `doubt`, if any, is left over.
  std::optional<DerivedFormat> first_that_fits(const std::vector<InputTemplate>& candidates,
                                               const std::string& doubt) const {
    const bool has_commas = std::ranges::any_of(
        samples_, [](const std::string& sample) { return sample.find(',') != std::string::npos; });
    for (const auto sentences : {templates::Sentences::refused, templates::Sentences::allowed}) {
      for (const InputTemplate& candidate : candidates) {
        std::optional<templates::Pattern> pattern = templates::assemble(candidate, has_commas);
        if (pattern) pattern = templates::match_samples(*pattern, samples_, sentences);
        std::optional<StatedLayout> layout = pattern ? templates::lay_out(*pattern) : std::nullopt;
        if (!layout) continue;
        attach_origins(candidate.origins, *layout);
        apply_constraints(statement_, *layout);
        if (!doubt.empty()) layout->left_over.insert(layout->left_over.begin(), doubt);
        layout = rendering::keep_what_holds(*layout, samples_);
        if (!layout) continue;
        rendering::WrittenFormat written = rendering::write_format(*layout, statement_.notes);
        return DerivedFormat{std::move(written.source), std::move(written.left_over)};
      }
    }
    return std::nullopt;
  }

  const Statement& statement_;
  std::vector<std::string> samples_;
};

}  // namespace

DerivedFormat derive_format(const Statement& statement,
                            const std::vector<std::string>& more_examples) {
  return FormatDeriver(statement, more_examples).derive();
}

}  // namespace refute::inference
