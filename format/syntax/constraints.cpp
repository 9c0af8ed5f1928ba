#include "format/syntax/constraints.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "format/bounds.h"
#include "format/spelling.h"
#include "format/syntax/expression_parser.h"
#include "format/syntax/ownership.h"
#include "format/syntax/vertices.h"
#include "support/suggest.h"

namespace refute::format::syntax {
namespace {

using Kind = Constraint::Kind;

class ConstraintParser {
 public:
  ConstraintParser(Format& format, std::span<const Token> line, BlockId block)
      : format_(format), line_(line), tokens_(format, line), terms_(format), block_(block) {
    constraint_.where = joined(line.front().where, line[line.size() - 2].where);
  }

  void run() {
    const Token& keyword = tokens_.take();
    if (keyword.is("distinct")) distinct();
    if (keyword.is("sorted")) sorted();
    if (keyword.is("sum")) sum();
    if (keyword.is("exactly")) exactly();
    if (keyword.is("tree")) graph(Kind::tree);
    if (keyword.is("graph")) graph(Kind::graph);
    if (keyword.is("require")) require(expressions(tokens_).condition());
    tokens_.expect_end();
  }

 private:
  [[noreturn]] void fail(std::string_view message) const {
    refuse(format_, constraint_.where, message);
  }

  ExpressionParser expressions(Tokens& tokens) const {
    return {format_, tokens, [this](const Token& name, Use) {
              return resolve_in_constraint(format_, name, block_);
            }};
  }

  const Field& subject() const { return format_.fields[constraint_.fields.front()]; }

  void add(Kind kind, BlockId owner) {
    constraint_.kind = kind;
    check_ownership(format_, constraint_, owner);
    format_.blocks[owner].constraints.push_back(constraint_);
  }

  void names() {
    do {
      const Token& name = tokens_.expect(Token::Kind::name, "a name");
      const FieldId id = resolve_in_constraint(format_, name, block_);
      if (std::ranges::count(constraint_.fields, id) > 0) {
        refuse(format_, name.where, fmt::format("'{}' is listed twice", name.text));
      }
      constraint_.fields.push_back(id);
    } while (tokens_.accept(","));
  }

  void bracketed_names() {
    const bool in_brackets = tokens_.accept("(");
    names();
    if (in_brackets) tokens_.expect(")", "to close the '('");
  }

  std::set<std::string> flags(const std::vector<std::string>& known) {
    std::set<std::string> given;
    tokens_.accept(":");
    while (tokens_.at(Token::Kind::name)) {
      const Token& flag = tokens_.take();
      if (std::ranges::count(known, flag.text) == 0) {
        std::string hint = did_you_mean(flag.text, known);
        if (hint.empty()) {
          for (const std::string& name : known)
            hint += (hint.empty() ? "; the flags are " : ", ") + name;
        }
        refuse(format_, flag.where, fmt::format("unknown flag '{}'{}", flag.text, hint));
      }
      given.insert(flag.text);
      tokens_.accept(",");
    }
    return given;
  }

  // One value a round constrains nothing, so a constraint on it means the rounds around it.
  BlockId column_owner(const std::vector<FieldId>& limits = {}) const {
    const BlockId owner = choose_owner(format_, block_, constraint_.fields.front(), limits);
    if (!is_single(format_, constraint_.fields.front(), owner)) return owner;
    const BlockId outer = outside_repeat(format_, owner).value_or(owner);
    const auto holds_outside = [&](FieldId id) { return is_single(format_, id, outer); };
    return std::ranges::all_of(limits, holds_outside) ? outer : owner;
  }

  // `distinct u, v` beside u and v compares them with each other.
  bool compares_single_values() const {
    const auto is_one = [this](FieldId id) {
      return is_single(format_, id, block_) && !format_.fields[id].coordinate;
    };
    return constraint_.fields.size() > 1 && std::ranges::all_of(constraint_.fields, is_one);
  }

  void require_pairs(Expr::Op op, bool neighbours_only) {
    const std::vector<FieldId> ids = std::exchange(constraint_.fields, {});
    std::optional<Term> all;
    for (std::size_t j = 1; j < ids.size(); ++j) {
      for (std::size_t i = neighbours_only ? j - 1 : 0; i < j; ++i) {
        Term pair = terms_.binary(op, terms_.field(ids[i], constraint_.where),
                                  terms_.field(ids[j], constraint_.where));
        all =
            all ? terms_.binary(Expr::Op::both, std::move(*all), std::move(pair)) : std::move(pair);
      }
    }
    if (all) require(std::move(*all));
  }

