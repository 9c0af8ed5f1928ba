// ending: exceeded the output limit
#include <unistd.h>

int main(void) { return pwrite(1, "x", 1, 1L << 40) < 0; }
