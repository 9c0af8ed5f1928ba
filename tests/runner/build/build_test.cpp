#include "runner/build.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <atomic>
#include <boost/algorithm/string/replace.hpp>
#include <future>

#include "runner/build/build_cache.h"
#include "runner/build/source/source_file.h"
#include "runner/executor.h"
#include "runner/os/files.h"
#include "runner/tool.h"
#include "support/errors.h"
#include "tests/runner/build/build_fixture.h"

namespace refute::runner {
namespace {

namespace fs = std::filesystem;

TEST_F(Build, GivesCAndCppTheJudgesMacros) {
  const char* text =
      "#include <stdio.h>\nint main() { printf(\"%d %d\", ONLINE_JUDGE + BOJ, (int)sizeof 'a'); }";
  EXPECT_EQ(output_of(write("a.c", text)), "2 4");
  EXPECT_EQ(output_of(write("a.cpp", text)), "2 1");
}

TEST_F(Build, FindsTheCppStandardThatFits) {
  EXPECT_EQ(output_of(write("new.cpp", std::string("void f(auto) requires true {}\n") + kSaysOk)),
            "ok\n");
  const char* old = "#include <array>\nusing namespace std;\nint size;\nint f() { return size; }\n";
  EXPECT_EQ(output_of(write("old.cpp", std::string(old) + kSaysOk)), "ok\n");
}

TEST_F(Build, TakesFlagsInPlaceOfItsOwn) {
  write("library/answer.h", "#define ANSWER 42");
  settings_.languages["c++"].flags = {"-std=c++11", "-I", folder_.path() / "library"};
  EXPECT_EQ(output_of(write("a.cpp",
                            "#include <answer.h>\n#include <stdio.h>\n#ifndef ONLINE_JUDGE\n"
                            "int main() { printf(\"%d %ld\", ANSWER, __cplusplus); }\n#endif\n")),
            "42 201103");
}

TEST_F(Build, FollowsLocalIncludes) {
  write("lib/outer.h", "#pragma once\n#include \"inner.h\"\n#include \"outer.h\"\nint once = 1;");
  const fs::path source = write("src/a.c",
                                "#include \"../lib/outer.h\"\n#include \"..\\lib\\outer.h\"\n"
                                "#include <stdio.h>\nint main() { puts(WORD); }");
  write("lib/inner.h", "#define WORD \"first\"");
  const std::string first = built(source).fingerprint;
  EXPECT_EQ(output_of(source), "first\n");
  write("lib/inner.h", "#define WORD \"again\"");
  EXPECT_EQ(output_of(source), "again\n");
  EXPECT_NE(built(source).fingerprint, first);
}

TEST_F(Build, FindsTestlibOrSaysWhereToGetIt) {
  const fs::path source =
      write("problem/1/gen.cpp", std::string("#include <testlib.h>\n") + kSaysOk);
  EXPECT_TRUE(text_has(refusal_of(source), "github.com/MikeMirzayanov/testlib"));
  settings_.testlib = write("elsewhere/testlib.h", "").parent_path();
  EXPECT_EQ(output_of(source), "ok\n");
  settings_.testlib.reset();
  write("testlib.h", "");
  EXPECT_EQ(output_of(source), "ok\n");
}

TEST_F(Build, NamesTheUsersFileAndLineInErrors) {
  for (const auto& [name, text, place] :
       {std::tuple("틀린 \"답\".cpp", "\nint main() { return x; }", "{}:2:"),
        std::tuple("a b.java", "\npublic class X { int i = ; }", "{}:2:"),
        std::tuple("a.py", "\nprint(1))", "File \"{}\", line 2")}) {
    const fs::path source = write(name, text);
    const std::string message = compile_error_of(source);
    EXPECT_TRUE(text_has(message, fmt::format(fmt::runtime(place), source.string())));
    EXPECT_FALSE(text_has(message, cache_folder()));
  }
}

TEST_F(Build, MakesSanitizersNameTheUsersLine) {
  const fs::path source =
      write("a.cpp", "int a[4];\nint main(int n, char**) {\nreturn a[n + 3]; }");
  const RunResult result = run_cold(built(source, Flavour::sanitized));
  EXPECT_FALSE(result.succeeded());
  EXPECT_TRUE(text_has(result.errors, source.string() + ":3"));
}

TEST_F(Build, InstrumentsACoverageBuild) {
  EXPECT_FALSE(run_cold(built(write("a.c", kSaysOk), Flavour::coverage)).features.empty());
}

TEST_F(Build, LeavesAHelperUnoptimisedIfItBuildsSo) {
  const fs::path source =
      write("a.c", std::string("#ifdef __OPTIMIZE__\n#error optimised\n#endif\n") + kSaysOk);
  EXPECT_EQ(built(source, Flavour::unoptimised).flavour, Flavour::unoptimised);
  write("a.c", "inline int zero(void) { return 0; }\nint main() { return zero(); }");
  EXPECT_EQ(built(source, Flavour::unoptimised).flavour, Flavour::plain);
}

TEST_F(Build, TellsWhatIsAlreadyBuilt) {
  const fs::path source = write("a.c", fmt::format("// {}\n{}", folder_.path().string(), kSaysOk));
  EXPECT_FALSE(already_built(source, settings_, Flavour::plain));
  const Program program = built(source);
  EXPECT_EQ(already_built(source, settings_, Flavour::plain).value_or(Program()).command,
            program.command);
  EXPECT_FALSE(already_built(source, settings_, Flavour::unoptimised));
}

TEST_F(Build, EndsACompilerThatIsNoLongerWanted) {
  const fs::path started = folder_.path() / "started";
  settings_.languages["x"] = {
      .extensions = {".x"},
      .build = {"sh", "-c", "test -e $0 || { touch $0; sleep 500; }; cp /bin/true {binary}",
                started}};
  const fs::path source = write("a.x", "");
  std::stop_source stop;
  auto building = std::async(std::launch::async,
                             [&] { build(source, settings_, Flavour::plain, stop.get_token()); });
  while (!fs::exists(started)) building.wait_for(std::chrono::milliseconds(5));
  stop.request_stop();
  EXPECT_THROW(building.get(), Interrupted);
  EXPECT_FALSE(already_built(source, settings_, Flavour::plain));
  EXPECT_EQ(output_of(source), "");
}

TEST_F(Build, ReadsSourcesAsPeopleSaveThem) {
  const std::string clean = "// 한글\n#include <stdio.h>\nint main() {\n  puts(\"o k\");\n}\n";
  const auto changed = [&](std::string_view from, std::string_view to) {
    std::string text = clean;
    boost::replace_all(text, from, to);
    return text;
  };
  std::string utf16 = "\xFF\xFE";
  for (const char c : changed("한글", "\x01")) utf16 += {c, '\0'};
  boost::replace_all(utf16, std::string("\x01\0", 2), "\x5C\xD5" + std::string("\0\xAE", 2));

  const std::string expected = built(write("a.c", clean)).fingerprint;
  for (const std::string& text : {changed("\n", "\r\n"), changed("한글", "\xC7\xD1\xB1\xDB"),
                                  changed(" ", "\u00A0"), "\uFEFF" + clean, utf16}) {
    EXPECT_EQ(built(write("a.c", text)).fingerprint, expected) << text;
  }
}

TEST_F(Build, AcceptsAnyFileName) {
  const std::string stem = "폴더 1,2/-$(a) {memory}\u2005'풀이'";
  EXPECT_EQ(output_of(write(stem + ".CPP", kSaysOk)), "ok\n");
  EXPECT_EQ(output_of(write(stem + ".C", kSaysOk)), "ok\n");
  EXPECT_EQ(output_of(write(stem + ".PY", "print('ok')")), "ok\n");
}

TEST_F(Build, StartsTheRightJavaClassWhateverTheFileIsCalled) {
  const fs::path source = write("-17780 새로운, 게임$.JAVA", R"(package 백준.gold;
      class Scratch { public static void main(String[] a) {} }
      public class 게임 { public static void main(String[] a) { System.out.println("네"); } })");
  EXPECT_EQ(output_of(source), "네\n");
  const Limits granted = built(source).allowance.applied_to({.cpu_seconds = 1, .memory_mb = 128});
  EXPECT_EQ(granted.cpu_seconds, 3);
  EXPECT_EQ(granted.memory_mb, 272);
}

TEST_F(Build, SaysThatJavaLacksAMain) {
  EXPECT_TRUE(text_has(compile_error_of(write("A.java", "class A {}")), "no class declares"));
}

TEST_F(Build, GivesPythonItsOwnModulesAndNotItsNeighbours) {
  write("helper.py", "from tools.deep import word\ndef f(brute): yield from brute");
  write("tools/deep.py", "# coding: cp949\nword = '\xC7\xD1'");
  write("brute.py", "");
  write("heapq.py", "raise SystemExit('another solution')");
  const fs::path source =
      write("queue.py", "import heapq, queue, helper\nprint(helper.word, queue.Queue().empty())");
  EXPECT_EQ(output_of(source), "한 True\n");
  for (const fs::path& readable : built(source).readable) {
    EXPECT_FALSE(text_has(source, readable));
    EXPECT_FALSE(fs::exists(readable / "brute.py"));
  }
}

TEST_F(Build, ChoosesPyPyWhenAsked) {
  if (!find_on_path("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
  const std::string text = "import sys\nprint(sys.implementation.name)";
  EXPECT_EQ(output_of(write("a.pypy", text)), "pypy\n");
  EXPECT_EQ(built(write("a_PyPy.py", text)).language, "pypy");
  EXPECT_EQ(built(write("bare", "#!/usr/bin/env pypy3\n" + text)).language, "pypy");
  EXPECT_EQ(output_of(write("a.py", "import pypyjit\n" + text)), "pypy\n");
  EXPECT_EQ(built(write("a.py", "try:\n  import pypyjit\nexcept ImportError: pass\n")).language,
            "python");
  EXPECT_EQ(built(write("a.py", text)).language, "python");
  settings_.languages["python"].run = {"pypy3", "{source}"};
  EXPECT_EQ(output_of(write("a.py", text)), "pypy\n");
  EXPECT_EQ(built(write("a.py", text)).runtime, Runtime::python);
}

TEST_F(Build, LooksBehindAVersionManagersScriptOnce) {
  const fs::path shim =
      write("shims/python", "#!/bin/sh\necho >> \"$0.log\"\nexec python3 \"$@\"\n");
  fs::permissions(shim, fs::perms::owner_all);
  settings_.languages["python"].run = {shim, "{source}"};
  EXPECT_EQ(output_of(write("a.py", "print(1)")), "1\n");
  EXPECT_EQ(output_of(write("a.py", "print(2)")), "2\n");
  EXPECT_EQ(read_file(shim.string() + ".log"), "\n");
}

TEST_F(Build, DoesNotBlameTheSourceForABrokenToolOrAFullDisk) {
  const fs::path source = write("a.x", "");
  settings_.languages["x"] = {.extensions = {".x"}, .build = {"sh", "-c", "no-such-compiler"}};
  EXPECT_TRUE(text_has(refusal_of(source), "does not work"));
  settings_.languages["x"].build = {"sh", "-c", "cat /bin/sh > /dev/full"};
  EXPECT_THROW(build(source, settings_), HarnessError);
}

TEST_F(Build, TakesAFolderAsOneProgram) {
  write("c/word.h", "const char* word(void);");
  write("c/word.c", "const char* word(void) { return \"c\"; }");
  write("c/start.c", "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(word()); }");
  EXPECT_EQ(output_of(folder_.path() / "c"), "c\n");

  write("python/a.py", "word = 'python'");
  write("python/b.py", "");
  EXPECT_TRUE(text_has(refusal_of(folder_.path() / "python"), "main.py"));
  write("python/main.py", "import a\nprint(a.word)");
  EXPECT_EQ(output_of(folder_.path() / "python"), "python\n");

  write("scripts/build", "#!/bin/sh\r\nprintf '#!/bin/sh\\necho made' > run\r\n");
  EXPECT_EQ(output_of(folder_.path() / "scripts"), "made\n");
  EXPECT_TRUE(text_has(refusal_of(folder_.path()), "more than one language"));
}

TEST_F(Build, RunsAReadyExecutable) {
  const fs::path script = write("-my script", "#!/bin/sh\necho ready\n");
  EXPECT_TRUE(text_has(refusal_of(script), "chmod +x"));
  fs::permissions(script, fs::perms::owner_all);
  EXPECT_EQ(output_of(script), "ready\n");
}

TEST_F(Build, FollowsTheCommandsOfAnAddedLanguage) {
  settings_.languages["shell"] = {.extensions = {".shell"},
                                  .build = {"cp", "{source}", "{dir}/copy"},
                                  .run = {"sh", "{dir}/copy"}};
  EXPECT_TRUE(is_source("a.SHELL", settings_));
  EXPECT_FALSE(is_source("a.shell"));
  EXPECT_EQ(output_of(write("a.shell", "read a b; echo $((a + b))")), "42\n");
}

TEST_F(Build, RefusesWhatItCannotBuild) {
  EXPECT_TRUE(text_has(refusal_of(folder_.path() / "absent.cpp"), "absent.cpp"));
  EXPECT_TRUE(text_has(refusal_of(write("a.hs", "main = pure ()")), "unknown language"));
  settings_.languages["haskell"] = {.extensions = {".hs"}, .build = {"no-such-compiler"}};
  EXPECT_TRUE(text_has(refusal_of(folder_.path() / "a.hs"), "needs no-such-compiler"));
}

struct OptionalLanguage {
  const char* tool;
  const char* extension;
  const char* says_ok;
};

class BuildOptional : public Build, public testing::WithParamInterface<OptionalLanguage> {};

TEST_P(BuildOptional, RunsAProgramAndReportsAnError) {
  const auto& [tool, extension, says_ok] = GetParam();
  if (!find_on_path(tool)) GTEST_SKIP() << tool << " is not installed";
  const Program program = built(write(std::string("-1 풀이_test") + extension, says_ok));
  for (const ExecutorKind* kind : executors_for(program)) {
    const auto executor = kind->start(program, Containment::contained);
    for (const char* input : {"ok\n", "again\n"}) {
      const RunResult result = executor->run({.input = input, .limits = {.cpu_seconds = 20}});
      EXPECT_EQ(result.output, input) << kind->name << ": " << result.errors;
    }
  }
  const fs::path broken = write(std::string("broken") + extension, ")(");
  EXPECT_TRUE(text_has(compile_error_of(broken), broken.string() + ":1"));
}

INSTANTIATE_TEST_SUITE_P(
    Languages, BuildOptional,
    testing::Values(
        OptionalLanguage{"rustc", ".rs",
                         "use std::io::*; fn main() { copy(&mut stdin(), &mut stdout()); }"},
        OptionalLanguage{
            "go", ".go",
            R"(package main; import "os"; func main() { os.Stdout.ReadFrom(os.Stdin) })"},
        OptionalLanguage{"kotlinc", ".kt", "package a.b\nfun main() = println(readLine())"},
        OptionalLanguage{"node", ".js", "process.stdout.write(require('fs').readFileSync(0))"}),
    [](const auto& test) { return std::string(test.param.tool); });

class Cache : public testing::Test {
 protected:
  ~Cache() override { entry_.discard(); }

  void ensure() {
    entry_.ensure([&](const fs::path& folder) {
      ++builds_;
      write_atomically(folder / "inner/file", "whole");
      return std::nullopt;
    });
  }

  TempFolder unique_;
  CacheEntry entry_{{unique_.path()}};
  std::atomic<int> builds_ = 0;
};

TEST_F(Cache, BuildsOnceForManyThreads) {
  std::vector<std::future<void>> threads(8);
  for (auto& thread : threads) thread = std::async(std::launch::async, [&] { ensure(); });
  for (auto& thread : threads) thread.get();
  EXPECT_EQ(builds_, 1);
}

TEST_F(Cache, RebuildsADamagedEntry) {
  const fs::path file = entry_.folder() / "inner/file";
  ensure();
  write_atomically(file, "wrong");
  ensure();
  fs::remove(file);
  ensure();
  entry_.discard();
  write_atomically(entry_.folder(), "a file in the folder's place");
  ensure();
  EXPECT_EQ(builds_, 4);
  EXPECT_EQ(read_file(file), "whole");
}

TEST_F(Cache, KeepsNothingOfAFailedBuild) {
  fs::path staging;
  const auto error = entry_.ensure([&](const fs::path& folder) {
    write_atomically((staging = folder) / "half", "");
    return CompileError{"no"};
  });
  EXPECT_TRUE(error.has_value());
  EXPECT_FALSE(fs::exists(staging) || fs::exists(entry_.folder()));
}

TEST_F(Cache, IsTrimmedFromTheLeastRecentlyUsed) {
  const std::map<std::string, int> hours_unused = {
      {"in-use", 0}, {"newer", 2}, {"older", 3}, {"killed.x", 2}, {"building.x", 0}};
  for (const auto& [name, hours] : hours_unused) {
    write_atomically(unique_.path() / name / "file", "0123456789");
    fs::last_write_time(unique_.path() / name,
                        fs::file_time_type::clock::now() - std::chrono::hours(hours));
  }
  const auto left_by = [&](std::uintmax_t max_bytes) {
    trim_cache(unique_.path(), max_bytes, std::chrono::hours(1));
    std::string left;
    for (const auto& [name, hours] : hours_unused) {
      if (fs::exists(unique_.path() / name)) left += name + " ";
    }
    return left;
  };
  EXPECT_EQ(left_by(25), "building.x in-use newer ");
  EXPECT_EQ(left_by(0), "building.x in-use ");
}

}  // namespace
}  // namespace refute::runner
