#include "generators/attacks/parts/texts.h"

#include <cctype>
#include <future>
#include <numeric>
#include <utility>

#include "generators/attacks/parts/runs.h"
#include "generators/attacks/parts/text_strategy.h"

namespace refute::generators {
namespace {

constexpr Value kMostSpread = 25;

Value longest_row(const Plan& plan, FieldId id) {
  return format::range_of(plan.format.fields[id].dimensions.back().length, plan.declared).high;
}

// The longest stretch of letters or digits, lower case before upper; or else any two characters.
std::string neighbouring_letters(std::string alphabet) {
  std::erase(alphabet, ' ');
  std::ranges::sort(alphabet);
  std::string best = alphabet.substr(0, 2);
  std::string stretch;
  for (const char letter : alphabet) {
    if (std::isalnum(static_cast<unsigned char>(letter)) == 0) continue;
    if (!stretch.empty() && stretch.back() + 1 != letter) stretch.clear();
    stretch += letter;
    if (stretch.size() >= best.size()) best = stretch;
  }
  return best;
}

std::vector<Value> symbols_for(const format::Field& field, const std::string& letters) {
  std::vector<Value> symbols;
  for (const char letter : letters) {
    const std::optional<Value> symbol = format::find_symbol(field, {&letter, 1});
    if (!symbol) return {};
    symbols.push_back(*symbol);
  }
  return symbols;
}

// Where a bound is not fixed, as in `a[n] in 1..n`, only two values are sure to be within it.
std::vector<Value> numbers_for(const Plan& plan, FieldId field, FieldId leader) {
  const Range own = plan.declared[leader];
  const bool fixed = plan.format.fields[leader].high.op == Expr::Op::constant;
  const Value first = own.low <= 1 && own.high > kMostSpread ? 1 : own.low;
  const Value last = clamp_to(own, Wide{first} + (fixed ? kMostSpread : 1));
  if (!contains(plan.declared[field], first) || !contains(plan.declared[field], last)) return {};
  std::vector<Value> numbers(static_cast<std::size_t>(last - first) + 1);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

std::vector<FieldId> rows_of_use(const Plan& plan, Use use) {
  std::vector<FieldId> fields;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    const format::Field& field = plan.format.fields[id];
    if (plan.fields[id].use == use && !field.dimensions.empty() && field.words.empty() &&
        !field.long_range && plan.fields[id].steady && !plan.fields[id].edge_end) {
      fields.push_back(id);
    }
  }
  return fields;
}

std::vector<TextLayout> layouts_for(const Plan& plan, const Texts& texts) {
  using enum TextLayout::Meeting;
  const bool listed = std::ranges::any_of(texts.fields, [&](FieldId id) {
    const std::optional<BlockId> run = plan.fields[id].run;
    return plan.format.fields[id].dimensions.size() > 1 || (run && !plan.blocks[*run].is_test);
  });
  std::vector<TextLayout> layouts;
  for (const bool padded : {false, true}) {
    if (texts.fields.size() > 1) layouts.push_back({by_field, padded});
    if (listed) layouts.push_back({in_turn, padded});
    layouts.push_back({halves, padded});
    layouts.push_back({palindrome, padded});
  }
  return layouts;
}

Value variations_for(const Plan& plan) {
  Value variations = 1;
  for (FieldId id = 0; id < plan.fields.size(); ++id) {
    if (is_parameter(plan, id)) variations = std::max(variations, kParameterVariations);
  }
  return std::max(variations, line_kinds_of(plan));
}

using LazyCollision = std::shared_future<Differences>;

Hack placed(const HashAttack& attack, const std::shared_ptr<const Texts>& texts, TextLayout layout,
            const LazyCollision& collision) {
  return {.name = attack.name + ", " + layout.name(),
          .advice = attack.advice,
          .likely = attack.likely,
          .least_bytes = 2 * attack.least_length,
          .strategy = [=](Progress& progress, const Scale& scale) -> std::unique_ptr<Strategy> {
            const Differences& differences = collision.get();
            const Value length = layout.length_for(std::ssize(differences));
            if (differences.empty() || length > texts->longest ||
                static_cast<std::size_t>(length) > scale.size) {
              return nullptr;
            }
            return text_strategy(progress, scale, *texts, layout, differences);
          }};
}

}  // namespace

Texts texts_of(const Plan& plan, bool or_numbers) {
  std::vector<FieldId> fields = rows_of_use(plan, Use::symbol);
  const bool numbers = fields.empty() && or_numbers;
  if (numbers) fields = rows_of_use(plan, Use::number);
  Texts texts{.letters = std::vector<std::vector<Value>>(plan.fields.size())};
  if (fields.empty()) return texts;
  const FieldId leader =
      std::ranges::max(fields, {}, [&](FieldId id) { return longest_row(plan, id); });
  const std::string letters = neighbouring_letters(plan.format.fields[leader].alphabet);
  for (const FieldId id : fields) {
    std::vector<Value> own =
        numbers ? numbers_for(plan, id, leader) : symbols_for(plan.format.fields[id], letters);
    if (own.size() < 2) continue;
    texts.fields.push_back(id);
    texts.letters[id] = std::move(own);
  }
  texts.longest = longest_row(plan, leader);
  return texts;
}

Hacks text_hacks(const Plan& plan, const Texts& texts, const std::vector<HashAttack>& attacks) {
  const auto shared = std::make_shared<const Texts>(texts);
  const std::vector<TextLayout> layouts = layouts_for(plan, texts);
  const Value variations = variations_for(plan);
  Hacks hacks;
  for (const HashAttack& attack : attacks) {
    const LazyCollision plain = std::async(std::launch::deferred, attack.collision, false);
    const LazyCollision mirrored = std::async(std::launch::deferred, attack.collision, true);
    for (Value variation = 0; variation < variations; ++variation) {
      for (TextLayout layout : layouts) {
        if (layout.length_for(static_cast<Value>(attack.least_length)) > texts.longest) continue;
        const bool mirrors = layout.meeting == TextLayout::Meeting::palindrome;
        layout.variation = variation;
        hacks.push_back(placed(attack, shared, layout, mirrors ? mirrored : plain));
        layout.backwards = true;
        if (attack.has_direction && !mirrors)
          hacks.push_back(placed(attack, shared, layout, plain));
      }
    }
  }
  return hacks;
}

}  // namespace refute::generators
