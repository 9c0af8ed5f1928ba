#include "format/syntax/long_range.h"

#include <algorithm>
#include <utility>

#include "format/decimal.h"
#include "format/long_integer.h"
#include "format/syntax/bound_parser.h"
#include "format/syntax/long_constant.h"
#include "format/syntax/ownership.h"

namespace refute::format::syntax {
namespace {

using Comparison = LongRelation::Comparison;

[[noreturn]] void refuse_long_use(const Format& format, Location where, FieldId id) {
  refuse(format, where,
         "'{0}' may not fit in 64 bits, so it can only be compared, as in 'require {0} < b' or "
         "'b in {0} + 1..10^99', be 'distinct', or be measured by len({0})",
         format.fields[id].name);
}

// The value is at least, at most or other than `bound` + `shift`.
void add_bound(const Format& format, LongRange& range, Comparison comparison, const Bound& bound,
               Value shift, Location where) {
  if (!bound.constant) {
    const Terms terms(format);
    Expr offset = terms.integer(terms.plus(bound.term, shift), "a bound of a long integer");
    range.relations.push_back({comparison, bound.base, std::move(offset), where});
    return;
  }
  if (comparison == Comparison::differs) {
    refuse(format, where, "a long integer can be kept above or below a long constant, not from it");
  }
  const std::string value = decimal::sum(*bound.constant, std::to_string(shift));
  std::string& end = comparison == Comparison::at_least ? range.low : range.high;
  if (end.empty() || decimal::less(end, value) == (comparison == Comparison::at_least)) end = value;
}

void narrow_or_refuse(Format& format, Location where) {
  if (const std::optional<FieldId> emptied = narrow_long_ranges(format)) {
    refuse(format, where, "this leaves '{}' no value", format.fields[*emptied].name);
  }
}

// Makes each comparison a relation of whichever side is read later.
class LongConstraintParser {
 public:
  explicit LongConstraintParser(ConstraintLine& line)
      : line_(line), format_(line.format), tokens_(line.tokens) {}

  bool run() {
    const Token* named = first_long_name();
    if (named == nullptr) return false;
    subject_ = resolve_in_constraint(format_, *named, line_.block);
    const Token& keyword = line_.all_tokens.front();
    const bool names_several = tokens_.peek(1).is(",") && &tokens_.peek() == named;
    if (keyword.is("require")) {
      comparisons();
    } else if (keyword.is("distinct") && names_several && home(subject_) == line_.block) {
      line_.names();
      each_differs();
    } else if (keyword.is("distinct") && !names_several &&
               outside_repeat(format_, home(subject_))) {
      line_.names();
      const BlockId owner = line_.column_owner();
      line_.add(Distinct{line_.constraint, true},
                owner == home(subject_) ? outside_repeat(format_, owner).value_or(0) : owner);
    } else {
      refuse_use();
    }
    if (!tokens_.at(Token::Kind::end)) refuse_use();
    narrow_or_refuse(format_, line_.constraint.where);
    return true;
  }

 private:
  [[noreturn]] void refuse_use() const {
    refuse_long_use(format_, line_.constraint.where, subject_);
  }

  BlockId home(FieldId id) const { return format_.fields[id].block; }

  std::optional<FieldId> long_named(const Token& token) const {
    const auto is_that_long = [&](const Field& field) {
      return field.long_range && token.is(field.name);
    };
    if (std::ranges::none_of(format_.fields, is_that_long)) return std::nullopt;
    const FieldId id = resolve_in_constraint(format_, token, line_.block);
    return format_.fields[id].long_range ? std::optional(id) : std::nullopt;
  }

  const Token* first_long_name() const {
    const std::span<const Token> all = line_.all_tokens;
    for (std::size_t i = 1; i < all.size(); ++i) {
      const bool is_measured = i > 1 && all[i - 2].is("len") && all[i - 1].is("(");
      if (!is_measured && long_named(all[i])) return &all[i];
    }
    return nullptr;
  }

  Bound side() {
    return parse_bound(format_, tokens_, long_named(tokens_.peek()),
                       [this] { return line_.expressions(tokens_).arithmetic(); });
  }

  void comparisons() {
    do {
      if (tokens_.peek().is("|")) refuse_use();
      Bound left = side();
      do {
        const std::string& sign = tokens_.take().text;
        if (!is_sign(sign)) refuse_use();
        Bound right = side();
        compare(left, sign, right);
        left = std::move(right);
      } while (is_sign(tokens_.peek().text));
    } while (tokens_.accept("and"));
  }

  static bool is_sign(std::string_view text) {
    constexpr std::string_view kSigns[] = {"<", "<=", ">", ">=", "==", "!="};
    return std::ranges::count(kSigns, text) > 0;
  }

