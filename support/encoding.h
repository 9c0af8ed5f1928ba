#pragma once

#include <string>
#include <string_view>

namespace refute {

// A text file as UTF-8 with LF line ends and no BOM. Reads UTF-8, UTF-16 and CP949; bytes that are
// none of these are left as they are.
std::string decode_text(std::string_view bytes);

// The same, but always valid UTF-8, which compilers insist on: other bytes are read as Latin-1.
std::string decode_source(std::string_view bytes);

// Data as a judge would send it: decoded, with no-break spaces and tabs made plain spaces, no
// space at the end of a line, and exactly one final line feed. Empty text stays empty.
std::string clean_text(std::string_view bytes);

}  // namespace refute
