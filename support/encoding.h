#pragma once

#include <string>
#include <string_view>

namespace refute {

// A text file as UTF-8 with LF line ends and no BOM, from UTF-16, CP949, GBK, Shift-JIS and their
// like. Any bytes pass for an encoding of one byte a character, so those are left as they are.
std::string decode_text(std::string_view bytes);

struct DecodedSource {
  std::string text;
  std::string encoding;  // the one that was assumed; empty for UTF-8
};

// The same from every encoding, Latin-1 if none fits: compilers insist on valid UTF-8.
DecodedSource decode_source(std::string_view bytes);

// Data as a judge would send it: decoded, with no-break spaces and tabs made plain spaces, no
// space at the end of a line, and exactly one final line feed. Empty text stays empty.
std::string clean_text(std::string_view bytes);

// The same, but empty last lines stay: one may be an empty list.
std::string clean_input(std::string_view bytes);

}  // namespace refute