  void each_differs() {
    for (const FieldId later : line_.constraint.fields) {
      if (!format_.fields[later].long_range) refuse_use();
      for (const FieldId earlier : line_.constraint.fields) {
        const Term zero = Terms::constant(0, line_.constraint.where);
        if (earlier < later) compare({{}, later, zero}, "!=", {{}, earlier, zero});
      }
    }
  }

  void compare(Bound own, std::string_view sign, Bound other) {
    bool is_less = sign[0] == '<';
    if (other.base > own.base) {
      std::swap(own, other);
      is_less = !is_less;
    }
    if (!own.base || (other.constant && own.term.constant != 0)) refuse_use();
    other.term = line_.terms.binary(Expr::Op::subtract, other.term, own.term);
    require_read_before(other, *own.base);
    const auto add = [&](Comparison comparison, Value shift) {
      add_bound(format_, *format_.fields[*own.base].long_range, comparison, other, shift,
                line_.constraint.where);
    };
    const Value strict = sign.size() == 1 ? 1 : 0;
    if (sign == "!=") return add(Comparison::differs, 0);
    if (sign == "==" || is_less) add(Comparison::at_most, -strict);
    if (sign == "==" || !is_less) add(Comparison::at_least, strict);
  }

  void require_read_before(const Bound& other, FieldId id) const {
    const Field& field = format_.fields[id];
    if (!encloses(format_, line_.block, field.block)) {
      line_.fail(fmt::format("move this line beside '{}'", field.name));
    }
    std::vector<FieldId> needed = mentioned_fields(other.term.expr);
    if (other.base) needed.push_back(*other.base);
    for (const FieldId earlier : needed) {
      const Field& read = format_.fields[earlier];
      if (earlier < field.dimensions[0].length.field &&
          encloses(format_, read.block, field.block) &&
          (earlier == other.base || read.dimensions.empty())) {
        continue;
      }
      line_.fail(fmt::format(
          "the long integer '{}' can be compared only with single values that are read before it",
          field.name));
    }
  }

  ConstraintLine& line_;
  Format& format_;
  Tokens& tokens_;
  FieldId subject_ = 0;
};

}  // namespace

Bound parse_bound(const Format& format, Tokens& tokens, std::optional<FieldId> named,
                  const std::function<Term()>& ordinary) {
  const Token& first = tokens.peek();
  Bound bound{accept_long_constant(format, tokens), {}, Terms::constant(0, first.where)};
  if (bound.constant) return bound;
  if (named && format.fields[*named].long_range) {
    bound.base = named;
    tokens.take();
    for (const std::string_view symbol : {"*", "/", "%", "^", "["}) {
      if (tokens.peek().is(symbol)) refuse_long_use(format, first.where, *bound.base);
    }
    if (!tokens.peek().is("+") && !tokens.peek().is("-")) return bound;
  }
  bound.term = ordinary();
  return bound;
}

LongRange long_range_between(const Declarations& declared, const Bound& low, const Bound& high,
                             RangeDots dots) {
  const Format& format = declared.format;
  LongRange range;
  add_bound(format, range, Comparison::at_least, low, dots.excludes_low ? 1 : 0, {});
  add_bound(format, range, Comparison::at_most, high, dots.excludes_high ? -1 : 0, {});
  for (const LongRelation& relation : range.relations) {
    if (!is_one_number(format, relation.offset)) {
      refuse(format, relation.offset.where, "only single values can bound a long integer");
    }
    declared.refuse_overflow(relation.offset);
    (relation.comparison == Comparison::at_least ? range.low : range.high) =
        widest_bound(format, relation);
  }
  std::erase_if(range.relations, [](const LongRelation& relation) {
    return !relation.base && relation.offset.op == Expr::Op::constant;
  });
  return range;
}

FieldId declare_long(Declarations& declared, Field field) {
  const LongRange& range = *field.long_range;
  const Location where = field.where;
  const FieldId length =
      declared.declare({.name = fmt::format("len({})", field.name),
                        .role = Role::length,
                        .low = number(1),
                        .high = number(std::max(std::ssize(range.low), std::ssize(range.high))),
                        .block = field.block,
                        .where = where});
  field.alphabet = kLongAlphabet.substr(0, kLongAlphabet.size() - !range.low.starts_with('-'));
  field.high = number(std::ssize(field.alphabet) - 1);
  field.dimensions = {{.length = value_of(length)}};
  const FieldId id = declared.declare(std::move(field));
  narrow_or_refuse(declared.format, where);
  return id;
}

bool parse_long_constraint(ConstraintLine& line) { return LongConstraintParser(line).run(); }

}  // namespace refute::format::syntax
