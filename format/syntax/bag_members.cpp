#include "format/syntax/bag_members.h"

#include <algorithm>
#include <set>
#include <vector>

#include "format/bounds.h"
#include "format/syntax/tokens.h"

namespace refute::format::syntax {
namespace {

// Of a member of a bag that is still empty: wide, yet its square fits in a Value.
constexpr Value kProvisionalBound = 1'000'000'000;
// Of what is computed from a member and put back, which may grow with each line.
constexpr Value kComputedBound = 1'000'000'000'000'000'000;

// The bounds and the type of each value that reaches a place of a bag.
class SourceFinder {
 public:
  SourceFinder(const Format& format, std::span<const PlacedStep> steps, const Members& members)
      : format_(format), steps_(steps), members_(members) {}

  std::vector<Field> find(Member member) && {
    visit(member);
    return std::move(sources_);
  }

 private:
  void visit(Member member) {
    if (!visited_.insert(member).second) return;
    for (const PlacedStep& placed : steps_) {
      const BagStep& step = placed.step;
      if (!step.fills(member.bag)) continue;
      if (step.into) {
        visit({step.bag, member.place});
      } else if (step.action == BagStep::Action::put_range) {
        add_computed(step.values[0], step.values[1]);
      } else {
        add(step.values[member.place]);
      }
    }
  }

  void add(const Expr& value) {
    if (value.op != Expr::Op::field) return add_computed(value, value);
    const auto member = members_.find(value.field);
    if (member != members_.end()) return visit(member->second);
    sources_.push_back(format_.fields[value.field]);
  }

  void add_computed(const Expr& low, const Expr& high) {
    const auto is_mentioned = [&](const auto& member) {
      return mentions(low, member.first) || mentions(high, member.first);
    };
    sources_.push_back(std::ranges::any_of(members_, is_mentioned)
                           ? Field{.low = number(-kComputedBound), .high = number(kComputedBound)}
                           : Field{.low = low, .high = high});
  }

  const Format& format_;
  std::span<const PlacedStep> steps_;
  const Members& members_;
  std::set<Member> visited_;
  std::vector<Field> sources_;
};

}  // namespace

void bound_member(const Format& format, std::span<const PlacedStep> steps, const Members& members,
                  Member member, Field& field, std::optional<FieldId> id) {
  const std::vector<Field> sources = SourceFinder(format, steps, members).find(member);
  if (sources.empty()) {
    if (id)
      refuse(format, field.where, "nothing is put into '{}' but what comes out of it",
             format.bags[member.bag].name);
    field.low = number(-kProvisionalBound);
    field.high = number(kProvisionalBound);
    return;
  }
  field.alphabet = sources.front().alphabet;
  field.words = sources.front().words;
  field.width = sources.front().width;
  field.decimals = sources.front().decimals;
  field.spaced = sources.front().spaced;
  const std::vector<Range> ranges = declared_ranges(format);
  // A bound such as n is kept, so that the shrinker renumbers the member with what it names.
  const auto lasts = [&](FieldId other) {
    const Field& named = format.fields[other];
    return id && other < *id && named.role == Role::printed && named.dimensions.empty() &&
           encloses(format, named.block, format.bags[member.bag].scope);
  };
  for (const bool is_upper : {false, true}) {
    const auto bound_of = [&](const Field& of) -> auto& { return is_upper ? of.high : of.low; };
    const Expr& shared = bound_of(sources.front());
    bool is_shared = std::ranges::all_of(mentioned_fields(shared), lasts);
    Range all = range_of(shared, ranges);
    for (const Field& source : sources) {
      const Range range = range_of(bound_of(source), ranges);
      all = {std::min(all.low, range.low), std::max(all.high, range.high)};
      is_shared &= same_expression(shared, bound_of(source));
    }
    (is_upper ? field.high : field.low) =
        is_shared ? shared : number(is_upper ? all.high : all.low);
  }
}

void check_bag_types(const Format& format, std::span<const PlacedStep> steps,
                     const Members& members) {
  const Field integer;
  std::map<Member, Field> types;
  const auto check = [&](const BagStep& step, Member member, const Field& field) {
    if (!types.contains(member)) {
      const std::vector<Field> sources = SourceFinder(format, steps, members).find(member);
      types.emplace(member, sources.empty() ? field : sources.front());
    }
    const Field& type = types.at(member);
    if (type.alphabet == field.alphabet && type.words == field.words &&
        type.decimals == field.decimals)
      return;
    refuse(format, step.where,
           "the values of '{}' must be alike: integers, reals with the same decimals, or "
           "characters of one alphabet",
           format.bags[member.bag].name);
  };
  for (const PlacedStep& placed : steps) {
    const BagStep& step = placed.step;
    const std::size_t places = std::min(step.values.size(), format.bags[step.bag].width);
    for (std::size_t place = 0; place < places; ++place) {
      const Expr& value = step.values[place];
      check(step, {step.bag, place},
            value.op == Expr::Op::field ? format.fields[value.field] : integer);
    }
  }
}

}  // namespace refute::format::syntax
