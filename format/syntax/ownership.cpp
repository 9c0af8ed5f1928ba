#include "format/syntax/ownership.h"

#include <algorithm>
#include <utility>

#include "format/syntax/declarations.h"

namespace refute::format::syntax {
namespace {

// The choice that has `block` as one of its kinds.
const Choice* choice_of(const Format& format, BlockId block) {
  const std::optional<BlockId> parent = format.blocks[block].parent;
  if (!parent) return nullptr;
  for (const Statement& statement : format.blocks[*parent].statements) {
    const auto* choice = std::get_if<Choice>(&statement);
    if (choice != nullptr && std::ranges::count(choice->kinds, block) > 0) return choice;
  }
  return nullptr;
}

// The array in whose brackets a position is declared.
std::optional<FieldId> array_of(const Format& format, FieldId position) {
  if (format.fields[position].role != Role::position) return std::nullopt;
  for (FieldId id = position; id < format.fields.size(); ++id) {
    for (const Extent& extent : format.fields[id].dimensions) {
      if (extent.position == position) return id;
    }
  }
  return std::nullopt;
}

}  // namespace

bool same_shape(const Field& a, const Field& b) {
  const auto same_length = [](const Extent& x, const Extent& y) {
    return same_expression(x.length, y.length);
  };
  return a.block == b.block && std::ranges::equal(a.dimensions, b.dimensions, same_length);
}

FieldId resolve_in_constraint(const Format& format, const Token& name, BlockId block) {
  std::optional<FieldId> chosen;
  std::optional<FieldId> passed_over;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    const Field& field = format.fields[id];
    if (!has_name(field) || field.name != name.text) continue;
    if (!encloses(format, block, field.block) && !encloses(format, field.block, block)) continue;
    if (chosen && field.where.line > name.where.line) break;
    passed_over = std::exchange(chosen, id);
  }
  if (!chosen) refuse_unknown_name(format, name);
  const Choice* choice = choice_of(format, format.fields[*chosen].block);
  if (passed_over && choice != nullptr &&
      choice == choice_of(format, format.fields[*passed_over].block)) {
    refuse(format, name.where,

           "'{}' is declared in several kinds of line; indent this under the one that it means",
           name.text);
  }
  return *chosen;
}

bool is_declared_for_constraint(const Format& format, const Token& name, BlockId block) {
  return std::ranges::any_of(format.fields, [&](const Field& field) {
    const bool is_further_in = encloses(format, block, field.block);
    return has_name(field) && field.name == name.text &&
           (encloses(format, field.block, block) ||
            (is_further_in && field.where.line < name.where.line));
  });
}

std::optional<BlockId> outside_repeat(const Format& format, BlockId block) {
  const std::optional<BlockId> parent = format.blocks[block].parent;
  return parent && choice_of(format, block) != nullptr ? outside_repeat(format, *parent) : parent;
}

const Extent* extent_of_rounds(const Format& format, BlockId block) {
  for (const Statement& statement :
       format.blocks[format.blocks[block].parent.value_or(0)].statements) {
    const auto* repeat = std::get_if<Repeat>(&statement);
    if (repeat != nullptr && repeat->body == block) return &repeat->extent;
  }
  return nullptr;
}

bool is_single(const Format& format, FieldId id, BlockId owner) {
  const Field& field = format.fields[id];
  if (!field.dimensions.empty() || array_of(format, id)) return false;
  if (field.block == owner) return true;
  // Around the owner it must have been read before the owner's rounds, and so before its fields.
  const auto is_owned = [&](const Field& other) { return encloses(format, owner, other.block); };
  return encloses(format, field.block, owner) &&
         std::ranges::none_of(std::span(format.fields).first(id), is_owned);
}

BlockId choose_owner(const Format& format, BlockId block, FieldId subject,
                     const std::vector<FieldId>& limits) {
  const BlockId home = format.fields[subject].block;
  BlockId owner = encloses(format, block, home) ? block : home;
  for (const FieldId id : limits) {
    const BlockId other = format.fields[id].block;
    if (encloses(format, owner, other) && encloses(format, other, home)) owner = other;
  }
  return owner;
}

std::vector<FieldId> varying_fields(const Format& format, const Expr& term, BlockId owner) {
  std::vector<FieldId> fields;
  for (const FieldId id : mentioned_fields(term)) {
    if (is_single(format, id, owner)) continue;
    const Field& field = format.fields[id];
    const std::optional<FieldId> array = array_of(format, id);
    if (field.role == Role::position && (!array || field.block != owner)) {
      refuse(format, term.where, "the position '{}' can be used only in its own block", field.name);
    }
    if (std::ranges::count(fields, array.value_or(id)) == 0) fields.push_back(array.value_or(id));
  }
  return fields;
}

void check_ownership(const Format& format, const ConstraintBase& constraint,
                     const std::vector<FieldId>& limits, BlockId owner) {
  for (const FieldId id : constraint.fields) {
    const Field& first = format.fields[constraint.fields.front()];
    const Field& field = format.fields[id];
    if (!same_shape(first, field)) {
      refuse(format, constraint.where,
             "the values of '{}' and '{}' do not pair up; they must be in one block "
             "and of one length",
             first.name, field.name);
    }
    if (field.role == Role::position) {
      refuse(format, constraint.where, "'{}' is a position, not a value of the input", field.name);
    }
    if (!encloses(format, owner, field.block)) {
      refuse(format, constraint.where, "'{}' is not one value here; move this line beside it",
             field.name);
    }
  }
  for (const FieldId id : limits) {
    if (is_single(format, id, owner)) continue;
    refuse(format, constraint.where, "'{}' has no single value here, so it cannot be a limit",
           format.fields[id].name);
  }
}

}  // namespace refute::format::syntax
