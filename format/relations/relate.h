#pragma once

#include <cstddef>
#include <span>

#include "format/bounds.h"
#include "format/limits.h"

namespace refute::format {

// In a test as it is parsed, a `field` from here up stands for one of the elements, aggregates and
// letters that were written beside it. Their subscripts and symbols are numbered in the same way.
constexpr FieldId kFirstWritten = kMaxFields;

// Chooses the owner and the scopes of a test that is written in `block` of a complete format, and
// gives a letter to each bare name that has several values there. Throws UsageError.
Relation relate(const Format& format, const Expr& test, std::span<const Operand> written,
                BlockId block, Location where);

// The same for a test over fields alone, to hold for each of their values in a round of `owner`.
Relation relate_rounds(const Format& format, const Expr& test, BlockId owner);

void refuse_wide_sums(const Format& format, const Relation& relation);

// Holds what an aggregate can be, of that many values from that range.
Range aggregate_range(Operand::Kind kind, Range count, Range values);

}  // namespace refute::format
