// ending: was killed by SIGSEGV
// It destroys the C library's own data on the way.
char cells[16];

int main(void) {
  for (volatile char* volatile cell = cells;; ++cell) *cell = 'x';
}
