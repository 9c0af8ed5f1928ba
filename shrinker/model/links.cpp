#include "shrinker/model/links.h"

#include <optional>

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

}  // namespace

Links find_links(const IndexedInput& indexed) {
  Links links;
  for (const format::Block& block : indexed.format().blocks) {
    for (const format::Constraint& constraint : block.constraints) {
      const auto* balanced = std::get_if<format::Balanced>(&constraint);
      if (balanced != nullptr) link_brackets(indexed, *balanced, links);
    }
  }
  return links;
}

}  // namespace refute::shrinker
