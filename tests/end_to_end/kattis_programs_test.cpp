#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

// The task is to print twice the number.
class KattisPrograms : public Cli {
 protected:
  void SetUp() override {
    write("p/problem.yaml", "constants: {factor: 2}");
    write("p/data/secret/1.in", "1000000000\n");
    write("p/data/secret/1.ans", "2000000000\n");
    write("p/submissions/accepted/a.c", "int twice(int n) { return n * {{factor}}; }");
    write("p/include/c/driver.c",
          "#include <stdio.h>\nint twice(int);\n"
          "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }");
  }

  Reply test(Words words = {}) const {
    words.insert(words.end(), {"--problem", "p"});
    return seeded("test", words);
  }
};

TEST_F(KattisPrograms, AreBuiltFromAllTheirFilesWithTheirDrivers) {
  write("p/submissions/accepted/b/Main.java",
        "class Main { public static void main(String[] a) { System.out.println(Two.BILLION); } }");
  write("p/submissions/accepted/b/Two.java", "class Two { static int BILLION = 2000000000; }");
  write("p/submissions/accepted/c/main.cpp", "#include \"whole.cpp\"\n");
  write("p/submissions/accepted/c/whole.cpp",
        "#include <cstdio>\nint main() { puts(\"2000000000\"); }");
  write("p/submissions/accepted/d.py", "def twice(n): return 2 * n");
  write("p/include/python3/__main__.py", "import d\nprint(d.twice(int(input())))");
  const Json report = test().json();
  Words verdicts;
  for (const Json& solution : report.at("solutions")) {
    verdicts.push_back(solution.value("path", "") + " " + solution.value("verdict", ""));
  }
  EXPECT_EQ(verdicts, (Words{"p/submissions/accepted/a.c OK", "p/submissions/accepted/b OK",
                             "p/submissions/accepted/c OK", "p/submissions/accepted/d.py OK"}));
}

TEST_F(KattisPrograms, FailUnderTheirOwnNames) {
  write("p/submissions/other/w/a.c", "int more(int);\nint twice(int n) { return more(n); }");
  write("p/submissions/other/w/data.c", "int more(int n) {\n  return n * 3;\n}");
  const Json failure = test({"p/submissions/other"}).failure();
  EXPECT_THAT(failure.value("sanitizer", ""),
              testing::StartsWith("p/submissions/other/w/data.c:2: signed integer overflow"));
  const Reply replayed = run({"/bin/sh", "-c", failure.value("replay", "") + " --json --sanitize"});
  EXPECT_EQ(replayed.solution().at("path"), "p/submissions/other/w");
  EXPECT_EQ(replayed.solution().at("verdict"), "RE");
  EXPECT_THAT(replayed.out, Not(HasSubstr("/packages/")));

  write("p/submissions/other/w/data.c", "int more(int n) {\n  return m;\n}");
  EXPECT_THAT(test({"p/submissions/other/w"}).failure().value("message", ""),
              HasSubstr("\np/submissions/other/w/data.c:2:"));
}

TEST_F(KattisPrograms, ValidatorsMayHaveSeveralFilesOrScripts) {
  write("p/input_validators/split/main.c", "int status(void);\nint main() { return status(); }");
  write("p/input_validators/split/status.c", "int status(void) { return 21 * {{factor}}; }");
  write("p/output_validator/build", "#!/bin/sh\nprintf '#!/bin/sh\\nexit 42' > run\n");
  write("p/submissions/other/anything.c", "int twice(int n) { return 0; }");
  const Reply reply = test({"p/submissions/other/anything.c"});
  EXPECT_EQ(reply.status, 0) << reply.out;
  EXPECT_EQ(reply.solution().at("verdict"), "OK");
}

}  // namespace
}  // namespace refute::end_to_end
