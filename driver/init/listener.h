#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "driver/init/task.h"
#include "runner/os/descriptor.h"

namespace refute::init {

// Waits for Competitive Companion, on 127.0.0.1 only.
class Listener {
 public:
  // On `port`, where 0 is any free one, or else on each of the extension's that is free. Throws
  // UsageError if there is none.
  explicit Listener(std::optional<std::uint16_t> port);

  const std::vector<std::uint16_t>& ports() const { return ports_; }

  // The first well-formed task; each request before it is refused and told to `on_refusal`.
  // Throws UsageError if the task is interactive, and Interrupted.
  Task receive(const std::function<void(const Refusal&)>& on_refusal);

 private:
  bool listen_on(std::uint16_t port);
  runner::Descriptor accept_next();

  std::vector<runner::Descriptor> sockets_;
  std::vector<std::uint16_t> ports_;
};

}  // namespace refute::init
