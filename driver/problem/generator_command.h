#pragma once

#include <string>
#include <vector>

#include "driver/problem/folders.h"
#include "driver/problem/problem.h"

namespace refute::problem {

// From a program, relative to `folder`, and its arguments. The seed goes first unless "{seed}"
// places it. An interpreter's name before the program is dropped.
GeneratorProgram generator_from_words(std::vector<std::string> words, const Path& folder);

// The same from one string, which may also be a path with spaces in it.
GeneratorProgram generator_from_text(const std::string& text, const Path& folder);

}  // namespace refute::problem
