// ending: exceeded the time limit
// wall: 0.1
#include <signal.h>

int main(void) { raise(SIGSTOP); }
