// The rules to put to the validator. It has the last word, so none needs evidence beyond holding in
// every example.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "format/arithmetic.h"
#include "inference/examples/traits/traits.h"
#include "inference/probing/conjecture.h"
#include "support/text.h"

namespace refute::inference::probing {
namespace {

using format::Wide;
using Kind = LearnedRule::Kind;

// Each is a candidate for "exactly one" and "at least one".
constexpr std::size_t kMostCountedSymbols = 8;
// Of the literals that a total may stay under.
constexpr std::size_t kMostTotals = 4;
// Of a literal that one value may be times another.
constexpr Value kGreatestFactor = 10;

// `sign` is 1 for ceilings and -1 for floors. Of two limits on one base, the tighter stays.
void add_limit(std::vector<Limit>& limits, const Limit& limit, int sign) {
  const auto same = std::ranges::find(limits, limit.base, &Limit::base);
  if (same == limits.end()) {
    limits.insert(limit.base ? limits.end() : limits.begin(), limit);
  } else if (sign * limit.offset < sign * same->offset) {
    *same = limit;
  }
}

// Two fields have one graph constraint, which gathers the flags. A tree needs none.
void add_graph(LearnedRules& rules, const LearnedRule& graph) {
  const auto same = std::ranges::find_if(rules.constraints, [&](const LearnedRule& rule) {
    return rule.columns == graph.columns && (rule.kind == Kind::tree || rule.kind == Kind::graph);
  });
  if (same == rules.constraints.end()) return rules.constraints.push_back(graph);
  if (same->kind == Kind::tree) return;
  for (const std::string_view word : split_tokens(graph.pattern)) {
    if (same->pattern.find(word) == std::string::npos) same->pattern += fmt::format(" {}", word);
  }
}

class CandidateLister {
 public:
  CandidateLister(const Table& table, const LearnedRules& seen, const std::vector<Value>& literals)
      : table_(table), seen_(seen), literals_(literals) {}

  std::vector<CandidateRule> list() && {
    using Stage = void (CandidateLister::*)(ColumnId);
    for (const Stage stage : {&CandidateLister::list_limits, &CandidateLister::list_graphs,
                              &CandidateLister::list_distinctness, &CandidateLister::list_order,
                              &CandidateLister::list_values, &CandidateLister::list_formulas,
                              &CandidateLister::list_totals}) {
      for (ColumnId id = 0; id < table_.columns.size(); ++id) {
        if (table_.columns[id].role == Column::Role::printed || table_.columns[id].measures)
          (this->*stage)(id);
      }
    }
    list_kinds_of_line();
    list_arrangements();
    return std::move(candidates_);
  }

 private:
  void add(Kind kind, ScopeId scope, std::string pattern, const std::vector<ColumnId>& columns,
           bool has_weaker = false) {
    const LearnedRule rule{kind, scope, std::move(pattern), columns};
    candidates_.push_back(
        {columns, [rule](LearnedRules& rules) { rules.constraints.push_back(rule); }, has_weaker});
  }

  void require(const std::string& test, const std::vector<ColumnId>& columns,
               bool has_weaker = false) {
    add(Kind::require, table_.columns[columns[0]].scope, "require " + test, columns, has_weaker);
  }

  // The least and the greatest of value - base. No base is the position in the array.
  std::pair<Wide, Wide> gaps(ColumnId id, std::optional<ColumnId> base) const {
    const Column& column = table_.columns[id];
    const std::vector<Value> bases =
        base ? table_.seen_from(column.scope, *base) : std::vector<Value>{};
    std::optional<std::pair<Wide, Wide>> range;
    for (std::size_t round = 0; round + 1 < column.starts.size(); ++round) {
      Value position = column.length ? column.length->first_position() : 0;
      for (const Value value : column.in_round(round)) {
        const Wide gap = Wide{value} - (base ? bases[round] : position++);
        range = range ? std::pair(std::min(range->first, gap), std::max(range->second, gap))
                      : std::pair(gap, gap);
      }
    }
    return range.value_or(std::pair(Wide{-kMaxCount}, Wide{kMaxCount}));
  }

