#include "tests/end_to_end/cli.h"

// What users give beside a solution, as they really give it.
namespace refute::end_to_end {
namespace {

using ProblemParts = Cli;

TEST_F(ProblemParts, EachKattisGroupHasItsOwnValidatorArguments) {
  write("problem.yaml", "constants:\n  top: {value: 9.0, INT: 9}\n  eps: 1e-3\n");
  write("input_validators/check.py",
        "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)\n");
  write("submissions/accepted/a.py", "print(int(input()) + 1e-4)\n");
  write("data/test_group.yaml", "output_validator_args: [float_tolerance, '{{eps}}']\n");
  write("data/secret/small/testdata.yaml", "input_validator_flags: 3\n");
  write("data/secret/large/test_group.yaml", "input_validator_args: ['{{top.INT}}']\n");
  for (const std::string extension : {".in", ".ans"}) {
    write("data/secret/small/1" + extension, "3\n");
    write("data/secret/large/1" + extension, "9\n");
  }
  const Reply tested = seeded("test", {});
  ASSERT_EQ(tested.status, 0) << tested.out;
  EXPECT_EQ(tested.solution()["cases"], 2);
  EXPECT_EQ(refute({"validate", "data/secret"}).status, 0);
  EXPECT_EQ(refute({"validate", write("data/secret/small/2.in", "4\n")}).status, 1);
  EXPECT_EQ(refute({"validate", write("of_no_group.in", "4\n")}).status, 0);
  EXPECT_EQ(refute({"validate", write("of_no_group.in", "10\n")}).status, 1);
}

TEST_F(ProblemParts, AWideToleranceAndAnUnplacedSeedAreNamed) {
  write("brute.py", "print(input())\n");
  write("pos.py", "import sys\nprint(sys.argv[1])\n");
  const Reply reply = refute({"stress", write("sol.py", "print(0)\n"), "--generator", "pos.py 20",
                              "--tolerance", "1e6", "--cases", "3"});
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out, HasSubstr("warning a tolerance of 1e+06 lets almost any number pass"));
  EXPECT_THAT(reply.out, HasSubstr("run as 'pos.py {seed} 20'"));
}

TEST_F(ProblemParts, TheReplayCommandKeepsTheLoweredBounds) {
  write("brute.py", "print(input())\n");
  write("input.format", "n in 1..1000\n");
  const Reply reply = seeded("stress", {write("sol.py", "print(0)\n"), "--max", "n=7"});
  const std::string replay = reply.failure()["replay"];
  EXPECT_THAT(replay, testing::EndsWith("test sol.py --max n=7"));
  EXPECT_EQ(run({"sh", "-c", replay}).status, 1);
}

TEST_F(ProblemParts, ShardsOfAProblemWithOnlyAGeneratorMerge) {
  write("brute.py", "print(input())\n");
  write("gen.py", "import sys\nprint(int(sys.argv[1]) % 100000)\n");
  write("sol.py", "print(-1)\n");
  write("1.json", seeded("stress", {"sol.py", "--shard", "1/2", "--no-saved"}).out);
  write("2.json", seeded("stress", {"sol.py", "--shard", "2/2", "--no-saved"}).out);
  ASSERT_NE(Json::parse(read("1.json"))["format"], Json::parse(read("2.json"))["format"]);
  EXPECT_EQ(refute({"merge", "1.json", "2.json"}).status, 1);
}

TEST_F(ProblemParts, UnderAStackUlimitOnlyAnOverflowIsReportedAsOne) {
  write("samples/1.in", "1\n");
  write("samples/1.ans", "1\n");
  write("deep.c",
        "int f(int n) { volatile int pad = n; return n ? f(n - 1) + pad : 0; }\nint main(void) { "
        "return f(3000000); }\n");
  write("wild.c",
        "static volatile char used[40 << 20];\nint main(void) {\n  for (int i = 0; i < sizeof "
        "used; i += 512) used[i] = 1;\n  return *(volatile int*)8;\n}\n");
  const auto test = [&](const std::string& file) {
    return run({"sh", "-c", "ulimit -s 16384 && exec \"$0\" test " + file, kRefute});
  };
  const Reply deep = test("deep.c");
  EXPECT_THAT(deep.out + deep.err, testing::ContainsRegex("the stack (overflowed|ran out)"));
  const Reply wild = test("wild.c");
  EXPECT_EQ(wild.status, 1);
  EXPECT_THAT(wild.out, HasSubstr("SIGSEGV"));
  EXPECT_THAT(wild.out, Not(HasSubstr("the stack")));
}

}  // namespace
}  // namespace refute::end_to_end
