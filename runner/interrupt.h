#pragma once

namespace refute::runner {

// From here on SIGINT, SIGTERM and SIGHUP make every build and run throw Interrupted.
void catch_interrupts();

bool interrupted();

}  // namespace refute::runner