  void list_limits(ColumnId id, std::optional<ColumnId> base, Wide nearest, int sign) {
    for (Value offset = -1; offset <= 1; ++offset) {
      if (sign * nearest > offset) continue;
      const Limit limit{base, sign * offset};
      if (table_.columns[id].measures) {
        require(fmt::format("{{0}} {} {{1}} + {}", sign > 0 ? "<=" : ">=", limit.offset),
                {id, *base}, offset < 1);
        continue;
      }
      const auto apply = [=](LearnedRules& rules) {
        add_limit(sign > 0 ? rules.ranges[id].ceilings : rules.ranges[id].floors, limit, sign);
      };
      candidates_.push_back({base ? std::vector{id, *base} : std::vector{id}, apply, offset < 1});
    }
  }

  void list_limits(ColumnId id) {
    const Column& column = table_.columns[id];
    if (column.type == Column::Type::long_integer && id > 0 && table_.columns[id - 1].is_scalar()) {
      for (const std::string sign : {"<", ">"}) {
        require("{0} " + sign + " {1}", {id - 1, id}, true);
        require("{0} " + sign + "= {1}", {id - 1, id});
      }
    }
    if (!column.is_integer() && !column.measures) return;
    const std::vector<ColumnId> known = table_.known_before(id);
    std::vector<std::optional<ColumnId>> bases(known.begin(), known.end());
    if (column.length) bases.emplace_back();
    for (const std::optional<ColumnId> base : bases) {
      if (base == id) continue;
      const auto [least, most] = gaps(id, base);
      list_limits(id, base, most, 1);
      list_limits(id, base, least, -1);
    }
  }

  // The scopes in whose rounds the column has several values, widest first.
  std::vector<ScopeId> list_scopes(ColumnId id) const {
    const Column& column = table_.columns[id];
    const Scope& own = table_.scopes[column.scope];
    const ScopeId repeat = own.lead.empty() ? column.scope : own.parent;
    std::vector<ScopeId> scopes;
    if (table_.scopes[repeat].count) scopes.push_back(table_.scopes[repeat].parent);
    if (column.length) scopes.push_back(column.scope);
    return scopes;
  }

  bool is_paired(ColumnId first, ColumnId second) const {
    if (second >= table_.columns.size()) return false;
    const Column& a = table_.columns[first];
    const Column& b = table_.columns[second];
    return a.is_integer() && b.is_integer() && a.scope == b.scope && a.length == b.length;
  }

  void list_graphs(ColumnId tail) {
    const ColumnId head = tail + 1;
    if (!is_paired(tail, head) || list_scopes(tail).empty() || table_.sizes_something(tail) ||
        table_.sizes_something(head))
      return;
    const ScopeId scope = list_scopes(tail).back();
    const Value origin =
        std::min({seen_.ranges[tail].seen_low, seen_.ranges[head].seen_low, Value{1}});
    for (const ColumnId count : table_.known_before(tail)) {
      if (origin < 0 || !table_.columns[count].is_scalar() ||
          !table_.encloses(table_.columns[count].scope, scope) ||
          std::max(gaps(tail, count).second, gaps(head, count).second) >= origin)
        continue;
      for (const std::string_view flags :
           {"", "simple", "simple directed", "connected", "acyclic", "directed acyclic"}) {
        const LearnedRule graph{
            flags.empty() ? Kind::tree : Kind::graph,
            scope,
            flags.empty() ? "tree {0}, {1}" : "graph {0}, {1}: " + std::string(flags),
            {tail, head}};
        const auto apply = [=](LearnedRules& rules) {
          for (const ColumnId end : graph.columns) {
            std::vector<Limit>& ceilings = rules.ranges[end].ceilings;
            std::erase_if(ceilings, [&](const Limit& limit) { return limit.base == count; });
            ceilings.insert(ceilings.begin(), {count, origin - 1});
            rules.ranges[end].low = origin;
          }
          add_graph(rules, graph);
        };
        candidates_.push_back({{tail, head, count}, apply, flags == "simple"});
      }
    }
  }

