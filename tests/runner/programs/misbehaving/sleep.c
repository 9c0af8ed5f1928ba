// ending: exceeded the time limit
// wall: 0.1
#include <unistd.h>

int main(void) { sleep(20); }
