#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "driver/init/task.h"
#include "runner/os/descriptor.h"

// As much HTTP as one POST from a browser extension needs.
namespace refute::init {

// Samples are a few lines long; this leaves room for the rare page that shows a whole test.
constexpr std::size_t kMaxBodyBytes = std::size_t{1} << 20;

// The body of the POST that arrives on a connection. Gives up on a slow or silent sender within
// seconds. Throws Interrupted.
std::variant<std::string, Refusal> read_post(const runner::Descriptor& connection);

// Answers, and ends the conversation.
void respond(const runner::Descriptor& connection, int status, std::string_view text);

}  // namespace refute::init