  void list_distinctness(ColumnId id) {
    const Column& column = table_.columns[id];
    if (column.measures) return;
    for (const ScopeId scope : list_scopes(id)) add(Kind::distinct, scope, "distinct {0}", {id});
    if (!column.is_scalar()) return;
    for (ColumnId other = 0; other < id; ++other) {
      if (is_paired(other, id) &&
          std::ranges::equal(table_.columns[other].values, column.values, std::not_equal_to{}))
        require("{0} != {1}", {other, id});
    }
    if (list_scopes(id).empty()) return;
    std::vector<ColumnId> row{id};
    std::string pattern = "distinct {0}";
    for (const ColumnId next : table_.on_line(column.step, column.scope)) {
      if (next <= id || !table_.columns[next].is_scalar()) continue;
      pattern += fmt::format(", {{{}}}", row.size());
      row.push_back(next);
      add(Kind::distinct, list_scopes(id)[0], pattern, row);
    }
  }

  void list_order(ColumnId id) {
    const Column& column = table_.columns[id];
    if (column.measures || column.has_whole_tokens() || list_scopes(id).empty()) return;
    const ScopeId scope = list_scopes(id).back();
    for (const std::string direction : {"", " descending"}) {
      add(Kind::sorted, scope, "sorted {0}:" + direction + " strictly", {id}, true);
      add(Kind::sorted, scope, "sorted {0}" + (direction.empty() ? "" : ":" + direction), {id});
    }
    add(Kind::require, scope, "require {0}[place] != {0}[place + 1]", {id});
    if (!is_paired(id, id + 1)) return;
    add(Kind::require, scope, "require {1}[place] < {0}[place + 1]", {id, id + 1}, true);
    add(Kind::require, scope, "require {1}[place] <= {0}[place + 1]", {id, id + 1});
    if (column.length) require("{0} <= {1}", {id, id + 1});
  }

  void list_values(ColumnId id) {
    const Column& column = table_.columns[id];
    if (column.has_whole_tokens() || column.type == Column::Type::real) return;
    const ColumnRange& range = seen_.ranges[id];
    if (!column.has_characters()) {
      for (const Value step : std::set<Value>{2, common_stride(table_, id)}) {
        const auto is_on_step = [&](Value value) {
          return (Wide{value} - range.seen_low) % step == 0;
        };
        if (step == 1 || !std::ranges::all_of(column.values, is_on_step)) continue;
        if (column.measures) {
          require(fmt::format("{{0}} % {} == {}", step, range.seen_low % step), {id});
        } else {
          candidates_.push_back({{id}, [=](LearnedRules& rules) { rules.ranges[id].step = step; }});
        }
      }
    }
    if (column.measures) return;
    if (column.is_integer()) {
      require("{0} != 0", {id});
      add(Kind::require, column.scope, "prime {0}", {id});
    }
    if (!range.listed.empty()) {
      candidates_.push_back({{id}, [id, listed = range.listed](LearnedRules& rules) {
                               rules.ranges[id].listed = listed;
                             }});
    }
    if (column.has_characters() && column.length) list_ends(id);
    for (const ScopeId scope : list_scopes(id)) {
      for (const Value symbol : in_every_group(id, scope)) {
        const std::string counted = value_pattern(column, symbol) + " in {0}";
        add(Kind::require, scope, "exactly 2 " + counted, {id});
        add(Kind::require, scope, "exactly 1 " + counted, {id}, true);
        add(Kind::require, scope, "at least 1 " + counted, {id});
      }
    }
  }

  // Nothing if there are many.
  std::set<Value> in_every_group(ColumnId id, ScopeId scope) const {
    const std::vector<Value>& all = table_.columns[id].values;
    std::set<Value> symbols(all.begin(), all.end());
    for (const std::span<const Value> group : table_.groups(id, scope)) {
      const std::set<Value> here(group.begin(), group.end());
      std::erase_if(symbols, [&](Value symbol) { return !here.contains(symbol); });
    }
    return symbols.size() > kMostCountedSymbols ? std::set<Value>{} : symbols;
  }

  // No leading zero, and no mark at an end.
  void list_ends(ColumnId id) {
    const Column& column = table_.columns[id];
    for (const char symbol : seen_.ranges[id].alphabet) {
      if (symbol != '0' && std::ispunct(static_cast<unsigned char>(symbol)) == 0) continue;
      const std::string other = " != " + value_pattern(column, symbol);
      require("{0}[1]" + other, {id}, symbol == '0');
      require((symbol == '0' ? "len({0}) == 1 or {0}[1]" : "{0}[len({0})]") + other, {id});
    }
  }

  std::vector<ColumnId> scalars_before(ColumnId id) const {
    std::vector<ColumnId> known = table_.known_before(id);
    std::erase_if(known, [&](ColumnId other) { return !table_.columns[other].is_scalar(); });
    return known;
  }

