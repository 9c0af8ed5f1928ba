#include "format/syntax/bag_parser.h"

#include <algorithm>
#include <utility>

#include "format/limits.h"
#include "format/syntax/lines.h"
#include "format/syntax/ownership.h"
#include "support/suggest.h"

namespace refute::format::syntax {
namespace {

using Action = BagStep::Action;

std::string size_name(const Bag& bag) { return "len(" + bag.name + ")"; }

Expr written_value(const Format& format, FieldId id) {
  return {.op = Expr::Op::field, .field = id, .where = format.fields[id].where};
}

bool is_array_value(const Format& format, const Expr& value) {
  return value.op == Expr::Op::field && !format.fields[value.field].dimensions.empty();
}

// Of a line `put ... into`: the commas that no bracket of a function holds, plus one.
std::size_t count_places(std::span<const Token> line) {
  std::size_t places = 1;
  std::vector<bool> is_call;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at].is("(")) is_call.push_back(at > 1);
    if (line[at].is(")") && !is_call.empty()) is_call.pop_back();
    if (line[at].is(",") && (is_call.empty() || !is_call.back())) ++places;
  }
  return places;
}

}  // namespace

BagParser::BagParser(Declarations& declared, std::vector<SourceLine>& lines)
    : declared_(declared), format_(declared.format) {
  for (const char* keyword : {"put", "take"}) {
    for (const SourceLine& line : lines) {
      if (line.tokens.front().is(keyword)) find_bag(line.tokens);
    }
  }
  if (named_bags_ == 0) return;
  for (SourceLine& line : lines) join_tokens(line.tokens);
}

bool BagParser::starts_step(const Tokens& tokens) {
  return (tokens.peek().is("put") || tokens.peek().is("take")) && !starts_field(tokens);
}

void BagParser::find_bag(std::span<const Token> line) {
  constexpr std::size_t kShortest = 5;  // put, a value, into, the name and the end
  if (!starts_step(Tokens(format_, line)) || line.size() < kShortest) return;
  const Token& name = line[line.size() - 2];
  if (!line[line.size() - 3].is("into") || name.kind != Token::Kind::name || named_bag(name))
    return;
  std::size_t width = count_places(line);
  if (line.front().is("take")) {
    const std::optional<BagId> source = named_bag(line[line.size() - 4]);
    if (source) width = format_.bags[*source].width;
  }
  if (width > kMaxBagWidth)
    refuse(format_, name.where, "a bag holds at most {} values in each entry", kMaxBagWidth);
  if (named_bags_ == kMaxFields)
    refuse(format_, name.where, "a format has at most {} bags", kMaxFields);
  format_.bags.push_back({name.text, width});
  ++named_bags_;
}

// Also drops the brackets of `(u, v) in edges`, which would otherwise name a cell of a grid.
void BagParser::join_tokens(std::vector<Token>& line) const {
  std::vector<Token> kept;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const auto is = [&](std::size_t ahead, std::string_view word) {
      return at + ahead < line.size() && line[at + ahead].is(word);
    };
    const std::size_t name = (is(0, "len") || is(0, "size")) && is(1, "(") && is(3, ")") ? 2
                             : is(0, "|") && is(2, "|")                                  ? 1
                                                                                         : 0;
    if (const auto bag = name > 0 ? named_bag(line[at + name]) : std::nullopt) {
      const Location where = joined(line[at].where, line[at + name + 1].where);
      kept.push_back({Token::Kind::name, size_name(format_.bags[*bag]), where});
      at += name + 1;
    } else if (is(0, ")") && is(1, "in") && named_bag(line[at + 2])) {
      const auto is_opening = [](const Token& token) { return token.is("("); };
      const auto opening = std::find_if(kept.rbegin(), kept.rend(), is_opening);
      if (opening != kept.rend()) kept.erase(std::prev(opening.base()));
    } else {
      kept.push_back(line[at]);
    }
  }
  line = std::move(kept);
}

std::optional<BagId> BagParser::named_bag(const Token& name) const {
  for (BagId bag = 0; bag < named_bags_; ++bag) {
    if (name.is(format_.bags[bag].name)) return bag;
  }
  return std::nullopt;
}

