#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inference/statement/layout/pattern.h"
#include "inference/statement/layout/sizes.h"

namespace refute::inference::templates {
namespace {

// A cube of numbers takes about 15, and the work of folding grows with their square.
constexpr std::ptrdiff_t kMostDots = 40;
// No round of a real template has more items.
constexpr std::size_t kWidestRound = 16;
// A format nests no deeper in practice, and each level multiplies the work of comparing rounds.
constexpr std::size_t kDeepestRun = 4;
// `x_1 x_2 x_3` are three things, of which a statement speaks one by one. Four are a list.
constexpr format::Value kShortestList = 4;
// Likewise with two subscripts, as in a 3 by 3 grid.
constexpr format::Value kShortestRow = 3;

// `k_1` and `k_M` are one count: that of the round in which they stand.
std::optional<std::string> without_subscript(const std::string& name) {
  const std::size_t mark = name.find('_');
  if (mark == std::string::npos) return std::nullopt;
  return name.substr(0, mark) + (name.ends_with(')') ? ")" : "");
}

std::string difference(const std::string& from, const std::string& to) {
  if (from == to) return "0";
  return simplified(fmt::format("({}) - ({})", to, from), without_subscript).value_or("");
}

std::size_t depth_of(const Node& node) {
  std::size_t depth = 0;
  for (const Node& inner : node.body) depth = std::max(depth, depth_of(inner));
  return depth + (node.is(Node::Type::run) ? 1 : 0);
}

// Indices are named by how many runs they hold, so that runs of one shape are written alike.
std::string index_over(const Pattern& round) {
  std::size_t depth = 0;
  for (const Node& node : round) depth = std::max(depth, depth_of(node));
  return fmt::format("Index{}", depth);
}

// The subscripts and ends in a round, in reading order.
struct Formula {
  std::string* text;
  std::size_t from_last;  // 0 for a variable's last subscript
  bool is_end;            // of a run
};

void collect_formulas(Pattern& round, std::vector<Formula>& formulas) {
  for (Node& node : round) {
    for (std::size_t i = 0; i < node.subscripts.size(); ++i)
      formulas.push_back({&node.subscripts[i], node.subscripts.size() - 1 - i, false});
    collect_formulas(node.body, formulas);
    if (!node.is(Node::Type::run)) continue;
    formulas.push_back({&node.first, 0, true});
    formulas.push_back({&node.last, 0, true});
  }
}

bool same_shape(const Node& a, const Node& b) {
  return a.type == b.type && !a.is(Node::Type::dots) && a.text == b.text &&
         a.subscripts.size() == b.subscripts.size() &&
         std::ranges::equal(a.body, b.body, same_shape);
}

// How one round leads to another: some formulas grow by `distance`, and the rest stay.
struct Step {
  std::string distance;
  std::vector<bool> grows;
  std::string from, to;  // the first subscript that grows
  std::size_t from_last = 0;
};

std::optional<Step> step_between(Pattern a, Pattern b) {
  if (!std::ranges::equal(a, b, same_shape)) return std::nullopt;
  std::vector<Formula> before;
  std::vector<Formula> after;
  collect_formulas(a, before);
  collect_formulas(b, after);
  Step step;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const std::string distance = difference(*before[i].text, *after[i].text);
    step.grows.push_back(distance != "0");
    if (distance == "0") continue;
    if (step.distance.empty()) {
      if (before[i].is_end || distance.empty() || distance.starts_with('-')) return std::nullopt;
      step = {distance, step.grows, *before[i].text, *after[i].text, before[i].from_last};
    }
    if (distance != step.distance) return std::nullopt;
  }
  return step.distance.empty() ? std::nullopt : std::optional(step);
}

std::string words_of(const Pattern& round) {
  std::string words;
  for (const Node& node : round)
    words += (words.empty() || node.before.written == Gap::none ? "" : " ") + node.words;
  return words;
}

// A round that was found among the items.
struct Round {
  Pattern nodes;
  std::size_t begin = 0, end = 0;
};

// The short rows of a triangle are written without dots. Takes the variables at one edge of the
// round that are such a row, as a run like `model`.
std::optional<Node> take_short_row(const Pattern& items, Round& round, bool leftward,
                                   const Node& model) {
  const auto next = [&]() -> const Node* {
    if (leftward ? round.begin == 0 : round.end == items.size()) return nullptr;
    const Node& item = items[leftward ? round.begin - 1 : round.end];
    return same_shape(item, model.body[0]) ? &item : nullptr;
  };
  if (next() == nullptr || model.body[0].subscripts.back() != model.index) return std::nullopt;
  Node row = model;
  row.body[0].subscripts = next()->subscripts;
  row.first = row.last = std::exchange(row.body[0].subscripts.back(), model.index);
  for (const Node* taken = next(); true; taken = next()) {
    if (leftward || row.first == taken->subscripts.back()) row.before = taken->before;
    (leftward ? row.first : row.last) = taken->subscripts.back();
    leftward ? --round.begin : ++round.end;
    if (next() == nullptr) return row;
    const std::optional<Step> step =
        leftward ? step_between({*next()}, {*taken}) : step_between({*taken}, {*next()});
    if (!step || step->distance != "1" || step->from_last != 0) return row;
  }
}

// The round of the same shape as `model` that ends, or begins, at `edge`.
std::optional<Round> round_like(const Pattern& model, const Pattern& items, std::size_t edge,
                                bool leftward) {
  Round round{{}, edge, edge};
  for (std::size_t i = 0; i < model.size(); ++i) {
    if (leftward ? round.begin == 0 : round.end == items.size()) return std::nullopt;
    const Node& wanted = model[leftward ? model.size() - 1 - i : i];
    const Node& item = items[leftward ? round.begin - 1 : round.end];
    std::optional<Node> found;
    if (same_shape(item, wanted)) {
      found = item;
      leftward ? --round.begin : ++round.end;
    } else if (wanted.is_run_of_one_variable()) {
      found = take_short_row(items, round, leftward, wanted);
    }
    if (!found) return std::nullopt;
    round.nodes.insert(leftward ? round.nodes.begin() : round.nodes.end(), std::move(*found));
  }
  return round;
}

// The items from `first.begin` to `last.end` as one run.
struct Fold {
  Round first, last;
  Step step;
  Gap between = Gap::space;

