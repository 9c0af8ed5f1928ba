#include "tests/end_to_end/cli.h"

namespace refute::end_to_end {
namespace {

using SourceEncodings = Cli;

TEST_F(SourceEncodings, GbkPassesAndIsNamedOnlyInAFailure) {
  write("samples/1.in", "1\n");
  write("samples/1.ans", "正确\n");
  write("right.py", "# coding: gbk\nprint('\xD5\xFD\xC8\xB7')\n");
  write("wrong.py", "print('\xD5\xFD\xC8\xB7!')\n");
  write("broken.py", "print('\xD5\xFD\xC8\xB7'\n");
  const Reply right = refute({"test", "right.py"});
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.out, Not(HasSubstr("GB18030")));
  for (const std::string name : {"wrong.py", "broken.py"}) {
    EXPECT_THAT(refute({"test", name}).out,
                HasSubstr(name + " is not UTF-8, and was read as GB18030"));
  }
}

}  // namespace
}  // namespace refute::end_to_end
