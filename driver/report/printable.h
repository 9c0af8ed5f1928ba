#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// File names and program output may hold any bytes. These make them text that does nothing.
namespace refute::report {

bool is_utf8(std::string_view bytes);

// Valid UTF-8 in which control characters, direction overrides and stray bytes are spelled \x1b.
// Line feeds and tabs stay.
std::string printable(std::string_view bytes);

// The same on one line: line feeds and tabs are spelled \n and \t.
std::string printable_line(std::string_view bytes);

// Printable, and safe in the text and the quoted attributes of HTML and XML.
std::string markup_text(std::string_view bytes);

// Terminal columns of printable text, where East Asian characters take two.
std::size_t display_width(std::string_view text);

// The greatest offset up to `offset` that does not split a character.
std::size_t character_start(std::string_view bytes, std::size_t offset);

// Of the character that `bytes` begins with; 1 for a stray byte.
std::size_t character_size(std::string_view bytes);

}  // namespace refute::report
