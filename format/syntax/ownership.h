#pragma once

#include <optional>
#include <vector>

#include "format/syntax/tokens.h"

// Which fields a constraint means, and which block owns it.
namespace refute::format::syntax {

// Whether their values pair up: they are in one block, with lengths that are written alike.
bool same_shape(const Field& a, const Field& b);

// The latest field of that name in `block`, around it or within it; failing that, the next one.
FieldId resolve_in_constraint(const Format& format, const Token& name, BlockId block);

// Whether the name has a value that a constraint in `block` could take as a subscript. One that is
// declared further down and further in has not, so that `i` stays free to be a letter.
bool is_declared_for_constraint(const Format& format, const Token& name, BlockId block);

// The block that holds the innermost repeat around `block`, if there is one.
std::optional<BlockId> outside_repeat(const Format& format, BlockId block);

// Of the repeat whose body `block` is, if it is one.
const Extent* extent_of_rounds(const Format& format, BlockId block);

// Whether the field takes exactly one value in each round of `owner`, or in a round around it.
bool is_single(const Format& format, FieldId id, BlockId owner);

// The owner of a constraint that is written in `block`, about a field and with those limits. It is
// `block` unless the field lies outside it or a limit within it.
BlockId choose_owner(const Format& format, BlockId block, FieldId subject,
                     const std::vector<FieldId>& limits);

// The fields whose rows a term is evaluated on, in each round of `owner`.
std::vector<FieldId> varying_fields(const Format& format, const Expr& term, BlockId owner);

// Refuses fields whose values do not pair up, and limits that are not single.
void check_ownership(const Format& format, const ConstraintBase& constraint,
                     const std::vector<FieldId>& limits, BlockId owner);

}  // namespace refute::format::syntax
