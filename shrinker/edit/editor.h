#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "shrinker/model/indexed_input.h"

namespace refute::shrinker {

// Edits of an indexed input, in its own coordinates. They need not leave a consistent input:
// `settle` works out what follows from them.
class Editor {
 public:
  explicit Editor(const IndexedInput& indexed);

  const IndexedInput& indexed() const { return indexed_; }

  Value get(Cell cell) const { return values_.columns[cell.field][cell.index]; }
  void set(Cell cell, Value value);
  void swap(Cell left, Cell right);
  // For changes that `was_set` need not know of.
  std::span<Value> column(FieldId field) { return values_.columns[field]; }
  bool was_set(FieldId field) const { return was_set_[field]; }

  // The elements, as IndexedInput::elements numbers them, that a list will have: at first its own.
  // Those of a repeat or a line may also come from another round's list.
  std::vector<std::size_t>& picks(ListId list, std::size_t round);
  const std::vector<std::size_t>* changed_picks(ListId list, std::size_t round) const;

  // Reads every grid of this field column by column.
  void transpose(FieldId grid) { transposed_[grid] = true; }
  bool is_transposed(FieldId grid) const { return transposed_[grid]; }

  // The edited input, fitted to its counts and bounds and with its constraints restored, if
  // format::validate then accepts it. Takes time linear in the input.
  std::optional<format::Input> settle() const;

 private:
  // Erases what is linked to an erased element, and changes what is linked to a changed value.
  void follow_links();
  // Takes them out of their lists, and lowers the counts.
  void erase_elements(const std::vector<Element>& elements);
  std::vector<bool> erased_elements(ListId list) const;

  std::optional<format::Input> settle_constraints() const;

  // Of an unedited input: measures the bags anew, and changes or erases what they do not allow.
  void restore_bags();

  // Writes the edited input out in reading order. Each value is clamped to the bounds that earlier
  // values now give it, and each list is cut, or padded with simplest values, to the length that
  // they give it. Empty if some bounds admit no value, or if the input would grow far.
  std::optional<format::Input> fit() const;

  // Makes the constraints likely to hold again after `edit`, each by the code of its kind. Where a
  // total is itself a printed value that `edit` left alone, the total gives way.
  void restore_constraints(const Editor& edit);

  const IndexedInput& indexed_;
  format::Input values_;
  std::vector<bool> was_set_;
  std::vector<bool> transposed_;
  std::vector<std::unordered_map<std::size_t, std::vector<std::size_t>>> picks_;
};

}  // namespace refute::shrinker
