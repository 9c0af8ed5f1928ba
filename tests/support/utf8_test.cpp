#include "support/utf8.h"

#include <gtest/gtest.h>

namespace refute {
namespace {

TEST(Utf8, RefusesCutOverlongSurrogateAndTooLargeCharacters) {
  for (const char* text : {"", "a\n", "é한😀"}) EXPECT_TRUE(is_utf8(text)) << text;
  for (const char* text : {"\x80", "a\xED\x95", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(text)) << text;
  }
}

TEST(Utf8, AStrayByteIsOneCharacter) {
  EXPECT_EQ(count_characters("a한\xFF\x80"), 4U);
  EXPECT_EQ(character_start("a한\x80", 3), 1U);
  EXPECT_EQ(character_start("a한\x80", 4), 4U);
}

TEST(Utf8, WidthIsInTerminalColumns) {
  EXPECT_EQ(display_width("a한😀✅"), 7U);
  EXPECT_EQ(display_width("e\u0301"), 1U);
  EXPECT_EQ(display_width("\u1112\u1161\u11AB"), 2U);
}

}  // namespace
}  // namespace refute
