#include <span>

#include "generators/rules/key_set.h"
#include "generators/rules/rule.h"

namespace refute::generators {
namespace {

// Works on drafts alone, which a string always has. Should another rule then make two strings
// equal, the input fails its final validation.
class DistinctStringsRule : public Rule {
 public:
  using Rule::Rule;

  void open() override { seen_.keep_first(0); }

  bool reshape(RunShape shape, Source& /*source*/) override {
    Draft& draft = progress_.drafts[last_];
    if (draft.values.size() != shape.cells()) return true;
    for (std::size_t row = 0; row < shape.rows; ++row) {
      const auto text = std::span(draft.values).subspan(row * shape.columns, shape.columns);
      if (!make_new(text, draft.range)) return false;
    }
    return true;
  }

  Wide mark() const override { return seen_.size(); }
  void rewind(Wide mark) override { seen_.keep_first(static_cast<std::size_t>(mark)); }

 private:
  bool make_new(std::span<Value> text, Range symbols) {
    constexpr std::size_t kMostChanges = 512;
    for (std::size_t change = 0; change < kMostChanges; ++change) {
      RowKey key;
      for (const Value symbol : text) key.add(symbol);
      if (seen_.insert(key)) return true;
      if (text.empty()) break;
      text[progress_.dice.below(text.size())] = uniform(progress_.dice, symbols);
    }
    return false;
  }

  KeySet seen_;
};

}  // namespace

std::unique_ptr<Rule> make_distinct_strings_rule(const RulePlan& plan, Progress& progress) {
  return std::make_unique<DistinctStringsRule>(plan, progress);
}

}  // namespace refute::generators