BagId BagParser::expect_bag(Tokens& tokens) const {
  const Token& name = tokens.expect(Token::Kind::name, "the name of a bag");
  if (const std::optional<BagId> bag = named_bag(name)) return *bag;
  if (!tokens.at(Token::Kind::end) && !tokens.peek().is("into")) tokens.expect_end();
  std::vector<std::string> known;
  for (BagId bag = 0; bag < named_bags_; ++bag) known.push_back(format_.bags[bag].name);
  const std::string hint = did_you_mean(name.text, known);
  refuse(format_, name.where, "nothing is put into '{}'{}", name.text,
         hint.empty() ? "; add a line such as 'put x into " + name.text + "'" : hint);
}

std::vector<Expr> BagParser::parse_values(Tokens& tokens) const {
  Tokens ahead = tokens;
  const bool in_brackets = ahead.accept("(") && ahead.peek(1).is(",") && tokens.accept("(");
  std::vector<Expr> values;
  do {
    const Token& next = tokens.peek(1);
    if (tokens.at(Token::Kind::name) &&
        (next.is(",") || next.is(")") || next.is("into") || next.is("from"))) {
      const Token& name = tokens.take();
      values.push_back(written_value(format_, declared_.resolve(name, Use::shape)));
      values.back().where = name.where;
    } else {
      values.push_back(Terms(format_).integer(declared_.expressions(tokens).arithmetic(),
                                              "a computed value in a bag"));
    }
  } while (tokens.accept(","));
  if (in_brackets) tokens.expect(")", "to close the '('");
  return values;
}

void BagParser::parse_put(Tokens& tokens, BagStep& step) const {
  step.values = parse_values(tokens);
  if (step.values.size() == 1 && tokens.accept("..")) {
    step.action = Action::put_range;
    step.values.push_back(
        Terms(format_).integer(declared_.expressions(tokens).arithmetic(), "a range in a bag"));
    const Expr span = combine(Expr::Op::subtract, step.values[1], step.values[0]);
    if (range_of(span, declared_.ranges()).high >= static_cast<Value>(kMaxBagEntries)) {
      refuse(format_, joined(step.values[0].where, step.values[1].where),
             "a bag holds at most {} values; keep those that have left in a bag, and say 'not in'",
             kMaxBagEntries);
    }
  }
  tokens.expect("into", "and the name of a bag");
  step.bag = expect_bag(tokens);
}

void BagParser::parse_take(Tokens& tokens, BagStep& step) const {
  constexpr std::pair<std::string_view, Action> kWords[] = {
      {"latest", Action::take_latest}, {"oldest", Action::take_oldest},
      {"least", Action::take_least},   {"greatest", Action::take_greatest},
      {"min", Action::take_least},     {"max", Action::take_greatest},
      {"all", Action::clear}};
  const Token& first = tokens.peek();
  const bool is_field = std::ranges::count(format_.fields, first.text, &Field::name) > 0;
  const auto* word = std::ranges::find_if(kWords, [&](auto each) { return first.is(each.first); });
  if (first.is("from") && !(tokens.peek(1).is("from") && is_field) && !tokens.peek(1).is(",")) {
    step.action = Action::take_latest;
  } else if (!is_field && word != std::end(kWords) && tokens.peek(1).is("from")) {
    step.action = word->second;
    tokens.take();
  } else if (!is_field && tokens.at(Token::Kind::name) && !tokens.peek(1).is("(")) {
    tokens.expected("a value or 'from'", "; or one of latest, oldest, least, greatest and all");
  } else {
    step.action = Action::take;
    step.values = parse_values(tokens);
  }
  tokens.expect("from", "and the name of a bag");
  step.bag = expect_bag(tokens);
  if (step.takes() && tokens.accept("into")) step.into = expect_bag(tokens);
}

void BagParser::parse_step(Tokens& tokens, BlockId block) {
  const Token& keyword = tokens.take();
  BagStep step;
  keyword.is("put") ? parse_put(tokens, step) : parse_take(tokens, step);
  step.where = tokens.since(keyword.where);
  tokens.expect_end();
  for (const Expr& value : step.values) {
    if (!is_array_value(format_, value)) continue;
    const Field& array = format_.fields[value.field];
    if (array.is_string())
      refuse(format_, value.where,
             "a bag holds numbers or single characters, not strings or long integers");
  }
  add(std::move(step), block);
}

