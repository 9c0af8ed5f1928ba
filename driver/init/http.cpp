#include "driver/init/http.h"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <charconv>
#include <chrono>
#include <map>

#include "runner/os/interrupt.h"
#include "support/text.h"

namespace refute::init {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMaxHeadBytes = std::size_t{16} << 10;
constexpr auto kRequestTime = std::chrono::seconds(5);
// Closing with bytes unread resets the connection, and the sender would lose the answer.
constexpr auto kLingerTime = std::chrono::seconds(1);
// How long Ctrl-C may go unnoticed.
constexpr int kPollMilliseconds = 100;

constexpr std::string_view kEndOfHead = "\r\n\r\n";

// Appends what arrives next. False at the end of the stream or the deadline.
bool receive_more(const runner::Descriptor& connection, std::string& bytes,
                  Clock::time_point deadline) {
  pollfd waiting{connection.get(), POLLIN, 0};
  do {
    runner::throw_if_interrupted();
    if (Clock::now() >= deadline) return false;
  } while (poll(&waiting, 1, kPollMilliseconds) <= 0);
  std::array<char, kMaxHeadBytes> buffer{};
  const ssize_t count = recv(connection.get(), buffer.data(), buffer.size(), 0);
  if (count > 0) bytes.append(buffer.data(), count);
  return count > 0;
}

// Answers are far smaller than a socket's buffer, and a sender that has left needs none.
void send_text(const runner::Descriptor& connection, std::string_view text) {
  send(connection.get(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

// Names and values in lower case.
std::map<std::string, std::string> headers_in(std::string_view head) {
  std::map<std::string, std::string> headers;
  for (const std::string_view line : split_lines(head)) {
    const std::size_t colon = line.find(':');
    if (colon == line.npos) continue;
    headers[lowercase(line.substr(0, colon))] = lowercase(trim(line.substr(colon + 1)));
  }
  return headers;
}

std::variant<std::size_t, Refusal> body_length(std::map<std::string, std::string>& headers) {
  // Any web page can post to localhost, but only under its own origin or a hidden one.
  const std::string& origin = headers["origin"];
  if (origin.starts_with("http") || origin == "null")
    return Refusal{403, "it came from a web page, not the extension"};
  const std::string& text = headers["content-length"];
  if (text.empty() || text.find_first_not_of("0123456789") != text.npos) {
    return Refusal{411, "it has no valid Content-Length"};
  }
  std::size_t length = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), length).ec != std::errc{} ||
      length > kMaxBodyBytes) {
    return Refusal{413, fmt::format("its body is over {} MB", kMaxBodyBytes >> 20)};
  }
  return length;
}

}  // namespace

std::variant<std::string, Refusal> read_post(const runner::Descriptor& connection) {
  const Clock::time_point deadline = Clock::now() + kRequestTime;
  const Refusal cut_short{400, "it ended early"};
  std::string bytes;
  while (bytes.find(kEndOfHead) == bytes.npos) {
    if (bytes.size() > kMaxHeadBytes) return Refusal{431, "its headers are too long"};
    if (!receive_more(connection, bytes, deadline)) return cut_short;
  }
  if (!bytes.starts_with("POST ")) return Refusal{405, "it is not a POST"};
  const std::size_t head_bytes = bytes.find(kEndOfHead) + kEndOfHead.size();
  std::map<std::string, std::string> headers =
      headers_in(std::string_view(bytes).substr(0, head_bytes));
  const std::variant<std::size_t, Refusal> length = body_length(headers);
  if (const auto* refusal = std::get_if<Refusal>(&length)) return *refusal;

  if (headers["expect"] == "100-continue") send_text(connection, "HTTP/1.1 100 Continue\r\n\r\n");
  while (bytes.size() - head_bytes < std::get<std::size_t>(length)) {
    if (!receive_more(connection, bytes, deadline)) return cut_short;
  }
  return bytes.substr(head_bytes, std::get<std::size_t>(length));
}

void respond(const runner::Descriptor& connection, int status, std::string_view text) {
  send_text(connection,
            fmt::format("HTTP/1.1 {} {}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\n"
                        "Connection: close\r\n\r\n{}\n",
                        status, status == 200 ? "OK" : "Refused", text.size() + 1, text));
  shutdown(connection.get(), SHUT_WR);
  const Clock::time_point deadline = Clock::now() + kLingerTime;
  for (std::string unread; receive_more(connection, unread, deadline);) unread.clear();
}

}  // namespace refute::init
