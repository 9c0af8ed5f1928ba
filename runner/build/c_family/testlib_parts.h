#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace refute::runner {

// testlib.h defines its functions in the header, and compiling them is most of the work of
// building a generator, validator or checker. In two parts, that work is done once.
struct TestlibParts {
  std::string library;  // the whole text, with nothing private to it
  std::string header;   // only declares what the library defines; every line keeps its number
};

// Nothing if the text has a shape that could change its meaning when split. What is misread in any
// other way makes parts that do not compile or link.
std::optional<TestlibParts> split_testlib(std::string_view text);

}  // namespace refute::runner