  bool names_several_strings(BlockId owner) const {
    const Field& field = subject();
    return !field.alphabet.empty() && !field.dimensions.empty() &&
           (field.dimensions.size() == 2 || field.block != owner);
  }

  void distinct() {
    bracketed_names();
    if (compares_single_values()) return require_pairs(Expr::Op::not_equal, false);
    const BlockId owner = column_owner();
    constraint_.whole_strings = names_several_strings(owner);
    if (constraint_.whole_strings && constraint_.fields.size() > 1)
      fail("strings are distinct one name at a time");
    add(Kind::distinct, owner);
  }

  void sorted() {
    bracketed_names();
    const std::set<std::string> given = flags({"ascending", "descending", "strictly"});
    const bool strictly = given.contains("strictly");
    constraint_.descending = given.contains("descending");
    if (compares_single_values()) {
      if (std::exchange(constraint_.descending, false)) std::ranges::reverse(constraint_.fields);
      return require_pairs(strictly ? Expr::Op::less : Expr::Op::less_equal, true);
    }
    const BlockId owner = column_owner();
    if (names_several_strings(owner))
      fail("only the characters of one string can be sorted; a repair program can sort strings");
    add(Kind::sorted, owner);
    if (strictly) add(Kind::distinct, owner);
  }

  struct Limits {
    std::optional<Term> low;
    std::optional<Term> high;
    Value margin = 0;  // 1 for < and >
  };

  Limits sum_limits() {
    const auto number = [this] { return expressions(tokens_).arithmetic(); };
    if (tokens_.accept("<=")) return {.high = number()};
    if (tokens_.accept("<")) return {.high = number(), .margin = 1};
    if (tokens_.accept(">=")) return {.low = number()};
    if (tokens_.accept(">")) return {.low = number(), .margin = 1};
    if (tokens_.accept("==")) {
      const Term total = number();
      return {total, total};
    }
    if (!tokens_.accept("in")) tokens_.expected("a limit such as '<= 2e5', '== k' or 'in 1..k'");
    Term low = number();
    tokens_.expect("..", "between the two ends of a range");
    return {std::move(low), number()};
  }

  std::vector<FieldId> limit_fields() const {
    const Expr none;
    return mentioned_fields(
        {.op = Expr::Op::add,
         .operands = {constraint_.low.value_or(none), constraint_.high.value_or(none)}});
  }

  void sum() {
    Term term = expressions(tokens_).arithmetic();
    const Limits limits = sum_limits();
    const int decimals = std::max({term.decimals, limits.low ? limits.low->decimals : 0,
                                   limits.high ? limits.high->decimals : 0});
    const auto inclusive = [&](const Term& limit, Value step) {
      const Term shift = Terms::constant(limits.margin, limit.expr.where, decimals);
      const Expr::Op op = step > 0 ? Expr::Op::add : Expr::Op::subtract;
      return terms_.finish(limits.margin == 0 ? limit : terms_.binary(op, limit, shift), decimals);
    };
    if (limits.low) constraint_.low = inclusive(*limits.low, 1);
    if (limits.high) constraint_.high = inclusive(*limits.high, -1);
    constraint_.decimals = decimals;
    constraint_.term = terms_.finish(std::move(term), decimals);
    const std::vector<FieldId> mentioned = mentioned_fields(constraint_.term);
    if (mentioned.empty()) fail("name what is added up, as in 'sum n <= 2e5'");
    constraint_.fields = {innermost(mentioned)};
    const BlockId owner = column_owner(limit_fields());
    const std::vector<FieldId> varying = varying_fields(format_, constraint_.term, owner);
    if (!varying.empty()) constraint_.fields = varying;
    add(Kind::sum, owner);
  }

  // The one with most values: in the deepest block, and there an array if any is.
  FieldId innermost(const std::vector<FieldId>& ids) const {
    return std::ranges::max(ids, {}, [this](FieldId id) {
      const Field& field = format_.fields[id];
      return std::tuple(field.block, field.dimensions.size(), field.role != Role::position);
    });
  }

