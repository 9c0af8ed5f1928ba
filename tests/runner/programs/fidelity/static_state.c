// output: 6 1 1 1804289383
#include <stdio.h>
#include <stdlib.h>

int initialised = 5;
int zeroed;
_Thread_local int per_thread;

int main(void) { printf("%d %d %d %d", ++initialised, ++zeroed, ++per_thread, rand()); }
