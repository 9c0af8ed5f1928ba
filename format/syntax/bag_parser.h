#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "format/syntax/bag_members.h"
#include "format/syntax/declarations.h"

namespace refute::format::syntax {

// Parses what a format says of bags, and adds their steps to its blocks.
class BagParser {
 public:
  // Finds the bags, which are the names after `into`, and makes `len(bag)` one token.
  BagParser(Declarations& declared, std::vector<SourceLine>& lines);

  static bool starts_step(const Tokens& tokens);
  // A line that starts with `put` or `take`.
  void parse_step(Tokens& tokens, BlockId block);

  // If a bag or an array follows the `in` of the field that is declared next, takes it as the
  // domain.
  bool parse_member(Tokens& tokens, Field& field);
  // Any `not in bag` after the field that was declared last.
  void parse_exclusions(Tokens& tokens);
  // Adds the steps for those, once their line has been added.
  void finish_line();

  // Measures the bags whose sizes the tokens mention, unless `measured` has them already.
  void measure_for(std::span<const Token> tokens, BlockId block);
  std::set<BagId> measured;  // since they last changed

  // Once every field has been declared: empties the bags after each test, and bounds the members.
  void finish();

 private:
  // A field that must, or must not, be in a bag.
  struct Test {
    BagStep::Action action;
    BagId bag;
    FieldId field;
    Location where;  // of the bag's name
  };

  void find_bag(std::span<const Token> line);
  void join_tokens(std::vector<Token>& line) const;
  std::optional<BagId> named_bag(const Token& name) const;
  BagId expect_bag(Tokens& tokens) const;
  bool names_collection(const Tokens& tokens) const;
  BagId collection(const Token& name);
  std::vector<Expr> parse_values(Tokens& tokens) const;
  void parse_put(Tokens& tokens, BagStep& step) const;
  void parse_take(Tokens& tokens, BagStep& step) const;
  void check_entry(const BagStep& step) const;
  void add(BagStep step, BlockId block);
  void add_tests(std::span<const Test> tests);
  std::optional<BlockId> test_around(BagId bag) const;

  Declarations& declared_;
  Format& format_;
  std::size_t named_bags_ = 0;
  std::map<FieldId, BagId> bags_of_arrays_;
  std::vector<Test> tests_;  // of the line being parsed
  std::vector<PlacedStep> steps_;
  Members members_;
};

}  // namespace refute::format::syntax
