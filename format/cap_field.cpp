#include <fmt/format.h>

#include <algorithm>

#include "format/arithmetic.h"
#include "format/bounds.h"
#include "format/decimal.h"
#include "format/long_integer.h"
#include "format/parser.h"
#include "format/spelling.h"
#include "format/syntax/tokens.h"
#include "support/errors.h"
#include "support/suggest.h"

namespace refute::format {
namespace {

[[noreturn]] void refuse_cap(const Format& format, const Field& field, Value maximum,
                             std::string_view why) {
  syntax::refuse(format, field.where, "cannot lower '{}' to {}: {}", field.name, maximum, why);
}

void lower_bound_of(Format& format, FieldId id, Value maximum) {
  Field& field = format.fields[id];
  const Range range = declared_ranges(format)[id];
  const Wide scaled = saturating_product(maximum, saturating_power(10, field.decimals));
  if (scaled >= range.high) return;
  if (scaled < range.low)
    refuse_cap(format, field, maximum, "it is at least " + spell(field, range.low));
  const Expr cap = number(static_cast<Value>(scaled));
  field.high = field.high.op == Expr::Op::constant ? cap : combine(Expr::Op::min, field.high, cap);
}

void lower_long_bound_of(Format& format, Field& field, Value maximum) {
  LongRange& range = *field.long_range;
  const std::string cap = std::to_string(maximum);
  if (decimal::less(cap, range.low)) {
    refuse_cap(format, field, maximum, "it is at least " + decimal::abridged(range.low));
  }
  if (decimal::less(cap, range.high)) range.high = cap;
  if (const std::optional<FieldId> emptied = narrow_long_ranges(format)) {
    refuse_cap(format, field, maximum,
               "that leaves '" + format.fields[*emptied].name + "' no value");
  }
}

void lower_length_of(Format& format, const Field& string, Value maximum) {
  if (string.dimensions.empty()) refuse_cap(format, string, maximum, "it is a single character");
  for (const Extent& extent : string.dimensions) {
    if (range_of(extent.length, declared_ranges(format)).high <= maximum) continue;
    if (extent.length.op != Expr::Op::field ||
        format.fields[extent.length.field].role == Role::position) {
      refuse_cap(format, string, maximum,
                 fmt::format("its length is {}", source_text(format, extent.length.where)));
    }
    lower_bound_of(format, extent.length.field, maximum);
  }
}

// After n is lowered, `k in 10..n` may have no value left.
void refuse_emptied_range(const Format& format, std::string_view name, Value maximum) {
  const std::vector<Range> ranges = declared_ranges(format);
  for (const Field& field : format.fields) {
    if (field.role == Role::position ||
        range_of(field.low, ranges).low <= range_of(field.high, ranges).high)
      continue;
    syntax::refuse(format, field.where, "cannot lower '{}' to {}: that leaves '{}' no value", name,
                   maximum, field.name);
  }
}

}  // namespace

void cap_field(Format& format, std::string_view name, Value maximum) {
  std::vector<std::string> known;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    const Field& field = format.fields[id];
    if (field.role != Role::printed && field.role != Role::length) continue;
    known.push_back(field.name);
    if (field.name != name) continue;
    if (!field.words.empty()) refuse_cap(format, field, maximum, "it is a word of a list");
    if (field.long_range) {
      lower_long_bound_of(format, format.fields[id], maximum);
    } else if (field.alphabet.empty()) {
      lower_bound_of(format, id, maximum);
    } else {
      lower_length_of(format, field, maximum);
    }
  }
  if (std::ranges::count(known, name) == 0)
    throw UsageError(
        fmt::format("{} has no field '{}'{}", format.file, name, did_you_mean(name, known)));
  refuse_emptied_range(format, name, maximum);
}

}  // namespace refute::format
