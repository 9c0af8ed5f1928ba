// What depends on the version of a toolchain, or on where it is installed. scripts/toolchains runs
// these with the toolchains on the PATH.
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>
#include <optional>

#include "runner/build.h"
#include "runner/build/c_family/compiler_options.h"
#include "runner/build/source/source_file.h"
#include "runner/executor.h"
#include "runner/os/containment/landlock.h"
#include "runner/os/files.h"
#include "runner/tool.h"
#include "support/errors.h"
#include "support/text.h"

namespace refute::runner {
namespace {

class Toolchains : public testing::Test {
 protected:
  ~Toolchains() override {
    for (const auto& [name, value] : variables_) {
      value ? ::setenv(name.c_str(), value->c_str(), 1) : ::unsetenv(name.c_str());
    }
  }

  // Until the end of the test.
  void set_variable(const std::string& name, const std::string& value) {
    const char* old = std::getenv(name.c_str());
    variables_.emplace(name, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
    ::setenv(name.c_str(), value.c_str(), 1);
  }

  std::string path(const std::string& name) const { return folder_.path() / name; }

  std::string write(const std::string& name, const std::string& text) const {
    write_atomically(path(name), text);
    if (text.starts_with("#!")) {
      std::filesystem::permissions(path(name), std::filesystem::perms::owner_all);
    }
    return path(name);
  }

  std::string shell(const std::string& script) const {
    const RunResult result = run_tool({.command = {"sh", "-ec", script},
                                       .folder = folder_.path(),
                                       .limits = {.cpu_seconds = 60, .memory_mb = 2048}});
    if (!result.succeeded()) throw HarnessError(script + "\n" + result.errors);
    return std::string(trim(result.output));
  }

  // Makes elsewhere/libadd.so, whose add() no system has.
  void build_library() const {
    write("elsewhere/add.c", "int add(int a, int b) { return a + b; }");
    shell("cc -shared -fPIC elsewhere/add.c -o elsewhere/libadd.so");
  }

  Program built(const std::string& source, Flavour flavour = Flavour::plain) const {
    BuildResult result = build(source, settings_, flavour);
    if (const auto* error = std::get_if<CompileError>(&result)) throw HarnessError(error->message);
    return std::get<Program>(std::move(result));
  }

  // In every executor, contained and twice. No warm one may leave the runs to a cold one.
  static void expect_adds(const Program& program) {
    for (const ExecutorKind* kind : executors_for(program)) {
      SCOPED_TRACE(program.source.string() + " in " + std::string(kind->name));
      const auto executor = kind->start(program, Containment::contained);
      for (const auto& [input, sum] : {std::pair("20 22\n9 9\n", "42"), std::pair("1 2\n", "3")}) {
        const RunResult result = executor->run({.input = input, .limits = {.cpu_seconds = 20}});
        EXPECT_EQ(trim(result.output), sum) << result.errors;
        EXPECT_EQ(result.fallback == Fallback::cold, kind->name == "cold");
      }
    }
  }

  void expect_adds(const std::string& name, const std::string& text) const {
    expect_adds(built(write(name, text)));
  }

  int java_release() const { return std::stoi(shell("javac -version 2>&1 | cut -d' ' -f2")); }

  TempFolder folder_;
  BuildSettings settings_;
  std::map<std::string, std::optional<std::string>> variables_;
};

TEST_F(Toolchains, TakeOldC) {
  expect_adds("old.c", R"(
      #include <stdlib.h>
      int compare(int* a, int* b) { return *a - *b; }
      show(sum) { if (sum < 0) return; printf("%d", sum); }
      main() {
        int v[2], bool;
        char* number = 0 + scanf("%d %d", v, v + 1);
        qsort(v, 2, sizeof *v, compare);
        show(v[0] + v[1]);
        return 0;
      })");
}

TEST_F(Toolchains, LetASanitizedProgramReachItsCompilersLibraries) {
  expect_adds(built(write("a.cpp",
                          "#include <iostream>\n"
                          "int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }"),
                    Flavour::sanitized));
}

TEST_F(Toolchains, LetASanitizerNameTheLineOfABadAccess) {
  if (!find_on_path("gcc") && !find_on_path("llvm-symbolizer")) {
    GTEST_SKIP() << "Clang needs llvm-symbolizer for this, which is not installed";
  }
  const std::string source = write(
      "a.c",
      "#include <stdlib.h>\nint main() { int* volatile p = malloc(4); free(p);\nreturn *p; }");
  const Program program = built(source, Flavour::sanitized);
  const auto cold = executors_for(program).back()->start(program, Containment::contained);
  const std::string report = cold->run({.limits = {.cpu_seconds = 20}}).errors;
  EXPECT_TRUE(mentions(report, source + ":3")) << report;
}

TEST_F(Toolchains, PointAProgramAtTheLibrariesThatItsCompilerNames) {
  const std::string library = write("gcc/lib64/libgcc_s.so.1", "");
  EXPECT_EQ(own_runtime_options(write("gcc/bin/gcc", "#!/bin/sh\necho " + library)).back(),
            std::filesystem::canonical(path("gcc/lib64")));
  EXPECT_EQ(own_runtime_options(write("bare/gcc", "#!/bin/sh\necho libgcc_s.so.1")), Words{});
}

TEST_F(Toolchains, OpenAnExecutablesLibrariesAndNothingBesideThem) {
  if (landlock_version() == 0) GTEST_SKIP() << missing_guards().front();
  build_library();
  write("a.c",
        "#include <stdio.h>\nint add(int, int);\nint main() {\n"
        "  int a, b; if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\", add(a, b));\n"
        "  if (fopen(\"" +
            path("elsewhere/add.c") + "\", \"r\")) puts(\"exposed\"); }");
  shell("cc a.c -o ready -Lelsewhere -ladd '-Wl,-rpath,$ORIGIN/elsewhere'");
  expect_adds(built(path("ready")));
}

TEST_F(Toolchains, StartEachKindOfMainOfJava25) {
  if (java_release() < 25) GTEST_SKIP() << "these need JDK 25, and javac is older";
  const std::string sum =
      "var s = new java.util.Scanner(System.in); IO.println(s.nextInt() + s.nextInt());";
  expect_adds("record.java", "public record P(int a) {}\nvoid main() {" + sum + "}");
  expect_adds("member.java",
              "public static int unused;\nclass In {}\nvoid main(String[] a) {" + sum + "}");
  expect_adds("instance.java",
              "class Sum { int runs; void main() { if (++runs == 1) {" + sum + "} } }");
  expect_adds("inherited.java",
              "abstract class Base { abstract void solve(); void main() { solve(); } }\n"
              "public class Sum extends Base { void solve() {" +
                  sum + "} }");
}

TEST_F(Toolchains, GiveEachRunOfJava25ItsOwnLines) {
  if (java_release() < 25) GTEST_SKIP() << "IO.readln needs JDK 25, and javac is older";
  expect_adds("readln.java", R"(void main() {
      Supplier<String> line = IO::readln;
      IO.println(Stream.of(line.get().split(" ")).mapToInt(Integer::parseInt).sum()); })");
  expect_adds("prompt.java", R"(void main() {
      var words = IO.readln(" ").split(" ");
      IO.print(Integer.parseInt(words[0]) + Integer.parseInt(words[1])); })");
}

constexpr const char* kRustReads = R"(
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let v: Vec<i32> = line.split_whitespace().map(|x| x.parse().unwrap()).collect();)";

