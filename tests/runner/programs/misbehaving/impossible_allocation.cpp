// ending: exceeded the memory limit
int main() {
  char* volatile block = new char[1ULL << 60];
  return block[0];
}
