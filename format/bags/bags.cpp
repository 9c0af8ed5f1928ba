#include "format/bags/bags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/arithmetic.h"
#include "format/limits.h"
#include "format/spelling.h"

namespace refute::format {

StepEntries::StepEntries(const Format& format, const BagStep& step, const ReadSoFar& read)
    : format_(format), step_(step), read_(read) {
  for (const Expr& value : step.values) {
    if (value.op != Expr::Op::field || format.fields[value.field].dimensions.empty()) continue;
    size_ = 1;
    for (const Extent& extent : format.fields[value.field].dimensions)
      size_ *= static_cast<std::size_t>(evaluate(extent.length, read.current).value_or(0));
  }
}

std::optional<Cell> StepEntries::cell(std::size_t row, std::size_t place) const {
  const Expr& value = step_.values[place];
  if (value.op != Expr::Op::field) return std::nullopt;
  const Field& field = format_.fields[value.field];
  if (field.role != Role::printed) return std::nullopt;
  return Cell{value.field, read_.end(value.field) - (field.dimensions.empty() ? 1 : size_ - row)};
}

std::optional<Entry> StepEntries::operator[](std::size_t row) const {
  Entry entry{};
  for (std::size_t place = 0; place < step_.values.size(); ++place) {
    const std::optional<Cell> at = cell(row, place);
    const std::optional<Value> value = at ? read_.input.columns[at->field][at->index]
                                          : evaluate(step_.values[place], read_.current);
    if (!value) return std::nullopt;
    entry[place] = *value;
  }
  return entry;
}

Bags::Bags(const Format& format) : format_(format) {
  for (const Bag& bag : format.bags) contents_.emplace_back(bag.is_searched);
}

std::optional<BagFailure> Bags::perform(const BagStep& step, const ReadSoFar& read) {
  const StepEntries entries(format_, step, read);
  for (std::size_t row = 0; row < entries.size(); ++row) {
    const std::optional<Entry> entry = entries[row];
    if (!entry) return BagFailure{BagFailure::Reason::overflow, row};
    if (const std::optional<BagFailure> failure = perform(step, *entry, row)) return failure;
  }
  return std::nullopt;
}

std::optional<BagFailure> Bags::perform(const BagStep& step, const Entry& entry, std::size_t row) {
  using enum BagStep::Action;
  BagContents& bag = contents_[step.bag];
  switch (step.action) {
    case put: return this->put(step.bag, entry, row);
    case put_range: return this->put_range(step.bag, entry);
    case has:
    case take: return this->take(step, bag.find(entry), row);
    case take_latest: return this->take(step, bag.latest(), row);
    case take_oldest: return this->take(step, bag.oldest(), row);
    case take_least: return this->take(step, bag.least(), row);
    case take_greatest: return this->take(step, bag.greatest(), row);
    case lacks:
      if (bag.find(entry) == BagContents::kNoItem) break;
      return BagFailure{BagFailure::Reason::present, row};
    case clear:
      while (bag.size() > 0) remove(step.bag, bag.latest());
      break;
    case measure: break;
  }
  return std::nullopt;
}

std::optional<BagFailure> Bags::put(BagId bag, const Entry& entry, std::size_t row) {
  if (contents_[bag].items_ever_put() == kMaxBagEntries)
    return BagFailure{BagFailure::Reason::too_many, row};
  const Item item = contents_[bag].put(entry);
  changes_.push_back({static_cast<std::uint32_t>(bag), item});
  if (observer) observer(bag, item, row);
  return std::nullopt;
}

std::optional<BagFailure> Bags::put_range(BagId bag, const Entry& ends) {
  if (Wide{ends[1]} - ends[0] >=
      static_cast<Wide>(kMaxBagEntries - contents_[bag].items_ever_put()))
    return BagFailure{BagFailure::Reason::too_many};
  for (Wide value = ends[0]; value <= ends[1]; ++value) put(bag, {static_cast<Value>(value)}, 0);
  return std::nullopt;
}

// Or only finds it there.
std::optional<BagFailure> Bags::take(const BagStep& step, Item item, std::size_t row) {
  if (item == BagContents::kNoItem)
    return BagFailure{step.searches() ? BagFailure::Reason::absent : BagFailure::Reason::empty,
                      row};
  if (observer) observer(step.bag, item, row);
  if (step.takes()) remove(step.bag, item);
  return step.into ? put(*step.into, Entry(contents_[step.bag].entry(item)), row) : std::nullopt;
}

void Bags::remove(BagId bag, Item item) {
  contents_[bag].toggle(item);
  changes_.push_back({static_cast<std::uint32_t>(bag), item});
}

void Bags::rewind(std::size_t mark) {
  for (; changes_.size() > mark; changes_.pop_back())
    contents_[changes_.back().bag].toggle(changes_.back().item);
}

Fault Bags::explain(const BagStep& step, const ReadSoFar& read, BagFailure failure) const {
  using enum BagFailure::Reason;
  const std::string& name = format_.bags[step.bag].name;
  const auto breaks = [&](const std::string& what) {
    return fmt::format("{}, which breaks '{}'", what, source_text(format_, step.where));
  };
  if (failure.reason == empty) return {breaks(name + " is empty")};
  if (failure.reason == overflow) return {breaks("a value overflows or divides by zero")};
  if (failure.reason == too_many)
    return {fmt::format("over {} values are put into {}", kMaxBagEntries, name)};
  const StepEntries entries(format_, step, read);
  const Entry entry = entries[failure.row].value_or(Entry{});
  Fault fault;
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (std::size_t place = 0; place < step.values.size(); ++place) {
    const std::optional<Cell> cell = entries.cell(failure.row, place);
    if (!fault.place) fault.place = cell;
    names.emplace_back(source_text(format_, step.values[place].where));
    values.push_back(spell(cell ? format_.fields[cell->field] : Field{}, entry[place]));
  }
  const auto tuple = [](const std::vector<std::string>& parts) {
    return parts.size() == 1 ? parts[0] : fmt::format("({})", fmt::join(parts, ", "));
  };
  fault.message = fmt::format("{} is {}, which is {} in {}", tuple(names), tuple(values),
                              failure.reason == present ? "already" : "not", name);
  return fault;
}

}  // namespace refute::format
