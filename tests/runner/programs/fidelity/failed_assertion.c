// ending: was killed by SIGABRT
// errors: argc == 2
#include <assert.h>

int main(int argc, char** argv) { assert(argc == 2 && argv); }
