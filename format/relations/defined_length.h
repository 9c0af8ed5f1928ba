#pragma once

#include <optional>
#include <span>

#include "format/input.h"

// An unprinted length such as that of `repeat sum(a):`, which a relation defines.
namespace refute::format {

const Relation* definition_of(const Format& format, FieldId length);

// From the values that have been read so far. Empty if an element is missing, or on overflow.
std::optional<Value> defined_length(const Relation& definition, const Input& so_far,
                                    std::span<const Value> current);

}  // namespace refute::format
