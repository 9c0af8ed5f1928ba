#include "inference/statement/rendering/verify.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "format/input.h"
#include "format/parser.h"
#include "generators/generator.h"
#include "inference/statement/rendering/write_format.h"
#include "support/errors.h"

namespace refute::inference::rendering {
namespace {

// Each try reads every sample. Real statements need a few dozen; what comes later is left over.
constexpr int kMostTries = 300;

// What one slot holds, and how to put it back.
struct Piece {
  std::string words;
  std::function<void(StatedLayout&)> restore;
};
using Pieces = std::vector<Piece>;

template <typename Owner>
void take_pieces(StatedLayout& layout, std::vector<Owner> StatedLayout::*owners, std::size_t id,
                 std::vector<Stated> Owner::*slot, Pieces& pieces) {
  for (const Stated& piece : std::exchange((layout.*owners)[id].*slot, {})) {
    pieces.push_back(
        {piece.words, [=](StatedLayout& into) { ((into.*owners)[id].*slot).push_back(piece); }});
  }
}

template <typename Owner>
void take_pieces(StatedLayout& layout, std::vector<Owner> StatedLayout::*owners, std::size_t id,
                 std::optional<Stated> Owner::*slot, Pieces& pieces) {
  if (const std::optional<Stated> piece = std::exchange((layout.*owners)[id].*slot, std::nullopt))
    pieces.push_back({piece->words, [=](StatedLayout& into) { (into.*owners)[id].*slot = piece; }});
}

// Empties the slots. The pieces of one variable or block form a group, as one may need another.
std::vector<Pieces> take_all_pieces(StatedLayout& layout) {
  std::vector<Pieces> groups;
  for (VariableId id = 0; id < layout.variables.size(); ++id) {
    Pieces& pieces = groups.emplace_back();
    for (const auto slot :
         {&Variable::width, &Variable::decimals, &Variable::choices, &Variable::alphabet})
      take_pieces(layout, &StatedLayout::variables, id, slot, pieces);
    for (const auto slot :
         {&Variable::lower, &Variable::upper, &Variable::shortest, &Variable::longest})
      take_pieces(layout, &StatedLayout::variables, id, slot, pieces);
  }
  for (BlockId id = layout.blocks.size(); id-- > 0;) {
    Pieces& pieces = groups.emplace_back();
    take_pieces(layout, &StatedLayout::blocks, id, &StatedBlock::round_limits, pieces);
    take_pieces(layout, &StatedLayout::blocks, id, &StatedBlock::rules, pieces);
  }
  return groups;
}

bool holds(const StatedLayout& layout, std::span<const std::string> samples) {
  try {
    format::Format format = format::parse(write_format(layout, {}).source);
    for (const std::string& sample : samples) {
      if (!std::holds_alternative<format::Input>(format::read(format, sample))) return false;
    }
    const generators::Generator generator(std::move(format));
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace

std::optional<StatedLayout> keep_what_holds(const StatedLayout& layout,
                                            std::span<const std::string> samples) {
  if (holds(layout, samples)) return layout;
  StatedLayout kept = layout;
  const std::vector<Pieces> groups = take_all_pieces(kept);
  if (!holds(kept, samples)) return std::nullopt;
  int tries = 0;
  const auto restore = [&](std::span<const Piece> pieces) {
    if (++tries > kMostTries) return false;
    StatedLayout more = kept;
    for (const Piece& piece : pieces) piece.restore(more);
    const bool is_kept = holds(more, samples);
    if (is_kept) kept = std::move(more);
    return is_kept;
  };
  // A bound that fails beside a guess may hold once the guess has given way, so go round twice.
  Pieces refused;
  for (const Pieces& group : groups) {
    if (group.empty() || restore(group)) continue;
    for (const Piece& piece : group) {
      if (group.size() == 1 || !restore({&piece, 1})) refused.push_back(piece);
    }
  }
  for (const Piece& piece : refused) {
    if (!restore({&piece, 1})) kept.left_over.push_back(piece.words);
  }
  return kept;
}

}  // namespace refute::inference::rendering
