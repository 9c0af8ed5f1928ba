// Table::build and Table::load: from a layout and examples to columns of values.

#include <algorithm>
#include <map>
#include <numeric>

#include "inference/examples/table/column_types.h"
#include "inference/examples/table/table.h"

namespace refute::inference {
namespace {

// Makes the scopes and columns of a layout.
class Outliner {
 public:
  explicit Outliner(LineLayout layout) : table_{std::move(layout), {Scope{}}} {}

  Table outline() && {
    for (StepId id = 0; id < table_.layout.size(); ++id) {
      const LayoutStep& step = table_.layout[id];
      step.is_repeat() ? add_repeat(id, step) : add_line(id, step.shape, bodies_[step.parent]);
    }
    return std::move(table_);
  }

 private:
  ColumnId add(Column::Role role, ScopeId scope, StepId step, std::optional<Length> length = {}) {
    table_.columns.push_back({role, scope, step, length});
    return table_.columns.size() - 1;
  }

  Length translate(const Size& size) {
    return {size.form, column_of_place_[size.x], column_of_place_[size.y], size.constant};
  }

  void add_repeat(StepId id, const LayoutStep& step) {
    const ScopeId parent = bodies_[step.parent];
    const Length count = step.type == LayoutStep::Type::counted
                             ? translate(step.count)
                             : Length{Form::same, add(Column::Role::length, parent, id)};
    bodies_[id] = table_.scopes.size();
    column_of_place_[{id}] = add(Column::Role::position, bodies_[id], id);
    table_.scopes.push_back({parent, id, count, column_of_place_[{id}]});
  }

  void add_line(StepId id, const Shape& shape, ScopeId scope) {
    for (std::size_t token = 0; token < shape.scalars; ++token) {
      column_of_place_[{id, token}] = add(Column::Role::printed, scope, id);
    }
    if (shape.type == Shape::Type::sized) {
      add(Column::Role::printed, scope, id, translate(shape.length));
    } else if (shape.type == Shape::Type::free) {
      const ColumnId length = add(Column::Role::length, scope, id);
      const ColumnId array = add(Column::Role::printed, scope, id, Length{Form::same, length});
      table_.columns[length].measures = array;
    } else if (shape.type == Shape::Type::kinds) {
      add(Column::Role::selector, scope, id);
      for (const LineKind& kind : shape.kinds) {
        table_.scopes.push_back({.parent = scope, .step = id, .lead = kind.lead});
        for (std::size_t token = 1; token < kind.width; ++token) {
          add(Column::Role::printed, table_.scopes.size() - 1, id);
        }
      }
    }
  }

  Table table_;
  std::map<StepId, ScopeId> bodies_;  // kTop maps to 0
  std::map<CountPlace, ColumnId> column_of_place_;
};

// Sorts the tokens of examples into the columns, with `starts` counting tokens for now.
class ColumnFiller {
 public:
  explicit ColumnFiller(Table& table) : table_(table), steps_(table.layout.size()) {
    for (ScopeId id = 1; id < table.scopes.size(); ++id) {
      const StepId step = table.scopes[id].step;
      steps_[step].scopes.push_back({id, table.on_line(step, id)});
    }
    for (ColumnId id = 0; id < table.columns.size(); ++id) {
      Column& column = table.columns[id];
      column.starts = {0};
      if (column.role == Column::Role::selector) steps_[column.step].selector = id;
      if (column.role == Column::Role::printed) steps_[column.step].columns.push_back(id);
    }
  }

  bool append(const Example& example) {
    table_.scopes[0].outer.push_back(0);
    const auto on_line = [this](StepId step, TextLine line, const LineCursor&) {
      return append_line(steps_[step], line);
    };
    const auto on_round = [this](StepId step, const LineCursor& cursor) {
      const Scope& body = enter(steps_[step].scopes.front().id);
      record(*body.position, table_.layout[step].count.first_position() + cursor.latest[step] - 1);
    };
    return LayoutReader{table_.layout, on_line, on_round}.read(example);
  }

 private:
  struct InnerScope {
    ScopeId id = 0;
    std::vector<ColumnId> columns;
  };
  struct StepParts {
    std::vector<ColumnId> columns;
    std::optional<ColumnId> selector;
    std::vector<InnerScope> scopes;  // a repeat's body, or the kinds of a line
  };

  const Scope& enter(ScopeId id) {
    Scope& scope = table_.scopes[id];
    scope.outer.push_back(table_.scopes[scope.parent].rounds() - 1);
    return scope;
  }

  void record(ColumnId id, Value value) {
    Column& column = table_.columns[id];
    column.values.push_back(value);
    column.starts.push_back(column.values.size());
  }

  void append_tokens(const std::vector<ColumnId>& columns, TextLine line) {
    for (const ColumnId id : columns) {
      Column& column = table_.columns[id];
      const bool is_array = column.length && column.type != Column::Type::text;
      const std::size_t count = is_array ? line.size() : std::min<std::size_t>(line.size(), 1);
      for (const ExampleToken& token : line.first(count)) column.tokens.push_back(&token);
      column.starts.push_back(column.tokens.size());
      line = line.subspan(count);
    }
  }

  bool append_line(const StepParts& step, TextLine line) {
    if (!step.selector) {
      append_tokens(step.columns, line);
      return true;
    }
    const auto kind = std::ranges::find_if(step.scopes, [&](const InnerScope& scope) {
      return !line.empty() && table_.scopes[scope.id].lead == line[0].text;
    });
    if (kind == step.scopes.end()) return false;
    record(*step.selector, kind - step.scopes.begin());
    enter(kind->id);
    append_tokens(kind->columns, line.subspan(1));
    return true;
  }

  Table& table_;
  std::vector<StepParts> steps_;
};

void fill_scalar(Column& column, std::vector<Value> values) {
  column.values = std::move(values);
  column.starts.resize(column.values.size() + 1);
  std::iota(column.starts.begin(), column.starts.end(), 0);
}

void count_uncounted_rounds(Table& table) {
  for (const Scope& scope : table.scopes) {
    if (!scope.count || table.layout[scope.step].type == LayoutStep::Type::counted) continue;
    std::vector<Value> counts(table.scopes[scope.parent].rounds());
    for (const std::size_t round : scope.outer) ++counts[round];
    fill_scalar(table.columns[scope.count->x], std::move(counts));
  }
}

void measure_rounds(Table& table, const Column& column) {
  std::vector<Value> lengths(table.scopes[column.scope].rounds());
  for (std::size_t round = 0; round < lengths.size(); ++round)
    lengths[round] = std::ssize(column.in_round(round));
  fill_scalar(table.columns[column.length->x], std::move(lengths));
}

enum class Types { undecided, decided };

bool fill(Table& table, std::span<const Example> examples, Types types) {
  ColumnFiller filler(table);
  for (const Example& example : examples) {
    if (!filler.append(example)) return false;
  }
  for (ColumnId id = 0; id < table.columns.size(); ++id) {
    if (table.columns[id].role != Column::Role::printed) continue;
    if (types == Types::undecided && !choose_type(table, id)) return false;
    if (!convert_tokens(table.columns[id])) return false;
    if (table.has_own_length(id)) measure_rounds(table, table.columns[id]);
  }
  count_uncounted_rounds(table);
  return true;
}

}  // namespace

std::optional<Table> Table::build(LineLayout layout, std::span<const Example> examples) {
  Table table = Outliner(std::move(layout)).outline();
  if (!fill(table, examples, Types::undecided)) return std::nullopt;
  return table;
}

bool Table::load(const Example& example) { return fill(*this, {&example, 1}, Types::decided); }

}  // namespace refute::inference
