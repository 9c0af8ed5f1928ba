#include "driver/init/listener.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "driver/init/http.h"
#include "runner/os/interrupt.h"
#include "support/errors.h"

namespace refute::init {
namespace {

// The extension posts to all of these; an editor's plugin may hold any one.
constexpr std::array<std::uint16_t, 7> kCompanionPorts = {1327,  4244,  6174, 10042,
                                                          10043, 10045, 27121};
constexpr int kBacklog = 16;
// How long Ctrl-C may go unnoticed.
constexpr int kAcceptMilliseconds = 100;

std::variant<Task, Refusal> read_task(const runner::Descriptor& connection) {
  const std::variant<std::string, Refusal> body = read_post(connection);
  if (const auto* refusal = std::get_if<Refusal>(&body)) return *refusal;
  return parse_task(std::get<std::string>(body));
}

}  // namespace

Listener::Listener(std::optional<std::uint16_t> port) {
  if (port) {
    if (listen_on(*port)) return;
    throw UsageError(
        fmt::format("cannot listen on port {}: {}", *port, std::generic_category().message(errno)));
  }
  for (const std::uint16_t each : kCompanionPorts) listen_on(each);
  if (ports_.empty()) {
    throw UsageError(
        "every port of Competitive Companion is taken; add one in its options and name it with "
        "--port");
  }
}

bool Listener::listen_on(std::uint16_t port) {
  runner::Descriptor server = runner::opened(
      socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "open a socket");
  const int on = 1;
  setsockopt(server.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(server.get(), generic, size) != 0 || listen(server.get(), kBacklog) != 0 ||
      getsockname(server.get(), generic, &size) != 0) {
    return false;
  }
  sockets_.push_back(std::move(server));
  ports_.push_back(ntohs(address.sin_port));
  return true;
}

runner::Descriptor Listener::accept_next() {
  std::vector<pollfd> waiting;
  waiting.reserve(sockets_.size());
  for (const runner::Descriptor& server : sockets_) waiting.push_back({server.get(), POLLIN, 0});
  while (true) {
    runner::throw_if_interrupted();
    if (poll(waiting.data(), waiting.size(), kAcceptMilliseconds) <= 0) continue;
    for (const pollfd& server : waiting) {
      runner::Descriptor connection(accept4(server.fd, nullptr, nullptr, SOCK_CLOEXEC));
      if (connection) return connection;
    }
  }
}

Task Listener::receive(const std::function<void(const Refusal&)>& on_refusal) {
  while (true) {
    const runner::Descriptor connection = accept_next();
    std::variant<Task, Refusal> request = read_task(connection);
    if (const auto* refusal = std::get_if<Refusal>(&request)) {
      on_refusal(*refusal);
      respond(connection, refusal->status, refusal->reason);
      continue;
    }
    Task& task = std::get<Task>(request);
    if (task.interactive) {
      const std::string reason =
          fmt::format("cannot test {}: interactive problems are not supported", task.title);
      respond(connection, 422, reason);
      throw UsageError(reason);
    }
    respond(connection, 200, "received");
    return std::move(task);
  }
}

}  // namespace refute::init