  void list_formulas(ColumnId id) {
    if (!table_.columns[id].is_integer()) return;
    const bool is_scalar = table_.columns[id].is_scalar();
    for (const ColumnId base : scalars_before(id)) {
      if (base + 1 != id && is_paired(base, base + 1))
        require("{0} <= {1} * {2}", {id, base, base + 1});
      if (is_scalar && base + 1 != id && is_paired(id - 1, id)) {
        require("{1} + {0} <= {2}", {id, id - 1, base}, true);
        require("{1} + {0} <= {2} + 1", {id, id - 1, base});
      }
      if (table_.columns[base].scope != table_.columns[id].scope && !table_.sizes_something(base))
        continue;
      for (const char* test : {"2 * {0} <= {1}", "{0} <= 2 * {1}", "{0} <= {1} * {1}"})
        require(test, {id, base});
      if (!is_paired(base, id)) continue;
      for (const Value factor : literals_) {
        if (factor > 2 && factor <= kGreatestFactor)
          require(fmt::format("{{0}} <= {} * {{1}}", factor), {id, base});
      }
      require("{0} <= {1} * ({1} - 1) / 2", {id, base}, true);
      require("{0} <= {1} * ({1} - 1)", {id, base});
      require("{0} <= {1} * ({1} + 1) / 2", {id, base});
    }
  }

  // Counts are left to the search for shared limits, as only large inputs reach those.
  void list_totals(ColumnId id) {
    const Column& column = table_.columns[id];
    if (!column.is_integer() || seen_.ranges[id].seen_low < 0) return;
    std::vector<Value> totals;
    for (auto literal = literals_.rbegin(); literal != literals_.rend(); ++literal) {
      if (*literal >= seen_.ranges[id].seen_high && totals.size() < kMostTotals)
        totals.insert(totals.begin(), *literal);
    }
    for (const ScopeId scope : list_scopes(id)) {
      for (const ColumnId total : scalars_before(id)) {
        if (!table_.encloses(table_.columns[total].scope, scope)) continue;
        add(Kind::sum, scope, "sum {0} == {1}", {id, total}, true);
        add(Kind::sum, scope, "sum {0} <= {1}", {id, total});
      }
      if (table_.sizes_something(id)) continue;
      for (const Value total : totals)
        add(Kind::sum, scope, fmt::format("sum {{0}} <= {}", total), {id}, total != totals.back());
    }
    if (!column.is_scalar() || id == 0 || !is_paired(id - 1, id)) return;
    for (const char operation : {'+', '*'}) {
      for (const Value total : totals)
        require(fmt::format("{{1}} {} {{0}} <= {}", operation, total), {id, id - 1},
                total != totals.back());
    }
  }

  void list_kinds_of_line() {
    for (const Scope& kind : table_.scopes) {
      if (kind.lead.empty() || kind.parent == 0 ||
          kind.lead.find_first_of("{}") != std::string::npos)
        continue;
      add(Kind::require, table_.scopes[kind.parent].parent,
          fmt::format("at least 1 {} line", as_literal(kind.lead)), {});
    }
  }

  void list_arrangements() {
    for (const Arrangement& found : find_arrangements(table_, seen_)) {
      if (!found.rule) continue;
      const LearnedRule& rule = *found.rule;
      const ColumnId id = rule.columns[0];
      const bool has_parents =
          rule.pattern.starts_with("tree") || rule.pattern.starts_with("forest");
      if (!has_parents) {
        add(Kind::require, rule.scope, rule.pattern, rule.columns);
        continue;
      }
      candidates_.push_back(
          {rule.columns, [rule, id, limit = seen_.ranges[id].ceilings[0]](LearnedRules& rules) {
             add_limit(rules.ranges[id].ceilings, limit, 1);
             rules.constraints.push_back(rule);
           }});
    }
  }

  const Table& table_;
  const LearnedRules& seen_;
  const std::vector<Value>& literals_;
  std::vector<CandidateRule> candidates_;
};

}  // namespace

std::vector<CandidateRule> list_candidates(const Table& table, const LearnedRules& seen,
                                           const std::vector<Value>& literals) {
  return CandidateLister(table, seen, literals).list();
}

}  // namespace refute::inference::probing
