#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {

class Guidance : public Cli {
 protected:
  // A solution to one of the search benchmark's problems.
  static Words deep_fault(const std::string& problem, const std::string& solution) {
    const std::string folder = REFUTE_SOURCE_DIR "/scripts/bench/problems/" + problem;
    return {folder + "/deep/" + solution, "--problem", folder};
  }

  Reply search(Words words, const std::string& how, int cases) const {
    words.insert(words.end(), {"--search", how, "--cases", std::to_string(cases), "--no-saved"});
    return seeded("stress", words);
  }

  // The failure that guided search finds in as many cases as random search passes.
  Json found_only_by_guidance(const Words& fault, int cases) const {
    const Reply random = search(fault, "random", cases);
    EXPECT_EQ(random.status, 0);
    EXPECT_EQ(random.solution()["cases"], cases);
    const Reply guided = search(fault, "guided", cases);
    EXPECT_EQ(guided.status, 1);
    EXPECT_EQ(guided.solution()["verdict"], "WA");
    return guided.failure();
  }
};

TEST_F(Guidance, ANumberInTheSourceIsTriedAsAValue) {
  Json failure = found_only_by_guidance(deep_fault("distinct", "value_is_sentinel.cpp"), 1000);
  EXPECT_EQ(failure["input"], "1\n987654321\n");
}

TEST_F(Guidance, ExtremeAnswersLeadPastACapOnIterations) {
  Json failure = found_only_by_guidance(deep_fault("rotors", "iteration_cap.cpp"), 25000);
  EXPECT_EQ(failure["actual"], "-1\n");
}

TEST_F(Guidance, CoverageLeadsThroughNestedBranches) {
  Json failure = found_only_by_guidance(
      {program("miscounts_one_word.c"), "--reference", program("letter_count.c"), "--format",
       write("word.format", "word[1..12] in \"a\"..\"z\"\n")},
      50000);  // most seeds need about 22,000
  EXPECT_EQ(failure["input"], "quartz\n");
}

}  // namespace refute::end_to_end
