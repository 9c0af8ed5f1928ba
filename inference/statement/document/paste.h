#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inference/statement/document/sections.h"

// Text that was copied from a browser, or typed.
namespace refute::document {

// One block a line. Zero-width spaces stay, as KaTeX ends each subscript with one.
Blocks read_pasted_lines(std::string_view text);

// Makes paragraphs, templates and samples of each section's lines.
void assemble_pasted_lines(std::vector<Section>& sections, std::vector<std::string>& notes);

}  // namespace refute::document
