#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/errors.h"
#include "tests/driver/report/reports.h"

// What every report says of a result that is worth less than it seems.
namespace refute::report {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

SolutionResult thinly_passing(std::string path, std::size_t cases,
                              std::string reason = "too few; add --time") {
  SolutionResult result = passing(std::move(path), cases);
  result.compared = cases;
  result.thin = result.thin_by_count = true;
  result.thin_reason = std::move(reason);
  return result;
}

SolutionResult failing_on_a_guess(std::string path) {
  SolutionResult result = failing(std::move(path), "54\n");
  failure_of(result).validated = false;
  failure_of(result).original = "5400\n";
  failure_of(result).original_file = "saved/first.in";
  return result;
}

std::string first_line_of(const Report& report) {
  const std::string text = to_terminal(report, {});
  return text.substr(0, text.find('\n'));
}

Report merged_as_shards(std::vector<Report> shards) {
  for (std::size_t i = 0; i < shards.size(); ++i) {
    shards[i].shard = {i + 1, shards.size()};
    shards[i] = from_json(to_json(shards[i]), "shard.json");
  }
  return merge(shards);
}

TEST(Caveats, AThinPassSaysSoFirst) {
  const Report one = test_report({thinly_passing("a", 3)});
  EXPECT_EQ(first_line_of(one), "a: no failure in 3 cases, but a thin pass: too few; add --time");
  EXPECT_THAT(to_junit(one), HasSubstr("<system-out>" + first_line_of(one)));
  EXPECT_THAT(to_html(one), HasSubstr("1 OK; <b class=warning>a has only a thin pass: too few"));
  EXPECT_EQ(exit_status(one), 0);
  const Report many =
      test_report({failing("a", "1\n"), thinly_passing("b", 3), thinly_passing("c", 4)});
  EXPECT_EQ(first_line_of(many),
            "2 of 3 solutions have only a thin pass, such as b: too few; add --time");
  EXPECT_THAT(to_terminal(many, {}), testing::ContainsRegex("\nc +OK, thin +4 [^\n]*too few"));
}

TEST(Caveats, AFailureOnAGuessSaysSoFirstAndShowsTheOriginal) {
  const Report one = test_report({failing_on_a_guess("a")});
  EXPECT_EQ(first_line_of(one), "a: wrong answer; only guesses vouch for this input");
  for (const std::string& text : {to_terminal(one, {}), to_junit(one), to_html(one)}) {
    for (const char* part : {"only guesses vouch", "original input", "\n5400", "saved/first.in"}) {
      EXPECT_THAT(text, HasSubstr(part));
    }
  }
  EXPECT_THAT(first_line_of(test_report({failing_on_a_guess("a"), passing("b")})),
              HasSubstr("only guesses vouch"));
}

TEST(Caveats, JsonListsEachWarningOnceAndReadingItBackDoublesNone) {
  SolutionResult result = failing_on_a_guess("a");
  result.notes = {"a hint", "a hint"};
  failure_of(result).shrink = {9, false, 5, 1};
  Report report = test_report({result, thinly_passing("b", 3)});
  report.coverage = {.inputs = 50, .commonest = {{"0", 50}}};
  const auto json = nlohmann::json::parse(to_json(report));
  using Notes = std::vector<std::string>;
  EXPECT_THAT(json["notes"].get<Notes>(), ElementsAre(StartsWith("100% of the answers")));
  EXPECT_THAT(json["solutions"][0]["notes"].get<Notes>(),
              ElementsAre("a hint", StartsWith("not validated"), StartsWith("shrinking stopped")));
  EXPECT_THAT(json["solutions"][1]["notes"].get<Notes>(), ElementsAre(StartsWith("a thin pass")));
  const Report read = from_json(to_json(report), "report.json");
  EXPECT_EQ(to_terminal(read, {}), to_terminal(report, {}));
  EXPECT_EQ(to_json(read), to_json(report));
  EXPECT_EQ(nlohmann::json::parse(to_json(merged_as_shards({report, report})))["notes"],
            json["notes"]);
}

TEST(Caveats, AnOutputThatWasCutKeepsItsLineCount) {
  SolutionResult result = failing("a", "1\n");
  failure_of(result).actual_lines = 100'000;
  for (const std::string& text :
       {to_terminal(test_report({result}), {}), to_html(test_report({result}))}) {
    EXPECT_THAT(text, HasSubstr("lines 1 to 1 of 100,000, over 3 bytes"));
  }
}

TEST(Caveats, ShardsAreThinOnlyIfTheyAreSoTogether) {
  const auto together = [](const SolutionResult& a, const SolutionResult& b) {
    const SolutionResult result =
        merged_as_shards({test_report({a}), test_report({b})}).solutions.at(0);
    EXPECT_EQ(result.thin, !result.thin_reason.empty());
    EXPECT_TRUE(result.notes.empty());
    return result.thin_reason;
  };
  EXPECT_EQ(together(thinly_passing("a", 50), thinly_passing("a", 50)), "");
  EXPECT_THAT(together(thinly_passing("a", 50), thinly_passing("a", 49)),
              HasSubstr("only 99 answers"));
  EXPECT_EQ(together(thinly_passing("a", 5), thinly_passing("a", 500, "none large")), "none large");
  EXPECT_EQ(together(thinly_passing("a", 500, "none large"), passing("a", 500)), "");
  SolutionResult lax = thinly_passing("a", 5, "a lax checker");
  lax.thin_by_count = false;
  EXPECT_EQ(together(passing("a", 500), lax), "a lax checker");
  EXPECT_EQ(together(thinly_passing("a", 5), failing("a", "1\n")), "");
  EXPECT_EQ(together(thinly_passing("a", 5), passing("b", 500)), "too few; add --time");
}

TEST(Caveats, ShardsMayInferDifferentFormatsButNotDeclareThem) {
  std::vector<Report> shards(2, test_report({passing("a")}));
  shards[0].format = "n in 1..8\n";
  shards[1].format = "n in 1..9\n";
  EXPECT_THROW(merged_as_shards(shards), UsageError);
  for (Report& shard : shards) shard.format_inferred = true;
  EXPECT_EQ(merged_as_shards(shards).solutions.at(0).cases, 200U);
}

}  // namespace
}  // namespace refute::report
