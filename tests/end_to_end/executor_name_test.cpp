#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

using ExecutorName = Cli;

TEST_F(ExecutorName, IsThatOfTheOneThatMadeTheRuns) {
  write("samples/1.in", "");
  write("samples/1.ans", "1\n");
  const auto executor_of = [&](const std::string& name, const std::string& text) {
    const Json solution = seeded("test", {write(name, text)}).solution();
    EXPECT_EQ(solution["verdict"], "OK");
    return solution["executor"];
  };
  EXPECT_EQ(executor_of("a.py", "print(1)"), "reused interpreter");
  EXPECT_EQ(executor_of("a.py", "import decimal\nprint(1)"), "fork server");
  EXPECT_EQ(executor_of("a.java", R"(class A { public static void main(String[] a) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(1))); } })"),
            "cold");
}

}  // namespace
}  // namespace refute::end_to_end
