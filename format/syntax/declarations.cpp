#include "format/syntax/declarations.h"

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/spelling.h"
#include "support/suggest.h"
#include "support/text.h"

namespace refute::format::syntax {

bool has_name(const Field& field) {
  return field.role == Role::printed || field.role == Role::position ||
         field.role == Role::bag_size;
}

void refuse_unknown_name(const Format& format, const Token& name) {
  std::vector<std::string> known;
  for (const Field& field : format.fields) {
    if (!has_name(field)) continue;
    if (field.name == name.text) {
      refuse(format, name.where,
             "'{}' has no single value here, outside the block or array of line {}", name.text,
             field.where.line);
    }
    known.push_back(field.name);
  }
  if (std::ranges::count(format.bags, name.text, &Bag::name) > 0) {
    refuse(format, name.where, "'{0}' is a bag; an expression can use only its size, len({0})",
           name.text);
  }
  // Every one-letter name is one edit from every other, which suggests nothing.
  if (name.text.size() == 1) {
    std::erase_if(
        known, [&](const std::string& other) { return lowercase(other) != lowercase(name.text); });
  }
  const std::string hint = did_you_mean(name.text, known);
  refuse(format, name.where, "unknown name '{}'{}", name.text,
         hint.empty() ? "; declare it before it is used" : hint);
}

void Declarations::refuse_overflow(const Expr& expr) const {
  if (!may_overflow(expr, ranges_)) return;
  refuse(format, expr.where, "this may not fit in 64 bits; write min({}, 1e18)",
         source_text(format, expr.where));
}

FieldId Declarations::declare(Field field) {
  if (format.fields.size() == kMaxFields) {
    refuse(format, field.where, "a format has at most {} fields", kMaxFields);
  }
  for (const FieldId id : in_scope_) {
    const Field& other = format.fields[id];
    if (!has_name(field) || other.name != field.name || other.block != field.block) continue;
    if (field.role == Role::bag_size) continue;
    refuse(format, field.where, "'{}' is already declared on line {}; choose another name",
           field.name, other.where.line);
  }
  refuse_overflow(field.low);
  refuse_overflow(field.high);
  const Value low = range_of(field.low, ranges_).low;
  const Value high = range_of(field.high, ranges_).high;
  if (low > high && field.role != Role::position) {
    const int line = field.where.line;
    const bool is_written_here = field.low.where.line == line && field.high.where.line == line;
    refuse(format, is_written_here ? joined(field.low.where, field.high.where) : field.where,
           "this range is empty: {} is above {}", spell(field, low), spell(field, high));
  }
  const FieldId id = format.fields.size();
  if (has_name(field)) in_scope_.push_back(id);
  ranges_.push_back(declared_range(field, ranges_));
  format.fields.push_back(std::move(field));
  return id;
}

BlockId Declarations::add_block(BlockId parent, Location where) {
  if (format.blocks.size() == kMaxBlocks) {
    refuse(format, where, "a format has at most {} blocks", kMaxBlocks);
  }
  format.blocks.push_back({.parent = parent});
  return format.blocks.size() - 1;
}

void Declarations::close_scope(FieldId first) {
  std::erase_if(in_scope_, [&](FieldId id) { return id >= first; });
}

void Declarations::close_positions(FieldId first) {
  std::erase_if(in_scope_, [&](FieldId id) {
    return id >= first && format.fields[id].role == Role::position;
  });
}

std::optional<FieldId> Declarations::find(std::string_view name) const {
  const auto found = std::find_if(in_scope_.rbegin(), in_scope_.rend(),
                                  [&](FieldId id) { return format.fields[id].name == name; });
  return found == in_scope_.rend() ? std::nullopt : std::optional(*found);
}

FieldId Declarations::resolve(const Token& name, Use use) const {
  const std::optional<FieldId> found = find(name.text);
  if (!found) refuse_unknown_name(format, name);
  const Field& field = format.fields[*found];
  if (use == Use::value && !field.dimensions.empty()) {
    const Terms terms(format);
    terms.require_number(terms.field(*found, name.where));
    refuse(format, name.where,
           "'{0}' is an array, so it can bound only an array of its length in its block; write "
           "{0}[1] or max({0})",
           name.text);
  }
  return *found;
}

ExpressionParser Declarations::expressions(Tokens& tokens) const {
  return {format, tokens, [this](const Token& name, Use use) { return resolve(name, use); }};
}

}  // namespace refute::format::syntax
