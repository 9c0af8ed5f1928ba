#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "format/bounds.h"
#include "format/input_index.h"
#include "shrinker/model/format_facts.h"
#include "shrinker/model/links.h"
#include "shrinker/order.h"

namespace refute::shrinker {

using format::Cell;
using format::Span;

// An axis as it occurs in one round of its count's block. Each of its positions is a slice.
struct Track {
  const Axis* axis = nullptr;
  std::size_t round = 0;
  std::size_t size = 0;
  std::size_t spare = 0;  // how far the count is above its lower bound
  bool alike = false;     // no slice can be told from another, so the first few stand for all

  std::size_t worth_trying() const { return alike && size > 2 ? 2 : size; }
  Cell count() const { return {axis->count, round}; }
};

// An input with its index, the bounds of each value and its tracks. The facts must outlive it.
class IndexedInput : public format::InputIndex {
 public:
  // The lengths in `input` must agree with its columns; its constraints need not hold.
  IndexedInput(const FormatFacts& facts, format::Input input);

  const FormatFacts& facts() const { return facts_; }
  const format::Axes& axes() const { return facts_.axes; }
  const format::Input& input() const { return input_; }
  std::size_t size() const { return size_; }

  const std::vector<Track>& tracks() const { return tracks_; }
  Track track(const Axis& axis, std::size_t round) const;
  const std::vector<Cell>& payload() const { return payload_; }
  std::vector<Cell> cells(const Group& group) const;

  BlockId block_of(FieldId field) const { return format().fields[field].block; }
  Value value(Cell cell) const { return input_.columns[cell.field][cell.index]; }
  std::span<const format::Range> bounds(FieldId field) const { return bounds_[field]; }
  Value low(Cell cell) const { return bounds_[cell.field][cell.index].low; }
  Value high(Cell cell) const { return bounds_[cell.field][cell.index].high; }
  Value simplest(Cell cell) const { return std::clamp<Value>(0, low(cell), high(cell)); }
  Value excess(Cell cell) const { return gap(value(cell), simplest(cell)); }
  bool is_number(Cell cell) const { return format().fields[cell.field].holds_numbers(); }

  // Whether the values are no further from their simplest than telling them apart requires. If
  // they are further after lowering, the fault depends on their magnitude.
  bool holds_only_ranks(const Group& group) const;

  // The elements of a list in one round of its owner: rounds of a repeat, indices of a line's
  // column, or the rows or columns of a grid counted from 0.
  Span elements(ListId list, std::size_t round) const;

  // Through the whole input, of a repeat or a line.
  std::size_t count_elements(ListId list) const;

  // Found when first asked for. The input must be legal.
  const Links& links() const;

  // The single values that expressions can name in a round, for format::evaluate.
  std::vector<Value> context(BlockId block, std::size_t round) const;

 private:
  const FormatFacts& facts_;
  format::Input input_;
  std::size_t size_;
  std::vector<std::vector<format::Range>> bounds_;
  std::vector<Track> tracks_;
  std::vector<Cell> payload_;
  mutable std::optional<Links> links_;
};

using IndexedInputPtr = std::shared_ptr<const IndexedInput>;

}  // namespace refute::shrinker
