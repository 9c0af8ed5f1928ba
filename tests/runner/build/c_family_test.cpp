#include <boost/algorithm/string/join.hpp>
#include <thread>

#include "runner/build/c_family/newer_standard.h"
#include "runner/build/c_family/precompiled_header.h"
#include "runner/build/c_family/testlib_parts.h"
#include "runner/tool.h"
#include "support/text.h"
#include "tests/runner/build/build_fixture.h"

namespace refute::runner {
namespace {

std::string declarations_of(std::string_view text) {
  const std::string header = split_testlib(text).value_or(TestlibParts{"", "whole"}).header;
  const auto words = split_tokens(header);
  return boost::join(Words(words.begin(), words.end()), " ");
}

TEST(TestlibParts, LeaveOnlyDeclarationsInTheHeader) {
  for (const auto& [text, declarations] : std::initializer_list<std::array<const char*, 2>>{
           {"static int f(int a = 1) { return a; }", "int f(int a = 1) ;"},
           {"template<> int f<int>() { return 1; }", "template<> int f<int>() ;"},
           {"A::~A() {} A& A::operator=(A) {} int A::n = 1;", ""},
           {"bool operator<(A, A) { return 1; } int n;", "bool operator<(A, A) ; extern int n;"},
           {"static char buffer[9];", "extern char buffer[9];"},
           {"const char* names[] = {\"}\"};", "extern const char* names[] ;"},
           {"std::function<int(int)> f;", "extern std::function<int(int)> f;"},
           {"struct A { static int n; } a;", "extern struct A { static int n; } a;"},
           {"#if A\n__attribute__((const))\n#endif\nint f() {\n#if B\nreturn 1;\n#endif\n}",
            "#if A __attribute__((const)) #endif int f() #if B #endif ;"},
           {"namespace { int n; }", "whole"},
           {"#if A\nint f() {\n#else\nint g() {\n#endif\n}", "whole"}}) {
    EXPECT_EQ(declarations_of(text), declarations);
  }
  for (const char* kept : {"const int n = 1;", "inline int f() { return 1; }", "enum E { a = 1 };",
                           "template<class T = int> T f() { return 1; }", "class A;"}) {
    EXPECT_EQ(declarations_of(kept), kept);
  }
}

// With what testlib has: settings by macro, private state, and a global that the program's may use.
constexpr const char* kSmallTestlib = R"(#include <stdio.h>
#ifndef STEP
#define STEP 1
#endif
static int count;
int next() { return count += STEP; }
template <class T> T peek() { return count; }
struct Start { Start() { count = 10; } } start;
bool is_compiled_apart() { return __INCLUDE_LEVEL__ == 0; }
)";
constexpr const char* kUsesTestlib = R"(#include "testlib.h"
int first = next();
int main() { printf("%d %d %d", first, peek<int>(), is_compiled_apart()); }
)";

TEST_F(Build, CompilesTestlibApartWhereThatChangesNothing) {
  write("testlib.h", kSmallTestlib);
  EXPECT_EQ(output_of(write("a.cpp", kUsesTestlib)), "11 11 1");
  EXPECT_EQ(output_of(write("a.cpp", std::string("#include <cstdio>\n") + kUsesTestlib)),
            "11 11 1");
  EXPECT_EQ(output_of(write("a.cpp", std::string("#define STEP 5\n") + kUsesTestlib)), "15 15 0");
}

TEST_F(Build, CompilesTestlibWholeWhereItsPartsDoNotLink) {
  write("testlib.h", std::string(kSmallTestlib) + "int taken_for_a_function(1);");
  EXPECT_EQ(output_of(write("a.cpp", kUsesTestlib)), "11 11 0");
}

