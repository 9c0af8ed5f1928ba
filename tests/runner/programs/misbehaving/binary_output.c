// output: \x00\xff\x0d\n
#include <stdio.h>

int main(void) { fwrite("\0\xff\r\n", 1, 4, stdout); }
