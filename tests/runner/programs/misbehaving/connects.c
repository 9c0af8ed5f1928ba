// output: denied
// uncontained: allowed
#include <netinet/in.h>
#include <stdio.h>

int main(void) {
  int port;
  if (scanf("%*[^\n] %d", &port) != 1) return 1;
  const struct sockaddr_in listener = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const int fd = socket(AF_INET, SOCK_STREAM, 0);
  printf(connect(fd, (const void*)&listener, sizeof listener) == 0 ? "allowed" : "denied");
}
