#include "tests/driver/problem/problem_folder.h"

namespace refute::problem {
namespace {

class KattisSubmissions : public ProblemFolder {
 protected:
  void SetUp() override {
    ProblemFolder::SetUp();
    write("problem.yaml", "name: Sums");
  }

  // The files that an accepted submission is built from, the one to start first.
  static Names sources(const std::string& name) {
    const runner::ProgramFiles parts =
        load(".").build.programs.at(std::filesystem::canonical("submissions/accepted/" + name));
    Names names;
    for (const auto& source : parts.sources) names.push_back(parts.names.at(source));
    return names;
  }
};

TEST_F(KattisSubmissions, AFolderIsOneSolutionHoweverItIsReached) {
  touch({"submissions/accepted/pair/main.c", "submissions/accepted/pair/lib/io.c",
         "submissions/accepted/pair/plot.py", "include/cpp/driver.cpp"});
  EXPECT_EQ(sources("pair"),
            (Names{"submissions/accepted/pair/main.c", "submissions/accepted/pair/lib/io.c"}));
  EXPECT_EQ(sources("pair/main.c"), sources("pair"));
  EXPECT_EQ(load(".").reference, "submissions/accepted/pair");
  EXPECT_EQ(solutions({"."}), Names{"submissions/accepted/pair OK"});
  EXPECT_EQ(solutions({"submissions/accepted/pair/"}), Names{"submissions/accepted/pair/"});
}

TEST_F(KattisSubmissions, ALanguagesIncludedFilesReplaceTheDefaultOnesAndTheSubmissions) {
  touch({"submissions/accepted/a/main.py", "submissions/accepted/a/util.py",
         "submissions/accepted/b.c", "include/python3/__main__.py", "include/python3/util.py",
         "include/default/driver.c", "include/default/other.py"});
  EXPECT_EQ(sources("a"), (Names{"include/python3/__main__.py", "submissions/accepted/a/main.py",
                                 "include/python3/util.py"}));
  EXPECT_EQ(sources("b.c"), (Names{"submissions/accepted/b.c", "include/default/driver.c"}));
}

TEST_F(KattisSubmissions, SubmissionsYamlNamesTheEntryPoint) {
  touch({"submissions/accepted/j/Main.java", "submissions/accepted/j/pkg/Start.java",
         "submissions/accepted/p/main.py", "submissions/accepted/p/start.py"});
  write("submissions/submissions.yaml",
        "accepted/{p,q}: {entrypoint: start.py}\n'*/j': {entrypoint: pkg.Start}\n");
  EXPECT_EQ(sources("j").at(0), "submissions/accepted/j/pkg/Start.java");
  EXPECT_EQ(sources("p").at(0), "submissions/accepted/p/start.py");
}

TEST_F(KattisSubmissions, ThoseThatCannotRunAreSkippedAndAreNotTheReference) {
  write("refute.yaml", "languages: {cpp: {build: no-such-compiler}}");
  write("submissions/submissions.yaml", "accepted/c*: {language: python2}");
  write("submissions/accepted/b.py", "#!/usr/bin/env python2\r\nprint 1\r\n");
  touch({"submissions/accepted/a.cpp", "submissions/accepted/c.py", "submissions/accepted/d.py"});
  EXPECT_EQ(solutions(), Names{"submissions/accepted/d.py OK"});
  EXPECT_EQ(load(".").reference, "submissions/accepted/d.py");
  EXPECT_EQ(find_solutions({}, load(".")).notes,
            (Names{"skipped submissions/accepted/a.cpp: it needs no-such-compiler, which is not "
                   "installed or not on PATH",
                   "skipped submissions/accepted/b.py: it is in Python 2",
                   "skipped submissions/accepted/c.py: it is in Python 2"}));
}

}  // namespace
}  // namespace refute::problem
