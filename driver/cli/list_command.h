#pragma once

#include "driver/cli/arguments.h"

namespace refute::cli {

int run_list(const Arguments& arguments);

}  // namespace refute::cli
