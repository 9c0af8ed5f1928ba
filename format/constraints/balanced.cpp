#include <fmt/format.h>

#include "format/bounds.h"
#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"

namespace refute::format {
namespace {

void refuse_odd_length(const syntax::ConstraintLine& line) {
  const Field& field = line.subject();
  const Range length = range_of(field.dimensions.back().length, declared_ranges(line.format));
  if (length.low != length.high || length.low % 2 == 0) return;
  line.fail(
      fmt::format("the length of '{}' is {}, but brackets come in pairs", field.name, length.low));
}

std::optional<Fault> check_brackets(const Brackets& brackets, const Rows& rows, std::size_t start,
                                    std::size_t length) {
  const std::span<const Value> text = rows.column(0).subspan(start, length);
  const std::vector<std::size_t> open = brackets.match(text, [](std::size_t, std::size_t) {});
  if (open.empty()) return std::nullopt;
  const auto describe = [&](std::size_t at) {
    return fmt::format("the {} at position {}", spell(rows.field(0), text[at]), at + 1);
  };
  const std::string what = brackets.direction(text[open.back()]) > 0 ? "is never closed"
                           : open.size() == 1                        ? "closes nothing"
                                              : "closes " + describe(open[open.size() - 2]);
  return rows.fault(start + open.back(),
                    fmt::format("{} of {} {}", describe(open.back()), rows.names(), what));
}

}  // namespace

Brackets::Brackets(std::string_view alphabet)
    : directions_(alphabet.size()), partners_(alphabet.size()) {
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    const std::size_t opener = alphabet.find(pair[0]);
    const std::size_t closer = alphabet.find(pair[1]);
    if (opener == std::string_view::npos || closer == std::string_view::npos) continue;
    directions_[opener] = 1;
    directions_[closer] = -1;
    partners_[opener] = static_cast<Value>(closer);
    partners_[closer] = static_cast<Value>(opener);
  }
  for (Value symbol = 0; symbol < std::ssize(alphabet); ++symbol) {
    if (direction(symbol) > 0) openers_.push_back(symbol);
    if (direction(symbol) == 0) others_.push_back(symbol);
  }
}

void Balanced::parse(syntax::ConstraintLine& line) {
  do {
    line.constraint.fields.clear();
    line.name();
    const Field& field = line.subject();
    const Brackets brackets(field.alphabet);
    if (brackets.openers().empty()) {
      line.fail(fmt::format(
          "'{0}' holds no pair of (), [], {{}} or <>; declare it as in '{0}[n] in \"()\"'",
          field.name));
    }
    if (field.dimensions.empty()) {
      line.add(Balanced{line.constraint, brackets}, line.column_owner());
      continue;
    }
    if (brackets.others().empty()) refuse_odd_length(line);
    line.add(Balanced{line.constraint, brackets}, field.block);
  } while (line.tokens.accept(","));
}

std::optional<Fault> Balanced::check(const Rows& rows) const {
  const std::vector<Extent>& dimensions = rows.field(0).dimensions;
  const std::size_t length =
      dimensions.size() == 2 ? evaluate(dimensions[1].length, rows.current).value_or(1) : rows.size;
  for (std::size_t start = 0; start < rows.size; start += length) {
    if (std::optional<Fault> fault = check_brackets(brackets, rows, start, length)) return fault;
  }
  return std::nullopt;
}

}  // namespace refute::format
