#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "driver/campaign/results.h"
#include "driver/report/bugs.h"
#include "driver/report/text/wording.h"
#include "format/format.h"

// The parts of the HTML page. Each function returns markup, and escapes the text that it is given.
namespace refute::report {

// Empty where the report has no format, or one that this version cannot read.
using PictureFormat = std::optional<format::Format>;

std::string details_html(const std::vector<Detail>& details);
std::string verdict_html(checker::Verdict verdict);

// A captioned text, with the token at `focus` marked.
std::string pane_html(std::string_view caption, std::string_view text,
                      std::optional<std::size_t> focus = std::nullopt);

// The input with a button to copy it, and its pictures.
std::string input_html(std::string_view input, const PictureFormat& format);

std::string bug_html(const campaign::Verdicts& verdicts, const Bug& bug, std::size_t number,
                     const PictureFormat& format);

// Time against size, both on logarithmic scales, with the time limit if that is near.
std::string growth_html(const campaign::Growth& growth, double limit_seconds);

// Solutions down, cases across.
std::string table_html(const campaign::Verdicts& verdicts, const std::vector<Bug>& bugs);

}  // namespace refute::report
