// output: 1 0
#include <stdio.h>

volatile int table[500000] = {1};

int main(void) { printf("%d %d", table[0]++, table[499999]++); }
