#include "tests/driver/problem/problem_folder.h"

namespace refute::problem {
namespace {

using Solutions = ProblemFolder;

TEST_F(Solutions, TheNearestVerdictFolderSetsTheExpectation) {
  touch({"solutions/accepted/a.cpp", "solutions/accepted/Wrong-Answer/b.py", "solutions/c.java",
         "solutions/time_limit_exceeded/kim/d.CPP"});
  EXPECT_EQ(solutions(),
            (Names{"solutions/accepted/Wrong-Answer/b.py WA", "solutions/accepted/a.cpp OK",
                   "solutions/c.java", "solutions/time_limit_exceeded/kim/d.CPP TLE"}));
}

TEST_F(Solutions, OnlyTheSearchedFolderAndThoseBelowItCount) {
  touch({"wrong_answer/kim/a.py"});
  EXPECT_EQ(solutions({"wrong_answer/"}), Names{"wrong_answer/kim/a.py WA"});
  EXPECT_EQ(solutions({"wrong_answer/kim"}), Names{"wrong_answer/kim/a.py"});
  EXPECT_EQ(solutions({"wrong_answer/kim/a.py"}), Names{"wrong_answer/kim/a.py"});
  std::filesystem::current_path("wrong_answer");
  EXPECT_EQ(solutions({"."}), Names{"kim/a.py WA"});
}

TEST_F(Solutions, TheProblemsOwnProgramsArePassedOverAndOtherFilesAreCounted) {
  write("input.format", "n in 1..5\nrepair \"fix.py\"\n");
  touch({"sol.cpp", "brute.py", "gen.py", "validator.py", "checker.py", "fix.py", "notes.md",
         ".git/hook.py", "correct_too.py"});
  EXPECT_EQ(solutions({"."}), (Names{"correct_too.py", "sol.cpp"}));
  EXPECT_EQ(find_solutions({"."}, load(".")).skipped_files, 2U);
  EXPECT_EQ(solutions({"brute.py"}), Names{"brute.py"});
}

TEST_F(Solutions, LinksAreFollowedWithoutLoopsOrRepeats) {
  touch({"class/kim/a.py", "elsewhere/b.py", "outside.py"});
  std::filesystem::create_directory_symlink("kim", "class/alias");
  std::filesystem::create_directory_symlink("../..", "class/kim/up");
  std::filesystem::create_directory_symlink("../elsewhere", "class/lee");
  std::filesystem::create_symlink("loop.py", "class/loop.py");
  EXPECT_EQ(solutions({"class", "class/kim/a.py"}), (Names{"class/kim/a.py", "class/lee/b.py"}));
}

TEST_F(Solutions, AMissingFileGetsASuggestion) {
  touch({"Main.java"});
  try {
    solutions({"main.jav"});
    FAIL();
  } catch (const UsageError& error) {
    EXPECT_STREQ(error.what(), "main.jav: no such file or folder; did you mean 'Main.java'?");
  }
}

}  // namespace
}  // namespace refute::problem
