#include "refute/property.h"

#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "format/parser.h"
#include "format/spelling.h"
#include "format/walk.h"
#include "generators/generator.h"
#include "shrinker/loop/shrinkable.h"
#include "support/errors.h"
#include "support/suggest.h"

namespace refute {

struct Case::Data {
  std::shared_ptr<const format::Format> format;
  format::Input input;
};

namespace {

enum class Type { integers, reals, characters };

constexpr std::string_view kTypeNames[] = {"integers", "reals", "characters"};

Type type_of(const format::Field& field) {
  if (!field.holds_numbers()) return Type::characters;
  return field.decimals > 0 ? Type::reals : Type::integers;
}

// Several kinds of line may each declare the name.
std::vector<bool> fields_named(const format::Format& format, std::string_view name, Type type) {
  std::vector<bool> named;
  std::vector<std::string> known;
  for (const format::Field& field : format.fields) {
    const bool has_values = field.role != format::Role::position;
    if (has_values) known.push_back(field.name);
    named.push_back(has_values && field.name == name);
    if (named.back() && type_of(field) != type) {
      throw std::invalid_argument(fmt::format("'{}' holds {}, not {}", name,
                                              kTypeNames[static_cast<int>(type_of(field))],
                                              kTypeNames[static_cast<int>(type)]));
    }
  }
  if (std::ranges::count(named, true) == 0) {
    throw std::invalid_argument(
        fmt::format("the format has no '{}'{}", name, did_you_mean(name, known)));
  }
  return named;
}

// A single value or a word makes a row of its own.
template <class Row, class Convert>
struct RowCollector : format::Visitor {
  bool row(format::FieldId id, std::size_t /*length*/, const format::Cursor& /*cursor*/) {
    if (named[id] && format.fields[id].words.empty()) rows.emplace_back();
    return true;
  }

  bool value(format::FieldId id, std::size_t /*index*/, const format::Cursor& cursor) {
    if (!named[id]) return true;
    const format::Field& field = format.fields[id];
    if (field.dimensions.empty() || !field.words.empty()) rows.emplace_back();
    if constexpr (std::is_same_v<Row, std::string>) {
      rows.back() += convert(field, cursor.current[id]);
    } else {
      rows.back().push_back(convert(field, cursor.current[id]));
    }
    return true;
  }

  const format::Format& format;
  std::vector<bool> named;
  Convert convert;
  std::vector<Row> rows;
};

template <class Row, class Convert>
std::vector<Row> rows_named(const format::Format& format, const format::Input& input,
                            std::string_view name, Type type, Convert convert) {
  RowCollector<Row, Convert> collector{{}, format, fields_named(format, name, type), convert, {}};
  format::walk(format, input, collector);
  return std::move(collector.rows);
}

template <class Item>
std::vector<Item> joined(const std::vector<std::vector<Item>>& rows) {
  std::vector<Item> items;
  for (const std::vector<Item>& row : rows) items.insert(items.end(), row.begin(), row.end());
  return items;
}

template <class Item>
Item only(std::vector<Item> items, std::string_view name) {
  if (items.size() == 1) return std::move(items.front());
  throw std::invalid_argument(fmt::format("'{}' has {} values here, not one", name, items.size()));
}

// Draws again after a rejected attempt, and gives the input its shrinks.
rc::Gen<format::Input> shrinking_inputs(const std::shared_ptr<const format::Format>& format,
                                        const rc::Gen<std::optional<format::Input>>& attempts) {
  // A filter asks for a value several times, and each time would build it anew.
  const rc::Gen<std::optional<format::Input>> built = [attempts](const rc::Random& random,
                                                                 int size) {
    return rc::shrinkable::just(attempts(random, size).value());
  };
  const auto accepted =
      rc::gen::suchThat(built, [](const auto& input) { return input.has_value(); });
  return [format, accepted](const rc::Random& random, int size) {
    try {
      return shrinker::shrinkable(format, accepted(random, size).value().value_or(format::Input{}));
    } catch (const rc::GenerationFailure&) {
      throw rc::GenerationFailure("the format's constraints rejected every input that was drawn");
    }
  };
}

}  // namespace

Case::Case(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::string Case::text() const { return format::print(*data_->format, data_->input); }

std::int64_t Case::integer(std::string_view name) const { return only(integers(name), name); }

std::vector<std::int64_t> Case::integers(std::string_view name) const { return joined(rows(name)); }

std::vector<std::vector<std::int64_t>> Case::rows(std::string_view name) const {
  return rows_named<std::vector<std::int64_t>>(
      *data_->format, data_->input, name, Type::integers,
      [](const format::Field&, format::Value value) { return value; });
}

double Case::real(std::string_view name) const { return only(reals(name), name); }

std::vector<double> Case::reals(std::string_view name) const {
  return joined(rows_named<std::vector<double>>(
      *data_->format, data_->input, name, Type::reals,
      [](const format::Field& field, format::Value value) {
        return static_cast<double>(value) / std::pow(10.0, field.decimals);
      }));
}

std::string Case::string(std::string_view name) const { return only(strings(name), name); }

std::vector<std::string> Case::strings(std::string_view name) const {
  return rows_named<std::string>(*data_->format, data_->input, name, Type::characters,
                                 format::value_text);
}

std::ostream& operator<<(std::ostream& out, const Case& input) { return out << input.text(); }

rc::Gen<Case> cases(std::string_view format) {
  const auto parsed = std::make_shared<const format::Format>(format::parse(format, "format"));
  if (parsed->repair) {
    throw UsageError("a property cannot run the format's repair program; use `require` instead");
  }
  return rc::gen::withSize([parsed, generator = generators::Generator(*parsed)](int size) {
    const generators::Scale scale{.size = static_cast<std::size_t>(std::max(size, 1))};
    return rc::gen::map(
        shrinking_inputs(parsed, generator.fresh(scale)), [parsed](format::Input input) {
          return Case(std::make_shared<const Case::Data>(Case::Data{parsed, std::move(input)}));
        });
  });
}

}  // namespace refute
