#include "support/encoding.h"

#include <gtest/gtest.h>

namespace refute {
namespace {

using namespace std::string_view_literals;

TEST(DecodeText, KeepsAsciiAndUtf8) {
  EXPECT_EQ(decode_text("1 2\n\t3 \n"), "1 2\n\t3 \n");
  EXPECT_EQ(decode_text("// 한글\n"), "// 한글\n");
}

TEST(DecodeText, DropsTheBom) { EXPECT_EQ(decode_text("\xEF\xBB\xBFx\n"), "x\n"); }

TEST(DecodeText, UnifiesLineEnds) { EXPECT_EQ(decode_text("a\r\nb\rc\r\n\r\n"), "a\nb\nc\n\n"); }

TEST(DecodeText, ReadsCp949) { EXPECT_EQ(decode_text("// \xC7\xD1\xB1\xDB\r\n"), "// 한글\n"); }

TEST(DecodeText, ReadsUtf16OfEitherOrderWithOrWithoutBom) {
  EXPECT_EQ(decode_text("\xFF\xFEx\0\x5C\xD5\r\0\n\0"sv), "x한\n");
  EXPECT_EQ(decode_text("\xFE\xFF\0x\xD5\x5C\0\n"sv), "x한\n");
  EXPECT_EQ(decode_text("x\0\n\0"sv), "x\n");
  EXPECT_EQ(decode_text("\0x\0\n"sv), "x\n");
}

TEST(DecodeText, LeavesOtherBytesAlone) { EXPECT_EQ(decode_text("a\xFF\x80 b"), "a\xFF\x80 b"); }

TEST(DecodeSource, ReadsOtherBytesAsLatin1) {
  EXPECT_EQ(decode_source("caf\xE9 \xA0;\r\n"), "café \u00A0;\n");
  EXPECT_EQ(decode_source("\xC7\xD1"), "한");
}

TEST(CleanText, GivesTheJudgesForm) {
  EXPECT_EQ(clean_text("1\t2\u00A03 \r\n\r\n 4\u00A0\n \n\n"), "1 2 3\n\n 4\n");
  EXPECT_EQ(clean_text("5"), "5\n");
  EXPECT_EQ(clean_text(" \n"), "\n");
  EXPECT_EQ(clean_text(""), "");
}

}  // namespace
}  // namespace refute
