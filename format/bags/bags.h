#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "format/bags/contents.h"
#include "format/checks/fault.h"

namespace refute::format {

// How far an input has been read when a step comes.
struct ReadSoFar {
  const Input& input;
  std::span<const Value> current;
  std::span<const std::size_t> taken;  // of each column; empty if all of each

  std::size_t end(FieldId id) const { return taken.empty() ? input.columns[id].size() : taken[id]; }
};

// The entries that a step names: one, or one for each value of its arrays.
class StepEntries {
 public:
  StepEntries(const Format& format, const BagStep& step, const ReadSoFar& read);

  std::size_t size() const { return size_; }
  // Empty on overflow or division by zero.
  std::optional<Entry> operator[](std::size_t row) const;
  // Unless that place of the entry is computed.
  std::optional<Cell> cell(std::size_t row, std::size_t place) const;

 private:
  const Format& format_;
  const BagStep& step_;
  const ReadSoFar& read_;
  std::size_t size_ = 1;
};

// A step that cannot be taken.
struct BagFailure {
  enum class Reason { empty, absent, present, overflow, too_many };

  Reason reason;
  std::size_t row = 0;
};

// The bags of a format, as an input is gone through.
class Bags {
 public:
  using Item = BagContents::Item;

  explicit Bags(const Format& format);

  const BagContents& operator[](BagId bag) const { return contents_[bag]; }
  Value size(BagId bag) const { return static_cast<Value>(contents_[bag].size()); }

  // After a failure, the rows before it have been done. Measuring is left to the caller.
  std::optional<BagFailure> perform(const BagStep& step, const ReadSoFar& read);
  // For one entry of a step that names some.
  std::optional<BagFailure> perform(const BagStep& step, const Entry& entry, std::size_t row = 0);

  Fault explain(const BagStep& step, const ReadSoFar& read, BagFailure failure) const;

  // To undo the steps in between.
  std::size_t mark() const { return changes_.size(); }
  void rewind(std::size_t mark);

  // If set, told of each item that a step puts, finds or takes, with the step's row.
  std::function<void(BagId, Item, std::size_t row)> observer;

 private:
  struct Change {
    std::uint32_t bag;
    Item item;
  };

  std::optional<BagFailure> put(BagId bag, const Entry& entry, std::size_t row);
  std::optional<BagFailure> put_range(BagId bag, const Entry& ends);
  std::optional<BagFailure> take(const BagStep& step, Item item, std::size_t row);
  void remove(BagId bag, Item item);

  const Format& format_;
  std::vector<BagContents> contents_;
  std::vector<Change> changes_;
};

}  // namespace refute::format
