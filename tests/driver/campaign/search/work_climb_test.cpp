#include "driver/campaign/legality/formats.h"
#include "driver/campaign/search/sources/format_source.h"
#include "driver/campaign/search/work_records.h"
#include "tests/driver/campaign/fakes.h"

namespace refute::campaign {

std::unique_ptr<Source> work_climb(const SourceSetup& setup);

namespace {

SharedSpecimen specimen_with(std::vector<runner::EdgeHits> edges, std::size_t values = 1) {
  return std::make_shared<const Specimen>(Specimen{.values = values, .edges = std::move(edges)});
}

TEST(WorkRecords, EachEdgeHasItsOwnHolder) {
  WorkRecords records;
  const SharedSpecimen busy = specimen_with({{1, 900}, {2, 3}});
  const SharedSpecimen odd = specimen_with({{1, 10}, {2, 8}});
  EXPECT_TRUE(records.offer(busy));
  EXPECT_TRUE(records.offer(odd));
  EXPECT_FALSE(records.offer(specimen_with({{1, 899}, {2, 7}})));
  EXPECT_EQ(records.take_new(), busy);
  EXPECT_EQ(records.take_new(), odd);
  EXPECT_EQ(records.take_new(), nullptr);
}

TEST(WorkRecords, TellsQuadraticGrowthFromNLogN) {
  const SharedSpecimen smaller = specimen_with({{1, 64}, {2, 64 * 6}, {3, 64 * 8}}, 64);
  const SharedSpecimen larger = specimen_with({{1, 512}, {2, 512 * 9}, {3, 512 * 64}, {4, 9}}, 512);
  EXPECT_THAT(superlinear_edges(*smaller, *larger),
              testing::ElementsAre(runner::EdgeHits{3, 512 * 64}));
}

// The letters that a search for the least rotation compares. It tries only the starts of runs, and
// stops at a period, so only a period with a flaw makes it slow.
std::uint32_t rotation_comparisons(std::string_view line) {
  const std::string_view word = line.substr(0, line.size() - 1);
  const std::size_t length = word.size();
  std::uint32_t comparisons = 0;
  for (std::size_t best = 0, start = 1; start < length; ++start) {
    if (word[start] == word[start - 1]) continue;
    const auto letter = [&](std::size_t at) { return word[at % length]; };
    std::size_t same = 0;
    while (same < length && letter(start + same) == letter(best + same)) ++same;
    comparisons += static_cast<std::uint32_t>(same);
    if (same == length) break;
    if (letter(start + same) < letter(best + same)) best = start;
  }
  return comparisons;
}

class WorkClimbTest : public Owners {
 protected:
  static constexpr std::size_t kLength = 2000;

  // The full-size inputs that some rounds of the climb give.
  std::vector<std::string> winners(std::uint32_t (*work)(std::string_view), Workers& threads) {
    Solution solution = solution_that(always(prints("")));
    const Solutions solutions = {&solution};
    const SharedFormat working = formats.for_search();
    const CaseMakers makers(legality, *working);
    SourceParts parts{legality, &makers, no_generators, solutions, settings, judge, budget, log, 1};
    parts.build_for_coverage = [&](const ExecutorPool&) {
      return fake_program([=](const runner::Request& request) {
        return runner::RunResult{.edges = {{0, 1 + work(request.input)}}};
      });
    };
    SearchState state{.ladder = SizeLadder(1)};
    const std::unique_ptr<Source> climb = work_climb({parts, state, 0});
    std::vector<std::string> inputs;
    for (int turn = 0; turn < 16; ++turn) {
      const Round round = climb->plan();
      std::vector<std::optional<NewCase>> made(round.makers.size());
      threads.for_each(
          made.size(), [&](std::size_t i) { made[i] = round.makers[i](); }, [] { return false; });
      for (const std::optional<NewCase>& one : made) {
        if (one && one->test.full_size) inputs.push_back(one->test.input);
      }
      climb->learn({.attempts = made.size()});
    }
    return inputs;
  }

  Settings settings;
  std::vector<UserGenerator> no_generators;
  const Legality legality{{.format = format::parse("s[1..2000] in \"a\"..\"z\"\n")}};
  Formats formats{legality, {no_generators}, budget, workers, log};
};

TEST_F(WorkClimbTest, FindsAQuadraticPatternAndGrowsItToFullSize) {
  std::uint32_t most = 0;
  for (const std::string& input : winners(rotation_comparisons, workers)) {
    most = std::max(most, rotation_comparisons(input));
  }
  EXPECT_GT(most, kLength * kLength / 20);
}

TEST_F(WorkClimbTest, LinearWorkEarnsNoRunAtFullSize) {
  const auto linear = [](std::string_view input) {
    return static_cast<std::uint32_t>(3 * input.size() + std::ranges::count(input, 'a'));
  };
  EXPECT_THAT(winners(linear, workers), testing::IsEmpty());
}

TEST_F(WorkClimbTest, TheNumberOfThreadsChangesNothing) {
  Workers alone{1};
  EXPECT_EQ(winners(rotation_comparisons, alone), winners(rotation_comparisons, workers));
}

}  // namespace
}  // namespace refute::campaign