  // Takes in the rounds that are written out on either side.
  void extend(const Pattern& items) {
    for (const bool leftward : {true, false}) {
      Round& edge = leftward ? first : last;
      while (std::optional<Round> more =
                 round_like(edge.nodes, items, leftward ? edge.begin : edge.end, leftward)) {
        const std::optional<Step> next = leftward ? step_between(more->nodes, edge.nodes)
                                                  : step_between(edge.nodes, more->nodes);
        if (!next || next->distance != "1" || next->grows != step.grows) break;
        (leftward ? step.from : step.to) = leftward ? next->from : next->to;
        between = (leftward ? edge : *more).nodes[0].before.written;
        edge = std::move(*more);
      }
    }
  }

  void apply(Pattern& items) && {
    Node run{.type = Node::Type::run,
             .words = words_of(first.nodes) + " ... " + words_of(last.nodes),
             .before = first.nodes[0].before,
             .index = index_over(first.nodes),
             .first = step.from,
             .last = step.to,
             .between = {between}};
    run.body = std::move(first.nodes);
    std::vector<Formula> formulas;
    collect_formulas(run.body, formulas);
    for (std::size_t i = 0; i < formulas.size(); ++i) {
      if (!step.grows[i]) continue;
      const std::string offset = difference(step.from, *formulas[i].text);
      *formulas[i].text = simplified(fmt::format("{} + ({})", run.index, offset)).value_or("");
    }
    const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first.begin);
    *begin = std::move(run);
    items.erase(begin + 1, items.begin() + static_cast<std::ptrdiff_t>(last.end));
  }
};

