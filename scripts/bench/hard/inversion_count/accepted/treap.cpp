// Its random generator wraps in a signed type, and its nodes leak.
#include <cstdio>

struct Node {
  int key, priority, size = 1;
  Node *left = nullptr, *right = nullptr;
};

int next_priority() {
  static int state = 1;
  return state = state * 1103515245 + 12345;
}

int size_of(const Node* node) { return node ? node->size : 0; }

Node* resized(Node* node) {
  node->size = 1 + size_of(node->left) + size_of(node->right);
  return node;
}

void split(Node* node, int key, Node*& at_most, Node*& above) {
  if (!node) {
    at_most = above = nullptr;
  } else if (node->key <= key) {
    split(node->right, key, node->right, above);
    at_most = resized(node);
  } else {
    split(node->left, key, at_most, node->left);
    above = resized(node);
  }
}

Node* join(Node* left, Node* right) {
  if (!left || !right) return left ? left : right;
  if (left->priority > right->priority) {
    left->right = join(left->right, right);
    return resized(left);
  }
  right->left = join(left, right->left);
  return resized(right);
}

int main() {
  int n;
  scanf("%d", &n);
  Node* root = nullptr;
  long long inversions = 0;
  for (int value; n-- > 0 && scanf("%d", &value) == 1;) {
    Node *at_most, *above;
    split(root, value, at_most, above);
    inversions += size_of(above);
    root = join(join(at_most, new Node{value, next_priority()}), above);
  }
  printf("%lld\n", inversions);
}
