#pragma once

#include <vector>

#include "format/bounds.h"
#include "format/format.h"
#include "format/syntax/expression_parser.h"
#include "format/syntax/tokens.h"

namespace refute::format::syntax {

class BagParser;

// A format while its fields are being declared, and the names that are in scope.
class Declarations {
 public:
  explicit Declarations(Format& growing) : format(growing) {}

  // Refuses a name that its block has already, and a range that is always empty or may overflow.
  FieldId declare(Field field);
  BlockId add_block(BlockId parent, Location where);
  // Takes the fields from `first` on out of scope: all of them, or only the positions.
  void close_scope(FieldId first);
  void close_positions(FieldId first);

  std::optional<FieldId> find(std::string_view name) const;
  FieldId resolve(const Token& name, Use use) const;
  // For bounds and lengths.
  ExpressionParser expressions(Tokens& tokens) const;

  const std::vector<Range>& ranges() const { return ranges_; }
  void refuse_overflow(const Expr& expr) const;

  // A bound that picks from many values, which becomes a relation once all blocks are complete.
  struct PickingBound {
    Expr test;
    Picks picks;
    BlockId block;
    std::optional<FieldId> defines;
  };

  Format& format;
  std::vector<PickingBound> picking_bounds;
  BagParser* bags = nullptr;

 private:
  std::vector<FieldId> in_scope_;
  std::vector<Range> ranges_;
};

// Whether expressions and constraints can refer to it.
bool has_name(const Field& field);

[[noreturn]] void refuse_unknown_name(const Format& format, const Token& name);

}  // namespace refute::format::syntax