void BagParser::check_entry(const BagStep& step) const {
  const auto require_width = [&](BagId id, std::size_t width) {
    const Bag& bag = format_.bags[id];
    if (bag.width == width) return;
    refuse(format_, step.where, "each entry of '{}' has {} value{}, not {}", bag.name, bag.width,
           bag.width == 1 ? "" : "s", width);
  };
  if (!step.values.empty())
    require_width(step.bag, step.action == Action::put_range ? 1 : step.values.size());
  if (step.into) require_width(*step.into, format_.bags[step.bag].width);
  const Field* first_array = nullptr;
  for (const Expr& value : step.values) {
    if (!is_array_value(format_, value)) continue;
    const Field& array = format_.fields[value.field];
    if (step.searches() && step.values.size() > 1)
      refuse(format_, value.where, "only single values can be looked for together");
    if (first_array != nullptr && !same_shape(*first_array, array)) {
      refuse(format_, step.where, "the values of '{}' and '{}' do not pair up", first_array->name,
             array.name);
    }
    first_array = &array;
  }
}

void BagParser::add(BagStep step, BlockId block) {
  check_entry(step);
  format_.bags[step.bag].is_searched |= step.searches();
  if (step.changes_bag()) measured.erase(step.bag);
  if (step.into) measured.erase(*step.into);
  steps_.push_back({step, block});
  format_.blocks[block].statements.emplace_back(std::move(step));
}

// A lone name cannot be a range.
bool BagParser::names_collection(const Tokens& tokens) const {
  const Token& next = tokens.peek(1);
  if (!tokens.at(Token::Kind::name) || next.is("..")) return false;
  if (named_bag(tokens.peek())) return true;
  const auto is_that_array = [&](const Field& field) {
    return field.name == tokens.peek().text && !field.dimensions.empty();
  };
  return (next.kind == Token::Kind::end || next.is(",") || next.is("not")) &&
         std::ranges::any_of(format_.fields, is_that_array);
}

// An array gets a bag of its own, which is filled anew after its line.
BagId BagParser::collection(const Token& name) {
  if (named_bag(name)) return *named_bag(name);
  if (std::ranges::count(format_.fields, name.text, &Field::name) == 0) {
    const Token alone[] = {name, {.where = name.where}};
    Tokens tokens(format_, alone);
    expect_bag(tokens);
  }
  const FieldId id = declared_.resolve(name, Use::shape);
  const Field& array = format_.fields[id];
  if (array.dimensions.empty())
    refuse(format_, name.where, "'{}' is not a bag or an array; use 'require'", name.text);
  const auto [known, is_new] = bags_of_arrays_.try_emplace(id, format_.bags.size());
  const BagId bag = known->second;
  if (!is_new) return bag;
  std::vector<Statement>& statements = format_.blocks[array.block].statements;
  const auto line = std::ranges::find_if(statements, [&](const Statement& statement) {
    const auto* each = std::get_if<Line>(&statement);
    return each != nullptr && std::ranges::any_of(each->items, [&](const auto& item) {
             return std::holds_alternative<FieldId>(item) && std::get<FieldId>(item) == id;
           });
  });
  if (line == statements.end())
    refuse(format_, name.where, "'{}' must be an array of an earlier line", name.text);
  format_.bags.push_back({.name = array.name, .scope = array.block, .is_searched = true});
  const BagStep fill{.bag = bag, .values = {written_value(format_, id)}, .where = name.where};
  steps_.push_back({fill, array.block});
  statements.insert(line + 1, {BagStep{.action = Action::clear, .bag = bag}, fill});
  return bag;
}

bool BagParser::parse_member(Tokens& tokens, Field& field) {
  if (!names_collection(tokens)) return false;
  const Token& name = tokens.take();
  const BagId bag = collection(name);
  const auto shares_name = [&](const Test& test) { return test.where.column == name.where.column; };
  const Member member{bag, std::ranges::count_if(tests_, shares_name) % format_.bags[bag].width};
  bound_member(format_, steps_, members_, member, field, std::nullopt);
  members_.emplace(format_.fields.size(), member);
  tests_.push_back({Action::has, bag, format_.fields.size(), name.where});
  return true;
}

