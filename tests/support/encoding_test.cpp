#include "support/encoding.h"

#include <gtest/gtest.h>

#include <vector>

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

TEST(DecodeText, LeavesOneByteEncodingsAlone) {
  EXPECT_EQ(decode_text("un caf\xE9 cr\xE8me\n"), "un caf\xE9 cr\xE8me\n");
}

TEST(DecodeText, FindsAWordAfterMuchAscii) {
  const std::string ascii(100'000, '\n');
  EXPECT_EQ(decode_text(ascii + "\xC1\xA4\xB4\xE4"), ascii + "정답");
}

TEST(DecodeSource, ReadsOtherBytesAsLatin1) {
  EXPECT_EQ(decode_source("caf\xE9 \xA0;\r\n").text, "café \u00A0;\n");
  EXPECT_EQ(decode_source("\xC7\xD1").text, "한");
}

TEST(DecodeSource, KnowsAnEncodingByOneString) {
  struct Saved {
    std::string bytes, text, encoding;
  };
  const std::vector<Saved> strings = {
      {"정답", "정답", ""},
      {"\xC1\xA4\xB4\xE4", "정답", "CP949"},
      {"\xD5\xFD\xC8\xB7", "正确", "GB18030"},
      {"\x90\xB3\x89\xF0", "正解", "SHIFT_JIS"},
      {"\xEE\xF2\xE2\xE5\xF2 \xE2\xE5\xF0\xED\xFB\xE9", "ответ верный", "WINDOWS-1251"},
      {"o\xF9 est le r\xE9sultat", "où est le résultat", "ISO-8859-1"}};
  const auto program = [](const std::string& word) {
    return "int main() {\n  printf(\"" + word + "\\n\", ~0);\n}\n";
  };
  for (const auto& [bytes, text, encoding] : strings) {
    const DecodedSource source = decode_source(program(bytes));
    EXPECT_EQ(source.text, program(text));
    EXPECT_EQ(source.encoding, encoding);
  }
}

TEST(CleanText, GivesTheJudgesForm) {
  EXPECT_EQ(clean_text("1\t2\u00A03 \r\n\r\n 4\u00A0\n \n\n"), "1 2 3\n\n 4\n");
  EXPECT_EQ(clean_text("5"), "5\n");
  EXPECT_EQ(clean_text(" \n"), "\n");
  EXPECT_EQ(clean_text(""), "");
}

}  // namespace
}  // namespace refute