TEST(NewerStandard, IsChosenOnlyWhereTheOlderMustFail) {
  const auto needs = [](const char* text) { return needs_cpp20({{.text = text}}); };
  EXPECT_TRUE(needs("#include <ranges>\nvoid f() { std::ranges::sort(a); }"));
  EXPECT_TRUE(needs("void f() { for (int i : views::iota(0, 9)) {} }"));
  EXPECT_TRUE(needs("struct A { auto operator<=>(const A&) const = default; };"));
  EXPECT_FALSE(needs("int n; // ranges::sort"));
  EXPECT_FALSE(needs("#if __cplusplus > 201703\nauto f = ranges::sort;\n#endif"));
  EXPECT_FALSE(needs("int n;\n#define SORT \\\n ranges::sort"));
  EXPECT_FALSE(needs("void f() { debug(ranges::max(a)); }"));
  EXPECT_FALSE(needs("namespace ranges { int n; }\nint m = ranges::n;"));
}

// A small header with the library's own guard stands in for bits/stdc++.h.
TEST_F(Build, SkipsUnusedHeadersButNeverInAJudgesBuild) {
  write("system/bits/stdc++.h", R"(
      extern "C" int puts(const char*);
      #ifdef _GLIBCXX_REGEX
      const char* const state = "skipped";
      #else
      const char* const state = "read";
      struct sub_match {};
      #endif)");
  settings_.languages["cpp"].flags = {"-isystem", folder_.path() / "system"};
  const auto output_with = [&](const std::string& line, Flavour flavour) {
    const std::string text = "#include <bits/stdc++.h>\n" + line + "\nint main() { puts(state); }";
    return run_cold(built(write("a.cpp", text), flavour)).output;
  };
  EXPECT_EQ(output_with("// regex", Flavour::lean), "skipped\n");
  EXPECT_EQ(output_with("// regex", Flavour::plain), "read\n");
  EXPECT_EQ(output_with("int regex_match;", Flavour::lean), "read\n");
  EXPECT_EQ(output_with("sub_match unforeseen;", Flavour::lean), "read\n");
}

// A small header stands in for bits/stdc++.h, which takes seconds. It notes the file that was
// being compiled when it was read.
class Precompiled : public Build {
 protected:
  void SetUp() override {
    const auto compiler = find_on_path("g++");
    if (!compiler) GTEST_SKIP() << "g++ is not installed";
    prepare_next_builds();  // so that what earlier tests wanted takes no turn from this one
    write_header("");
    const Words flags = {"-isystem", folder_.path() / "system"};
    settings_.languages["cpp"].flags = flags;
    const PrecompiledHeader header{{*compiler, concatenated({{"-std=gnu++17"}, flags})},
                                   "bits/stdc++.h",
                                   "#include_next <bits/stdc++.h>\n"};
    ASSERT_EQ(output_after(""), "text 0");
    prepare_next_builds();
    constexpr int kPollsInTwoMinutes = 12000;
    for (int i = 0; !header.use_in(folder_.path()); ++i) {
      ASSERT_LT(i, kPollsInTwoMinutes);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  void write_header(const std::string& start) const {
    write("system/bits/stdc++.h", start + R"(
        extern "C" int printf(const char*, ...);
        #ifndef N
        #define N 0
        #endif
        const char* const base = __BASE_FILE__;
        const int n = N;)");
  }

  std::string output_after(const std::string& start) const {
    return output_of(write("a.cpp", start + R"(
        #include <bits/stdc++.h>
        int main() { printf("%s %d", __builtin_strstr(base, "stdc++") ? "ready" : "text", n); })"));
  }
};

TEST_F(Precompiled, HeaderIsUsedOnlyWhereItMeansTheSame) {
  EXPECT_EQ(output_after("// edited"), "ready 0");
  EXPECT_EQ(output_after("#define N 1"), "text 1");
  EXPECT_EQ(output_after("#pragma GCC optimize(\"O3\")"), "text 0");
  EXPECT_TRUE(text_has(compile_error_of(write("a.cpp",
                                              "#if 0\n#include <bits/stdc++.h>\n#endif\n"
                                              "int main() { return n; }")),
                       "not declared"));
  write_header("#define N 2");
  EXPECT_EQ(output_after("// edited"), "text 2");
}

}  // namespace
}  // namespace refute::runner
