
#include <algorithm>
#include <map>
#include <utility>

#include "format/bags/bags.h"
#include "format/bounds.h"
#include "format/checks/rows.h"
#include "format/listed.h"
#include "format/long_integer.h"
#include "format/relations/relation_checker.h"
#include "format/spelling.h"
#include "format/walk.h"

namespace refute::format {
namespace {

// Checks the constraints of each block as a round of it ends.
class ConstraintChecker : public Visitor {
 public:
  ConstraintChecker(const Format& format, const Input& input) : format_(format), input_(input) {
    relations_.reserve(format.relations.size());
    for (const Relation& relation : format.relations)
      relations_.emplace_back(format, input, relation);
  }

  bool enter(BlockId id, const Cursor& cursor) {
    for (RelationChecker& relation : relations_) relation.enter(id, cursor);
    for (const Constraint& constraint : format_.blocks[id].constraints) {
      const std::vector<FieldId>& fields = base_of(constraint).fields;
      const FieldId first = fields.empty() ? 0 : fields.front();
      const std::size_t strings = is_of_strings(constraint) ? string_starts_[first].size() : 0;
      open_.push_back({cursor.taken[first], strings});
    }
    return true;
  }

  bool leave(BlockId id, const Cursor& cursor) {
    const std::vector<Constraint>& constraints = format_.blocks[id].constraints;
    const std::size_t base = open_.size() - constraints.size();
    for (std::size_t i = 0; i < constraints.size(); ++i) {
      fault_ = check(constraints[i], open_[base + i], cursor);
      if (fault_) return false;
    }
    open_.resize(base);
    for (std::size_t i = 0; i < relations_.size(); ++i) {
      if (format_.relations[i].owner != id) continue;
      fault_ = relations_[i].check(cursor);
      if (fault_) return false;
    }
    return true;
  }

  bool row(FieldId id, std::size_t, const Cursor& cursor) {
    const auto starts = string_starts_.find(id);
    if (starts != string_starts_.end()) starts->second.push_back(cursor.taken[id]);
    return true;
  }

  std::optional<Fault> take_fault() { return std::move(fault_); }

 protected:
  bool fail(std::string message) {
    fault_ = Fault{std::move(message)};
    return false;
  }

  const Format& format_;
  const Input& input_;

 private:
  // How much of a constraint's first field lay behind when the round began.
  struct Start {
    std::size_t values;
    std::size_t strings;
  };

  static bool is_of_strings(const Constraint& constraint) {
    const auto* distinct = std::get_if<Distinct>(&constraint);
    return distinct != nullptr && distinct->whole_strings;
  }

  std::optional<Fault> check(const Constraint& constraint, Start start, const Cursor& cursor) {
    Rows rows{format_, input_, base_of(constraint), cursor.current, cursor.taken, start.values};
    const std::vector<FieldId>& fields = rows.constraint.fields;
    if (!fields.empty()) rows.size = cursor.taken[fields.front()] - start.values;
    if (is_of_strings(constraint)) {
      rows.string_starts = std::span(string_starts_[fields.front()]).subspan(start.strings);
    }
    return std::visit([&](const auto& kind) { return kind.check(rows); }, constraint);
  }

  std::vector<Start> open_;  // one for each constraint of each block that the walk is in
  std::map<FieldId, std::vector<std::size_t>> string_starts_;
  std::vector<RelationChecker> relations_;
  std::optional<Fault> fault_;
};

// Checks bounds and bags as well, which the reader of text has done for itself.
class FullChecker : public ConstraintChecker {
 public:
  FullChecker(const Format& format, const Input& input)
      : ConstraintChecker(format, input), bags_(format) {}

  bool step(const BagStep& step, const Cursor& cursor) {
    const ReadSoFar read{input_, cursor.current, cursor.taken};
    if (const std::optional<BagFailure> failure = bags_.perform(step, read))
      return fail(bags_.explain(step, read, *failure).message);
    if (!step.size) return true;
    const std::vector<Value>& sizes = input_.columns[*step.size];
    const std::size_t next = cursor.taken[*step.size];
    return next >= sizes.size() || sizes[next] == bags_.size(step.bag) ||
           fail(format_.fields[*step.size].name + " is not the size of the bag");
  }

  bool row(FieldId id, std::size_t length, const Cursor& cursor) {
    row_begin_ = cursor.taken[id];
    row_end_ = row_begin_ + length;
    return ConstraintChecker::row(id, length, cursor);
  }

  bool value(FieldId id, std::size_t index, const Cursor& cursor) {
    const Field& field = format_.fields[id];
    const Value value = cursor.current[id];
    const bool in_row = !field.dimensions.empty();
    const bool same_bounds = in_row && index != row_begin_ && !field.dimensions.back().position;
    if (!same_bounds) bounds_ = current_bounds(field, cursor.current);
    if (value < bounds_.low || value > bounds_.high ||
        !holds_listed(field, {value, value}, cursor.current)) {
      return fail(message_name(field) + " " + explain_bounds(format_, id, value, cursor.current));
    }
    const bool at_edge = in_row && (index == row_begin_ || index + 1 == row_end_);
    if (at_edge && !field.alphabet.empty() && field.alphabet[value] == ' ') {
      return fail(field.name + " starts or ends with a space");
    }
    if (at_edge && field.long_range && index + 1 == row_end_) {
      const InputSoFar so_far{format_, input_.columns, cursor.current, cursor.taken};
      const std::optional<std::string> fault = long_fault(so_far, id, so_far.latest_long(id));
      if (fault) return fail(field.name + " " + *fault);
    }
    return true;
  }

 private:
  Bags bags_;
  Range bounds_;
  std::size_t row_begin_ = 0;
  std::size_t row_end_ = 0;
};

template <class Checker>
std::optional<Fault> first_fault(const Format& format, const Input& input) {
  Checker checker(format, input);
  WalkResult result = walk(format, input, checker);
  return result.fault.empty() ? checker.take_fault() : Fault{std::move(result.fault)};
}

bool reads_back(const Format& format, const Input& input) {
  const std::variant<Input, Violation> again = read_layout(format, print(format, input));
  return std::holds_alternative<Input>(again) && std::get<Input>(again) == input;
}

}  // namespace

std::optional<Fault> find_broken_constraint(const Format& format, const Input& input) {
  const auto is_free = [](const Block& block) { return block.constraints.empty(); };
  if (format.relations.empty() && std::ranges::all_of(format.blocks, is_free)) return std::nullopt;
  return first_fault<ConstraintChecker>(format, input);
}

std::optional<Violation> validate(const Format& format, const Input& input) {
  if (std::optional<Fault> fault = first_fault<FullChecker>(format, input)) {
    return Violation{.message = std::move(fault->message)};
  }
  if (format.may_be_misread && !reads_back(format, input)) {
    return Violation{.message = "a line would be read as another kind, or as the end of a repeat"};
  }
  return std::nullopt;
}

}  // namespace refute::format
