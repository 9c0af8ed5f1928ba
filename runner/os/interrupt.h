#pragma once

namespace refute::runner {

// From here on SIGINT, SIGTERM and SIGHUP make every build and run throw Interrupted.
void catch_interrupts();

bool interrupted();

// Throws Interrupted if one of those signals has arrived.
void throw_if_interrupted();

}  // namespace refute::runner
