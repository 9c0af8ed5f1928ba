#include "shrinker/model/links.h"

#include <array>
#include <functional>
#include <optional>

#include "format/bags/bags.h"
#include "format/walk.h"
#include "shrinker/model/indexed_input.h"

namespace refute::shrinker {
namespace {

// The round of the innermost repeat that holds a round of `block`.
std::optional<Element> element_of_round(const IndexedInput& indexed, BlockId block,
                                        std::size_t round) {
  for (std::optional<BlockId> at = block; at; at = indexed.format().blocks[*at].parent) {
    if (const std::optional<ListId> list = indexed.axes().list_of_block[*at])
      return Element{*list, indexed.enclosing(block, round, *at)};
  }
  return std::nullopt;
}

// The smallest element that can be erased with the cell. Those of a grid go only in whole rows.
std::optional<Element> element_of_cell(const IndexedInput& indexed, Cell cell) {
  const std::vector<ListId>& lists = indexed.axes().lists_of_field[cell.field];
  if (lists.empty()) return element_of_round(indexed, indexed.block_of(cell.field), cell.index);
  return lists.size() == 1 ? std::optional(Element{lists[0], cell.index}) : std::nullopt;
}

void link_brackets(const IndexedInput& indexed, const format::Balanced& balanced, Links& links) {
  const FieldId field = balanced.fields[0];
  // Balanced strings, one after another, are balanced.
  balanced.brackets.match(indexed.input().columns[field], [&](std::size_t from, std::size_t to) {
    links.bracket_pairs.push_back({&balanced.brackets, {field, from}, {field, to}});
    const std::optional<Element> opening = element_of_cell(indexed, {field, from});
    const std::optional<Element> closing = element_of_cell(indexed, {field, to});
    if (!opening || !closing) return;
    links.dependences.push_back({*opening, *closing});
    links.dependences.push_back({*closing, *opening});
  });
}

// Links each step that finds or takes an entry to the step that put it there.
class BagLinker : public format::Visitor {
 public:
  BagLinker(const IndexedInput& indexed, Links& links)
      : indexed_(indexed),
        links_(links),
        bags_(indexed.format()),
        origins_(indexed.format().bags.size()),
        rounds_(indexed.format().blocks.size()) {}

  bool enter(BlockId block, const format::Cursor&) {
    const std::optional<ListId> list = indexed_.axes().list_of_block[block];
    open_.push_back(list ? Element{*list, rounds_[block]++} : open_.back());
    return true;
  }

  bool leave(BlockId, const format::Cursor&) {
    open_.pop_back();
    return true;
  }

  bool step(const format::BagStep& step, const format::Cursor& cursor) {
    const format::ReadSoFar read{indexed_.input(), cursor.current, cursor.taken};
    const format::StepEntries entries(indexed_.format(), step, read);
    const std::size_t places =
        step.action == format::BagStep::Action::put_range ? 0 : step.values.size();
    Origin here;
    const auto note = [&](format::BagId bag, format::Bags::Item item, std::size_t row) {
      const bool is_put = item > origins_[bag].size();
      // What is moved to another bag still has the cells that it was found with.
      if (!is_put || !step.into) here = describe(entries, row, places);
      if (is_put) return origins_[bag].push_back(here);
      link(origins_[bag][item - 1], here);
      here.cells = origins_[bag][item - 1].cells;
    };
    bags_.observer = std::cref(note);
    return !bags_.perform(step, read);
  }

 private:
  struct Origin {
    std::optional<Element> element;
    std::array<std::optional<Cell>, format::kMaxBagWidth> cells;
  };

  Origin describe(const format::StepEntries& entries, std::size_t row, std::size_t places) const {
    Origin origin{open_.back()};
    for (std::size_t place = 0; place < places; ++place) {
      const std::optional<Cell> cell = origin.cells[place] = entries.cell(row, place);
      if (cell && !indexed_.format().fields[cell->field].dimensions.empty())
        origin.element = element_of_cell(indexed_, *cell);
    }
    return origin;
  }

  // A test is not erased for a value of its own.
  bool holds(Element outer, Element inner) const {
    const std::optional<BlockId> body = indexed_.axes().lists[outer.list].body;
    return body && encloses(indexed_.format(), *body, indexed_.axes().lists[inner.list].owner);
  }

  void link(const Origin& origin, const Origin& use) {
    if (origin.element && use.element && !holds(*use.element, *origin.element))
      links_.dependences.push_back({*origin.element, *use.element});
    for (std::size_t place = 0; place < format::kMaxBagWidth; ++place) {
      const std::optional<Cell>& from = origin.cells[place];
      const std::optional<Cell>& to = use.cells[place];
      if (from && to) links_.copies.push_back({*from, *to});
    }
  }

  const IndexedInput& indexed_;
  Links& links_;
  format::Bags bags_;
  std::vector<std::vector<Origin>> origins_;  // by bag, then by item
  std::vector<std::size_t> rounds_;           // by block
  std::vector<std::optional<Element>> open_{
      std::nullopt};  // the innermost round, for each open block
};

}  // namespace

Links find_links(const IndexedInput& indexed) {
  Links links;
  for (const format::Block& block : indexed.format().blocks) {
    for (const format::Constraint& constraint : block.constraints) {
      const auto* balanced = std::get_if<format::Balanced>(&constraint);
      if (balanced != nullptr) link_brackets(indexed, *balanced, links);
    }
  }
  if (!indexed.format().bags.empty()) {
    BagLinker linker(indexed, links);
    format::walk(indexed.format(), indexed.input(), linker);
  }
  return links;
}

}  // namespace refute::shrinker
