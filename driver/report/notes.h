#pragma once

#include <string>
#include <vector>

#include "driver/report/report.h"

// A Report holds the notes that the campaign wrote. Further notes and warnings follow from its
// other members; JSON lists those too, for a reader who looks only at `notes`.
namespace refute::report {

// Appends each text that `notes` does not have yet.
void add_new(std::vector<std::string>& notes, const std::vector<std::string>& more);

// Leaves each note once: of the run, or of a solution.
void remove_repeated_notes(Report& report);

void add_implied_notes(Report& report);
void remove_implied_notes(Report& report);

}  // namespace refute::report
