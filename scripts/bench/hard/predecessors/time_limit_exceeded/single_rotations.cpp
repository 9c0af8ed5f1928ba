// A splay tree that lifts a node by single rotations. Sorted keys are quick, but not twice over.
#include <cstdio>

int key[200001], parent[200001], child[200001][2];

int side(int x) { return child[parent[x]][1] == x; }

void rotate(int x) {
  const int p = parent[x], d = side(x), inner = child[x][1 - d];
  child[parent[p]][side(p)] = x;
  parent[x] = parent[p];
  child[p][d] = inner;
  if (inner != 0) parent[inner] = p;
  child[x][1 - d] = p;
  parent[p] = x;
}

void splay(int x) {
  while (parent[x] != 0) rotate(x);
}

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 1;
  long long sum = 0;
  for (int x = 1; x <= n && std::scanf("%d", &key[x]) == 1; ++x) {
    int below = 0;
    for (int at = x - 1; at != 0; at = child[at][key[at] < key[x]]) {
      if (key[at] < key[x]) below = key[at];
      parent[x] = at;
    }
    child[parent[x]][key[parent[x]] < key[x]] = x;
    splay(x);
    sum += below;
  }
  std::printf("%lld\n", sum);
}