void BagParser::parse_exclusions(Tokens& tokens) {
  const FieldId id = format_.fields.size() - 1;
  while (tokens.accept("not")) {
    tokens.expect("in", "and a bag or an array");
    const Token& name = tokens.expect(Token::Kind::name, "a bag or an array");
    tests_.push_back({Action::lacks, collection(name), id, name.where});
  }
}

void BagParser::finish_line() {
  const auto column = [](const Test& test) { return test.where.column; };
  std::ranges::stable_sort(tests_, {}, column);
  for (auto first = tests_.begin(); first != tests_.end();) {
    const auto end = std::ranges::upper_bound(tests_, column(*first), {}, column);
    add_tests({first, end});
    first = end;
  }
  tests_.clear();
}

// Of the fields that share one mention of a bag. A pair that it lacks may start with earlier
// fields.
void BagParser::add_tests(std::span<const Test> tests) {
  const Test& last = tests.back();
  const BlockId block = format_.fields[last.field].block;
  const std::size_t width = format_.bags[last.bag].width;
  std::vector<Expr> values;
  for (const Test& test : tests) values.push_back(written_value(format_, test.field));
  for (FieldId id = tests.front().field; last.action == Action::lacks && id-- > 0;) {
    const Field& field = format_.fields[id];
    if (values.size() >= width || field.where.line != last.where.line || field.block != block)
      break;
    if (field.role == Role::printed) values.insert(values.begin(), written_value(format_, id));
  }
  const Location where = joined(values.front().where, last.where);
  if (width > 1) return add({last.action, last.bag, std::move(values), {}, {}, where}, block);
  for (const Expr& value : values) add({last.action, last.bag, {value}, {}, {}, where}, block);
}

void BagParser::measure_for(std::span<const Token> tokens, BlockId block) {
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::name || !token.text.ends_with(')')) continue;
    for (BagId bag = 0; bag < named_bags_; ++bag) {
      if (token.text != size_name(format_.bags[bag]) || !measured.insert(bag).second) continue;
      const FieldId size = declared_.declare({.name = token.text,
                                              .role = Role::bag_size,
                                              .high = number(kMaxBagEntries),
                                              .block = block,
                                              .where = token.where});
      add({.action = Action::measure, .bag = bag, .size = size, .where = token.where}, block);
    }
  }
}

// An outermost repeat is one of tests, not of queries, if it holds every step of the bag, and a
// round of it takes a step many times: in an inner repeat, or on an array or a range.
std::optional<BlockId> BagParser::test_around(BagId bag) const {
  std::optional<BlockId> test;
  bool takes_many = false;
  for (const auto& [step, block] : steps_) {
    if (step.bag != bag && step.into != bag) continue;
    BlockId outermost = block;
    BlockId child = block;
    while (format_.blocks[outermost].parent.value_or(0) != 0)
      child = std::exchange(outermost, format_.blocks[outermost].parent.value_or(0));
    if (extent_of_rounds(format_, outermost) == nullptr || test.value_or(outermost) != outermost)
      return {};
    test = outermost;
    const auto is_array = [&](const Expr& value) { return is_array_value(format_, value); };
    takes_many |= child != outermost ? extent_of_rounds(format_, child) != nullptr
                                     : step.action == Action::put_range ||
                                           std::ranges::any_of(step.values, is_array);
  }
  return takes_many ? test : std::nullopt;
}

void BagParser::finish() {
  for (BagId bag = 0; bag < named_bags_; ++bag) {
    const auto twin = std::ranges::find(format_.fields, format_.bags[bag].name, &Field::name);
    if (twin != format_.fields.end() && has_name(*twin))
      refuse(format_, twin->where, "'{}' is also a bag; choose another name", twin->name);
    const std::optional<BlockId> test = test_around(bag);
    if (!test) continue;
    format_.bags[bag].scope = *test;
    add({.action = Action::clear, .bag = bag}, *test);
  }
  for (const auto& [id, member] : members_) {
    Field field = format_.fields[id];
    bound_member(format_, steps_, members_, member, field, id);
    format_.fields[id] = std::move(field);
  }
  check_bag_types(format_, steps_, members_);
}

}  // namespace refute::format::syntax
