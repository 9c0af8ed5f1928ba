#include "generators/attacks/parts/keys.h"

#include <numeric>
#include <utility>

#include "generators/attacks/parts/runs.h"
#include "generators/strategies/worst_case_strategy.h"

namespace refute::generators {
namespace {

constexpr std::size_t kMostKeyFields = 4;

// How a program may come by its keys.
struct KeyUse {
  const char* name;
  bool prefix_sums = false;
  bool distinct = false;   // it stops at a repeat, or removes them first
  Value entries_each = 1;  // 2 where looking up `x - key` adds an entry
};

constexpr KeyUse kKeyUses[] = {{"values"},
                               {"prefix sums", true},
                               {"distinct values", false, true},
                               {"values and complements", false, false, 2},
                               {"prefix sums and complements", true, false, 2}};

// One field fills the table. The numbers beside and after it go for the same slots.
class KeyStrategy : public WorstCaseStrategy {
 public:
  KeyStrategy(Progress& progress, const Scale& scale, FieldId target, KeyUse use,
              std::function<Keys(const KeyDemand&)> make)
      : WorstCaseStrategy(progress, scale, kBackdropVariant),
        plan_(progress.plan),
        target_(target),
        use_(use),
        make_(std::move(make)) {}

  void draft(FieldId field, Range range, Shape shape, std::vector<Value>& values) override {
    if (field == target_) {
      keys_ = use_.prefix_sums ? summands(range, shape) : own_keys(range, shape);
      values = keys_.run;
    } else if (is_line_kind(plan_, field)) {
      values.assign(shape.cells(), kind_with_target(field).value_or(range.low));
    } else if (field > target_ && !use_.prefix_sums && !keys_.run.empty() &&
               plan_.fields[field].use == Use::number && contains(range, keys_.victim)) {
      values = lookups(field, shape.cells());
    }
    if (values.empty()) WorstCaseStrategy::draft(field, range, shape, values);
  }

 private:
  Keys own_keys(Range range, Shape shape) const {
    if (range.high < 0) return {};
    return make_({{std::max<Value>(range.low, 0), range.high},
                  static_cast<Value>(shape.cells()),
                  use_.distinct || plan_.fields[target_].distinct,
                  use_.entries_each});
  }

  Keys summands(Range range, Shape shape) const {
    const auto count = static_cast<Value>(shape.cells());
    if (range.high < 1) return {};
    Keys keys = make_({{1, clamp_to({1, kGreatestValue / 4}, Wide{range.high} * count)},
                       count,
                       range.low > 0,
                       use_.entries_each,
                       range.high});
    std::ranges::sort(keys.run);
    std::adjacent_difference(keys.run.begin(), keys.run.end(), keys.run.begin());
    return keys;
  }

  std::optional<Value> kind_with_target(FieldId selector) const {
    const format::Format& format = plan_.format;
    for (const format::Statement& statement :
         format.blocks[format.fields[selector].block].statements) {
      const auto* choice = std::get_if<format::Choice>(&statement);
      if (choice == nullptr || choice->selector != selector) continue;
      for (Value kind = 0; kind < std::ssize(choice->kinds); ++kind) {
        if (format::encloses(format, choice->kinds[kind], format.fields[target_].block))
          return kind;
      }
    }
    return std::nullopt;
  }

  // A neighbour on the target's line must not bring the victim in early, so it lags a line behind.
  std::vector<Value> lookups(FieldId field, std::size_t count) const {
    const std::vector<Value>& run = keys_.run;
    const bool beside = plan_.format.fields[field].dimensions.empty() &&
                        plan_.format.fields[target_].dimensions.empty() &&
                        plan_.fields[field].run == plan_.fields[target_].run;
    std::vector<Value> values(count, keys_.victim);
    if (!beside && !plan_.fields[field].distinct) return values;
    for (std::size_t i = 0; i < count; ++i) {
      values[i] = beside ? run[i == 0 ? 0 : (i - 1) % run.size()] : run.rbegin()[i % run.size()];
    }
    return values;
  }

  const Plan& plan_;
  FieldId target_;
  KeyUse use_;
  std::function<Keys(const KeyDemand&)> make_;
  Keys keys_;
};

bool suits_key_use(const Plan& plan, FieldId field, KeyUse use) {
  const FieldPlan& planned = plan.fields[field];
  if (use.prefix_sums) return !planned.distinct && !planned.sparse && !planned.axis;
  return !(use.distinct && planned.distinct);
}

}  // namespace

Hacks key_hacks(const Plan& plan, const std::vector<TableAttack>& tables,
                const std::string& advice) {
  std::vector<FieldId> fields = long_number_runs(plan);
  std::erase_if(fields, [&](FieldId id) { return plan.format.fields[id].decimals > 0; });
  // Indices are less often keys than other numbers are.
  std::stable_partition(fields.begin(), fields.end(),
                        [&](FieldId id) { return !plan.fields[id].axis; });
  fields.resize(std::min(fields.size(), kMostKeyFields));
  Hacks hacks;
  for (const KeyUse use : kKeyUses) {
    for (const FieldId field : fields) {
      if (!suits_key_use(plan, field, use)) continue;
      for (const TableAttack& table : tables) {
        hacks.push_back(
            {.name = table.name + ": " + use.name + " of field " + std::to_string(field),
             .advice = advice,
             .likely = table.likely,
             .strategy = [field, use, make = table.keys](Progress& progress, const Scale& scale) {
               return std::make_unique<KeyStrategy>(progress, scale, field, use, make);
             }});
      }
    }
  }
  return hacks;
}

}  // namespace refute::generators
