#pragma once

#include <string_view>
#include <vector>

#include "driver/cli/arguments.h"

namespace refute::cli {

struct Command {
  std::string_view name;
  std::string_view operands;  // as the usage line shows them
  std::string_view summary;
  std::vector<std::string_view> examples;
  // What its help lists. Every shared option is accepted, so that one set serves a whole script.
  std::vector<Option> options;
  // Prints what it has to say and returns the exit status. May throw UsageError.
  int (*run)(const Arguments&);
};

Command init_command();

// In the order of the help.
const std::vector<Command>& commands();

}  // namespace refute::cli
