// A pattern is believed if it holds in every example and stops holding once their values are
// shuffled: one test of evidence, whatever the pattern.

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "inference/examples/traits/patterns.h"
#include "inference/examples/traits/traits.h"

namespace refute::inference {
namespace {

constexpr std::size_t kShuffles = 8;
// Shuffles cover the first sequences only, up to about this many values.
constexpr std::size_t kShuffledValues = 4000;
// Pairs of symbols are tried, so their number is squared.
constexpr std::size_t kMaxSymbols = 6;
// As -log of the chance of a coincidence. One sequence that breaks in every shuffle gives 2.8.
constexpr double kEvidenceFromFew = 2.5;
constexpr double kEvidenceFromMany = 6;
constexpr std::size_t kManySequences = 8;

// A column cut into one sequence for each round of a scope.
struct View {
  ColumnId column = 0;
  ScopeId scope = 0;
  bool is_grid = false;

  // Empty sequences, and grids that are ragged, are left out.
  std::vector<Sequence> sequences(const Table& table) const {
    const Column& whole = table.columns[column];
    std::vector<Sequence> result;
    for (const std::span<const Value> values : table.groups(column, scope)) {
      if (values.empty()) continue;
      const auto start = static_cast<std::size_t>(values.data() - whole.values.data());
      const std::size_t width = *std::ranges::upper_bound(whole.starts, start) - start;
      if (!is_grid || values.size() % width == 0) result.push_back({values, is_grid ? width : 0});
    }
    return result;
  }
};

class Shuffles {
 public:
  explicit Shuffles(const std::vector<Sequence>& sequences) {
    std::vector<Value> pool;
    for (const Sequence& sequence : sequences) {
      if (pool.size() >= kShuffledValues) break;
      pool.insert(pool.end(), sequence.values.begin(), sequence.values.end());
      shapes_.push_back(sequence);
    }
    // The same on every platform, which std::shuffle is not.
    std::minstd_rand random;
    for (std::size_t shuffle = 0; shuffle < kShuffles; ++shuffle) {
      for (std::size_t i = 1; i < pool.size(); ++i) std::swap(pool[i], pool[random() % (i + 1)]);
      pools_.push_back(pool);
    }
  }

  bool break_pattern(const SequenceTest& pattern) const {
    double evidence = 0;
    std::size_t start = 0;
    for (const Sequence& shape : shapes_) {
      const auto kept = std::ranges::count_if(pools_, [&](const std::vector<Value>& pool) {
        return pattern({std::span(pool).subspan(start, shape.values.size()), shape.width});
      });
      evidence -= std::log((static_cast<double>(kept) + 0.5) / (kShuffles + 0.5));
      start += shape.values.size();
    }
    return evidence >= (shapes_.size() < kManySequences ? kEvidenceFromFew : kEvidenceFromMany);
  }

 private:
  std::vector<Sequence> shapes_;
  std::vector<std::vector<Value>> pools_;
};

SequenceDomain domain_of(const Table& table, const LearnedRules& rules, ColumnId id) {
  const Column& column = table.columns[id];
  SequenceDomain domain{column, rules.has(LearnedRule::Kind::distinct, id)};
  const std::vector<Limit>& ceilings = rules.ranges[id].ceilings;
  if (ceilings.empty()) {
    std::set<Value> symbols;
    for (const Value value : column.values) {
      if (symbols.insert(value).second && symbols.size() > kMaxSymbols) return domain;
    }
    domain.symbols.assign(symbols.begin(), symbols.end());
    return domain;
  }
  const std::optional<Length>& length = table.list_length(id);
  if (length && length->form != Form::constant && length->x == ceilings[0].base) {
    const bool from_zero = ceilings[0].offset < 0;
    domain.first_position = length->first_position() - (from_zero ? 1 : 0);
  }
  return domain;
}

std::optional<View> view_across_rounds(const Table& table, ColumnId id) {
  const Column& column = table.columns[id];
  const Scope& scope = table.scopes[column.scope];
  if (!scope.count || !is_list(table.layout, scope.step)) return std::nullopt;
  if (!column.length) return View{id, scope.parent};
  const bool is_grid = column.length->form == Form::constant ||
                       table.columns[column.length->x].scope != column.scope;
  return is_grid ? std::optional(View{id, scope.parent, true}) : std::nullopt;
}

// Adds the length's column to `columns`, and returns how a pattern over those spells it.
std::string spell_length(const Table& table, const std::optional<Length>& length,
                         std::vector<ColumnId>& columns) {
  if (length && length->form == Form::constant) return std::to_string(length->constant);
  if (!length || length->form != Form::same) return "";
  const Column& count = table.columns[length->x];
  if (count.role != Column::Role::printed && !count.measures) return "";
  columns.push_back(length->x);
  return '{' + std::to_string(columns.size() - 1) + '}';
}

void find_in_view(const Table& table, const View& view, SequenceDomain domain,
                  std::vector<Arrangement>& found) {
  const std::vector<Sequence> sequences = view.sequences(table);
  if (sequences.empty()) return;
  const Column& column = table.columns[view.column];
  std::vector<ColumnId> columns{view.column};
  domain.length = spell_length(
      table, view.scope == column.scope ? column.length : table.scopes[column.scope].count,
      columns);
  if (view.is_grid) domain.width = spell_length(table, column.length, columns);
  const bool has_name = column.role == Column::Role::printed && column.type != Column::Type::real;
  std::optional<Shuffles> shuffles;
  for (SequencePattern& pattern :
       (view.is_grid ? grid_patterns : list_patterns)(sequences, domain)) {
    if (!std::ranges::all_of(sequences, std::cref(pattern.holds))) continue;
    if (!shuffles) shuffles.emplace(sequences);
    if (!pattern.is_self_evident && !shuffles->break_pattern(pattern.holds)) continue;
    found.push_back({.trait = [view, holds = std::move(pattern.holds)](const Table& candidate) {
      return std::ranges::all_of(view.sequences(candidate), std::cref(holds));
    }});
    if (has_name && !pattern.source.empty())
      found.back().rule = {LearnedRule::Kind::arrangement, view.scope, pattern.source, columns};
  }
}

}  // namespace

std::vector<Arrangement> find_arrangements(const Table& table, const LearnedRules& rules) {
  std::vector<Arrangement> found;
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    const Column& column = table.columns[id];
    const bool is_data =
        column.role == Column::Role::printed || column.role == Column::Role::selector;
    // Order and distinctness explain most patterns, and the format already keeps those.
    const bool is_explained = rules.is_endpoint(id) || rules.ranges[id].is_decided() ||
                              rules.has(LearnedRule::Kind::sorted, id);
    if (!is_data || column.has_whole_tokens() || table.sizes_something(id) || is_explained)
      continue;
    const SequenceDomain domain = domain_of(table, rules, id);
    if (column.length) find_in_view(table, {id, column.scope}, domain, found);
    if (const auto view = view_across_rounds(table, id)) find_in_view(table, *view, domain, found);
  }
  return found;
}

}  // namespace refute::inference
