#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "format/input.h"
#include "format/parser.h"
#include "inference/statement/derive.h"
#include "inference/statement/rendering/verify.h"
#include "inference/statement/rendering/write_format.h"

namespace refute::inference {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Statement about_parcels(const std::vector<std::string>& constraints) {
  Statement statement{.input = {{"N\nW_1 W_2 ... W_N", true}}, .samples = {{"3\n4 9 4\n", "17\n"}}};
  for (const std::string& text : constraints) statement.constraints.push_back({text});
  return statement;
}

bool is_legal_by(const std::string& source, std::string_view input) {
  return std::holds_alternative<format::Input>(format::read(format::parse(source), input));
}

// One line of integers, with empty slots.
StatedLayout line_of_integers(const std::vector<std::pair<std::string, std::string>>& seen) {
  StatedLayout layout{.blocks = {{.lines = {{}}}}};
  for (const auto& [name, value] : seen) {
    layout.blocks[0].lines[0].items.push_back({.variable = layout.variables.size()});
    layout.variables.push_back({.name = name, .seen = {value}});
  }
  return layout;
}

}  // namespace

TEST(DerivedFormat, CarriesTheWordsOfEachLine) {
  const DerivedFormat derived =
      derive_format(about_parcels({"$1 <= N <= 50$", "$2 <= W_i <= 99$"}));
  EXPECT_EQ(derived.source,
            "N in 1..50                              # 1 <= N <= 50\n"
            "W[N] in 2..99                           # 2 <= W_i <= 99\n");
  EXPECT_THAT(derived.left_over, IsEmpty());
}

TEST(DerivedFormat, LeavesOverAMissingBound) {
  const DerivedFormat derived = derive_format(about_parcels({"$1 <= N <= 50$"}), {"1\n70\n"});
  EXPECT_THAT(derived.left_over, ElementsAre("the lower bound of W, guessed from the samples: 1",
                                             "the upper bound of W, guessed from the samples: 70"));
  EXPECT_THAT(derived.source.value_or(""), HasSubstr("\n# not understood: the upper bound of W"));
}

TEST(DerivedFormat, DropsOnlyWhatASampleBreaks) {
  const DerivedFormat derived = derive_format(about_parcels({"$1 <= N <= 50$", "$2 <= W_i <= 8$"}));
  EXPECT_THAT(derived.left_over, ElementsAre("2 <= W_i <= 8", HasSubstr("the upper bound of W")));
  const std::string source = derived.source.value_or("");
  EXPECT_TRUE(is_legal_by(source, "3\n4 9 4\n"));
  EXPECT_FALSE(is_legal_by(source, "1\n1\n"));
}

TEST(DerivedFormat, SaysWhyThereIsNone) {
  EXPECT_THAT(derive_format({}).why_not, HasSubstr("no sample"));
  EXPECT_THAT(derive_format({.samples = {{"café\n", ""}}}).why_not, HasSubstr("printable ASCII"));
}

TEST(DerivedFormat, IsDoubtedWithoutASample) {
  Statement statement = about_parcels({"$1 <= N <= 50$", "$2 <= W_i <= 99$"});
  statement.samples.clear();
  EXPECT_THAT(derive_format(statement).left_over, ElementsAre(HasSubstr("no sample confirms")));
}

TEST(WrittenFormat, KeepsWordsWithinTheirComments) {
  const std::string words = "a\nrepair \"x\"\r\n\vb" + std::string(5000, 'c');
  StatedLayout layout = line_of_integers({{"n", "3"}});
  layout.variables[0].lower = {{"1", words}};
  layout.variables[0].upper = {{"9", words}};
  layout.left_over = {words};
  const std::string source = rendering::write_format(layout, {words}).source;
  EXPECT_EQ(std::ranges::count(source, '\n'), 3);
  EXPECT_LT(source.size(), 2000U);
  EXPECT_EQ(format::parse(source).repair, std::nullopt);
  EXPECT_TRUE(is_legal_by(source, "9\n"));
}

TEST(WrittenFormat, OmitsABoundThatAnotherImplies) {
  StatedLayout layout = line_of_integers({{"l", "2"}, {"r", "3"}});
  layout.variables[0].lower = layout.variables[1].lower = {{"1"}};
  layout.variables[0].upper = layout.variables[1].upper = {{"9"}};
  layout.variables[1].lower.push_back({"l"});
  layout.variables[1].upper.push_back({"l + 2"});
  EXPECT_EQ(rendering::write_format(layout, {}).source, "l in 1..9, r in l..min(9, l + 2)\n");
}

TEST(WrittenFormat, GivesARealItsDecimals) {
  StatedLayout layout = line_of_integers({{"x", "2"}});
  layout.variables[0].lower = {{"0"}};
  layout.variables[0].upper = {{"10^2"}};
  layout.variables[0].decimals = {"3"};
  EXPECT_EQ(rendering::write_format(layout, {}).source, "x in 0.000..100.000\n");
}

TEST(WrittenFormat, LosesARuleThatDoesNotParse) {
  StatedLayout layout = line_of_integers({{"a", "2"}, {"b", "3"}});
  for (Variable& variable : layout.variables) {
    variable.lower = {{"1"}};
    variable.upper = {{"9"}};
  }
  layout.blocks[0].rules = {{"require a != z", "unknown"}, {"require a != b", "known"}};
  const std::vector<std::string> samples = {"2 3\n"};
  const StatedLayout kept = rendering::keep_what_holds(layout, samples).value_or(StatedLayout{});
  ASSERT_THAT(kept.left_over, ElementsAre("unknown"));
  EXPECT_FALSE(is_legal_by(rendering::write_format(kept, {}).source, "4 4\n"));
}

}  // namespace refute::inference