TEST_F(Toolchains, FindAnOlderRustEditionThatFits) {
  if (!find_on_path("rustc")) GTEST_SKIP() << "rustc is not installed";
  expect_adds("a.rs", std::string("fn main() {") + kRustReads +
                          R"(let async = v[0] + v[1]; println!("{}", async); })");
}

TEST_F(Toolchains, TakeRust2024AndReportItsErrors) {
  if (!find_on_path("rustc") || std::stoi(shell("rustc --version | cut -d. -f2")) < 88) {
    GTEST_SKIP() << "let chains need Rust 1.88, and rustc is older or not installed";
  }
  const std::string start = std::string("fn main() {") + kRustReads +
                            "if let Some(a) = v.first() && let Some(b) = v.last() {";
  expect_adds("a.rs", start + R"(println!("{}", a + b); } })");
  const auto error = std::get<CompileError>(build(write("b.rs", start + "absent(); } }")));
  EXPECT_TRUE(mentions(error.message, "absent") && !mentions(error.message, "let chains"))
      << error.message;
}

TEST_F(Toolchains, RunNodeBehindAVersionManagersScript) {
  const auto node = find_on_path("node");
  if (!node) GTEST_SKIP() << "node is not installed";
  write("shims/node", "#!/bin/sh\nexec '" + node->string() + "' \"$@\"");
  set_variable("PATH", path("shims") + ":" + shell("echo \"$PATH\""));
  expect_adds("a.js", R"(require("crypto").randomInt(2);
      const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s/).map(Number);
      console.log(a + b);)");
}

TEST_F(Toolchains, AskAVersionManagerAgainWhenItsChoiceChanges) {
  const std::string shim = write(
      "shims/python", "#!/bin/sh\necho $ASDF_PYTHON_VERSION >> \"$0.log\"\nexec python3 \"$@\"");
  settings_.languages["python"].run = {shim, "{source}"};
  for (const char* version : {"1", "1", "2"}) {
    set_variable("ASDF_PYTHON_VERSION", version);
    built(write("a.py", ""));
  }
  EXPECT_EQ(read_file(shim + ".log"), "1\n2\n");
}

constexpr const char* kUsesAdder = "import adder\nprint(adder.add(*map(int, input().split())))";

TEST_F(Toolchains, RunNumpy) {
  if (shell("python3 -c 'import numpy' && echo yes || true").empty()) {
    GTEST_SKIP() << "python3 has no numpy";
  }
  expect_adds("a.py",
              "import numpy as np\nv = np.array(input().split(), float)\n"
              "np.random.rand(), np.fft.fft(v)\n"
              "print(round(np.linalg.solve(np.eye(2), v) @ np.ones(2)))");
}

TEST_F(Toolchains, ReachThePackagesOfAVirtualEnvironmentAndTheirLibraries) {
  build_library();
  shell("python3 -m venv --without-pip .venv");
  const std::string packages = shell("echo .venv/lib/*/site-packages");
  // A stand-in that, like the real one, loads a library from outside the environment.
  write(packages + "/numpy.py",
        "import ctypes\nadd = ctypes.CDLL('" + path("elsewhere/libadd.so") + "').add");
  settings_.languages["python"].run = {path(".venv/bin/python"), "{source}"};
  expect_adds("a.py", "import numpy\nprint(numpy.add(*map(int, input().split())))");
}

TEST_F(Toolchains, ReachThePackagesInstalledForTheUser) {
  const std::string python = shell("python3 -c 'import sys; print(sys._base_executable)'");
  settings_.languages["python"].run = {python, "{source}"};
  set_variable("HOME", path("home"));
  const std::string source = write("problem/a.py", kUsesAdder);
  built(source);  // the package comes after refute has looked at the interpreter
  write(shell("'" + python + "' -m site --user-site") + "/adder.py", "from operator import add");
  expect_adds(built(source));
}

}  // namespace
}  // namespace refute::runner
