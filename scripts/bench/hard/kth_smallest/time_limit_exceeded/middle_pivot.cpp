// Always takes the middle item.
#include <algorithm>
#include <cstdio>
#include <vector>

void quicksort(std::vector<int>& a, int low, int high) {
  const int pivot = a[(low + high) / 2];
  int i = low, j = high;
  while (i <= j) {
    while (a[i] < pivot) ++i;
    while (a[j] > pivot) --j;
    if (i <= j) std::swap(a[i++], a[j--]);
  }
  if (low < j) quicksort(a, low, j);
  if (i < high) quicksort(a, i, high);
}

int main() {
  int n, k;
  std::scanf("%d %d", &n, &k);
  std::vector<int> a(n);
  for (int& value : a) std::scanf("%d", &value);
  quicksort(a, 0, n - 1);
  std::printf("%d\n", a[k - 1]);
}
