#include <gmock/gmock.h>

#include "tests/driver/problem/problem_folder.h"

namespace refute::problem {
namespace {

using GeneratorCommand = ProblemFolder;

TEST_F(GeneratorCommand, RefusesWhatOnlyAShellCouldRun) {
  touch({"size.py", "fill.py"});
  for (const char* command :
       {"size.py {seed} | fill.py {seed}", "size.py 5|fill.py", "size.py 5; fill.py",
        "size.py && fill.py", "size.py < in.txt", "size.py {seed}>in.txt", "size.py 2>/dev/null",
        "size.py $(date)", "python3 size.py 5|python3 fill.py", "size.py &"}) {
    EXPECT_THROW(parse_generator(command), UsageError) << command;
  }
  write("refute.yaml", "generators:\n  - size.py {seed} | fill.py\n");
  EXPECT_EQ(refusal(),
            "refute.yaml:2: the generator \"size.py {seed} | fill.py\" has the shell's |, but no "
            "shell runs it: put the command in a script that takes the seed, or quote the | if it "
            "is an argument");
}

TEST_F(GeneratorCommand, KeepsOperatorsThatAreQuotedOrPartOfAName) {
  touch({"gen.py", "a & b.py"});
  EXPECT_EQ(parse_generator("gen.py {seed} '|' \"a ; b\" n<10 a|b").arguments,
            (Names{"{seed}", "|", "a ; b", "n<10", "a|b"}));
  EXPECT_EQ(parse_generator("a & b.py 5").source, "a & b.py");
}

TEST_F(GeneratorCommand, ANoteShowsASeedThatMovesTheArgumentsAlong) {
  touch({"gen.py"});
  write("refute.yaml", "generators:\n  - gen.py 20\n  - gen.py\n  - gen.py {seed} 30\n");
  Problem problem = load(".");
  note_unplaced_seeds(problem);
  EXPECT_THAT(problem.notes, testing::ElementsAre(testing::HasSubstr("run as 'gen.py {seed} 20'")));
}

}  // namespace
}  // namespace refute::problem
