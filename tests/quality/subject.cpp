#include "tests/quality/subject.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "format/parser.h"
#include "generators/generator.h"
#include "shrinker/edit/editor.h"

namespace refute::quality {
namespace {

constexpr std::size_t kMostCases = 100'000;
constexpr std::size_t kCasesPerSize = 10;
constexpr std::size_t kSizes = 30;
constexpr std::size_t kLong = 11;  // values
constexpr std::size_t kMostLongCases = 3000;

rc::Random stream(std::uint64_t seed, std::uint64_t purpose, std::uint64_t index) {
  return rc::Random(rc::Random::Key{seed, purpose, index, 0});
}

std::optional<format::Input> long_and_uniform(const format::Format& format,
                                              const generators::Generator& generator,
                                              rc::Random random) {
  std::optional<format::Input> shape =
      generator.fresh({.size = 2 * kSizes})(random.split()).value();
  if (!shape || format::count_values(format, *shape) < kLong) return std::nullopt;
  const shrinker::FormatFacts facts(format);
  const shrinker::IndexedInput indexed(facts, std::move(*shape));
  shrinker::Editor editor(indexed);
  constexpr Value kLimits[] = {10, 100, 100, 10'000, 1'000'000'000};
  const Value limit = kLimits[random.next() % std::size(kLimits)];
  for (const shrinker::Cell cell : indexed.payload()) {
    if (!facts.is_quantity[cell.field]) continue;
    const Value low = std::max(indexed.low(cell), indexed.simplest(cell) - limit);
    const Value high = std::min(indexed.high(cell), indexed.simplest(cell) + limit);
    editor.set(
        cell, low + static_cast<Value>(random.next() % static_cast<std::uint64_t>(high - low + 1)));
  }
  return editor.settle();
}

Outcome shrink_input(const Subject& subject, const format::Format& format,
                     const generators::Generator& generator, format::Input failing,
                     std::uint64_t seed) {
  shrinker::Callbacks callbacks;
  callbacks.fails = [&](const format::Input& input) { return subject.fails({format, input}); };
  if (subject.repair != nullptr) callbacks.repair = subject.repair;
  callbacks.propose = [&](const format::Input& best, std::size_t attempt) {
    return generator.no_larger_than(best, stream(seed, 1, attempt));
  };
  shrinker::Shrunk shrunk = shrinker::shrink(format, std::move(failing), callbacks);
  return {format::print(format, shrunk.input), format::count_values(format, shrunk.input),
          std::move(shrunk)};
}

}  // namespace

const Values& Fields::operator[](std::string_view name) const {
  const auto field = std::ranges::find(format_.fields, name, &format::Field::name);
  return input_.columns.at(static_cast<std::size_t>(field - format_.fields.begin()));
}

std::vector<Values> Fields::lists(std::string_view name, std::string_view lengths) const {
  std::vector<Values> found;
  auto next = (*this)[name].begin();
  for (const Value length : (*this)[lengths]) {
    found.emplace_back(next, next + length);
    next += length;
  }
  return found;
}

std::optional<Outcome> find_and_shrink(const Subject& subject, std::uint64_t seed, Start start) {
  const format::Format format = format::parse(subject.format);
  const generators::Generator generator(format);
  for (std::size_t index = 0; index < (start == Start::brought ? kMostLongCases : kMostCases);
       ++index) {
    const rc::Random random = stream(seed, 0, index);
    std::optional<format::Input> input =
        start == Start::brought
            ? long_and_uniform(format, generator, random)
            : generator.fresh({.size = 1 + index / kCasesPerSize % kSizes})(random).value();
    if (input && subject.repair != nullptr) input = subject.repair(std::move(*input));
    if (input && subject.fails({format, *input})) {
      return shrink_input(subject, format, generator, std::move(*input), seed);
    }
  }
  return std::nullopt;
}

Outcome shrink_text(const Subject& subject, std::string_view text, std::uint64_t seed) {
  const format::Format format = format::parse(subject.format);
  auto input = std::get<format::Input>(format::read(format, text));
  if (!subject.fails({format, input})) throw std::invalid_argument("the input does not fail");
  return shrink_input(subject, format, generators::Generator(format), std::move(input), seed);
}

}  // namespace refute::quality
