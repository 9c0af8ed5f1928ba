#ifndef REFUTE_SUPERVISOR_PARTS_H
#define REFUTE_SUPERVISOR_PARTS_H

/* Prints "cannot ACTION" and the text for errno, and exits. */
_Noreturn void fail_to(const char* action);

/* Applies the guards that refute handed over, for good, to this process and its descendants. */
void confine_self(void);

/* Serves the protocol by starting `command` afresh for each request. */
_Noreturn void serve_cold(char** command);

#endif
