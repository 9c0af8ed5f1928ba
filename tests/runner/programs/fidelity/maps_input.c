// output: 3 4\n
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main(void) {
  struct stat input;
  fstat(0, &input);
  fwrite(mmap(NULL, input.st_size, PROT_READ, MAP_SHARED, 0, 0), 1, input.st_size, stdout);
}
