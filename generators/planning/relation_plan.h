#pragma once

#include <vector>

#include "generators/planning/formula.h"

namespace refute::generators {

struct OperandPlan {
  Formula value;  // of its field
  Formula count;  // of the values that an aggregate sums up
  // The fields of the array or repeat that holds its values, from `start` up to but without `end`.
  FieldId start = 0;
  FieldId end = 0;
  FieldId laid_out_from = 0;  // its positions depend on no field from here on
};

struct RelationPlan {
  // Whether it picks from the values of `field` or sums them up.
  bool takes_many_of(FieldId field) const {
    return std::ranges::any_of(relation.operands, [&](const format::Operand& operand) {
      return operand.kind >= format::Operand::Kind::element && operand.field == field;
    });
  }

  format::Relation relation;
  std::vector<OperandPlan> operands;
  bool has_letters = false;
  // Restates a bound or another constraint, only so that what later values need can be passed back.
  bool is_support = false;
  // Vetting each value may miss an instance, so the finished round is tested as well.
  bool is_tested_again = false;
};

}  // namespace refute::generators
