#include "runner/build/dependencies.h"

#include <fmt/format.h>

#include <cstdlib>

#include "tests/runner/build/build_fixture.h"

namespace refute::runner {
namespace {

class Headers : public Build {
 protected:
  ~Headers() override { ::unsetenv("C_INCLUDE_PATH"); }

  std::filesystem::path program_after(const std::string& lines) const {
    return write("src/a.c", lines + "\n#include <stdio.h>\nint main() { printf(\"%d\", N); }");
  }

  std::filesystem::path define_n(const std::string& header, int n) const {
    return write(header, fmt::format("#define N {}\n", n));
  }

  void search(std::initializer_list<const char*> folders) {
    auto& flags = settings_.languages["c"].flags.emplace(1, "-pipe");
    for (const char* name : folders) flags.insert(flags.end(), {"-isystem", folder_.path() / name});
  }
};

TEST_F(Headers, AreFollowedThroughTheEnvironment) {
  const auto source = program_after("#include <n.h>");
  ::setenv("C_INCLUDE_PATH", define_n("my #1 $lib/n.h", 1).parent_path().c_str(), 1);
  EXPECT_EQ(output_of(source), "1");
  const auto first = already_built(source, settings_, Flavour::plain);
  ASSERT_TRUE(first);
  define_n("my #1 $lib/n.h", 2);
  EXPECT_EQ(output_of(source), "2");
  EXPECT_NE(built(source).fingerprint, first.value_or(Program()).fingerprint);
  ::setenv("C_INCLUDE_PATH", define_n("other/n.h", 3).parent_path().c_str(), 1);
  EXPECT_EQ(output_of(source), "3");
}

TEST_F(Headers, AreSeenToChangeThoughSizeAndDateStay) {
  search({"lib"});
  const auto source = program_after("#include <n.h>");
  const auto date = last_write_time(define_n("lib/n.h", 1));
  EXPECT_EQ(output_of(source), "1");
  last_write_time(define_n("lib/n.h", 2), date);
  EXPECT_EQ(output_of(source), "2");
}

TEST_F(Headers, GiveWayToANewOneEarlierInTheSearch) {
  search({"missing", "first", "last"});
  const auto source = program_after("#include <my/n.h>");
  define_n("last/my/n.h", 1);
  write("first/unrelated.h", "");
  EXPECT_EQ(output_of(source), "1");
  write("first/also unrelated.h", "");
  EXPECT_TRUE(already_built(source, settings_, Flavour::plain));
  define_n("first/my/n.h", 2);
  EXPECT_EQ(output_of(source), "2");
  define_n("missing/my/n.h", 3);
  EXPECT_EQ(output_of(source), "3");
}

TEST_F(Headers, GiveWayToANewOneBesideTheirIncluder) {
  search({"lib"});
  const auto source = program_after("#include <my/outer.h>");
  write("lib/my/outer.h", "#include \"n.h\"\n");
  define_n("lib/n.h", 1);
  EXPECT_EQ(output_of(source), "1");
  define_n("lib/my/n.h", 2);
  EXPECT_EQ(output_of(source), "2");
}

TEST_F(Headers, CountOnceHasIncludeWouldFindThem) {
  search({"lib"});
  write("lib/unrelated.h", "");
  const auto source =
      program_after("#if __has_include(<n.h>)\n#include <n.h>\n#else\n#define N 0\n#endif");
  EXPECT_EQ(output_of(source), "0");
  define_n("lib/n.h", 1);
  EXPECT_EQ(output_of(source), "1");
}

TEST_F(Headers, AreFollowedThroughAMacroAndALink) {
  const auto source = program_after("#define HEADER \"n.h\"\n#include HEADER");
  const auto link = source.parent_path() / "n.h";
  const auto second = define_n("2.h", 2);
  create_symlink(define_n("1.h", 1), link);
  EXPECT_EQ(output_of(source), "1");
  remove(link);
  create_symlink(second, link);
  EXPECT_EQ(output_of(source), "2");
}

TEST_F(Headers, OfEveryFileOfAProgramCount) {
  search({"lib"});
  write("src/a.c", "#include <n.h>\nint n = N;");
  write("src/b.c", "#include <stdio.h>\nextern int n;\nint main() { printf(\"%d\", n); }");
  for (const int n : {1, 2}) {
    define_n("lib/n.h", n);
    EXPECT_EQ(output_of(folder_.path() / "src"), std::to_string(n));
  }
}

TEST_F(Headers, AreInDoubtIfEditedDuringTheBuild) {
  const auto started = std::chrono::system_clock::now() - std::chrono::minutes(1);
  record_dependencies(folder_.path(), {define_n("n.h", 1)}, started);
  EXPECT_FALSE(dependencies_are_unchanged(folder_.path()));
}

TEST_F(Headers, LeaveNoTraceInACompileError) {
  search({"missing"});
  const std::string message = compile_error_of(program_after(""));
  EXPECT_TRUE(message.starts_with(folder_.path().string())) << message;
  EXPECT_FALSE(text_has(message, "stdio.h"));
}

}  // namespace
}  // namespace refute::runner
