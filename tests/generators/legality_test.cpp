// Whatever the format, what comes out is legal and survives printing; or the format is refused.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shrinker/shrinker.h"
#include "support/errors.h"
#include "support/text.h"
#include "tests/format/judges.h"
#include "tests/generators/samples.h"

namespace refute::generators {
namespace {

std::vector<std::string> cookbook_formats() {
  const std::string page = source_file("docs/cookbook.md");
  const std::string_view fence = "```format\n";
  std::vector<std::string> formats;
  for (auto start = page.find(fence); start != std::string::npos; start = page.find(fence, start)) {
    start += fence.size();
    formats.push_back(page.substr(start, page.find("```", start) - start));
  }
  return formats;
}

const std::vector<Subject>& all_subjects() {
  static const std::vector<Subject> subjects = [] {
    std::vector<Subject> all;
    for (const std::string& source : formats_in("constructs.formats")) all.emplace_back(source);
    for (const std::string& source : cookbook_formats()) all.emplace_back(source);
    for (const auto& problem : format::judge_problems()) all.emplace_back(problem.format.source);
    return all;
  }();
  return subjects;
}

// `read` validates too.
bool is_read_back(const Subject& subject, const format::Input& input) {
  const auto read = format::read(subject.format, format::print(subject.format, input));
  return std::holds_alternative<format::Input>(read) && std::get<format::Input>(read) == input;
}

void assert_read_back(const Subject& subject, const format::Input& input) {
  if (is_read_back(subject, input)) return;
  RC_FAIL(subject.format.source + format::print(subject.format, input));
}

RC_GTEST_PROP(Legality, FreshInputsAreLegalAndReadBack, (std::uint64_t seed)) {
  const auto size = *rc::gen::inRange<std::size_t>(0, 40);
  for (const Subject& subject : all_subjects()) {
    const auto input = subject.generator.fresh({size})(rc::Random(seed)).value();
    if (input) assert_read_back(subject, *input);
  }
}

RC_GTEST_PROP(Legality, ChainsOfMutationsStayLegal, (std::uint64_t seed)) {
  const Scale scale{.size = 12, .landmarks = {0, 7, -3, 1000}};
  for (const Subject& subject : all_subjects()) {
    rc::Random random(seed);
    const auto donor = subject.generator.fresh(scale)(random.split()).value();
    auto input = subject.generator.fresh(scale)(random.split()).value();
    for (int step = 0; step < 4 && input && donor; ++step) {
      input = subject.generator.mutate(*input, *donor, random.split(), scale);
      if (input) assert_read_back(subject, *input);
    }
  }
}

TEST(Legality, WorstCasesAreLegalAndReadBack) {
  for (const Subject& subject : all_subjects()) {
    for (const Sample& sample : subject.worst(20, 60)) {
      ASSERT_TRUE(is_read_back(subject, sample.input)) << subject.format.source << sample.text();
    }
  }
}

TEST(Legality, ConstraintsHoldByConstructionNotByRejection) {
  for (const Subject& subject : all_subjects()) {
    std::size_t rejected = 0;
    for (std::size_t seed = 0; seed < 100; ++seed) {
      rejected += subject.generator.fresh({1 + seed % 30})(rc::Random(seed)).value() ? 0 : 1;
    }
    EXPECT_LE(rejected, 3U) << subject.format.source;
  }
}

TEST(Legality, ProposalsForTheShrinkerAreNoLarger) {
  std::size_t proposals = 0;
  for (const Subject& subject : all_subjects()) {
    for (const Sample& best : subject.fresh(8)) {
      const auto input = subject.generator.no_larger_than(best.input, rc::Random(proposals));
      if (!input) continue;
      ++proposals;
      ASSERT_TRUE(is_read_back(subject, *input)) << subject.format.source;
      ASSERT_NE(*input, best.input);
      ASSERT_LE(format::count_values(subject.format, *input), best.values());
    }
  }
  EXPECT_GT(proposals, 7 * all_subjects().size());
}

TEST(Legality, ResultsDependOnlyOnTheArguments) {
  for (const Subject& subject : all_subjects()) {
    const Subject twin(subject.format.source);
    const Sample first = subject.fresh(1)[0];
    ASSERT_EQ(first.input, twin.fresh(1)[0].input);
    ASSERT_EQ(subject.worst(1, 30)[0].input, twin.worst(1, 30)[0].input);
    ASSERT_EQ(subject.generator.mutate(first.input, first.input, rc::Random(3), {}),
              twin.generator.mutate(first.input, first.input, rc::Random(3), {}));
  }
}

TEST(Cookbook, EveryExampleShrinksToASmallLegalInput) {
  const std::vector<std::string> formats = cookbook_formats();
  ASSERT_GE(formats.size(), 20U);
  for (const std::string& source : formats) {
    const Subject subject(source);
    const Sample large = subject.worst(1, 40)[0];
    const auto legal = [&](const format::Input& input) { return is_read_back(subject, input); };
    const Sample shrunk{&subject.format,
                        shrinker::shrink(subject.format, large.input, {legal}).input};
    EXPECT_TRUE(legal(shrunk.input)) << source;
    EXPECT_LE(shrunk.values(), std::min<std::size_t>(large.values(), 16)) << source;
  }
}

// The comment that starts each of these formats gives the words under the caret.
TEST(Refusal, AFormatThatCannotBeMetNamesItsConstraint) {
  for (const std::string& source : formats_in("impossible.formats")) {
    try {
      const Subject subject(source);
      ADD_FAILURE() << "accepted:\n" << source;
    } catch (const UsageError& error) {
      const std::vector<std::string_view> lines = split_lines(error.what());
      ASSERT_EQ(lines.size(), 3U) << error.what();
      EXPECT_TRUE(lines[1].substr(lines[2].find('^')).starts_with(split_lines(source)[0].substr(2)))
          << error.what();
    }
  }
}

TEST(Refusal, ARequireThatRejectsMostValuesIsReported) {
  const Subject subject("x in 1..1e9\nrequire x % 1000 == 777\n");
  const std::string warning = subject.generator.warning().value_or("");
  EXPECT_TRUE(warning.starts_with("input.format:2:1: this rejects ")) << warning;
  for (const Sample& sample : subject.fresh(20)) EXPECT_EQ(sample.one("x") % 1000, 777);
}

TEST(Refusal, AFormatWhoseLeastInputIsLargeIsJudgedToo) {
  const std::string edges = ":\n  u, v in 1..n\ntree u, v\n";
  EXPECT_EQ(Subject("n in 2e4..3e4\nrepeat n - 1" + edges).fresh(1)[0].one("n") / 10, 2000);
  EXPECT_THROW(Subject("n in 2e4..2e4 + 9\nrepeat n" + edges), UsageError);
}

TEST(Refusal, OrdinaryConstraintsRaiseNoWarning) {
  for (const std::string& source : formats_in("constructs.formats")) {
    EXPECT_EQ(Subject(source).generator.warning(), std::nullopt) << source;
  }
}

}  // namespace
}  // namespace refute::generators