std::optional<Fold> fold_at_dots(const Pattern& items, std::size_t dots) {
  for (std::size_t width = 1; width <= kWidestRound; ++width) {
    for (const bool model_is_left : {true, false}) {
      if (model_is_left ? width > dots : dots + width >= items.size()) continue;
      const std::size_t begin = model_is_left ? dots - width : dots + 1;
      const std::span<const Node> model = std::span(items).subspan(begin, width);
      const Node& beside = model_is_left ? items[dots + 1] : items[dots - 1];
      const Node& like = model_is_left ? model.front() : model.back();
      if (!same_shape(like, beside) && !like.is_run_of_one_variable()) continue;
      Round own{{model.begin(), model.end()}, begin, begin + width};
      std::optional<Round> other =
          round_like(own.nodes, items, model_is_left ? dots + 1 : dots, !model_is_left);
      if (!other || index_over(own.nodes) == fmt::format("Index{}", kDeepestRun)) continue;
      if (!model_is_left) std::swap(own, *other);
      if (std::optional<Step> step = step_between(own.nodes, other->nodes)) {
        return Fold{std::move(own), std::move(*other), std::move(*step),
                    items[dots].before.written};
      }
    }
  }
  return std::nullopt;
}

// Rows come before the list of rows, so the dots over the last subscript go first.
bool fold_innermost_dots(Pattern& items) {
  std::optional<Fold> best;
  for (std::size_t i = 1; i + 1 < items.size() && !(best && best->step.from_last == 0); ++i) {
    if (!items[i].is(Node::Type::dots)) continue;
    std::optional<Fold> fold = fold_at_dots(items, i);
    if (fold && (!best || fold->step.from_last < best->step.from_last)) best = std::move(fold);
  }
  if (!best) return false;
  best->extend(items);
  std::move(*best).apply(items);
  return true;
}

bool fold_written_out(Pattern& items) {
  bool has_folded = false;
  for (std::size_t i = 0; i + 1 < items.size(); ++i) {
    if (depth_of(items[i]) >= kDeepestRun) continue;
    const std::optional<Step> step = step_between({items[i]}, {items[i + 1]});
    if (!step || step->distance != "1") continue;
    Fold fold{
        {{items[i]}, i, i + 1}, {{items[i + 1]}, i + 1, i + 2}, *step, items[i + 1].before.written};
    fold.extend(items);
    const bool is_of_rows = items[i].is(Node::Type::run);
    const format::Value shortest = items[i].subscripts.size() > 1 ? kShortestRow : kShortestList;
    const auto count = static_cast<format::Value>(fold.last.end - fold.first.begin);
    if (!is_of_rows && fold.between != Gap::none && count < shortest) continue;
    std::move(fold).apply(items);
    has_folded = true;
  }
  return has_folded;
}

void fold_all_written_out(Pattern& items) {
  for (Node& item : items) fold_all_written_out(item.body);
  while (fold_written_out(items)) {
  }
}

// A colon or a point that is joined on both sides is part of a time or a number.
void keep_signs(Pattern& items, bool only_joined) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!items[i].is(Node::Type::dots) || items[i].text.empty()) continue;
    const bool is_joined = items[i].before.written == Gap::none && i + 1 < items.size() &&
                           items[i + 1].before.written == Gap::none;
    if (is_joined || !only_joined) items[i].type = Node::Type::literal;
  }
}

}  // namespace

std::string Node::count() const {
  if (last == kUnprinted) return "";
  return simplified(fmt::format("({}) - ({}) + 1", last, first)).value_or(last);
}

bool fold_runs(Pattern& pattern) {
  keep_signs(pattern, true);
  if (std::ranges::count(pattern, Node::Type::dots, &Node::type) > kMostDots) return false;
  while (fold_innermost_dots(pattern)) {
  }
  keep_signs(pattern, false);
  fold_all_written_out(pattern);
  return std::ranges::count(pattern, Node::Type::dots, &Node::type) == 0;
}

}  // namespace refute::inference::templates
