#pragma once

#include <string>
#include <string_view>

// File names and program output may hold any bytes. These make them text that does nothing.
namespace refute::report {

// Valid UTF-8 in which control characters, direction overrides and stray bytes are spelled \x1b.
// Line feeds and tabs stay.
std::string printable(std::string_view bytes);

// The same on one line: line feeds and tabs are spelled \n and \t.
std::string printable_line(std::string_view bytes);

// Printable, and safe in the text and the quoted attributes of HTML.
std::string markup_text(std::string_view bytes);

}  // namespace refute::report
