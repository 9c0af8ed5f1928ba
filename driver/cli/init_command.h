#pragma once

#include "driver/cli/command.h"

namespace refute::cli {

Command init_command();

}  // namespace refute::cli