  // The symbol is found from the end, so that the count of `exactly 1 -1 in a` is not 1 - 1.
  void exactly() {
    const std::size_t in = line_.size() - 3;
    if (line_.size() < 6 || !line_[in].is("in"))
      fail("expected a count, a value and a name, as in: exactly 1 \"I\" in board");
    const std::size_t symbol_start = line_[in - 2].is("-") ? in - 2 : in - 1;
    std::vector<Token> count(line_.begin() + 1, line_.begin() + symbol_start);
    count.push_back({.where = line_[symbol_start].where});
    Tokens count_tokens(format_, count);
    constraint_.low = terms_.integer(expressions(count_tokens).arithmetic(), "a count");
    constraint_.high = count_tokens.accept("..")
                           ? terms_.integer(expressions(count_tokens).arithmetic(), "a count")
                           : constraint_.low;
    if (!count_tokens.at(Token::Kind::end)) count_tokens.expected("one value to count");
    for (std::size_t i = 1; i < symbol_start; ++i) tokens_.take();
    const Term symbol = expressions(tokens_).arithmetic();
    tokens_.expect("in", "and a name");
    names();
    constraint_.symbol = symbol_value(symbol);
    add(Kind::exactly, column_owner(limit_fields()));
  }

  Value symbol_value(const Term& symbol) const {
    const Field& field = subject();
    const Location where = symbol.expr.where;
    if (!field.alphabet.empty()) {
      const std::string text = symbol.character.value_or(std::string(source_text(format_, where)));
      const std::size_t index = text.size() == 1 ? field.alphabet.find(text) : std::string::npos;
      if (index != std::string::npos) return static_cast<Value>(index);
      refuse(format_, where,
             fmt::format("'{}' holds single characters of {}", field.name, quote(field.alphabet)));
    }
    terms_.require_number(symbol);
    if (!symbol.constant || symbol.decimals > field.decimals) {
      refuse(format_, where, fmt::format("expected a constant that '{}' can hold", field.name));
    }
    return terms_.finish(symbol, field.decimals).constant;
  }

  void graph(Kind kind) {
    bracketed_names();
    if (constraint_.fields.size() != 2) {
      if (kind == Kind::tree && constraint_.fields.size() == 1 && is_parent_array()) return;
      fail(kind == Kind::tree
               ? "name the two ends of an edge, as in 'tree a, b'; a parent array needs only 'p[i "
                 "in 2..n] in 1..i - 1'"
               : "name the two ends of an edge, as in 'graph u, v: simple connected'");
    }
    if (kind == Kind::graph) {
      const std::set<std::string> given =
          flags({"simple", "connected", "directed", "undirected", "acyclic"});
      constraint_.simple = given.contains("simple");
      constraint_.connected = given.contains("connected");
      constraint_.directed = given.contains("directed");
      constraint_.acyclic = given.contains("acyclic");
    }
    // Each test has a graph of its own, however far out this is written.
    const std::optional<BlockId> owner =
        subject().dimensions.empty() ? outside_repeat(format_, subject().block) : subject().block;
    if (!owner) fail("the edges must be in a 'repeat', or in two arrays");
    set_vertex_range(format_, constraint_, *owner);
    add(kind, *owner);
  }

  // Its bounds make it a tree already.
  bool is_parent_array() const {
    const Expr& high = subject().high;
    return high.op == Expr::Op::subtract && high.operands[0].op == Expr::Op::field &&
           format_.fields[high.operands[0].field].role == Role::position &&
           high.operands[1].constant > 0;
  }

  void require(Term test) {
    constraint_.term = terms_.integer(std::move(test), "a condition");
    const std::vector<FieldId> mentioned = mentioned_fields(constraint_.term);
    if (mentioned.empty()) {
      if (constraint_.term.constant == 0) fail("this is never true");
      return;
    }
    // The last of them to be read decides when the test can be made.
    const BlockId latest = format_.fields[mentioned.back()].block;
    const bool stays =
        encloses(format_, latest, block_) && std::ranges::all_of(mentioned, [this](FieldId id) {
          return is_single(format_, id, block_);
        });
    const BlockId owner = stays ? block_ : latest;
    constraint_.fields = varying_fields(format_, constraint_.term, owner);
    add(Kind::require, owner);
  }

  Format& format_;
  std::span<const Token> line_;
  Tokens tokens_;
  Terms terms_;
  BlockId block_;
  Constraint constraint_;
};

}  // namespace

bool is_constraint_keyword(const Token& token) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"distinct", "sorted", "sum", "exactly", "tree",
                                              "graph", "require"},
      [&](std::string_view word) { return token.is(word); });
}

void parse_constraint(Format& format, std::span<const Token> line, BlockId block) {
  ConstraintParser(format, line, block).run();
}

}  // namespace refute::format::syntax
