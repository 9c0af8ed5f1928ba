// output: made 1 2 caught gone
#include <cstdio>

struct Counter {
  Counter() { std::printf("made "); }
  ~Counter() { std::printf("gone"); }
  int count = 0;
};

int next() {
  static Counter counter;
  return ++counter.count;
}

int main() {
  std::printf("%d ", next());
  try {
    throw next();
  } catch (int count) {
    std::printf("%d caught ", count);
  }
}
